"""Give small patches of a class map the class beside them."""

import math
from dataclasses import dataclass

import numpy as np
import scipy


@dataclass(frozen=True)
class Sieve:
    """A filter that removes patches of fewer than `cells`. Long lines stay, so that it is local."""

    cells: int

    @property
    def longest(self) -> int:
        """Give the length in cells above which a patch stays, however small it is."""
        return min(self.cells, 4 * math.isqrt(self.cells) + 16)

    @property
    def search(self) -> int:
        """Give the distance in cells within which a removed cell looks for a class."""
        return math.isqrt(self.cells) + 1

    @property
    def reach(self) -> int:
        """Give the distance in cells from which a cell can still change another's class."""
        return self.longest + self.search + 1

    def __call__(self, classes: np.ndarray) -> np.ndarray:
        """Give each cell of a small patch the nearest class index that stays. -1 is nodata."""
        small = np.zeros(classes.shape, bool)
        for index in np.flatnonzero(np.bincount(classes[classes >= 0])):
            small |= self._in_small_patch(classes == index)
        stays = (classes >= 0) & ~small
        if not (small.any() and stays.any()):
            return classes
        distance, nearest = scipy.ndimage.distance_transform_edt(~stays, return_indices=True)
        return np.where(small & (distance <= self.search), classes[tuple(nearest)], classes)

    def _in_small_patch(self, cells: np.ndarray) -> np.ndarray:
        patches, count = scipy.ndimage.label(cells)
        is_small = np.bincount(patches.ravel()) < self.cells
        is_small[0] = False
        positions = np.nonzero(is_small[patches])
        for position in positions:
            first, last = np.full(count + 1, max(cells.shape)), np.zeros(count + 1, int)
            np.minimum.at(first, patches[positions], position)
            np.maximum.at(last, patches[positions], position)
            is_small &= last - first < self.longest
        return is_small[patches]
