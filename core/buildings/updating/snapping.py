"""Fit accepted outlines to their neighbours, which are never moved. Shapes are in metres."""

import numpy as np
import scipy
import shapely

from ..changes.overlays import (
    HAIR,
    common,
    grown,
    joined,
    minus,
    repaired,
    without_cracks,
    without_spikes,
)

CORNER = 0.4  # of the widest gap: a corner this near a neighbour's is moved onto it
SCRAP = 2.0  # m²: a smaller part that is cut off an addition is dropped


def fitted(
    outline: shapely.Geometry, before: shapely.Geometry | None, neighbours: np.ndarray, gap: float
) -> shapely.Geometry:
    """Give an outline whose added ground neither overlaps its neighbours nor leaves a gap to them.

    `before` is the building as the register has it, or None for a new one. A gap of `gap` metres
    or more is a passage, and stays.
    """
    if before is None:
        return _snapped(outline, neighbours, gap)
    kept = without_spikes(common(outline, before))
    added = without_spikes(minus(outline, before))
    if shapely.is_empty(added):
        return outline
    added = _snapped(added, np.append(neighbours, kept), gap)
    return _plain(without_cracks(joined([kept, added])))


def _snapped(addition: shapely.Geometry, neighbours: np.ndarray, gap: float) -> shapely.Geometry:
    neighbours = neighbours[shapely.dwithin(neighbours, addition, gap + HAIR)]
    if not len(neighbours):
        return addition
    built = joined(neighbours)
    shape = _cut_back(addition, built)
    if shape.is_empty or not gap:
        return shape
    shape = without_cracks(joined([shape, *_gaps(shape, built, gap)]))
    return _plain(_cut_back(_onto_corners(shape, neighbours, CORNER * gap), built))


def _plain(shape: shapely.Geometry) -> shapely.Geometry:
    """Drop the corners that overlays and buffers leave in straight walls."""
    return shapely.simplify(shapely.normalize(shape), HAIR / 2)


def _cut_back(shape: shapely.Geometry, built: shapely.Geometry) -> shapely.Geometry:
    parts = shapely.get_parts(without_spikes(minus(shape, built)))
    areas = shapely.area(parts)
    return joined(parts[areas >= min(SCRAP, areas.max(initial=0))])


def _gaps(shape: shapely.Geometry, built: shapely.Geometry, gap: float) -> np.ndarray:
    """Give the strips between a shape and what is built that are narrower than `gap`.

    They are what a closing adds to both together, but to neither alone.
    """
    together, *alone = grown(
        grown(np.array([joined([shape, built]), shape, built]), gap / 2), -gap / 2
    )
    closed_alone = joined([shape, built, *alone])
    strips = shapely.get_parts(without_spikes(minus(together, closed_alone)))
    return strips[shapely.dwithin(strips, shape, HAIR) & shapely.dwithin(strips, built, HAIR)]


def _onto_corners(
    shape: shapely.Geometry, neighbours: np.ndarray, reach: float
) -> shapely.Geometry:
    """Move each corner that is within `reach` of a neighbour's corner onto the nearest."""
    corners = shapely.get_coordinates(neighbours)
    tree = scipy.spatial.KDTree(corners)

    def move(points: np.ndarray) -> np.ndarray:
        distances, nearest = tree.query(points)
        return np.where(distances[:, None] <= reach, corners[nearest], points)

    return repaired(shapely.transform(np.array([shape]), move))[0]
