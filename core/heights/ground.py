"""Estimate the bare ground under a surface model."""

import numpy as np
import scipy

from ..ops.filters import (
    central_differences,
    dilated,
    local_extreme,
    local_mean,
    opened,
    second_differences,
    surround,
    window_extreme,
)
from ..ops.gaps import bridge_everywhere, bridge_gaps
from ..ops.regions import plane_through, regions_in_boxes, regions_with
from .halls import Verdict, judge_floors
from .rims import LOWEST_WALL

WIDEST_BUILDING = 190.0  # m, unless its roof and walls show that it is a hall
LOW_STEP, WALL = 0.3, 3.0  # m: the least drop of a small object, and of a large one
STEP_PER_METRE = 0.04  # how the least drop grows with the radius of the window
FINE_RADIUS = 48.0  # m: larger windows grow by two cells at a time
GENTLE_SLOPE = 0.05  # terrain may always be this steep
SLOPE_RADIUS = 24.0  # m over which steeper terrain is measured
SMOOTH = 0.25  # the most that the slope of bare ground changes from cell to cell
APRON = 10.0  # m around a hall's roof, where ramps and blurred walls lie
ANNEX = 30.0  # m from a hall; what leans on it and reaches further is a hall itself
CLIFF = 0.75  # m per m


def estimate_ground(lowest: np.ndarray, cell_size: float) -> np.ndarray:
    """Give the ground under a coarse grid of lowest heights, all in metres."""
    return ground_given(lowest, judge_floors(lowest, cell_size), cell_size)


def ground_given(lowest: np.ndarray, verdict: Verdict, cell_size: float) -> np.ndarray:
    """Give the ground, where some cells are known to be on halls and some to be land.

    Of the other cells, those that sink under openings are objects. Knolls sink too, and are told
    apart by joining the ground without a break.
    """
    halls, land = verdict.halls, verdict.land
    smooth = ~(np.fmax(*np.abs(second_differences(lowest))) > SMOOTH * cell_size)
    fall = _terrain_fall(lowest, smooth, cell_size)
    sunk, walled = _sunk(lowest, fall, WIDEST_BUILDING / 2, cell_size)
    objects = sunk & ~land
    objects &= ~joined_to(~objects, smooth & (land | ~walled))
    missed = regions_with(halls, halls & ~objects)
    if missed.any():
        # What leans on such a hall, like its eaves or an annex, only sinks once the hall is gone.
        leaning, _ = _sunk(np.where(missed, np.nan, lowest), fall, ANNEX, cell_size)
        objects |= leaning & ~land & dilated(missed, round(ANNEX / cell_size))
    objects &= halls | ~(lowest < bridge_everywhere(lowest, objects) + LOW_STEP)
    ground = bridge_everywhere(lowest, objects)
    _bridge_halls(ground, missed, objects, cell_size)
    return np.where(objects, np.fmin(local_mean(ground, 2), lowest), lowest)


def raised_at_cliffs(ground: np.ndarray, lowest: np.ndarray, cell_size: float) -> np.ndarray:
    """Give the ground with bare cells at the foot of a cliff raised to its top.

    A coarse cell that a cliff crosses has the height of its foot, so the brink would stand out
    like a wall. The result is too high instead, which the fine surface can put right.
    """
    bare = np.where(ground == lowest, ground, np.nan)
    top = local_extreme(bare, 1, np.fmax)
    return np.where(top > bare + CLIFF * cell_size, top, ground)


def _sunk(
    lowest: np.ndarray, fall: np.ndarray, reach: float, cell_size: float
) -> tuple[np.ndarray, np.ndarray]:
    """Mark the cells that sink faster than terrain does, and those that sink by a wall at once.

    The surface is opened with a window that grows. Terrain sinks by its slope at every step, but a
    building vanishes within a few, once the window no longer fits on its roof.
    """
    missing = np.isnan(lowest)
    sunk, walled = missing.copy(), missing.copy()
    eroded = np.where(missing, np.inf, lowest)
    beyond = np.where(missing, -np.inf, np.inf).astype(lowest.dtype)
    previous, expected = lowest, lowest
    radius = 0
    while radius * cell_size <= reach:
        growth = 1 if radius * cell_size < FINE_RADIUS else 2
        radius += growth
        eroded = window_extreme(surround(eroded, growth, np.inf), 2 * growth + 1, np.minimum)
        centres = surround(np.minimum(eroded, beyond), radius, -np.inf)
        opening = window_extreme(centres, 2 * radius + 1, np.maximum)
        # Small windows cut little off a hill, so houses on it get no allowance for its slope.
        allowance = growth * np.minimum(fall, GENTLE_SLOPE * radius * cell_size)
        expected = np.maximum(expected - allowance, opening)
        depth = expected - opening
        deep = depth > min(LOW_STEP + STEP_PER_METRE * radius * cell_size, WALL)
        # The foot of a blurred wall sinks with the roof, but not as deep.
        sunk |= deep | (dilated(deep & (depth > LOWEST_WALL), 1) & (depth > LOW_STEP))
        walled |= previous > opening + WALL + (growth - 1) * fall
        previous = opening
    return sunk, walled


def _bridge_halls(
    ground: np.ndarray, halls: np.ndarray, objects: np.ndarray, cell_size: float
) -> None:
    """Bridge the ground under halls anew and in place, from beyond their aprons.

    A line that starts on a ramp, or on the foot of a blurred wall, would lift the whole floor.
    Where the data ends, the ground goes on with the slope that it has around the hall.
    """
    radius = round(APRON / cell_size)
    aprons = dilated(halls, radius)
    for box, apron in regions_in_boxes(aprons, 3 * radius):
        around = dilated(apron, radius) & ~aprons[box]
        if not around.any():
            continue
        trend = plane_through(ground[box], around)
        relief = opened(ground[box] - trend, radius)
        anew = trend + bridge_everywhere(relief, apron)
        # An apron may also reach up a bank, so of two estimates the lower is the better.
        is_spanned = ~np.isnan(bridge_gaps(relief, apron))
        anew = np.where(is_spanned, np.fmin(anew, ground[box]), anew)
        np.copyto(ground[box], anew, where=apron & objects[box])


def _terrain_fall(lowest: np.ndarray, smooth: np.ndarray, cell_size: float) -> np.ndarray:
    """Give how far the terrain nearby can sink in one step. The sides of a roof cancel out."""
    radius = round(SLOPE_RADIUS / cell_size)
    rises = local_mean(np.where(smooth, central_differences(lowest), np.nan), radius)
    fall = np.nan_to_num(np.abs(rises).sum(axis=0) / 2)
    nearby = window_extreme(surround(fall, radius), 2 * radius + 1, np.maximum)
    return GENTLE_SLOPE * cell_size + 1.5 * nearby


def joined_to(ground: np.ndarray, passable: np.ndarray) -> np.ndarray:
    """Tell which cells lie in a passable region of which a tenth or more is ground."""
    regions, count = scipy.ndimage.label(passable)
    size = np.bincount(regions.ravel(), minlength=count + 1)
    joined = np.bincount(regions[ground], minlength=count + 1) >= 0.1 * size
    return joined[regions] & passable
