"""A decision tree: try every cut-off on every column, keep the best, and repeat in each half."""

from dataclasses import dataclass

import numpy as np

from lookinside.arrays import Floats, Ints, pick
from lookinside.models.base import Model

CELLS_AT_ONCE = 30_000  # few enough to stay in the processor's cache


@dataclass
class Node:
    rows: int
    value: float  # the average target: for yes/no, the share of yes
    column: int = -1
    cut_off: float = 0.0
    gain: float = 0.0
    under: "Node | None" = None
    over: "Node | None" = None


def gain(rows_under: Ints, sum_under: Floats, rows: Ints | int, total: Floats | float) -> Floats:
    """How much a split lowers the sum of squared gaps between each row and its group's average.

    For a target of ones and zeros that sum is half of rows times Gini impurity, so the one
    measure serves both kinds of tree.
    """
    surplus = sum_under - rows_under * (total / rows)
    return np.asarray(surplus * surplus * rows / (rows_under * (rows - rows_under * 1.0)))


class Tree(Model):
    """
    >>> tree = Tree(max_depth=1).fit([[1], [2], [4], [6]], [1, 1, 0, 0])
    >>> tree.root.cut_off, tree.predict([[0], [9]]).tolist()
    (3.0, [1.0, 0.0])
    """

    def __init__(self, max_depth: int = 4, min_leaf: int = 1) -> None:
        self.max_depth, self.min_leaf = max_depth, min_leaf

    def learn(self, features: Floats, target: Floats) -> None:
        columns = np.ascontiguousarray(features.T)
        self.root = self._grow(columns, target, np.argsort(columns, kind="stable"), depth=0)

    def _choose_question(self, node: Node, columns: Floats, gaps: Floats, order: Ints) -> None:
        """Try every cut-off, on a few columns at a time."""
        rows, best = node.rows, -1.0
        rows_under = np.arange(1, rows + 1)
        leaves_fit = np.minimum(rows_under, rows - rows_under) >= self.min_leaf
        at_once = max(1, CELLS_AT_ONCE // rows)
        for first in range(0, len(order), at_once):
            by_value = order[first : first + at_once]
            starts = len(gaps) * np.arange(first, first + len(by_value))
            values = pick(columns, starts[:, None] + by_value)
            # A cut-off can go only between two different values.
            changes = np.zeros(values.shape, bool)
            changes[:, :-1] = values[:, 1:] != values[:, :-1]
            if not len(cuts := np.flatnonzero(changes & leaves_fit)):
                continue
            running = pick(gaps, by_value).cumsum(axis=1)
            gains = gain(cuts % rows + 1, pick(running, cuts), rows, 0.0)
            # Of cuts that tie, give or take rounding, the first wins.
            if (top := gains.max()) > best + abs(best) * 1e-11:
                cut = cuts[np.argmax(gains >= top * (1 - 1e-11))]
                low, high = values.ravel()[cut : cut + 2]
                node.column, node.gain = first + int(cut) // rows, float(top)
                node.cut_off = float(min((low + high) / 2, np.nextafter(high, low)))
                best = node.gain

    def _grow(self, columns: Floats, target: Floats, order: Ints, depth: int) -> Node:
        """`order` is (columns, rows): this group's row numbers, sorted by each column in turn."""
        answers, rows = target[order[0]], order.shape[1]
        node = Node(rows, float(answers.mean()))
        if depth == self.max_depth or rows < 2 * self.min_leaf or np.ptp(answers) == 0:
            return node

        self._choose_question(node, columns, target - node.value, order)
        if node.column < 0:
            return node

        if depth + 1 == self.max_depth:  # leaves need their rows, but in no particular order
            order = order[:1]
        is_under = pick(columns[node.column] <= node.cut_off, order)
        node.under, node.over = (
            self._grow(columns, target, order[side].reshape(len(order), -1), depth + 1)
            for side in (is_under, ~is_under)
        )
        return node

    def estimate(self, features: Floats, depth: int | None = None) -> Floats:
        """With a `depth`, the answers of this tree cut short: the same as a shallower tree's."""
        answers = np.empty(len(features))

        def descend(node: Node, rows: Ints, questions_left: int) -> None:
            if not (node.under and node.over and questions_left):
                answers[rows] = node.value
                return
            is_under = features[rows, node.column] <= node.cut_off
            descend(node.under, rows[is_under], questions_left - 1)
            descend(node.over, rows[~is_under], questions_left - 1)

        descend(self.root, np.arange(len(features)), self.max_depth if depth is None else depth)
        return answers
