"""Low outliers: heights from below the ground, which would drag any estimate of it down."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..geometry import Window
from .filters import block_extreme, neighbours, surround

# Patch side in metres, patches each way, the share of them that may be lower, and depth in metres.
# The first finds single returns on slopes, the second clusters.
TESTS = ((4.0, 2, 0.1, 1.0), (6.0, 4, 0.185, 3.2))
REACH = 30.0  # m: how far the tests look
DEEP = 3.0  # m: a pit lies this far below all of its neighbours but one


def low_outliers(
    lowest: np.ndarray,
    cell_size: float,
    among: np.ndarray | None = None,
    window: Window | None = None,
) -> np.ndarray:
    """Mark the cells that lie far below the lowest point of nearly every patch around them.

    Only those in `among` are tested. With the array's `window`, patches lie on the whole grid.
    """
    rows, columns = np.nonzero(~np.isnan(lowest) if among is None else among)
    outliers = np.zeros(lowest.shape, bool)
    if len(rows) == 0:
        return outliers
    for side, radius, share, depth in TESTS:
        factor = max(1, round(side / cell_size))
        top, left = (window.top % factor, window.left % factor) if window else (0, 0)
        aligned = np.pad(lowest, [(top, 0), (left, 0)], constant_values=np.nan)
        patches = block_extreme(aligned, factor, np.fmin)
        at = (rows + top) // factor, (columns + left) // factor
        tested = np.zeros(patches.shape, bool)
        tested[at] = True
        around = sliding_window_view(surround(patches, radius, np.nan), (2 * radius + 1,) * 2)
        ranked = np.sort(around[tested].reshape(tested.sum(), -1))
        rank = np.ceil(share * (np.isfinite(ranked).sum(axis=1) - 1)).astype(int)
        patches[tested] = ranked[np.arange(len(ranked)), rank]
        outliers[rows, columns] |= lowest[rows, columns] < patches[at] - depth
    return outliers


def deep_pits(surface: np.ndarray, cell_size: float, window: Window | None = None) -> np.ndarray:
    """Mark low outliers of a cell or two. In a surface, wider ones are yards and clearings."""
    ceiling = surface + DEEP
    as_low = sum((neighbour < ceiling).view(np.int8) for neighbour in neighbours(surface))
    return low_outliers(surface, cell_size, (as_low <= 1) & ~np.isnan(surface), window)
