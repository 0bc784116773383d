"""Split blocks of joined roofs into single buildings, along a network's party walls.

A wall that the network sees well may still fade somewhere, and a ridge may look like one for a
stretch. So blocks are first cut wherever there could be a wall, and each cut is then judged by the
mean probability along all of it.
"""

from dataclasses import dataclass

import numpy as np
import scipy

from ...ops.filters import surround
from .evidence import Evidence

SURE_ROOF = 0.2  # under this probability of a wall, a cell is inside a building
WIDEST_GAP = 6  # cells, by which a wall may fade
# The mean probability along a cut that stays, by the area in m² of the smaller piece.
AREAS, LEAST_WALL = (150, 400), (0.43, 0.6)
# The aisles of a hall look like a row of houses, but are larger, and have one mean height.
AISLE, SAME_HEIGHT = 150.0, 0.2  # m²; m
# A factory grows by sections of any height. Unlike a block of flats, it is low.
HALL, HALL_HEIGHT = 300.0, 12.0  # m², the least of its largest section; m, the most on average
ANNEXES = 4  # more parts of the size of a house are a street of houses
SMALLEST = 12.0  # m²: a smaller piece is a part of a neighbour


@dataclass(frozen=True)
class Borders:
    """Borders between pieces, with the sum of a wall's probability over their cell edges."""

    one: np.ndarray
    other: np.ndarray
    evidence: np.ndarray
    length: np.ndarray  # in cell edges

    def after(self, joining: np.ndarray) -> "Borders":
        """Give one border for each pair that is left when pieces take the numbers in `joining`."""
        one, other = joining[self.one], joining[self.other]
        stays = one != other
        pairs = np.minimum(one, other) * len(joining) + np.maximum(one, other)
        pairs, border = np.unique(pairs[stays], return_inverse=True)
        sums = (np.bincount(border, each[stays]) for each in (self.evidence, self.length))
        return Borders(*np.divmod(pairs, len(joining)), *sums)


def split_blocks(blocks: np.ndarray, evidence: Evidence, cell_size: float) -> np.ndarray:
    """Give each cell the number of its building, or 0. `blocks` has that of its block, or 0."""
    if evidence.walls is None:
        return blocks
    walls = np.nan_to_num(evidence.walls)
    pieces = _basins(blocks > 0, walls)
    built = np.flatnonzero(pieces)
    owners = pieces.take(built)
    areas = np.bincount(owners, minlength=1) * cell_size**2
    volumes = np.full(len(areas), np.nan)
    if evidence.above_ground is not None:
        heights = np.nan_to_num(evidence.above_ground.take(built))
        volumes = np.bincount(owners, heights, len(areas)) * cell_size**2
    building = _joined(_borders(pieces, walls), areas, volumes)
    block = np.zeros(len(areas), int)
    block[owners] = blocks.take(built)
    is_factory = _factories(building, block, areas, volumes)
    return np.where(is_factory[block], len(areas) + block, building)[pieces]


def _basins(built: np.ndarray, walls: np.ndarray) -> np.ndarray:
    """Number the basins between all possible walls from 1, by letting each cell run downhill.

    A roof is lowest where it is widest, so two that meet through a gap in a wall are still two.
    """
    depth = scipy.ndimage.distance_transform_cdt(built & (walls < SURE_ROOF), "taxicab")
    relief = np.where(depth > 0, -np.minimum(depth, WIDEST_GAP // 2 + 1, dtype=np.float32), walls)
    relief = surround(np.where(built, relief, np.inf), 1, np.inf)
    cells = np.flatnonzero(relief < np.inf)
    lowest, downhill = relief.take(cells), cells
    for step in (-1, 1, -relief.shape[1], relief.shape[1]):
        beside = relief.take(cells + step)
        downhill = np.where(beside < lowest, cells + step, downhill)
        lowest = np.minimum(lowest, beside)
    is_floor = np.zeros(relief.shape, bool)
    is_floor.flat[cells[downhill == cells]] = True
    pieces = scipy.ndimage.label(is_floor)[0]
    while len(cells):
        reached = pieces.take(downhill)
        pieces.put(cells, reached)
        cells, downhill = cells[reached == 0], downhill[reached == 0]
    return pieces[1:-1, 1:-1]


def _borders(pieces: np.ndarray, walls: np.ndarray) -> Borders:
    """Give each cell edge between two pieces as a border of its own."""
    found, built = [], pieces > 0
    for near, far in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
        at = np.nonzero((pieces[near] != pieces[far]) & built[near] & built[far])
        evidence = np.maximum(walls[near][at], walls[far][at])
        found.append((pieces[near][at], pieces[far][at], evidence, np.ones(len(evidence))))
    return Borders(*map(np.concatenate, zip(*found, strict=True)))


def _joined(borders: Borders, areas: np.ndarray, volumes: np.ndarray) -> np.ndarray:
    """Join pieces across weak borders, weakest first, and give the building of each piece.

    The pieces' `areas` and `volumes` are in m² and m³. In every round, a piece joins a larger one
    across its own weakest border, unless that one is about to join a third across a weaker still.
    """
    count = len(areas)
    building = joining = np.arange(count)
    while True:
        borders = borders.after(joining)
        mean, size = borders.evidence / borders.length, np.bincount(building, areas, count)
        ends = borders.one, borders.other
        smaller, larger = np.where(size[borders.one] < size[borders.other], ends, ends[::-1])
        least = np.interp(size[smaller], AREAS, LEAST_WALL)
        volume = np.bincount(building, volumes, count)
        step = np.abs(volume[smaller] / size[smaller] - volume[larger] / size[larger])
        are_aisles = (size[smaller] >= AISLE) & (step < SAME_HEIGHT)
        weak = np.flatnonzero((mean < least) | (size[smaller] < SMALLEST) | are_aisles)
        if not len(weak):
            return building
        weak = weak[np.argsort(mean[weak], kind="stable")]
        smaller, larger, rank = smaller[weak], larger[weak], np.arange(len(weak))
        leaving = np.full(count, len(weak))  # the rank of each piece's weakest way into a larger
        np.minimum.at(leaving, smaller, rank)
        weakest = leaving.copy()
        np.minimum.at(weakest, larger, rank)
        joins = (weakest[smaller] == rank) & (leaving[larger] > rank)
        joining = np.arange(count)
        joining[smaller[joins]] = larger[joins]
        building = joining[building]


def _factories(
    building: np.ndarray, block: np.ndarray, areas: np.ndarray, volumes: np.ndarray
) -> np.ndarray:
    """Tell for each block whether it is low, has a hall, and is mostly larger parts than houses.

    The arguments have a value for each piece.
    """
    size = np.bincount(building, areas, len(areas))
    whole = np.bincount(block, areas)
    is_low = np.bincount(block, volumes) < HALL_HEIGHT * whole
    has_hall = np.bincount(block, size >= HALL) > 0
    is_house = (size > 0) & (size < AISLE)
    few_houses = np.bincount(block, is_house) <= ANNEXES
    return is_low & has_hall & few_houses & (np.bincount(block, size * is_house) < whole / 3)
