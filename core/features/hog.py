"""A histogram of oriented gradients around every cell."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

import numpy as np

from ..ops.filters import central_differences, surround, window_sum
from ..scene import Layers
from .base import Feature

CLIP = 0.2  # of L2-Hys normalisation


def dense_hog(
    surface: np.ndarray, orientations: int, cell: int, block: int, epsilon: float = 1e-5
) -> np.ndarray:
    """Give the L2-Hys normalised HOG block centred on each cell, as (descriptor, rows, columns).

    A block is `block` x `block` histograms, each over `cell` x `cell` cells, in the order of
    scikit-image's `hog`. Histograms are summed once for the whole array; blocks are views of them.
    After "Histograms of Oriented Gradients for Human Detection".

    >>> ramp = np.tile(np.arange(5.0), (5, 1))
    >>> dense_hog(ramp, orientations=2, cell=3, block=1)[:, 2, 2].round(3)
    array([1., 0.])
    """
    across, down = np.nan_to_num(central_differences(surface), copy=False)
    direction = np.rad2deg(np.arctan2(down, across)) % 180
    bins = (direction * (orientations / 180)).astype(np.int8) % orientations
    votes = np.hypot(across, down) / cell**2 * (bins == np.arange(orientations)[:, None, None])
    histograms = window_sum(surround(votes, cell * block // 2), cell)

    rows, columns = surface.shape
    corners = product(range(0, cell * block, cell), repeat=2)
    views = [histograms[:, top : top + rows, left : left + columns] for top, left in corners]
    descriptor = np.concatenate(views)
    descriptor /= _length(descriptor, epsilon)
    np.minimum(descriptor, CLIP, out=descriptor)
    descriptor /= _length(descriptor, epsilon)
    return descriptor


def _length(descriptor: np.ndarray, epsilon: float) -> np.ndarray:
    return np.sqrt(sum(np.square(column) for column in descriptor) + epsilon**2)


@dataclass(frozen=True)
class Hog(Feature):
    """The HOG descriptor of the surface. See `dense_hog`."""

    emphasis = 0.35  # its many columns would otherwise drown the others

    orientations: int = 9
    cell: int = 4
    block: int = 2
    # Above the noise of a level surface, which normalising would otherwise blow up.
    epsilon: float = 0.1

    @property
    def columns(self) -> list[str]:
        return [f"hog {index + 1}" for index in range(self.orientations * self.block**2)]

    def reach(self, cell_size: float) -> int:
        return self.cell * self.block // 2 + 1

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        return dense_hog(layers.surface, self.orientations, self.cell, self.block, self.epsilon)
