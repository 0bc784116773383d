"""A progressive morphological ground filter that grows the ground back over terraces and banks.

Its constants were fitted together; docs/accuracy.md tells on what. Heights are metres, and since
cells are 1 m, slopes are rises per cell.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import scipy

from ..ops.filters import (
    closed,
    local_extreme,
    local_mean,
    opened,
    second_differences,
    steepness,
)
from ..ops.gaps import bridge_everywhere
from .coarse_ground import CoarseGround

RADIUS = 13  # of the widest opening; wider halls are found on a coarser grid
OBJECT_SLOPE, OBJECT_HEIGHT = 0.11, 0.9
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
        coarse = CoarseGround.of(surface, empty)
        hillside = coarse.slope
        halls = coarse.halls(surface)
        objects = empty | halls | coarse.plateaus(surface, empty) | _opened_away(surface, hillside)
        objects &= empty | ~_reached(~objects, empty, surface, hillside)

        ground = bridge_everywhere(lowest, objects)
        objects &= ~(lowest < ground + 0.6 + 0.42 * steepness(local_mean(ground, 1)))
        for radius in (1, 2):
            beside = local_extreme(np.where(objects, np.nan, lowest), radius, np.fmax)
            objects &= ~(lowest < beside - 0.04 + 0.15 * hillside)
        objects |= halls  # one can walk up a ramp, or a blurred wall

        objects |= _shrubs(lowest, bridge_everywhere(lowest, objects), hillside)
        ground = bridge_everywhere(lowest, objects)
        return ground, self.threshold + 1.13 * steepness(ground)


def _opened_away(surface: np.ndarray, hillside: np.ndarray) -> np.ndarray:
    """Tell which cells drop suddenly under openings of growing radius."""
    objects, allowance = np.zeros(surface.shape, bool), 0.3 * hillside
    previous = eroded = surface
    for radius in range(1, RADIUS + 1):
        eroded = local_extreme(eroded, 1, np.fmin)
        opening = local_extreme(eroded, radius, np.fmax)
        objects |= previous - opening > min(0.04 + OBJECT_SLOPE * radius, OBJECT_HEIGHT) + allowance
        previous = opening
    return objects


def _shrubs(lowest: np.ndarray, ground: np.ndarray, hillside: np.ndarray) -> np.ndarray:
    """Tell which cells stand out from the ground around them, or are part of a narrow ridge."""
    around, ridge = local_mean(ground, 2), lowest - opened(ground, 2)
    # Between sparse points, the ground may bend more.
    sparseness = local_mean(np.isnan(lowest).astype(np.float32), 4)
    allowance = (0.28 + 1.6 * steepness(around)) * (0.6 + 0.8 * sparseness)
    stands_out = (lowest > around + allowance) & (ridge > 0.1)
    return stands_out | (ridge > 1.4 + 5 * hillside)


def _reached(
    ground: np.ndarray, empty: np.ndarray, surface: np.ndarray, hillside: np.ndarray
) -> np.ndarray:
    """Tell where one can walk from broad ground without meeting a step."""
    passable = np.fmax(*np.abs(second_differences(surface))) < BEND
    passable &= steepness(surface) < 0.3 + 3.2 * hillside
    start = scipy.ndimage.binary_erosion((ground | empty) & closed(ground, 2)) & passable
    return scipy.ndimage.binary_dilation(start, iterations=GROWTH, mask=passable)
