"""Linear interpolation over a triangulation, drawn row by row in whole-array steps."""

import numpy as np
from scipy.spatial import Delaunay, QhullError


def tin(positions: np.ndarray, heights: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """Interpolate from (n, 2) columns and rows to a grid, with NaN outside the points' hull.

    >>> tin(np.array([[-1.0, -1], [9, -1], [-1, 9]]), np.array([0.0, 10, 0]), (1, 3))
    array([[1., 2., 3.]], dtype=float32)
    """
    surface = np.full(shape, np.nan, np.float32)
    try:
        triangles = Delaunay(positions, qhull_options="Qbb Qc Qz Q12 Q5").simplices
    except (QhullError, ValueError):  # fewer than three points, or all in a line
        return surface
    by_row = np.take_along_axis(triangles, np.argsort(positions[triangles, 1], axis=1), axis=1)
    corners = np.column_stack([positions, heights]).astype(float)[by_row.T]

    triangle, row = _whole_numbers(corners[0, :, 1], corners[2, :, 1], shape[0])
    top, middle, bottom = corners[:, triangle]
    upper = (row < middle[:, 1])[:, None]
    one = _at_row(top, bottom, row)
    other = _at_row(np.where(upper, top, middle), np.where(upper, middle, bottom), row)
    left, right = np.minimum(one[0], other[0]), np.maximum(one[0], other[0])
    line, column = _whole_numbers(left, right, shape[1])
    width = other[0] - one[0]
    rise = (other[1] - one[1]) / np.where(width == 0, 1, width)
    surface[row[line], column] = one[1, line] + rise[line] * (column - one[0, line])
    return surface


def _whole_numbers(low: np.ndarray, high: np.ndarray, limit: int) -> tuple[np.ndarray, np.ndarray]:
    """Give the whole numbers from 0 below `limit` in half-open ranges: (range, number)."""
    first, end = (np.ceil(each).clip(0, limit).astype(np.int32) for each in (low, high))
    counts = end - first
    which = np.repeat(np.arange(len(first), dtype=np.int32), counts)
    return which, np.arange(len(which)) - (np.cumsum(counts) - counts - first)[which]


def _at_row(start: np.ndarray, end: np.ndarray, row: np.ndarray) -> np.ndarray:
    """Give the column and height at which each edge crosses its row, as (2, edges)."""
    share = (row - start[:, 1]) / (end[:, 1] - start[:, 1])
    return (start[:, ::2] + share[:, None] * (end[:, ::2] - start[:, ::2])).T
