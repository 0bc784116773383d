"""What follows a model on the way to its map: smoothing, and the removal of small patches."""

import math
from dataclasses import dataclass

import numpy as np
import scipy

from ..errors import InputError

MAX_SMOOTHING, MAX_PATCH = 32, 16_384  # cells
SMOOTHING_REACH = 2.5  # standard deviations


@dataclass(frozen=True)
class Smoothing:
    """A Gaussian filter of probabilities. It is false where it would change nothing."""

    sigma: float  # cells

    def __bool__(self) -> bool:
        return self.sigma > 0

    @property
    def reach(self) -> int:
        return math.ceil(SMOOTHING_REACH * self.sigma - 1e-6)

    def __call__(self, probabilities: np.ndarray) -> np.ndarray:
        """Smooth an array of (classes, rows, columns). Cells that are all 0 have no say."""
        distances = np.arange(-self.reach, self.reach + 1)
        weights = np.exp(-0.5 * (distances / max(self.sigma, 1e-9)) ** 2)
        total = probabilities
        for axis in (1, 2):
            total = scipy.ndimage.correlate1d(total, weights, axis, mode="constant")
        return total / np.maximum(sum(total[1:], total[0]), 1e-30)


NO_SMOOTHING = Smoothing(0)


@dataclass(frozen=True)
class Postprocessing:
    """How a model's maps are cleaned."""

    smoothing: float = 0.0  # m: the standard deviation of a Gaussian over the probabilities
    min_patch: float = 0.0  # m²: smaller patches take the class beside them

    def smoothing_at(self, cell_size: float) -> Smoothing:
        return Smoothing(self.smoothing / cell_size)

    def require_within_limits(self, cell_size: float) -> None:
        """Refuse settings that would need too wide a halo at cells of this size in metres."""
        if self.smoothing > MAX_SMOOTHING * cell_size or self.min_patch > MAX_PATCH * cell_size**2:
            raise InputError(
                "At cells of {size:.3g} m, `smoothing` can be at most {smoothing:.4g} m and "
                "`min_patch` at most {patch:.4g} m².",
                size=cell_size,
                smoothing=MAX_SMOOTHING * cell_size,
                patch=MAX_PATCH * cell_size**2,
            )
