"""A bounded sample of a height raster, in patches that are wide enough to show its shapes.

Patches lie on the raster's own grid, so neither the tile size nor the extent of a job moves them.
"""

from collections.abc import Sequence
from itertools import compress, product

import numpy as np

from ..geometry import Window
from ..raster import Raster
from ..raster.probe import ENOUGH, SCAN_TILE

PATCH = 96.0  # m
PATCH_CELLS = (48, 512)  # the least and the most cells along a patch
PATCHES = 4  # each way


def sample_patches(rasters: Sequence[Raster]) -> np.ndarray:
    """Give patches of each raster on the first one's grid, as (rasters, patches, rows, columns).

    A cell is NaN unless it has data in every raster. The first patches are the `patch_windows`.
    """
    grid, windows = rasters[0].grid, patch_windows(rasters)
    region, side = Window.around(windows), max(windows[0].shape)

    def read(window: Window) -> np.ndarray:
        values = np.vstack([raster.read(grid, window) for raster in rasters])
        return np.where(np.isnan(values).any(axis=0), np.float32(np.nan), values)

    patches = [read(window) for window in windows]
    first = np.stack([patch[0] for patch in patches])
    first = first[~np.isnan(first)]
    is_blank = first.size < ENOUGH or first.min() == first.max()
    if is_blank and max(region.shape) > PATCHES * side:
        # A corridor or an island can lie between the patches, in nodata that is declared or not.
        centred = Window(0, 0, *windows[0].shape).moved(-(side // 2), -(side // 2))
        tiles = region.tiles(SCAN_TILE)
        for tile in compress(tiles, rasters[0].may_hold_data(grid, tiles)):
            values = read(tile)[0]
            cells = np.argwhere(~np.isnan(values) & ~np.isin(values, first[:1]))
            if len(cells):
                row, column = cells[len(cells) // 2].tolist()
                patches.append(read(centred.moved(tile.top + row, tile.left + column)))
            if len(cells) >= ENOUGH or len(patches) >= 2 * PATCHES**2:
                break
    return np.stack(patches, axis=1)


def patch_windows(rasters: Sequence[Raster]) -> list[Window]:
    """Give windows of the first raster, spread evenly over the ground that all of them cover."""
    grid, region = rasters[0].grid, rasters[0].grid.window
    for other in rasters[1:]:
        region &= grid.covering(other.grid, other.grid.window)
    side = int(np.clip(round(PATCH / grid.cell_size), *PATCH_CELLS))
    height, width = min(side, region.height), min(side, region.width)
    tops = _starts(region.top, region.bottom, height)
    lefts = _starts(region.left, region.right, width)
    return [Window(top, left, top + height, left + width) for top, left in product(tops, lefts)]


def _starts(first: int, end: int, length: int) -> list[int]:
    """Give the starts of up to `PATCHES` stretches of this length, spread from end to end."""
    count = min(PATCHES, -(-(end - first) // length))
    return [round(start) for start in np.linspace(first, end - length, count)]


def thinned(patches: np.ndarray, cell_size: float, metres: float) -> tuple[np.ndarray, float]:
    """Give cells about so many metres apart, and their spacing. Means would blur the walls."""
    stride = max(1, round(metres / cell_size))
    return patches[..., ::stride, ::stride], stride * cell_size
