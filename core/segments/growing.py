"""Seeded region growing in rounds. A round moves each front by one cell, so the result is local."""

from functools import cache

import numpy as np

from ..geometry import Window
from ..ops.filters import local_extreme, local_sum, surround

NONE = -1  # the seed of a cell that is in no segment
# The limit on the cost rises from the first to the last. The final share of the rounds has none.
FIRST_COST, LAST_COST, OPEN_SHARE = 0.01, 4.0, 0.3


@cache
def _tie_breaks() -> np.ndarray:
    """Give a fixed pattern of noise, which makes the minima of a uniform area unique."""
    return np.random.RandomState(0).rand(61, 67).astype(np.float32) * 1e-4  # a frozen stream


def variance_minima(bands: np.ndarray, valid: np.ndarray, window: Window, width: int) -> np.ndarray:
    """Give the flat indices of the cells whose surroundings vary less than their neighbours' do."""
    count = np.maximum(local_sum(valid.astype(np.float32), width), 1)
    squares = local_sum(sum(band * band for band in bands), width)
    variance = (squares - sum(local_sum(band, width) ** 2 for band in bands) / count) / count
    rows, columns = np.arange(window.top, window.bottom), np.arange(window.left, window.right)
    variance += _tie_breaks().take(rows, 0, mode="wrap").take(columns % _tie_breaks().shape[1], 1)
    variance[~valid] = np.nan
    return np.flatnonzero(variance == local_extreme(variance, max(1, width // 2), np.fmin))


def grown(
    bands: np.ndarray,
    valid: np.ndarray,
    seeds: np.ndarray,
    colours: np.ndarray,
    rounds: int,
    neighbours: int,
    spatial_weight: float,
) -> np.ndarray:
    """Give each cell the flat index of its seed, or `NONE`. The array's rim is not grown into.

    `bands` is (bands, rows, columns), and `colours` is (bands, seeds). A cell joins the
    neighbouring region that costs least, once that cost is within the round's limit. The cost is
    its squared distance from the seed's colour, plus that from the seed itself times
    `spatial_weight` squared. A cell that no region reaches is a segment by itself.
    """
    width = valid.shape[1]
    steps = [-width, -1, 1, width]
    if neighbours == 8:
        steps += [-width - 1, 1 - width, width - 1, width + 1]
    planes, scale = bands.reshape(len(bands), -1), np.float32(spatial_weight**2)
    positions = np.indices(valid.shape, np.float32).reshape(2, -1)
    seed_positions = positions.take(seeds, axis=1)
    free = surround(valid[1:-1, 1:-1], 1).ravel()
    cost, region = np.full(valid.size, np.inf, np.float32), np.full(valid.size, NONE, np.int32)
    region[seeds] = np.arange(len(seeds))
    joined = seeds[free[seeds]]
    limited = rounds - round(OPEN_SHARE * rounds)
    for limit in [*np.geomspace(FIRST_COST, LAST_COST, limited), *[1e30] * (rounds - limited)]:
        free[joined], cost[joined] = False, np.inf
        regions = region.take(joined)
        for step in steps:
            reached = np.flatnonzero(free.take(joined + step))
            cells, owners = joined.take(reached) + step, regions.take(reached).astype(np.intp)
            offered = _distance(planes, cells, colours, owners)
            if spatial_weight:
                offered += scale * _distance(positions, cells, seed_positions, owners)
            better = np.flatnonzero(offered < cost.take(cells))
            cells = cells.take(better)
            cost[cells], region[cells] = offered.take(better), owners.take(better)
        joined = np.flatnonzero(cost <= np.float32(limit))
    result = np.append(seeds, NONE).astype(np.int32).take(region)
    alone = np.flatnonzero((region == NONE) & valid.ravel())
    result[alone] = alone
    return result.reshape(valid.shape)


def _distance(
    planes: np.ndarray, cells: np.ndarray, centres: np.ndarray, owners: np.ndarray
) -> np.ndarray:
    """Give the squared distance between each cell's values and those of its owner's centre."""
    total = np.zeros(len(cells), np.float32)
    for plane, centre in zip(planes, centres, strict=True):
        gap = plane.take(cells)
        gap -= centre.take(owners)
        gap *= gap
        total += gap
    return total
