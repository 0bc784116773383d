"""Where buildings meet, as labels for a network."""

import numpy as np
import scipy

from ..ops.filters import surround, window_extreme

OVERHANG = 1.5  # m by which a roof may reach beyond the outline in a register
UNKNOWN = -1


def party_walls(numbers: np.ndarray, cell_size: float) -> np.ndarray:
    """Give 1 for the cells on both sides of a party wall, 0 for other roofs, and else `UNKNOWN`.

    `numbers` has that of each cell's building, and 0 for none. An alley that roofs can close
    counts as a wall.

    >>> party_walls(np.array([[1, 1, 2, 2, 2, 0, 0]]), 1).tolist()
    [[0, 1, 1, 0, 0, 0, -1]]
    """
    if not numbers.any():
        return np.full(numbers.shape, UNKNOWN, np.int8)
    distance, nearest = scipy.ndimage.distance_transform_edt(numbers == 0, return_indices=True)
    grown = np.where(distance * cell_size <= OVERHANG, numbers[tuple(nearest)], 0)
    none = grown.max() + 1
    highest = window_extreme(surround(grown, 1, 0), 3, np.maximum)
    lowest = window_extreme(surround(np.where(grown > 0, grown, none), 1, none), 3, np.minimum)
    return np.where(grown > 0, highest != lowest, UNKNOWN).astype(np.int8)
