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


def _connected(polygons: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Give the number that each of the polygons' `groups` has once those that meet are one."""
    first, second = shapely.STRtree(polygons).query(polygons)
    apart = groups[first] < groups[second]
    first, second = first[apart], second[apart]
    meet = shapely.relate_pattern(polygons[first], polygons[second], SHARE_AN_EDGE)
    shape = (groups.max() + 1,) * 2
    links = sparse.coo_matrix((meet[meet], (groups[first[meet]], groups[second[meet]])), shape)
    return connected_components(links, directed=False)[1]


def _union(pieces: np.ndarray) -> shapely.Polygon:
    if len(pieces) == 1:
        return pieces[0]
    # Normalising starts each ring at a corner; simplifying then drops the tile edges' vertices.
    whole = shapely.normalize(shapely.union_all(pieces))
    return shapely.simplify(whole, 0, preserve_topology=False)


class Stitcher:
    """This takes the regions of tiles in reading order, and gives each back once it is whole.

    It holds only the pieces of regions that reach the current row of tiles, and joins those once.
    """

    def __init__(self, region: Window) -> None:
        self.region = region
        self.row: list[np.ndarray] = []  # pieces on the edges of this row's tiles
        self.pieces = np.empty(0, object)  # of earlier rows
        self.groups = np.empty(0, int)  # the number of each one's region, from 0

    def add(self, tile: Window, polygons: np.ndarray) -> np.ndarray:
        """Take the next tile's regions, and give all that have become whole."""
        sides = [tile.left, tile.top, tile.right, tile.bottom]
        cut = (shapely.bounds(polygons) == sides).any(axis=1)
        self.row.append(polygons[cut])
        if tile.right < self.region.right:
            return polygons[~cut]
        return np.concatenate([polygons[~cut], self._finish_row(tile)])

    def _finish_row(self, tile: Window) -> np.ndarray:
        """Give the regions that no piece in the next row can continue."""
        pieces, self.row = np.concatenate([self.pieces, *self.row]), []
        if not len(pieces):
            return pieces
        added = self.groups.max(initial=-1) + 1 + np.arange(len(pieces) - len(self.groups))
        groups, bottoms = np.append(self.groups, added), shapely.bounds(pieces)[:, 3]
        in_reach = bottoms >= tile.top
        groups = _connected(pieces[in_reach], groups[in_reach])[groups]
        is_open = np.isin(groups, groups[bottoms == tile.bottom])
        is_open &= tile.bottom < self.region.bottom
        self.pieces = pieces[is_open]
        self.groups = np.unique(groups[is_open], return_inverse=True)[1]
        order = np.flatnonzero(~is_open)[np.argsort(groups[~is_open], kind="stable")]
        starts = np.flatnonzero(np.diff(groups[order], prepend=-1))
        return np.array([_union(each) for each in np.split(pieces[order], starts)[1:]], object)
