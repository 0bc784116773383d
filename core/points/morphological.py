"""A progressive morphological ground filter that grows the ground back over slopes and banks."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..filters import (
    block_extreme,
    enlarged,
    local_extreme,
    local_mean,
    second_differences,
    steepness,
)
from ..gaps import bridge_everywhere
from ..ground import estimate_ground, joined_to

RADIUS = 22  # m, of the widest opening; wider halls are found on a coarser grid
OBJECT_SLOPE, OBJECT_HEIGHT, HALL_HEIGHT = 0.15, 2.0, 2.9
WALL, SMOOTH = 1.5, 0.45  # m: the ground grows over no higher step and no sharper bend


@dataclass(frozen=True)
class Morphological:
    """Points up to `threshold` above the ground are ground; on slopes, more."""

    threshold: float = 0.16
    cell_size: ClassVar[float] = 1.0

    def __call__(self, lowest: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The ground under a grid of lowest points, and how far from it a point may lie."""
        empty = np.isnan(lowest)
        surface = bridge_everywhere(lowest, empty)
        coarse = enlarged(estimate_ground(block_extreme(surface, 2, np.fmin), 2.0), 2, lowest.shape)
        hillside = steepness(local_mean(coarse, 3))
        objects, walled = _opened_away(surface, surface - coarse, hillside)
        objects |= empty
        smooth = np.fmax(*np.abs(second_differences(surface))) < SMOOTH
        objects &= empty | ~joined_to(~objects, smooth & ~walled)

        ground = bridge_everywhere(lowest, objects)
        objects &= ~(lowest < ground + 0.5 + 0.7 * steepness(local_mean(ground, 1)))
        for radius in (1, 2):
            beside = local_extreme(np.where(objects, np.nan, lowest), radius, np.fmax)
            objects &= ~(lowest < beside + 0.04 + 0.17 * hillside)

        around = local_mean(bridge_everywhere(lowest, objects), 2)
        objects |= lowest > around + 0.35 + steepness(around)
        ground = bridge_everywhere(lowest, objects)
        return ground, self.threshold + 1.35 * steepness(ground)


def _opened_away(
    surface: np.ndarray, height: np.ndarray, hillside: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The cells that openings of growing radius remove, and those that fall by a wall's height."""
    broad = local_extreme(local_extreme(height, RADIUS - 4, np.fmin), RADIUS - 2, np.fmax)
    walled = np.minimum(broad, height) > HALL_HEIGHT
    objects, allowance = walled.copy(), 0.14 * hillside
    previous = eroded = surface
    for radius in range(1, RADIUS + 1):
        eroded = local_extreme(eroded, 1, np.fmin)
        opened = local_extreme(eroded, radius, np.fmax)
        drop, previous = previous - opened, opened
        objects |= drop > min(0.04 + OBJECT_SLOPE * radius, OBJECT_HEIGHT) + allowance
        walled |= drop > WALL
    return objects, walled
