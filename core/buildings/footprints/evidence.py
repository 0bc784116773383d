"""The rasters around some buildings, from which they are drawn and measured."""

import math
from dataclasses import dataclass

import numpy as np

from ...geometry import Window

MARGIN = 8.0  # m around every block in which there is evidence
FEWEST_CELLS = 12  # in the margin, for the filters that tell a crown from a roof


def margin_cells(cell_size: float) -> int:
    return max(math.ceil(MARGIN / cell_size), FEWEST_CELLS)


@dataclass(frozen=True)
class Evidence:
    """What was seen in a window, as float32 arrays of its shape.

    NaN is nodata, and may also stand further than `MARGIN` from any building. A layer that the
    inputs or the model do not give is None.
    """

    window: Window
    probability: np.ndarray  # of building; for a given mask it is 0 or 1
    walls: np.ndarray | None = None  # the probability of a party wall
    above_ground: np.ndarray | None = None  # m
    ground: np.ndarray | None = None  # m
