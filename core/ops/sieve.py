"""Give small patches of a class map the class beside them."""

import math
from dataclasses import dataclass

import numpy as np
import scipy


@dataclass(frozen=True)
class Sieve:
    """A patch of fewer than `cells` goes, unless it is a long line. So the rule is local."""

    cells: int

    @property
    def longest(self) -> int:
        return min(self.cells, 4 * math.isqrt(self.cells) + 16)

    @property
    def search(self) -> int:
        return math.isqrt(self.cells) + 1

    @property
    def reach(self) -> int:
        return self.longest + self.search + 1

    def __call__(self, places: np.ndarray) -> np.ndarray:
        """Each cell of a small patch takes the nearest class that stays. -1 is nodata."""
        small = np.zeros(places.shape, bool)
        for place in np.flatnonzero(np.bincount(places[places >= 0])):
            small |= self._small(places == place)
        stays = (places >= 0) & ~small
        if not (small.any() and stays.any()):
            return places
        distance, nearest = scipy.ndimage.distance_transform_edt(~stays, return_indices=True)
        return np.where(small & (distance <= self.search), places[tuple(nearest)], places)

    def _small(self, cells: np.ndarray) -> np.ndarray:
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
