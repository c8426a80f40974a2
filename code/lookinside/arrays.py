"""Names for the arrays that the models pass around, and quick ways to do their heaviest sums."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

# NumPy's own annotations mistake some results (a weighted bincount), so these are for the reader.
Floats = NDArray[Any]
Ints = NDArray[Any]
Flags = NDArray[np.bool_]

SPARSE = 0.3  # under this share of filled cells, it pays to skip the zeros


def pick(values: Floats, places: Ints) -> Floats:
    """`values.ravel()[places]`, but a place beyond either end gives that end, which is quicker."""
    return values.take(places, mode="clip")


def product_without_blas(left: Floats, right: Floats) -> Floats:
    """einsum is much quicker than `@` here. A category's flags are nearly all zeros."""
    right = np.ascontiguousarray(right)
    if np.count_nonzero(left != 0) >= SPARSE * left.size:
        return np.asarray(np.einsum("ik,kj->ij", left, right))
    result = np.empty((len(left), right.shape[1]))
    for at, row in enumerate(left):
        used = (row != 0).nonzero()[0]
        result[at] = np.einsum("k,kj->j", row.take(used), right.take(used, axis=0))
    return result


def product(left: Floats, right: Floats) -> Floats:
    """The matrix product. In the browser, NumPy has no BLAS."""
    return product_without_blas(left, right) if sys.platform == "emscripten" else left @ right
