"""A progressive morphological ground filter that grows the ground back over terraces and banks.

Its constants were fitted together; docs/accuracy.md tells on what. Heights are metres, and since
cells are 1 m, slopes are rises per cell.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import scipy

from ..heights.ground import estimate_ground
from ..ops.filters import (
    block_extreme,
    closed,
    enlarged,
    local_extreme,
    local_mean,
    second_differences,
    steepness,
)
from ..ops.gaps import bridge_everywhere

RADIUS = 13  # of the widest opening; wider halls are found on a coarser grid
OBJECT_SLOPE, OBJECT_HEIGHT, HALL_HEIGHT = 0.11, 1.15, 3.0
OPEN_RIM = 0.14  # a plateau with more of its rim at the edge of the data may be a terrace
GROWTH, BEND = 46, 0.9  # how far the ground grows back, and over no sharper bend


@dataclass(frozen=True)
class Morphological:
    """Points up to `threshold` above the ground are ground; on slopes, more."""

    threshold: float = 0.15
    cell_size: ClassVar[float] = 1.0

    def __call__(self, lowest: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Give the ground under a grid of lowest points, and how far above it a point may lie."""
        empty = np.isnan(lowest)
        surface = bridge_everywhere(lowest, empty)
        coarse = enlarged(estimate_ground(block_extreme(surface, 2, np.fmin), 2.0), 2, lowest.shape)
        hillside = steepness(local_mean(coarse, 3))
        objects = empty | _opened_away(surface, hillside) | _halls(surface - coarse, empty)
        objects &= empty | ~_reached(~objects, empty, surface, hillside)

        ground = bridge_everywhere(lowest, objects)
        objects &= ~(lowest < ground + 0.5 + 0.42 * steepness(local_mean(ground, 1)))
        for radius in (1, 2):
            beside = local_extreme(np.where(objects, np.nan, lowest), radius, np.fmax)
            objects &= ~(lowest < beside - 0.04 + 0.15 * hillside)

        # Shrubs that are left stand out from the ground around them.
        around = local_mean(bridge_everywhere(lowest, objects), 2)
        objects |= lowest > around + 0.28 + 2 * steepness(around)
        ground = bridge_everywhere(lowest, objects)
        return ground, self.threshold + 1.13 * steepness(ground)


def _opened_away(surface: np.ndarray, hillside: np.ndarray) -> np.ndarray:
    """Tell which cells drop suddenly under openings of growing radius."""
    objects, allowance = np.zeros(surface.shape, bool), 0.43 * hillside
    previous = eroded = surface
    for radius in range(1, RADIUS + 1):
        eroded = local_extreme(eroded, 1, np.fmin)
        opened = local_extreme(eroded, radius, np.fmax)
        objects |= previous - opened > min(0.04 + OBJECT_SLOPE * radius, OBJECT_HEIGHT) + allowance
        previous = opened
    return objects


def _halls(height: np.ndarray, empty: np.ndarray) -> np.ndarray:
    """Tell which cells are of plateaus too wide for the openings, seen to end all around."""
    broad = local_extreme(local_extreme(height, RADIUS - 2, np.fmin), RADIUS, np.fmax)
    raised = np.minimum(broad, height) > HALL_HEIGHT
    plateaus, count = scipy.ndimage.label(raised)
    rim = raised & ~scipy.ndimage.binary_erosion(raised)
    at_edge = ~scipy.ndimage.binary_erosion(closed(~empty, 5), iterations=3)
    unseen = np.bincount(plateaus[rim & at_edge], minlength=count + 1)
    whole = np.bincount(plateaus[rim], minlength=count + 1)
    return (unseen < OPEN_RIM * whole)[plateaus]


def _reached(
    ground: np.ndarray, empty: np.ndarray, surface: np.ndarray, hillside: np.ndarray
) -> np.ndarray:
    """Tell where one can walk from broad ground without meeting a step."""
    passable = np.fmax(*np.abs(second_differences(surface))) < BEND
    passable &= steepness(surface) < 0.39 + 4.8 * hillside
    start = scipy.ndimage.binary_erosion((ground | empty) & closed(ground, 2)) & passable
    return scipy.ndimage.binary_dilation(start, iterations=GROWTH, mask=passable)
