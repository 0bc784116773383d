"""Split blocks of joined roofs into single buildings, along a network's party walls.

A wall that the network sees well may still fade somewhere, and a ridge may look like one for a
stretch. So blocks are first cut wherever there could be a wall, and each cut is then judged by the
mean probability along all of it.
"""

import numpy as np
import scipy

from ...ops.filters import surround, window_extreme
from .evidence import Evidence

SURE_ROOF = 0.1  # under this probability of a wall, a cell is well inside a building
WIDEST_GAP = 6  # cells, by which a wall may fade
LEAST_WALL = 0.38  # the mean probability along a cut that stays
SMALLEST = 12.0  # m²: a smaller piece is a part of a neighbour


def split_blocks(blocks: np.ndarray, evidence: Evidence, cell_size: float) -> np.ndarray:
    """Give each cell the number of its building, or 0. `blocks` has that of its block, or 0."""
    if evidence.walls is None:
        return blocks
    walls = np.nan_to_num(evidence.walls)
    pieces = _pieces(blocks, walls)
    first, second, strength = _borders(pieces, blocks, walls)
    areas = np.bincount(pieces.ravel()) * cell_size**2
    return _merged(first, second, strength, areas)[pieces]


def _pieces(blocks: np.ndarray, walls: np.ndarray) -> np.ndarray:
    """Number the basins between all possible walls, from 1. Each lies in one block."""
    from skimage.segmentation import watershed

    built = blocks > 0
    # A core is where a roof is widest, so two that meet through a gap in a wall are still two.
    depth = scipy.ndimage.distance_transform_cdt(built & (walls < SURE_ROOF), "taxicab")
    depth = np.minimum(depth, WIDEST_GAP // 2 + 1).astype(np.uint8)
    cores, count = scipy.ndimage.label((depth == _deepest_near(depth)) & (depth > 0))
    # Cells deep inside a core need no flooding, which takes far longer than the rest.
    is_inner = _deepest_near(cores == 0) == 0
    relief = np.where(depth > 0, -depth.astype(np.float32), walls)
    pieces = np.where(is_inner, cores, watershed(relief, cores, mask=built & ~is_inner))
    return np.where(built & (pieces == 0), blocks + count, pieces)  # a block with no core is whole


def _deepest_near(values: np.ndarray) -> np.ndarray:
    return window_extreme(surround(values.view(np.uint8), 1, 0), 3, np.maximum)


def _borders(
    pieces: np.ndarray, blocks: np.ndarray, walls: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give the two pieces at each cell edge that parts a block, and the probability of a wall."""
    found = []
    for near, far in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
        at = np.nonzero((pieces[near] != pieces[far]) & (blocks[near] == blocks[far]))
        strength = np.maximum(walls[near][at], walls[far][at])
        found.append((pieces[near][at], pieces[far][at], strength))
    first, second, strength = map(np.concatenate, zip(*found, strict=True))
    return first, second, strength


def _merged(
    first: np.ndarray, second: np.ndarray, strength: np.ndarray, areas: np.ndarray
) -> np.ndarray:
    """Join pieces across weak borders, weakest first, and give the building of each piece.

    `areas` are those of the pieces in m². Every round joins each pair whose border is the weakest
    of its smaller piece, unless the larger piece is itself joining a third.
    """
    building = np.arange(len(areas))
    while True:
        ends = np.sort([building[first], building[second]], axis=0)
        parts = ends[0] != ends[1]
        first, second, strength = first[parts], second[parts], strength[parts]
        keys, border = np.unique(ends[0, parts] * len(areas) + ends[1, parts], return_inverse=True)
        mean = np.bincount(border, strength) / np.bincount(border)
        one, other = np.divmod(keys, len(areas))
        size = np.bincount(building, areas, len(areas))
        is_smaller = size[one] < size[other]
        smaller, larger = np.where(is_smaller, [one, other], [other, one])
        joins = np.flatnonzero((mean < LEAST_WALL) | (size[smaller] < SMALLEST))
        if not len(joins):
            return building
        joins = joins[np.argsort(mean[joins], kind="stable")]
        # The rank of each piece's weakest border, and of the weakest by which it joins a larger.
        rank, (weakest, leaving) = np.arange(len(joins)), np.full((2, len(areas)), len(joins))
        np.minimum.at(leaving, smaller[joins], rank)
        weakest[:] = leaving
        np.minimum.at(weakest, larger[joins], rank)
        joins = joins[(weakest[smaller[joins]] == rank) & (leaving[larger[joins]] > rank)]
        target = np.arange(len(areas))
        target[smaller[joins]] = larger[joins]
        building = target[building]
