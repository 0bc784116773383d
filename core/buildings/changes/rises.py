"""How the heights of buildings have changed since an earlier survey."""

from functools import partial

import numpy as np
import shapely

from ...engine import Job
from ...heights.checks import checked_earlier, checked_surface
from ...raster import Raster
from .survey import Survey, in_batches, points_in

STOREY, CHANGED_SHARE = 2.0, 0.4  # m of change, over so much of a building

Surfaces = tuple[Raster, Raster]  # the later surface model, and the earlier


def height_changes(
    survey: Survey, earlier: Raster | None, shapes: np.ndarray, job: Job
) -> np.ndarray:
    """Give the metres that each shape has risen, and the share of it that has, as (2, n).

    A sinking is negative. Both are 0 unless `CHANGED_SHARE` of it has moved by a storey.
    """
    surface = survey.surface
    if surface is None or earlier is None or not len(shapes):
        return np.zeros((2, len(shapes)))
    # One building alone may truly have grown by the ratio of two units.
    if len(shapes) > 1:
        surfaces = surface, checked_earlier(earlier, surface, job.feedback)
    else:
        surfaces = surface, checked_surface(earlier, job.feedback)
    # The ground beside buildings tells how the datums of the two surveys differ.
    beside, _ = points_in(shapely.buffer(shapes[:: max(1, len(shapes) // 200)], 10))
    on_buildings, _ = shapely.STRtree(shapes).query(shapely.points(beside), "dwithin", 2)
    rises = _rises(survey, surfaces, np.delete(beside, on_buildings, axis=0))
    datum = float(np.nanmedian(rises)) if np.isfinite(rises).any() else 0.0
    return in_batches(partial(_changed, survey, surfaces, datum), shapes, 2, job)


def _changed(survey: Survey, surfaces: Surfaces, datum: float, shapes: np.ndarray) -> np.ndarray:
    """Do the work of `height_changes`, given the `datum` by which all heights differ."""
    points, shape = points_in(shapes)
    rises = np.nan_to_num(_rises(survey, surfaces, points) - datum)
    balance = np.sign(np.bincount(shape, np.sign(rises) * (np.abs(rises) > STOREY)))
    moved = rises * balance[shape] > STOREY
    count = np.bincount(shape, moved)
    share = count / np.bincount(shape)
    mean_rise = np.bincount(shape, rises * moved) / np.maximum(count, 1)
    return np.where(share >= CHANGED_SHARE, [mean_rise, share], 0)


def _rises(survey: Survey, surfaces: Surfaces, points: np.ndarray) -> np.ndarray:
    now, before = (survey.heights(each, points)[0] for each in surfaces)
    return now - before
