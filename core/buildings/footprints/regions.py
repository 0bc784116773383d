"""Connected regions of a mask as polygons along cell edges, whole across tiles.

Polygons are in cell coordinates. Those are whole numbers, so pieces join exactly.
"""

import numpy as np
import shapely
from scipy import ndimage, sparse
from scipy.sparse.csgraph import connected_components

from ...geometry import Window
from ...geometry.polygonize import outlines

SHARE_AN_EDGE = "****1****"


def regions_of(mask: np.ndarray, window: Window) -> np.ndarray:
    """Trace the regions of a window's mask, in which cells that share an edge are one."""
    numbers, count = ndimage.label(mask)
    return outlines(numbers, count, window)


def _joined(polygons: np.ndarray) -> np.ndarray:
    """Give the polygons with those that share an edge made one."""
    count = len(polygons)
    if not count:
        return polygons
    first, second = shapely.STRtree(polygons).query(polygons)
    first, second = first[first < second], second[first < second]
    meet = shapely.relate_pattern(polygons[first], polygons[second], SHARE_AN_EDGE)
    links = sparse.coo_matrix((meet[meet], (first[meet], second[meet])), (count, count))
    whole = connected_components(links, directed=False)[1]
    groups = np.split(polygons[np.argsort(whole, kind="stable")], np.bincount(whole).cumsum()[:-1])
    return np.array([_union(pieces) for pieces in groups], object)


def _union(pieces: np.ndarray) -> shapely.Polygon:
    if len(pieces) == 1:
        return pieces[0]
    # Normalising starts each ring at a corner; simplifying then drops the tile edges' vertices.
    whole = shapely.normalize(shapely.union_all(pieces))
    return shapely.simplify(whole, 0, preserve_topology=False)


class Stitcher:
    """This takes the regions of tiles in reading order, and gives each back once it is whole.

    It holds only what touches the edges of the current row of tiles.
    """

    def __init__(self, region: Window) -> None:
        self.region = region
        self.open: list[np.ndarray] = []

    def add(self, tile: Window, polygons: np.ndarray) -> np.ndarray:
        """Take the next tile's regions, and give all that have become whole."""
        sides = [tile.left, tile.top, tile.right, tile.bottom]
        cut = (shapely.bounds(polygons) == sides).any(axis=1)
        self.open.append(polygons[cut])
        if tile.right < self.region.right:
            return polygons[~cut]
        joined = _joined(np.concatenate(self.open))
        continues = shapely.bounds(joined)[:, 3] == tile.bottom
        continues &= tile.bottom < self.region.bottom
        self.open = [joined[continues]]
        return np.concatenate([polygons[~cut], joined[~continues]])
