"""Mend outlines whose walls cross, as they may where cells touch only at a corner."""

import numpy as np
import shapely

from .tidying import NOTCH

NECK = 1.2  # grains: the width of what joins two parts that would fall apart


def mended(
    outline: shapely.Polygon, block: shapely.Polygon, scale: np.ndarray, tolerance: float
) -> shapely.Polygon:
    """Give a valid polygon like the outline, or else the block that it was fitted to.

    They are in cell coordinates. `scale` turns those into grains, in which the `tolerance` is.
    """
    shape, plain = shapely.transform([outline, block], lambda cells: cells * scale)
    shell, *holes = shapely.make_valid(shapely.polygons(shapely.get_rings(shape)))
    shape = shapely.difference(_areas(shell), shapely.union_all([_areas(hole) for hole in holes]))
    parts = shapely.get_parts(shape)
    parts = parts[shapely.area(parts) > NECK**2]
    one, other = shapely.STRtree(parts).query(parts, "dwithin", tolerance)
    gaps = shapely.shortest_line(parts[one[one < other]], parts[other[one < other]])
    shape = shapely.union_all([*parts, *shapely.buffer(gaps, NECK / 2, cap_style="square")])
    if not isinstance(shape, shapely.Polygon):
        return block
    courtyards = [ring for ring in shape.interiors if shapely.Polygon(ring).area > NOTCH]
    shape = shapely.simplify(shapely.Polygon(shape.exterior, courtyards), NECK / 4)
    in_cells = shapely.transform(shape, lambda grains: grains / scale)
    is_near = _is_within(plain, shape, tolerance) and _is_within(shape, plain, tolerance)
    return in_cells if is_near and in_cells.is_valid else block


def _areas(shape: shapely.Geometry) -> shapely.MultiPolygon:
    """Give a geometry without its lines and points."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return shapely.MultiPolygon(list(parts[shapely.area(parts) > 0]))


def _is_within(shape: shapely.Polygon, other: shapely.Polygon, distance: float) -> bool:
    """Tell whether the outline of a shape is within the distance of another."""
    shapely.prepare(other)
    return bool(
        shapely.dwithin(
            other, shapely.points(shapely.get_coordinates(shapely.segmentize(shape, 1))), distance
        ).all()
    )
