"""The cloth simulation filter.

As used in "Building Extraction Using Orthophotos and Dense Point Cloud Derived from Visual Band
Aerial Imagery Based on Machine Learning and Segmentation": a cloth is dropped on the upturned
cloud, and points near it are ground. Here the cloud stays upright and the cloth is pressed up from
below. It settles on coarse grids first, which takes tens of steps instead of hundreds.
"""

from dataclasses import dataclass

import numpy as np

from ..heights.ground import joined_to
from ..ops.filters import block_extreme, enlarged, local_extreme, steepness
from ..ops.gaps import bridge_everywhere

SAG = {1: 0.12, 2: 0.03, 3: 0.002}  # per metre: how a free cloth of each rigidness bends
COARSEST = 32.0  # m between particles
STEPS, MOMENTUM = 30, 0.8  # steps with particles 1 m apart; coarser cloths are cheap and take more
CLIMB, PULLS = 1.4, 3  # the steepest slope that slope handling follows, and how often


@dataclass(frozen=True)
class Cloth:
    """This is the cloth simulation filter of Zhang and others (2016), with its settings."""

    cell_size: float = 0.5  # m between particles
    threshold: float = 0.5  # m from the cloth, within which points are ground
    rigidness: int = 2
    slopes: bool = True  # whether the cloth is pulled onto steep slopes

    def __call__(self, lowest: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Give the ground under a grid of lowest points, and how far above it a point may lie."""
        surface = bridge_everywhere(lowest, np.isnan(lowest))
        base = surface.min()
        cloth = base + _settled(surface - base, self.cell_size, SAG[self.rigidness])
        if not self.slopes:
            return cloth, np.full_like(cloth, self.threshold)
        # A stiff cloth hangs clear of hills. Pull it onto what adjoins it without a step.
        up, down = (local_extreme(surface, 1, pick) - surface for pick in (np.fmax, np.fmin))
        gentle = np.maximum(up, -down) < CLIMB * self.cell_size
        for _ in range(PULLS):
            held = (surface - cloth < self.threshold) | joined_to(surface - cloth < 0.1, gentle)
            cloth = bridge_everywhere(lowest, ~held | np.isnan(lowest))
        return cloth, self.threshold + steepness(cloth) / self.cell_size


def _neighbours(cloth: np.ndarray) -> np.ndarray:
    """Give the mean of each particle's four neighbours, to which its springs pull it."""
    padded = np.pad(cloth, 1, "edge")
    total = padded[:-2, 1:-1] + padded[2:, 1:-1]
    total += padded[1:-1, :-2]
    total += padded[1:-1, 2:]
    total *= 0.25
    return total


def _settled(surface: np.ndarray, spacing: float, sag: float) -> np.ndarray:
    """Give the cloth at rest against the surface, starting from one that is twice as coarse."""
    if spacing >= COARSEST:
        cloth = np.zeros_like(surface)
    else:
        coarse = _settled(block_extreme(surface, 2, np.fmin), 2 * spacing, sag)
        cloth = enlarged(coarse, 2, surface.shape)
    gravity, before = np.float32(sag * spacing**2 / 4), cloth
    for _ in range(int(np.clip(STEPS * spacing**2, 4, 150))):
        moved = 0.9 * _neighbours(cloth) + (0.1 + MOMENTUM) * cloth - MOMENTUM * before
        moved += 0.9 * gravity
        cloth, before = np.minimum(moved, surface, out=moved), cloth
    return cloth
