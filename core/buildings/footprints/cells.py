"""The cells under many polygons at once, which may overlap."""

import numpy as np

from ...geometry import Window
from ...geometry.coverage import Edges, spans


def runs_in(polygons: np.ndarray, window: Window) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give the runs of cells along rows whose centres lie in valid polygons.

    Each run has its polygon, in rising order, the flat index of its first cell in the window, and
    its length. A centre on a wall that two polygons share goes to just one of them.
    """
    edges = Edges.of(polygons)
    is_upward = edges.starts[1] > edges.ends[1]
    x0, y0 = np.where(is_upward, edges.ends, edges.starts)
    x1, y1 = np.where(is_upward, edges.starts, edges.ends)
    first, last = (np.ceil(y - 0.5).clip(window.top, window.bottom).astype(int) for y in (y0, y1))
    edge, down = spans(last - first)
    rows = first[edge] + down
    x = x0[edge] + (rows + 0.5 - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
    columns = np.ceil(x - 0.5).clip(window.left, window.right).astype(int)
    # Sorted by polygon, row and column, the crossings enter and leave a polygon in turn.
    stride = window.width + 1
    lines = edges.owners[edge] * window.height + rows - window.top
    crossings = np.sort(lines * stride + columns - window.left)
    lines, starts = np.divmod(crossings[::2], stride)
    owners, rows = np.divmod(lines, window.height)
    return owners, rows * window.width + starts, crossings[1::2] - crossings[::2]


def cells_in(polygons: np.ndarray, window: Window) -> tuple[np.ndarray, np.ndarray]:
    """Give the polygon, in rising order, and the flat index of each cell with its centre in one.

    >>> import shapely
    >>> cells_in(shapely.box([0, 1], 0, [2, 3], 1), Window(0, 0, 2, 4))
    (array([0, 0, 1, 1]), array([0, 1, 1, 2]))
    """
    owners, starts, lengths = runs_in(polygons, window)
    before = np.cumsum(lengths) - lengths
    cells = np.repeat(starts - before, lengths)
    cells += np.arange(len(cells))
    return np.repeat(owners, lengths), cells


def numbered(polygons: np.ndarray, window: Window) -> np.ndarray:
    """Give a window's cells the number, from 1, of the polygon that they lie in, or else 0."""
    owners, cells = cells_in(polygons, window)
    numbers = np.zeros(window.cells, np.int32)
    numbers[cells] = owners + 1
    return numbers.reshape(window.shape)
