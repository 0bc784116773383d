"""Users' geometries, repaired and placed on a grid, and burnt into its cells."""

from collections.abc import Sequence

import numpy as np
import shapely
from osgeo import gdal, gdal_array, ogr

from ..engine import Feedback
from ..errors import InputError
from ..geometry import Grid, Window, metre_grid
from ..geometry.crs import transform_points
from ..raster.missing_crs import assumed_crs
from .features import Features
from .wkb import is_polygonal

LINK = 30.0  # m: buildings up to twice this far apart belong to one surveyed area
LONGEST_LINK = 150.0  # m, where buildings are usually further apart
RIM = 2.0  # m
MEMORY_DRIVER = "MEM" if int(gdal.VersionInfo()) >= 3_11_00_00 else "Memory"


def frame_around(features: Features, feedback: Feedback, others: Sequence[str] = ()) -> Grid:
    """Give a grid of true metres in the middle of the features, in their own CRS.

    Features without a CRS take the first of the `others` that suits their coordinates.
    """
    some = [shape for shape in features.geometries if shape]
    shapes = shapely.from_wkb(some[:: max(1, len(some) // 200)], on_invalid="ignore")
    points = shapely.get_coordinates(shapes)
    points = points[np.isfinite(points).all(axis=1)]
    if not len(points):
        raise InputError("'{name}' holds no geometry.", name=features.name)
    crs = assumed_crs(features.name, features.crs, points, others, feedback)
    x, y = np.median(points, axis=0).tolist()
    return metre_grid(x, y, crs)


def placed_on(grid: Grid, features: Features) -> tuple[np.ndarray, np.ndarray]:
    """Give valid single polygons and points in cell coordinates, and the feature of each."""

    def to_cells(points: np.ndarray) -> np.ndarray:
        points = transform_points(points, features.crs, grid.crs)
        return grid.to_cells(np.where(np.isfinite(points), points, np.nan))

    shapes = shapely.from_wkb(np.array(features.geometries, object), on_invalid="ignore")
    shapes = shapely.transform(shapes, to_cells)
    coordinates, of_shape = shapely.get_coordinates(shapes, return_index=True)
    shapes[of_shape[~np.isfinite(coordinates).all(axis=1)]] = None
    # Split before repairing: parts that overlap would otherwise cancel each other out.
    parts, owners = shapes, np.arange(len(shapes))
    for repair in (False, True, False):
        if repair:
            broken = ~shapely.is_valid(parts)
            parts[broken] = shapely.make_valid(parts[broken])
        if (shapely.get_type_id(parts) > shapely.GeometryType.POLYGON).any():
            parts, split_from = shapely.get_parts(parts, return_index=True)
            owners = owners[split_from]
    kinds = (shapely.GeometryType.POLYGON, shapely.GeometryType.POINT)
    usable = np.isin(shapely.get_type_id(parts), kinds) & ~shapely.is_empty(parts)
    return parts[usable], owners[usable]


def polygons_of(grid: Grid, features: Features, feedback: Feedback) -> np.ndarray:
    """Give one valid shape for each feature in cell coordinates, or None if it has no area."""
    parts, owners = placed_on(grid, features)
    has_area = shapely.area(parts) > 0
    parts, owners = parts[has_area], owners[has_area]
    if len(features.geometries) and not any(features.geometries):
        raise InputError("'{name}' holds no geometry.", name=features.name)
    if len(features.geometries) and not any(map(is_polygonal, features.geometries)):
        raise InputError(
            "'{name}' holds only points or lines. Give polygons, a CAD file, or a layer of nothing "
            "but closed outlines.",
            name=features.name,
        )
    shapes = np.full(len(features.geometries), None, object)
    shapes[owners] = parts
    for owner in np.flatnonzero(np.bincount(owners) > 1):
        start, stop = np.searchsorted(owners, [owner, owner + 1])
        shapes[owner] = shapely.union_all(parts[start:stop])
    count_skipped(features, owners, feedback)
    return shapes


def count_skipped(features: Features, used: np.ndarray, feedback: Feedback) -> None:
    """Warn of the features whose positions are not among those `used`."""
    if skipped := len(features.geometries) - len(np.unique(used)):
        feedback.warn(
            "{count} features of '{name}' have no class or no usable geometry, and are skipped.",
            count=skipped,
            name=features.name,
        )


def box_of(window: Window) -> shapely.Polygon:
    """Give the outline of a window in cell coordinates."""
    return shapely.box(window.left, window.top, window.right, window.bottom)


def window_around(shapes: np.ndarray) -> Window:
    """Give the smallest window that holds shapes in cell coordinates."""
    if not len(shapes):
        return Window(0, 0, 0, 0)
    left, top, right, bottom = np.floor(shapely.total_bounds(shapes)).astype(int).tolist()
    return Window(top, left, bottom + 1, right + 1)


def surveyed_area(
    buildings: np.ndarray, grid: Grid, window: Window, rim: float = RIM
) -> np.ndarray:
    """Give the polygons near a window within which a register can be taken as complete.

    They are a morphological closing of the buildings, without holes and less a `rim` in metres.
    Buildings and polygons are in cell coordinates.
    """
    reach = 4 * LONGEST_LINK / grid.cell_size
    near = shapely.convex_hull(buildings[shapely.dwithin(buildings, box_of(window), reach)])
    shown = near[shapely.intersects(near, box_of(window))]
    gaps = shapely.STRtree(near).query_nearest(shown, exclusive=True, return_distance=True)[1]
    usual = 1.5 * np.median(gaps) * grid.cell_size if len(gaps) else 0
    link = np.clip(usual, LINK, LONGEST_LINK) / grid.cell_size
    grown = shapely.get_parts(shapely.union_all(shapely.buffer(near, link, quad_segs=4)))
    filled = shapely.polygons(shapely.get_exterior_ring(grown))
    area = shapely.get_parts(shapely.buffer(filled, -link - rim / grid.cell_size, quad_segs=4))
    return area[~shapely.is_empty(area)]


class Stencil:
    """Shapes in cell coordinates that tell, for any window, which of them covers each cell."""

    def __init__(self, shapes: np.ndarray) -> None:
        self.tree = shapely.STRtree(shapes)
        self.wkb = shapely.to_wkb(shapes)

    def burn(self, window: Window, *, first_wins: bool = False) -> np.ndarray:
        """Give the index of the last shape over each cell's centre, or -1, as (rows, columns)."""
        indices = np.full(window.shape, -1, np.int32)
        near = np.sort(self.tree.query(box_of(window)))
        if not len(near):
            return indices
        source = gdal.GetDriverByName(MEMORY_DRIVER).Create("", 0, 0, 0, gdal.GDT_Unknown)
        layer = source.CreateLayer("shapes")
        layer.CreateField(ogr.FieldDefn("index", ogr.OFTInteger))
        for index in (near[::-1] if first_wins else near).tolist():
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetField(0, index)
            feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(self.wkb[index]))
            layer.CreateFeature(feature)
        target = gdal_array.OpenArray(indices)
        target.SetGeoTransform((window.left, 1, 0, window.top, 0, 1))
        gdal.RasterizeLayer(target, [1], layer, options=["ATTRIBUTE=index"])
        target.FlushCache()
        return indices
