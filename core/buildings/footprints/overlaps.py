"""Keep straightened outlines from overlapping."""

import numpy as np
import shapely

GAP = 1e-3  # cells that are left between two blocks which would overlap


def without_overlaps(outlines: np.ndarray, earlier: np.ndarray | None = None) -> np.ndarray:
    """Cut back outlines that meet, so that the earlier one keeps the ground.

    With `earlier` outlines, only those are given way to. An outline may be left empty.
    """
    outlines = outlines.copy()
    others = outlines if earlier is None else earlier
    ones, other_ones = shapely.STRtree(others).query(outlines)
    if earlier is None:
        ones, other_ones = ones[other_ones < ones], other_ones[other_ones < ones]
    meet = _meet(outlines[ones], others[other_ones])
    for one, other in sorted(zip(ones[meet], other_ones[meet], strict=True)):
        if outlines[one].is_empty:
            continue
        surroundings = shapely.buffer(shapely.envelope(outlines[one]), 1, join_style="mitre")
        near = shapely.intersection(others[other], surroundings)
        taken = shapely.buffer(near, GAP, join_style="mitre")
        outlines[one] = largest_part(shapely.difference(outlines[one], taken))
    return outlines


def _meet(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Tell which pairs meet. The larger of each is prepared, as it may have a million corners."""
    is_larger = shapely.get_num_coordinates(first) > shapely.get_num_coordinates(second)
    larger, smaller = np.where(is_larger, first, second), np.where(is_larger, second, first)
    shapely.prepare(larger)
    return shapely.intersects(larger, smaller)


def largest_part(shape: shapely.Geometry) -> shapely.Polygon:
    """Give the largest polygon of any geometry, which is empty if it has none."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    areas = shapely.area(parts)
    return parts[areas.argmax()] if areas.any() else shapely.Polygon()
