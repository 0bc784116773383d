"""The heights of the roofs in any polygons, without what would spoil them.

A register's wall line is often a little off the roof, so that its rim lies on the street or on a
neighbour, and trees hang over roofs. Each polygon is treated as if there were no others.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...ops.filters import local_sum, surround, window_extreme

RIM = 1.5  # m: the furthest that a wall line is taken to be off the roof
STEEPEST_ROOF, HIGHEST_STEP = 2.2, 2.0  # rise per metre; m from cell to cell
BEND = 0.15  # m: along its ridge or down its slope, a roof bends less from cell to cell
CROWN_RADIUS, CROWN_SHARE = 4, 0.6  # in a crown, this share within so many cells is rough
CLEAR_SHARE = 0.2  # of a roof must be clear of crowns to tell how high it is
CROWN_CLEARANCE = 1.0  # m
CONTRAST = 0.4  # a crown's share of rough cells is so much larger than that of the roof under it
LOWEST_ROOF = 1.5  # m
LEVELS, LOWEST_LEVEL = 2**17, -10_000  # heights are sorted by the centimetre, from -100 m


def counts_of(owners: np.ndarray, count: int) -> np.ndarray:
    """Count the cells of each polygon. The `owners` rise, so this is faster than `bincount`."""
    return np.diff(np.searchsorted(owners, np.arange(count + 1)))


@dataclass(frozen=True)
class Ranked:
    """Heights in metres, sorted by polygon and then from low to high."""

    heights: np.ndarray
    counts: np.ndarray  # for each polygon

    @classmethod
    def of(cls, owners: np.ndarray, heights: np.ndarray, count: int) -> Ranked:
        """Sort the heights that are not NaN, of `count` polygons."""
        known = ~np.isnan(heights)
        owners = owners[known]
        levels = (np.rint(heights[known] * 100) - LOWEST_LEVEL).clip(0, LEVELS - 1).astype(int)
        levels = np.sort(owners * LEVELS + levels) & (LEVELS - 1)
        return cls((levels + LOWEST_LEVEL) / 100, counts_of(owners, count))

    def quantiles(self, shares: float | np.ndarray) -> np.ndarray:
        """Give quantiles for shares that broadcast against (polygons,). NaN is unknown."""
        ranks = np.cumsum(self.counts) - self.counts + (shares * (self.counts - 1)).astype(int)
        return np.where(self.counts > 0, np.append(self.heights, np.nan)[ranks], np.nan)


def means(owners: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Give the mean of each polygon's values, without NaN. The `owners` rise."""
    if (unknown := np.isnan(values)).any():
        owners, values = owners[~unknown], values[~unknown]
    counts, averages = counts_of(owners, count), np.full(count, np.nan)
    starts = (np.cumsum(counts) - counts)[counts > 0]
    averages[counts > 0] = np.add.reduceat(values, starts, dtype=float) / counts[counts > 0]
    return averages


@dataclass(frozen=True)
class Crowns:
    """The cells of a surface that may be trees."""

    is_rough: np.ndarray  # it bends in every direction
    is_near: np.ndarray  # it is in or beside a rough patch

    @classmethod
    def of(cls, surface: np.ndarray) -> Crowns:
        padded, (rows, columns) = surround(surface, 1, np.nan), surface.shape
        twice, is_rough = 2 * surface, np.ones(surface.shape, bool)
        for row, column in ((0, 0), (0, 1), (0, 2), (1, 0)):
            one = padded[row : row + rows, column : column + columns]
            opposite = padded[2 - row : 2 - row + rows, 2 - column : 2 - column + columns]
            bend = one + opposite
            bend -= twice
            is_rough &= np.abs(bend, out=bend) > BEND
        side, counted = 2 * CROWN_RADIUS + 1, is_rough.view(np.uint8)
        in_crown = local_sum(counted, CROWN_RADIUS) > CROWN_SHARE * side**2
        is_near = window_extreme(surround(in_crown, CROWN_RADIUS + 1), side + 2, np.maximum)
        # A smooth patch is a roof, however rough its surroundings are.
        return cls(is_rough, is_near & (local_sum(counted, 2) > 3))

    def removed(
        self, owners: np.ndarray, cells: np.ndarray, heights: np.ndarray, count: int
    ) -> np.ndarray:
        """Give the heights of polygons' cells, with NaN for crowns that overtop their roof."""
        in_crown, is_rough = self.is_near.take(cells), self.is_rough.take(cells)
        is_raised = heights > LOWEST_ROOF
        is_clear = is_raised & ~in_crown
        clear = Ranked.of(owners[is_clear], heights[is_clear], count)
        is_over = in_crown & (heights > (clear.quantiles(0.95) + CROWN_CLEARANCE)[owners])
        # In a sparse survey a steep roof is rough too, but hardly more than the rest of its house.
        above, below = (
            means(owners[part], is_rough[part], count) for part in (is_over, is_raised & ~is_over)
        )
        has_tree = above - below > CONTRAST
        has_tree &= clear.counts >= CLEAR_SHARE * counts_of(owners, count)
        return np.where(is_over & has_tree[owners], np.nan, heights)


def with_mended_rims(
    places: np.ndarray, width: int, heights: np.ndarray, cell_size: float
) -> np.ndarray:
    """Carry each roof on outwards over the cells of its rim that a wall parts from it.

    The `places` of the cells rise. Those of one polygon differ by 1 along a row and by `width` down
    a column, and are far from those of any other.
    """
    sides = _neighbours(places, width)
    rings = max(1, round(RIM / cell_size))
    # The last entry of each array stands for all that is outside the polygon.
    depth, is_deeper = np.zeros(len(places) + 1, np.int8), np.append(places >= 0, False)
    for _ in range(rings):
        is_deeper = is_deeper & is_deeper.take(sides).all(axis=0)
        depth += is_deeper
    heights = np.append(heights, np.float32(np.nan))
    step = min(STEEPEST_ROOF * cell_size, HIGHEST_STEP)
    for ring in reversed(range(rings)):
        cells = np.flatnonzero(depth[:-1] == ring)
        inner = _deepest(sides[:, cells], depth)
        # A cell in a corner has its inner neighbour on the diagonal.
        cornered = np.flatnonzero(depth[inner] <= ring)
        up, down = sides[2:, cells[cornered]]
        inner[cornered] = _deepest(np.concatenate([sides[:2, up], sides[:2, down]]), depth)
        is_off = (depth[inner] > ring) & (np.abs(heights[cells] - heights[inner]) > step)
        heights[cells[is_off]] = heights[inner[is_off]]
    return heights[:-1]


def _neighbours(places: np.ndarray, width: int) -> np.ndarray:
    """Give the index of the cell left of, right of, above and below each, as (4, cells + 1)."""
    outside = len(places)
    sides = np.full((4, outside + 1), outside, np.int32)
    left = np.flatnonzero(np.diff(places) == 1)
    sides[0, left + 1], sides[1, left] = left, left + 1
    below = np.searchsorted(places, places + width)
    above = np.flatnonzero(places.take(below, mode="clip") == places + width)
    sides[2, below[above]], sides[3, above] = above, below[above]
    return sides


def _deepest(candidates: np.ndarray, depth: np.ndarray) -> np.ndarray:
    """Give the deepest cell in each column of candidates."""
    ranked = depth.take(candidates).astype(np.int64) << 32 | candidates
    return ranked.max(axis=0) & (2**32 - 1)
