"""The 90 % range of a parcel's impervious area, from calibrated probabilities.

Cells do not err one by one: a whole lawn in shadow is taken for paving at once. So the errors of a
parcel's cells are normal variables that share most of their variance, as in Vasicek's model of
loans that fail together. The ends of the range are then plain sums over the cells. Outlines that
are drawn too wide or too tight are a second, independent error.

`./dev bench ranges` measures how often the range holds the truth, and how wide it is.
"""

import numpy as np
from scipy.special import ndtr, ndtri

CONFIDENCE = 0.9
CORRELATION = 0.8  # between the errors of any two cells of a parcel
OUTLINE_ERROR = 0.2  # m by which all outlines of a parcel may be off, or a third of a coarse cell

STEPS = 1000  # of the table of probabilities
_SHIFTS = np.array([[-1], [1]]) * ndtri((1 + CONFIDENCE) / 2) * np.sqrt(CORRELATION)
_AT_ENDS = ndtr((ndtri(np.linspace(0, 1, STEPS + 1)) + _SHIFTS) / np.sqrt(1 - CORRELATION))


def shares_at_ends(probabilities: np.ndarray) -> np.ndarray:
    """Give the share of such cells that is impervious at each end of the range, as (2, ...).

    >>> shares_at_ends(np.array([0, 0.05, 0.5, 0.99])).round(2)
    array([[0.  , 0.  , 0.  , 0.97],
           [0.  , 0.35, 1.  , 1.  ]])
    """
    return _AT_ENDS.take(np.rint(probabilities * STEPS).astype(np.intp), axis=1, mode="clip")


def outline_lengths(sealed: np.ndarray) -> np.ndarray:
    """Give the length of outline in each cell, in cells, less a rim of one. NaN has no outline."""
    across, down = sealed[1:-1, 2:] - sealed[1:-1, :-2], sealed[2:, 1:-1] - sealed[:-2, 1:-1]
    return np.nan_to_num(np.hypot(across, down), copy=False) / 2


def area_range(
    mapped: np.ndarray,
    expected: np.ndarray,
    ends: np.ndarray,
    outline: np.ndarray,
    cell_size: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Give the least and the most impervious cells of each parcel. The `mapped` lie between them.

    The arguments are each parcel's sums of the map, of the probabilities, of `shares_at_ends`
    and of `outline_lengths`.
    """
    of_outlines = outline * max(OUTLINE_ERROR / cell_size, 1 / 3)
    below, above = np.hypot(ends - expected, of_outlines)
    return np.minimum(expected - below, mapped).clip(0), np.maximum(expected + above, mapped)
