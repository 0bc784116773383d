"""What a footprint's own outline and its neighbours tell, with no raster at all."""

import numpy as np
import scipy
import shapely

from ...recipe.units.footprint import OUTLINE_COLUMNS

TOUCHING = 0.5  # m
NEAREST, RADII = 8, (50, 150, 400)  # footprints; m


def outline_features(shapes: np.ndarray, scales: np.ndarray) -> np.ndarray:
    """Give `OUTLINE_COLUMNS` for each shape, whose unit is so many `scales` of metres.

    The row of a missing shape is NaN. Sizes and counts are logarithms.
    """
    rows = np.full((len(shapes), len(OUTLINE_COLUMNS)), np.nan, np.float32)
    known = ~shapely.is_missing(shapes)
    shapes, scales = shapes[known], scales[known]
    areas, lengths = shapely.area(shapes), shapely.length(shapes)
    boxes = shapely.oriented_envelope(shapes)
    half_perimeter, box_areas = shapely.length(boxes) / 2, shapely.area(boxes)
    long_side = (half_perimeter + np.sqrt((half_perimeter**2 - 4 * box_areas).clip(0))) / 2
    parts, owners = shapely.get_parts(shapes, return_index=True)
    own = {
        "area": np.log(areas * scales**2),
        "perimeter": np.log(lengths * scales),
        "length": np.log(long_side * scales),
        "width": np.log(box_areas / long_side * scales),
        "elongation": np.log(long_side**2 / box_areas),
        "compactness": 4 * np.pi * areas / lengths**2,
        "rectangularity": areas / box_areas,
        "convexity": areas / shapely.area(shapely.convex_hull(shapes)),
        "corners": np.log(shapely.get_num_coordinates(shapely.simplify(shapes, TOUCHING))),
        "courtyards": np.bincount(owners, shapely.get_num_interior_rings(parts), len(shapes)),
    }
    columns = own | _neighbours(shapes, scales, own)
    rows[known] = np.column_stack([columns[name] for name in OUTLINE_COLUMNS])
    return rows


def _neighbours(
    shapes: np.ndarray, scales: np.ndarray, own: dict[str, np.ndarray]
) -> dict[str, np.ndarray]:
    """Describe each footprint's `NEAREST` neighbours, given every footprint's `own` measures."""
    centres = shapely.get_coordinates(shapely.centroid(shapes))
    tree = scipy.spatial.KDTree(centres)
    distances, near = (each[:, 1:] for each in tree.query(centres, NEAREST + 1))
    near = np.where(near < len(shapes), near, np.arange(len(shapes))[:, None])
    gaps = np.where(np.isfinite(distances), shapely.distance(shapes[:, None], shapes[near]), np.inf)
    gaps = (gaps * scales[:, None]).clip(max=RADII[-1])
    columns = {
        "touching": (gaps < TOUCHING).sum(axis=1),
        "least gap": np.log1p(gaps.min(axis=1)),
        "mean gap": np.log1p(gaps.mean(axis=1)),
        "alike": (np.abs(own["area"][near] - own["area"][:, None]) < 0.15).sum(axis=1),
        "area beside neighbours": own["area"] - own["area"][near].mean(axis=1),
        "spread of neighbours": own["area"][near].std(axis=1),
    }
    for name in ("area", "elongation", "rectangularity", "corners"):
        columns[f"{name} of neighbours"] = own[name][near].mean(axis=1)
    for radius in RADII:
        count = tree.query_ball_point(centres, radius / scales, return_length=True)
        columns[f"count within {radius} m"] = np.log(count)
    return columns
