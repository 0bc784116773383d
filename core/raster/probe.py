"""A quick sample of a raster's values, to judge what it holds without reading all of it."""

from collections.abc import Callable

import numpy as np

from ..geometry import Window

PROBES, SIDE = 6, 64  # 6 x 6 small windows
ENOUGH, SCAN_TILE = 2000, 1024  # with fewer cells of data, the region is scanned in such tiles


def probe(read: Callable[[Window], np.ndarray], region: Window) -> np.ndarray:
    """Give some cells with data in every band, as (bands, cells).

    There are none only if the region has none.
    """
    parts = region.tiles(-(-region.height // PROBES), -(-region.width // PROBES))
    corner = Window(0, 0, SIDE, SIDE)
    found = [_with_data(read(part & corner.moved(part.top, part.left))) for part in parts]
    for tile in region.tiles(SCAN_TILE):
        if sum(cells.shape[1] for cells in found) >= ENOUGH:
            break
        found.append(_with_data(read(tile)))
    return np.hstack(found)


def _with_data(values: np.ndarray) -> np.ndarray:
    return values[:, ~np.isnan(values).any(axis=0)]
