"""What the ground estimate of a surface tells the ground filter: hillsides, and wide roofs."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import scipy

from ..heights.ground import APRON, ground_given
from ..heights.halls import SMALL_HALL, Verdict, judge_floors
from ..ops.filters import (
    block_extreme,
    closed,
    dilated,
    enlarged,
    local_extreme,
    local_mean,
    opened,
    steepness,
)
from ..ops.gaps import bridge_everywhere

CELL = 2  # m, and so fine cells of 1 m
PLATEAU_RADIUS = 11  # m: what is narrower is found on the fine grid
PLATEAU_HEIGHT, ROOF_HEIGHT = 3.0, 2.0  # m: the least for any plateau, and for one with corners
SPARSE = 0.35  # a share of cells with a point
OPEN_RIM = 0.14  # a plateau with more of its rim at the edge of the data may be a terrace


@dataclass(frozen=True)
class CoarseGround:
    """This is the ground on cells of 2 m, under a surface with cells of 1 m."""

    ground: np.ndarray  # coarse
    verdict: Verdict  # coarse
    slope: np.ndarray  # fine

    @classmethod
    def of(cls, surface: np.ndarray, empty: np.ndarray) -> CoarseGround:
        """Estimate the ground under a surface of lowest points, bridged over its `empty` cells."""
        # A bridge over the shadow of a wall makes it a bank. But among sparse points, gaps are
        # chance, and leaving them open makes a bank a wall.
        is_sparse = local_mean((~empty).astype(np.float32), 15) < SPARSE
        covered = np.where(is_sparse, closed(~empty, 5), closed(~empty, 2))
        lowest = block_extreme(np.where(covered, surface, np.nan), CELL, np.fmin)
        verdict = judge_floors(lowest, CELL)
        ground = ground_given(lowest, verdict, CELL)
        ground = bridge_everywhere(ground, np.isnan(ground))
        return cls(ground, verdict, steepness(local_mean(enlarged(ground, CELL, surface.shape), 3)))

    def _fine(self, cells: np.ndarray) -> np.ndarray:
        return enlarged(cells, CELL, self.slope.shape)

    def halls(self, surface: np.ndarray) -> np.ndarray:
        """Mark the fine cells of large halls, with their ramps and the feet of their walls."""
        radius = round(APRON / CELL)
        aprons, _ = scipy.ndimage.label(dilated(self.verdict.halls, radius))
        areas = np.bincount(aprons[self.verdict.halls], minlength=1) * CELL**2
        height = surface - self._fine(opened(self.ground, radius))
        return self._fine((areas > SMALL_HALL)[aprons]) & (height > 0.25 + 2 * self.slope)

    def plateaus(self, surface: np.ndarray, empty: np.ndarray) -> np.ndarray:
        """Mark the fine cells of what is broad and high, and ends all around or at a corner."""
        height = surface - self._fine(self.ground)
        cores = local_extreme(height, PLATEAU_RADIUS, np.fmin)
        broad = local_extreme(cores, PLATEAU_RADIUS + CELL, np.fmax)
        raised = np.minimum(broad, height) > PLATEAU_HEIGHT
        plateaus, count = scipy.ndimage.label(raised)
        rim = raised & ~scipy.ndimage.binary_erosion(raised)
        at_edge = ~scipy.ndimage.binary_erosion(closed(~empty, 5), iterations=3)
        unseen = np.bincount(plateaus[rim & at_edge], minlength=count + 1)
        whole = np.bincount(plateaus[rim], minlength=count + 1)
        # A building may stand on a terrace, so only its own roof is taken from such a plateau.
        roofs = self._fine(dilated(self.verdict.cornered | self.verdict.halls, round(APRON / CELL)))
        return (unseen < OPEN_RIM * whole)[plateaus] | (roofs & (height > ROOF_HEIGHT))
