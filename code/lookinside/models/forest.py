"""A random forest: the average of many deep trees, each with its own luck.

Each tree learns from the rows that turn up in a draw with replacement, and may ask each question
about only a few columns, picked at random. Two things differ from tree.py, both for speed. Columns
are first sorted into bins, so that there are few cut-offs to try. And many trees grow together, a
level at a time, so that each NumPy call does a lot of work.
"""

import math
from dataclasses import dataclass

import numpy as np

from lookinside.arrays import Flags, Floats, Ints, pick
from lookinside.models.base import Model
from lookinside.models.tree import gain

BINS = 64
ROWS_AT_ONCE = 200_000
# How often a group draws again when every column that it drew holds one value there.
PATIENCE = 6


def _cut_offs(column: Floats) -> Floats:
    values = np.unique(column)
    between = (values[:-1] + values[1:]) / 2
    if len(values) <= BINS:
        return np.asarray(between)
    # Most bins hold equal numbers of rows. The others are of equal width, for a long tail.
    crowded = np.sort(column)[np.arange(1, BINS * 3 // 4) * len(column) // (BINS * 3 // 4)]
    spaced = values[0] + np.arange(1, BINS // 4) * (values[-1] - values[0]) / (BINS // 4)
    places = np.searchsorted(values, np.concatenate([crowded, spaced]))
    return np.asarray(between[np.unique(places.clip(max=len(between) - 1))])


def _look_up(columns: Floats, column: Ints, group: Ints, row: Ints) -> Floats:
    """Each row's value in the column that its group asks about."""
    place = pick(column * columns.shape[1], group)
    place += row
    return pick(columns, place)


def _tally(place: Ints, answers: Floats, places: int) -> tuple[Ints, Floats]:
    """The rows in each place, and their total. Rows past the end of `answers` are zeros."""
    totals = np.bincount(place[: len(answers)], answers, places).astype(float, copy=False)
    return np.bincount(place, minlength=places), totals


@dataclass
class Level:
    """The groups at one depth, in all the trees that grow together."""

    column: Ints
    cut_off: Floats
    next_group: Ints  # (groups × 2): for under and for over, the group one level down, or -1
    answer: Floats  # (groups × 2): the average target on each side


class Forest(Model):
    """
    >>> forest = Forest(trees=20, min_leaf=1).fit([[x] for x in range(20)], [0] * 10 + [1] * 10)
    >>> forest.predict([[2], [17]]).tolist()
    [0.0, 1.0]
    """

    def __init__(self, trees: int = 100, min_leaf: int = 5, seed: int = 0) -> None:
        self.trees, self.min_leaf, self.seed = trees, min_leaf, seed

    def learn(self, features: Floats, target: Floats) -> None:
        rows, columns = features.shape
        self._random = np.random.default_rng(self.seed)
        # Measured from its middle value, a yes/no target is mostly zeros. Those add nothing to
        # any total, so their rows go last, where the totals need not reach.
        self.start = float(np.sort(target)[rows // 2])
        order = np.argsort(target == self.start, kind="stable")
        features, target = features[order], target[order] - self.start
        self._cuts = np.full((columns, BINS), np.inf)
        bins = np.empty((columns, rows), np.uint8)
        for column, values in enumerate(features.T):
            cuts = _cut_offs(values)
            self._cuts[column, : len(cuts)] = cuts
            bins[column] = np.searchsorted(cuts, values)
        self._widths = np.isfinite(self._cuts).sum(axis=1) + 1
        self.tried = math.isqrt(columns) if self.yes_no else min(columns, columns // 3 + 1)
        shuffles = np.argsort(self._random.random((1024, columns)), kind="stable")
        self._hands = shuffles[:, : self.tried].T.copy()

        batches = min(self.trees, math.ceil(self.trees * rows * 0.63 / ROWS_AT_ONCE))
        sizes = [len(batch) for batch in np.array_split(range(self.trees), batches)]
        self.batches = [self._grow(bins, target, trees) for trees in sizes]

    def _best_cuts(
        self, column: Ints, group: Ints, bin_of_row: Ints, target: Floats, rows: Ints, total: Floats
    ) -> tuple[Floats, Ints, Flags]:
        """For each group and the column that it drew: the best gain, its bin, and if all is one."""
        widths = self._widths[column]
        first_cell = np.cumsum(widths) - widths
        cell = pick(first_cell, group)
        cell += bin_of_row
        counts, sums = _tally(cell, target, widths.sum())
        filled = np.flatnonzero(counts > 0)
        starts = np.searchsorted(filled, first_cell)
        lengths = np.searchsorted(filled, first_cell + widths) - starts

        # Running totals along each group's filled bins, which restart with each group.
        rows_in, sum_in = pick(counts, filled), pick(sums, filled)
        rows_in[starts[1:]] -= rows[:-1]
        sum_in[starts[1:]] -= total[:-1]
        rows_under, all_rows = np.cumsum(rows_in), rows.repeat(lengths)
        with np.errstate(invalid="ignore", divide="ignore"):
            gains = gain(rows_under, np.cumsum(sum_in), all_rows, total.repeat(lengths))
        gains[(rows_under < self.min_leaf) | (rows_under > all_rows - self.min_leaf)] = -1

        best = np.maximum.reduceat(gains, starts)
        winners = np.flatnonzero(gains == best.repeat(lengths))
        at = winners[np.searchsorted(winners, starts)]
        midway = (filled[at] + pick(filled, at + 1) - 1) // 2
        return best, midway - first_cell, lengths == 1

    def _grow(self, bins: Ints, target: Floats, trees: int) -> list[Level]:
        size = len(target)
        drawn = np.zeros((size, trees), bool)
        drawn[self._random.integers(size, size=drawn.shape, dtype=np.int32), np.arange(trees)] = (
            True
        )
        row, group = np.nonzero(drawn)
        answers = pick(target, row[: np.searchsorted(row, np.count_nonzero(target))])
        rows, total = _tally(group, answers, trees)
        waited = np.zeros(trees, int)
        levels = []
        while len(rows):
            hands = self._hands[:, self._random.integers(1024, size=len(rows), dtype=np.int32)]
            best, column = np.full(len(rows), -1.0), hands[0]
            last_bin, all_one = np.full(len(rows), BINS - 1), np.ones(len(rows), bool)
            for tried in hands:
                its_bins = _look_up(bins, tried, group, row)
                gains, at, one = self._best_cuts(tried, group, its_bins, answers, rows, total)
                better = gains > best
                best, all_one = np.maximum(best, gains), all_one & one
                column, last_bin = np.where(better, tried, column), np.where(better, at, last_bin)

            # A group with no cut sends every row "under", to draw again or to end as a leaf.
            is_over = _look_up(bins, column, group, row) > pick(last_bin, group)
            side = 2 * group + is_over
            rows, total = _tally(side, answers, 2 * len(best))
            waited = np.where(best < 0, np.where(all_one, waited + 1, PATIENCE), 0).repeat(2)
            goes_on = (rows >= 2 * self.min_leaf) & (waited < PATIENCE)
            if self.yes_no:
                goes_on &= (total != 0) & (abs(total) < rows)
            next_group = np.where(goes_on, np.cumsum(goes_on) - 1, -1)
            cut_off = self._cuts[column, last_bin]
            levels.append(Level(column, cut_off, next_group, total / rows.clip(1)))

            group = pick(next_group, side)
            growing = np.flatnonzero(group >= 0)
            if len(growing) < len(group):
                group, row = pick(group, growing), pick(row, growing)
                answers = pick(answers, growing[: np.searchsorted(growing, len(answers))])
            rows, total, waited = rows[goes_on], total[goes_on], waited[goes_on]
        return levels

    def estimate(self, features: Floats) -> Floats:
        size, columns = len(features), np.ascontiguousarray(features.T)
        total = np.zeros(size)
        for levels in self.batches:
            trees = len(levels[0].column)
            group, row = np.divmod(np.arange(trees * size), size)
            for level in levels:
                asked = _look_up(columns, level.column, group, row)
                side = 2 * group + (asked > pick(level.cut_off, group))
                group = pick(level.next_group, side)
                ended, going = np.flatnonzero(group < 0), np.flatnonzero(group >= 0)
                total += np.bincount(pick(row, ended), pick(level.answer, pick(side, ended)), size)
                group, row = pick(group, going), pick(row, going)
        return self.start + total / self.trees
