"""Overlays and buffers of polygons in metres, which hold up where walls all but coincide.

In floating point, an overlay of such walls now and then loses a whole polygon without an error. On
a fixed grid it cannot. Each function takes single shapes as well as arrays of them.
"""

import numpy as np
import shapely
from numpy.typing import ArrayLike

GRID = 2.0**-20  # m, about a micrometre
HAIR = 0.01  # m: overlays leave cracks and spikes that are narrower than this
POLYGONAL = (shapely.GeometryType.POLYGON, shapely.GeometryType.MULTIPOLYGON)


def polygonal(shapes: np.ndarray) -> np.ndarray:
    """Drop the lines and points that an overlay leaves where polygons only touch."""
    shapes = np.array(shapes, object)
    has_lines = ~np.isin(shapely.get_type_id(shapes), POLYGONAL)
    shapes[has_lines] = shapely.buffer(shapes[has_lines], 0)
    return shapes[()]


def common(shapes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Give the ground that both cover."""
    return polygonal(shapely.intersection(shapes, others, grid_size=GRID))


def minus(shapes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Give the ground of the shapes that the others do not cover."""
    return polygonal(shapely.difference(shapes, others, grid_size=GRID))


def joined(shapes: ArrayLike, axis: int | None = None) -> shapely.Geometry:
    """Give the union of all shapes, or of those along an axis."""
    return polygonal(shapely.union_all(shapes, grid_size=GRID, axis=axis))


def grown(shapes: np.ndarray, metres: float) -> np.ndarray:
    """Buffer shapes with sharp corners. A negative distance shrinks them."""
    return shapely.buffer(shapes, metres, join_style="mitre", mitre_limit=2)


def without_cracks(shapes: np.ndarray) -> np.ndarray:
    """Join the parts of each shape, or of each collection, that are only a hair apart."""
    return _there_and_back(shapes, HAIR)


def without_spikes(shapes: np.ndarray) -> np.ndarray:
    """Drop whatever is only a hair wide."""
    return opened(shapes, 2 * HAIR)


def opened(shapes: np.ndarray, width: float) -> np.ndarray:
    """Drop whatever is narrower than `width`, and keep the corners of the rest."""
    return _there_and_back(shapes, -width / 2)


def _there_and_back(shapes: np.ndarray, metres: float) -> np.ndarray:
    there = shapely.buffer(shapes, metres, join_style="mitre", mitre_limit=20)
    return shapely.buffer(there, -metres, join_style="mitre", mitre_limit=20)


def repaired(shapes: np.ndarray) -> np.ndarray:
    """Give valid polygons, without the lines and points that repairing leaves."""
    broken = ~shapely.is_valid(shapes)
    shapes = shapes.copy()
    shapes[broken] = shapely.buffer(shapely.make_valid(shapes[broken]), 0)
    return shapes


def united(
    shapes: np.ndarray, groups: np.ndarray, count: int, *, on_grid: bool = True
) -> np.ndarray:
    """Give the union of the shapes in each of `count` groups. An empty group's is empty.

    Off the grid it takes a third of the time, and is good enough to tell where to look.
    """
    unions = np.full(count, shapely.Polygon(), object)
    sizes = np.bincount(groups, minlength=count)
    in_order, starts = shapes[np.argsort(groups, kind="stable")], np.cumsum(sizes) - sizes
    join = joined if on_grid else shapely.union_all
    # Groups of one size make a table, whose rows are joined in one call.
    for size in np.unique(sizes[sizes > 0]):
        members = in_order[starts[sizes == size, None] + np.arange(size)]
        unions[sizes == size] = members[:, 0] if size == 1 else join(members, axis=1)
    return unions
