"""Estimate the bare ground under a surface model."""

import numpy as np
import scipy

from ..ops.filters import (
    central_differences,
    local_mean,
    second_differences,
    surround,
    window_extreme,
)
from ..ops.gaps import bridge_everywhere

WIDEST_BUILDING = 190.0  # m
LOW_STEP, WALL = 0.3, 3.0  # m: the least drop of a small object, and of a hall
STEP_PER_METRE = 0.04  # how the least drop grows with the radius of the window
GENTLE_SLOPE = 0.05  # terrain may always be this steep
SLOPE_RADIUS = 24.0  # m over which steeper terrain is measured
SMOOTH = 0.25  # the most that the slope of bare ground changes from cell to cell


def estimate_ground(lowest: np.ndarray, cell_size: float) -> np.ndarray:
    """Give the ground under a coarse grid of lowest heights, all in metres.

    The surface is opened with a window that grows one cell at a time. Terrain sinks by its
    slope at every step, but a building vanishes within a few, once the window no longer fits on
    its roof. Knolls sink fast too, and are told apart by joining the ground without a break.
    """
    missing = np.isnan(lowest)
    sunk, walled = missing.copy(), missing.copy()
    eroded = np.where(missing, np.inf, lowest)
    beyond = np.where(missing, -np.inf, np.inf).astype(lowest.dtype)
    previous, expected = lowest, lowest
    smooth = ~(np.fmax(*np.abs(second_differences(lowest))) > SMOOTH * cell_size)
    fall = _terrain_fall(lowest, smooth, cell_size)
    for radius in range(1, int(WIDEST_BUILDING / 2 / cell_size) + 2):
        eroded = window_extreme(surround(eroded, 1, np.inf), 3, np.minimum)
        centres = surround(np.minimum(eroded, beyond), radius, -np.inf)
        opened = window_extreme(centres, 2 * radius + 1, np.maximum)
        # Small windows cut little off a hill, so houses on it get no allowance for its slope.
        allowance = np.minimum(fall, GENTLE_SLOPE * radius * cell_size)
        expected = np.maximum(expected - allowance, opened)
        sunk |= expected > opened + min(LOW_STEP + STEP_PER_METRE * radius * cell_size, WALL)
        walled |= previous > opened + WALL
        previous = opened

    objects = sunk & ~joined_to(~sunk, smooth & ~walled)
    objects &= ~(lowest < bridge_everywhere(lowest, objects) + LOW_STEP)
    ground = bridge_everywhere(lowest, objects)
    return np.where(objects, np.fmin(local_mean(ground, 2), lowest), lowest)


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
