"""Find the few points that lie far from a survey, and would stretch every raster out to them."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

SQUARE = 5  # blocks: points belong together while their squares of this side touch
FEWEST = 100  # positions that make a piece of a survey, however far it lies from the rest


def stray_blocks(
    blocks: np.ndarray, counts: np.ndarray, positions_in: Callable[[np.ndarray], int]
) -> np.ndarray:
    """Tell which of the (n, 2) blocks, of `counts` points each, form a tiny group of their own.

    `positions_in` counts the distinct positions in the blocks with some indices.
    """
    squares, square_of = np.unique(blocks // SQUARE, axis=0, return_inverse=True)
    pairs = cKDTree(squares).query_pairs(1.5, output_type="ndarray")
    touching = coo_matrix((np.ones(len(pairs)), pairs.T), (len(squares), len(squares)))
    count, group_of = connected_components(touching, directed=False)
    if count == 1:
        return np.zeros(len(blocks), bool)
    groups = group_of[square_of.ravel()]
    sizes = np.bincount(groups, counts)
    # Blank or repeated records are many points, all at one position.
    for group in np.flatnonzero((sizes >= FEWEST) & (np.bincount(group_of) == 1)):
        members = np.flatnonzero(groups == group)
        if (blocks[members] == blocks[members[0]]).all():
            sizes[group] = positions_in(members)
    return (sizes < min(FEWEST, sizes.max() / 10))[groups]


def distinct_positions(x: np.ndarray, y: np.ndarray) -> int:
    return len(np.unique(x + 1j * y))
