"""Work on flat arrays whose items belong to groups, such as the points of many rings."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components


def is_first(groups: np.ndarray) -> np.ndarray:
    """Tell which items start a run of equal values."""
    starts = np.ones(len(groups), bool)
    np.not_equal(groups[1:], groups[:-1], out=starts[1:])
    return starts


def following_in(rings: np.ndarray) -> np.ndarray:
    """Give the index of the next item of each item's ring, in a circle.

    >>> following_in(np.array([0, 0, 0, 1, 1]))
    array([1, 2, 0, 4, 3])
    """
    following, first = np.arange(1, len(rings) + 1), np.flatnonzero(is_first(rings))
    following[np.append(first, len(rings))[1:] - 1] = first
    return following


def previous_in(rings: np.ndarray) -> np.ndarray:
    """Give the index of the item before each in its ring, in a circle."""
    previous = np.empty(len(rings), int)
    previous[following_in(rings)] = np.arange(len(rings))
    return previous


def least_of(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Give the index of the least finite value of each group that has one."""
    finite = np.flatnonzero(np.isfinite(values))
    order = finite[np.lexsort((values[finite], groups[finite]))]
    return order[is_first(groups[order])]


def places_of(points: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Number the points, so that equal ones of the same owner get the same number."""
    order, places = np.lexsort((points.real, points.imag, owners)), np.empty(len(points), int)
    places[order] = np.cumsum(is_first(points[order]) | is_first(owners[order])) - 1
    return places


def linked(first: np.ndarray, second: np.ndarray, count: int) -> np.ndarray:
    """Give the group of each of `count` items, of which these pairs belong together."""
    links = sparse.csr_matrix((np.ones(len(first), bool), (first, second)), (count, count))
    return connected_components(links, directed=False)[1]


def summed(groups: np.ndarray, vectors: np.ndarray, count: int) -> np.ndarray:
    """Give the sum of the vectors in each of `count` groups."""
    return np.bincount(groups, vectors.real, count) + 1j * np.bincount(groups, vectors.imag, count)
