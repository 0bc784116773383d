"""How far the register and the detection reach, where the user has not said so."""

import numpy as np
import scipy
import shapely

from ...geometry import Grid
from ...vectors.shapes import surveyed_area, window_around
from .matching import linked_groups
from .survey import middles

QUARTER = 100.0  # m: the buildings in such a square count as one for the hull
AMONG = 30.0  # m: a detection this near has looked at a building that lies among detections
NEIGHBOURS = 8  # to which a building may be linked
GOOD_PART = 0.3


def hull_of(buildings: np.ndarray, frame: Grid) -> shapely.Geometry:
    """Give a tight hull around the buildings, in metres. It may have several parts."""
    _, quarter = np.unique(shapely.bounds(buildings)[:, :2] // QUARTER, axis=0, return_inverse=True)
    order = np.argsort(quarter.ravel(), kind="stable")
    quarters = shapely.geometrycollections(buildings[order], indices=quarter.ravel()[order])
    hulls = surveyed_area(shapely.convex_hull(quarters), frame, window_around(buildings), rim=0)
    return shapely.union_all(hulls)


def lie_within(shapes: np.ndarray, region: shapely.Geometry) -> np.ndarray:
    """Tell which shapes have a good part of their area in a region."""
    shapely.prepare(region)
    within = shapely.contains_properly(region, shapes)
    on_rim = np.flatnonzero(~within)[shapely.intersects(region, shapes[~within])]
    inside = shapely.area(shapely.intersection(shapes[on_rim], region))
    within[on_rim] = inside >= GOOD_PART * shapely.area(shapes[on_rim])
    return within


def blank_patches(undetected: np.ndarray, roofs: shapely.STRtree) -> np.ndarray:
    """Number the patches of buildings with no detection between them. The others get -1.

    A trial extent, a missing tile or a clipped layer leaves such a patch, but so does a quarter
    that was pulled down. Only the heights can tell which it is.
    """
    patches = np.full(len(undetected), -1)
    if not len(undetected) or not len(roofs):
        return patches
    points = middles(undetected)
    _, clearance = roofs.query_nearest(
        shapely.points(points), return_distance=True, all_matches=False
    )
    hull = shapely.convex_hull(shapely.geometrycollections(roofs.geometries))
    remote = np.flatnonzero((clearance > AMONG) | ~shapely.contains_xy(hull, points))
    if len(remote):
        tree = scipy.spatial.KDTree(points[remote])
        distances, others = tree.query(points[remote], NEIGHBOURS)
        one, rank = np.nonzero(distances < clearance[remote, None])
        patches[remote] = linked_groups(one, others[one, rank], len(remote))
    return patches
