"""Seeded region growing in rounds. A round moves each front by one cell, so the result is local."""

from functools import cache

import numpy as np

from ..geometry import Window
from ..ops.filters import local_extreme, surround, window_sum

NONE = -1
FIRST_COST, LAST_COST, OPEN_SHARE = 0.01, 4.0, 0.3  # that share of the rounds takes any cost


@cache
def _tie_breaks() -> np.ndarray:
    return np.random.RandomState(0).rand(61, 67).astype(np.float32) * 1e-4  # a frozen stream


def variance_minima(bands: np.ndarray, valid: np.ndarray, window: Window, width: int) -> np.ndarray:
    """Flat places of the cells whose surroundings vary less than those of their neighbours."""

    def sums(values: np.ndarray) -> np.ndarray:
        return window_sum(surround(values, width), 2 * width + 1)

    count = np.maximum(sums(valid.astype(np.float32)), 1)
    squares = sums(sum(band * band for band in bands))
    variance = (squares - sum(sums(band) ** 2 for band in bands) / count) / count
    rows, columns = np.arange(window.top, window.bottom), np.arange(window.left, window.right)
    variance += _tie_breaks().take(rows, 0, mode="wrap").take(columns % _tie_breaks().shape[1], 1)
    variance[~valid] = np.nan
    return np.flatnonzero(variance == local_extreme(variance, max(1, width // 2), np.fmin))


def grown(
    bands: np.ndarray,
    valid: np.ndarray,
    seeds: np.ndarray,
    colours: np.ndarray,
    *,
    rounds: int,
    neighbours: int,
    pull: float,
) -> np.ndarray:
    """For each cell the flat place of its seed, or `NONE`. The rim of the array is not grown into.

    A cell joins the neighbouring region that costs least, once that cost is within the round's
    limit. The cost is its squared distance from the seed's `colours`, and from the seed itself
    times `pull`. What no region reaches is a segment by itself.
    """
    width = valid.shape[1]
    steps = [-width, -1, 1, width] + [-width - 1, 1 - width, width - 1, width + 1] * (
        neighbours > 4
    )
    planes, scale = list(bands.reshape(len(bands), -1)), np.float32(pull**2)
    places = [each.ravel() for each in np.indices(valid.shape, np.float32)] if pull else []
    homes = [each.take(seeds) for each in places]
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
            cells, by = joined.take(reached) + step, regions.take(reached).astype(np.intp)
            offer = _distance(planes, cells, colours, by)
            if pull:
                offer += scale * _distance(places, cells, homes, by)
            better = np.flatnonzero(offer < cost.take(cells))
            cells = cells.take(better)
            cost[cells], region[cells] = offer.take(better), by.take(better)
        joined = np.flatnonzero(cost <= np.float32(limit))
    result = np.append(seeds, NONE).astype(np.int32).take(region)
    alone = np.flatnonzero((region == NONE) & valid.ravel())
    result[alone] = alone
    return result.reshape(valid.shape)


def _distance(
    planes: list[np.ndarray],
    cells: np.ndarray,
    centres: np.ndarray | list[np.ndarray],
    of: np.ndarray,
) -> np.ndarray:
    total = np.zeros(len(cells), np.float32)
    for plane, centre in zip(planes, centres, strict=True):
        gap = plane.take(cells)
        gap -= centre.take(of)
        gap *= gap
        total += gap
    return total
