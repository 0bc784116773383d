"""The heights of any footprints."""

import numpy as np

from .cells import cells_in
from .evidence import Evidence

EAVES, RIDGE = 0.1, 0.98  # quantiles of a roof's heights, which pass over its walls and chimneys
STOREY = 3.0  # m


def measured(polygons: np.ndarray, evidence: Evidence, areas: np.ndarray) -> dict[str, np.ndarray]:
    """Give the fields of polygons in cell coordinates, which have `areas` in m². NaN is unknown."""
    owners, cells = cells_in(polygons, evidence.window)
    confidence, ground, height = (
        _means(layer, owners, cells, len(polygons))
        for layer in (evidence.probability, evidence.ground, evidence.above_ground)
    )
    eaves = median = ridge = height
    if evidence.above_ground is not None:
        heights = evidence.above_ground.take(cells)
        known = ~np.isnan(heights)
        heights, counts = heights[known], np.bincount(owners[known], minlength=len(polygons))
        heights = np.append(heights[np.lexsort((heights, owners[known]))], np.nan)
        ranks = np.cumsum(counts) - counts + np.outer([EAVES, 0.5, RIDGE], counts - 1).astype(int)
        eaves, median, ridge = np.where(counts > 0, heights[ranks], np.nan).round(2)
    return {
        "height_m": median,
        "confidence": confidence.round(3),
        "ground_m": ground.round(2),
        "eaves_m": eaves,
        "ridge_m": ridge,
        "volume_m3": (areas * height).round(1),
        "storeys": np.maximum(np.rint(eaves / STOREY), 1),
    }


def _means(
    layer: np.ndarray | None, owners: np.ndarray, cells: np.ndarray, count: int
) -> np.ndarray:
    if layer is None:
        return np.full(count, np.nan)
    values = layer.take(cells)
    known = ~np.isnan(values)
    with np.errstate(invalid="ignore"):
        return np.bincount(owners[known], values[known], count) / np.bincount(owners, known, count)
