"""Regularise a region with too many corners for the memory, such as a network of roads."""

import numpy as np
import shapely

from .regularise import regularised

MOST_CORNERS = 200_000  # that are regularised at once


def regularised_by_rings(
    block: shapely.Polygon, cell_sides: tuple[float, float], tolerance: float, vagueness: float
) -> shapely.Polygon:
    """Straighten the outline and the holes of a block in cell coordinates, some at a time.

    A ring keeps its cell edges if it is too long by itself, or would cross another.
    """
    plain = shapely.get_rings(block)
    rings, corners = plain.copy(), shapely.get_num_coordinates(plain)
    fitting = np.flatnonzero(corners <= MOST_CORNERS)
    starts = np.flatnonzero(np.diff(np.cumsum(corners[fitting]) // MOST_CORNERS)) + 1
    for some in np.split(fitting, starts):
        if len(some):
            insides = shapely.normalize(shapely.polygons(plain[some]))
            straight = regularised(insides, None, cell_sides, tolerance, vagueness)
            rings[some] = shapely.get_exterior_ring(straight)
    is_straight = corners <= MOST_CORNERS
    while True:
        one, other = shapely.STRtree(rings).query(rings, "intersects")
        crossing = one[(one != other) & is_straight[one]]
        if not len(crossing):
            break
        rings[crossing], is_straight[crossing] = plain[crossing], False
    outline = shapely.polygons(rings[0], rings[1:] if len(rings) > 1 else None)
    return outline if outline.is_valid else block
