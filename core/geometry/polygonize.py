"""Trace the outlines of numbered regions along cell edges, in whole-array steps."""

import numpy as np
import shapely
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from .window import Window

EAST, SOUTH, WEST, NORTH = range(4)


def outlines(numbers: np.ndarray, count: int, window: Window) -> np.ndarray:
    """Give a valid polygon in cell coordinates for each connected region from 1 to `count`.

    >>> outlines(np.array([[1, 1], [0, 1]]), 1, Window(0, 0, 2, 2))[0].wkt
    'POLYGON ((0 0, 2 0, 2 2, 1 2, 1 1, 0 1, 0 0))'
    """
    if not count:
        return np.empty(0, object)
    rows, columns, heading, region = _sides(np.pad(numbers, 1))
    following = _following(rows, columns, heading, region, numbers.shape[1])
    ring, order = _rings(following)
    # Sides are in reading order, so a region's first ring is its shell.
    corners = np.column_stack([columns + window.left, rows + window.top])
    rings = shapely.linearrings(corners[order], indices=ring[order])
    owner = np.empty(len(rings), int)
    owner[ring] = region - 1
    by_owner = np.argsort(owner, kind="stable")
    return shapely.polygons(rings[by_owner], indices=owner[by_owner])


def _sides(numbers: np.ndarray) -> tuple[np.ndarray, ...]:
    """Give the row and column where each straight side starts, its heading and its region.

    The region is the one on the side's right.
    """
    across, down = numbers[:, 1:] != numbers[:, :-1], numbers[1:] != numbers[:-1]
    is_corner = (across[1:] | across[:-1]) & (down[:, 1:] | down[:, :-1])
    rows, columns = np.divmod(np.flatnonzero(is_corner), is_corner.shape[1])
    # For each heading, the cell ahead on the right. The one before it in this list is on the left.
    shifts = ((1, 1), (1, 0), (0, 0), (0, 1))
    right = np.column_stack([numbers[rows + row, columns + column] for row, column in shifts])
    corner, heading = np.nonzero((right > 0) & (np.roll(right, 1, axis=1) != right))
    return rows[corner], columns[corner], heading, right[corner, heading]


def _following(
    rows: np.ndarray, columns: np.ndarray, heading: np.ndarray, region: np.ndarray, width: int
) -> np.ndarray:
    """Give for each side the one that starts where it ends."""
    corner_keys = rows * (width + 1) + columns
    corners, first, corner_of = np.unique(corner_keys, return_index=True, return_inverse=True)
    by_column = np.argsort(columns[first], kind="stable")
    column_rank = np.argsort(by_column)
    step = np.where(heading <= SOUTH, 1, -1)
    level = (heading == EAST) | (heading == WEST)
    next_in_column = by_column[(column_rank[corner_of] + step) % len(corners)]
    end = np.where(level, corner_of + step, next_in_column)

    starting = np.full((len(corners), 4), -1)
    starting[corner_of, heading] = np.arange(len(heading))
    left, ahead, right = (starting[end, (heading + turn) % 4] for turn in (-1, 0, 1))
    ahead = np.where((ahead >= 0) & (region[ahead] == region), ahead, right)
    # Where two cells of one region meet at a corner, turning left keeps shell and hole apart.
    return np.where((left >= 0) & (region[left] == region), left, ahead)


def _rings(following: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give the ring of each side, and the sides ring by ring in walking order."""
    sides = np.arange(len(following))
    links = sparse.csr_matrix((np.ones(len(sides), bool), (sides, following)), (len(sides),) * 2)
    ring = connected_components(links, directed=False)[1]
    is_start = np.zeros(len(sides), bool)
    is_start[np.unique(ring, return_index=True)[1]] = True
    # Steps back to the ring's start, by pointer doubling.
    back = np.where(is_start, sides, np.argsort(following))
    steps = (~is_start).astype(int)
    while not is_start[back].all():
        steps, back = steps + steps[back], back[back]
    return ring, np.lexsort((steps, ring))
