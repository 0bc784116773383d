"""The ground under footprints, where an estimate of it has ridden up on their roofs."""

import math

import numpy as np
import shapely

from ...geometry import Window
from ...geometry.coverage import spans
from ...heights import Heights
from .cells import runs_in

ON_THE_ROOF = 1.0  # m: an estimate that is this near the surface may lie on it
SUSPECT_SHARE = 0.1  # of a footprint's cells
OUTSIDE, INSIDE = 4.0, 1.5  # m from a wall at which the open ground and the roof are sought
WALL = 2.0  # m


def estimates_ground(heights: Heights | None) -> bool:
    """Tell whether the ground comes from a DSM alone."""
    return heights is not None and not (heights.is_above_ground or heights.terrain)


def bridged_ground(
    polygon: shapely.Polygon,
    window: Window,
    surface: np.ndarray,
    ground: np.ndarray,
    cell_size: float,
) -> np.ndarray | None:
    """Give the ground at a polygon's cells, in straight lines along rows from the ground beside it.

    Give None unless walls show that the polygon stands above that ground, as a knoll or the site
    of a demolished house does not.
    """
    _, starts, lengths = runs_in(np.array([polygon]), window)
    rows, first = np.divmod(starts, window.width)
    last = first + lengths - 1
    outside, inside = math.ceil(OUTSIDE / cell_size), round(INSIDE / cell_size)
    beside = np.clip([first - outside, last + outside], 0, window.width - 1)
    within = np.clip([first + inside, last - inside], first, last)
    feet = np.fmin(ground[rows, beside], surface[rows, beside])
    with_wall = surface[rows, within] - feet > WALL
    if with_wall.sum() <= 0.6 * np.count_nonzero(~np.isnan(feet)):
        return None
    # Where no wall shows, the estimate has also climbed a neighbour, or there is no data.
    for side in range(2):
        known = with_wall[side] if with_wall[side].any() else with_wall[1 - side]
        source = feet[side] if with_wall[side].any() else feet[1 - side]
        feet[side] = np.where(with_wall[side], source, np.interp(rows, rows[known], source[known]))
    run, along = spans(lengths)
    slopes = (feet[1] - feet[0]) / (lengths - 1 + 2 * outside)
    return feet[0, run] + slopes[run] * (along + outside)
