"""Fill nodata from the cells around it."""

import math

import numpy as np
import scipy

from .filters import closed

HOLE_AREA = 50.0  # m²: glass and wet bitumen leave holes up to this size
HOLE_SPAN = 16.0  # m
THIN_GAP = 2.0  # m: cells finer than the spacing of the points leave gaps up to this wide
ONE_SIDED = 0.02  # what a value on one side counts for, against a line between two


def bridge_gaps(values: np.ndarray, gaps: np.ndarray, *, extend: bool = False) -> np.ndarray:
    """Give a copy with `gaps` filled by straight lines along their rows and columns.

    The shorter line counts for more, and planes are reproduced exactly. A cell with no value on
    both sides in either direction stays NaN, or with `extend` takes after the nearest in line.

    >>> row = np.array([[1, np.nan, np.nan, 4]])
    >>> bridge_gaps(row, np.isnan(row)).round(6)
    array([[1., 2., 3., 4.]])
    """
    cells = np.flatnonzero(gaps).astype(np.int32)
    rows, columns = np.divmod(cells, gaps.shape[1])
    by_column = np.argsort(columns.astype(np.uint16), kind="stable")
    total, weight = _along_lines(values, rows, columns, extend)
    down_total, down_weight = _along_lines(values.T, columns[by_column], rows[by_column], extend)
    total[by_column] += down_total
    weight[by_column] += down_weight
    filled = values.copy()
    with np.errstate(invalid="ignore"):
        filled.put(cells, total / weight)
    return filled


def bridge_everywhere(values: np.ndarray, gaps: np.ndarray) -> np.ndarray:
    """Fill as `bridge_gaps` does, and also the cells that have no value in their row or column."""
    filled = bridge_gaps(values, gaps, extend=True)
    return bridge_gaps(filled, np.isnan(filled), extend=True)


def _along_lines(
    values: np.ndarray, lines: np.ndarray, positions: np.ndarray, extend: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Interpolate gap cells along their lines, and give each estimate times its weight, and that.

    The cells must be sorted by line, and then by position in it.
    """
    length = values.shape[1]
    starts = np.flatnonzero(np.diff(lines * (length + 1) + positions, prepend=np.int32(-2)) != 1)
    sizes = np.diff(starts, append=len(positions))
    ends = []
    for end in (positions[starts] - 1, positions[starts] + sizes):
        beside = values[lines[starts], end.clip(0, length - 1)]
        beside[(end < 0) | (end >= length)] = np.nan
        distance = np.abs(np.repeat(end.astype(np.int32), sizes) - positions)
        ends.append((np.repeat(beside, sizes), distance.astype(values.dtype)))
    (before, behind), (after, ahead) = ends
    estimate = before + (after - before) * (behind / (behind + ahead))
    weight = 1 / (behind * ahead)
    if extend:
        one_sided = np.flatnonzero(np.isnan(estimate))
        estimate[one_sided] = np.fmin(before[one_sided], after[one_sided])
        distance = np.where(np.isnan(before[one_sided]), ahead[one_sided], behind[one_sided])
        weight[one_sided] = ONE_SIDED / distance**2
    unknown = np.isnan(estimate)
    estimate[unknown] = weight[unknown] = 0
    return estimate * weight, weight


def fill_small_holes(surface: np.ndarray, cell_size: float) -> np.ndarray:
    """Give the surface with its small holes and thin gaps filled."""
    missing = np.isnan(surface)
    if not missing.any():
        return surface
    return bridge_gaps(surface, missing & covered(~missing, cell_size, THIN_GAP), extend=True)


def fill_reach(cell_size: float, gap: float = THIN_GAP) -> int:
    """Give the distance in cells from which a cell can still change how another is filled."""
    return math.ceil(HOLE_SPAN / cell_size) + 2 * gap_radius(gap, cell_size) + 1


def gap_radius(gap: float, cell_size: float) -> int:
    """Give the radius in cells of the closing that spans a gap of so many metres."""
    return max(1, round(gap / 2 / cell_size))


def covered(measured: np.ndarray, cell_size: float, gap: float) -> np.ndarray:
    """Mark the measured cells, the gaps between them up to `gap` metres wide, and small holes."""
    cover = closed(measured, gap_radius(gap, cell_size))
    holes, count = scipy.ndimage.label(~cover)
    cells = np.flatnonzero(~cover)
    hole_of = holes.take(cells)
    small = np.bincount(hole_of, minlength=count + 1) * cell_size**2 <= HOLE_AREA
    cells, hole_of = cells[small[hole_of]], hole_of[small[hole_of]]
    for positions in np.divmod(cells, cover.shape[1]):
        first = np.full(count + 1, max(cover.shape))
        np.minimum.at(first, hole_of, positions)
        small[hole_of[(positions - first[hole_of] + 1) * cell_size > HOLE_SPAN]] = False
    cover.flat[cells[small[hole_of]]] = True
    return cover
