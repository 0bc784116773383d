"""Gather polygons into batches of neighbours, by a fixed grid that ignores the tile size."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass
from sqlite3 import connect

import numpy as np
import shapely

from ...engine import Job
from ...geometry import Window
from ...vectors.shapes import window_around
from .evidence import margin_cells
from .patches import scratch_database

SQUARE = 1024  # cells
MOST_CELLS = 5 * 2**20  # of a batch's window; a larger one is read in coarser cells
BATCH_BYTES = 2**28

Key = tuple[int, int, int, int]


def batch_keys(polygons: np.ndarray) -> np.ndarray:
    """Give each polygon's batch as (polygons, 4) numbers, which sort from north to south.

    They begin with the row and column of the square that holds its top left corner. A polygon that
    is larger than a square has a batch of its own, which that corner names.
    """
    left, top, right, bottom = np.floor(shapely.bounds(polygons)).astype(int).T
    is_large = np.maximum(right - left, bottom - top) > SQUARE
    own = [np.where(is_large, 1 + each % SQUARE, 0) for each in (top, left)]
    return np.column_stack([top // SQUARE, left // SQUARE, *own])


@dataclass(frozen=True)
class View:
    """The window around some polygons, on a grid whose cells are `step` times as large.

    The step is 1, unless the polygons spread too far for the memory, as a network of roads does.
    """

    window: Window
    step: int

    @classmethod
    def around(cls, polygons: np.ndarray, cell_size: float) -> View:
        window, step = window_around(polygons).padded(margin_cells(cell_size)), 1
        while window.coarsened(step).cells > MOST_CELLS:
            step *= 2  # so that coordinates are scaled without rounding
        return cls(window.coarsened(step), step)

    def inward(self, shapes: np.ndarray) -> np.ndarray:
        """Bring shapes from the grid's cell coordinates to those of the window."""
        return shapes if self.step == 1 else shapely.transform(shapes, lambda xy: xy / self.step)

    def outward(self, shapes: np.ndarray) -> np.ndarray:
        """Bring shapes back to the grid's cell coordinates."""
        return shapes if self.step == 1 else shapely.transform(shapes, lambda xy: xy * self.step)


class BlockStore:
    """This keeps whole blocks in a scratch file. Once it is finished, any thread may read it."""

    def __init__(self, job: Job) -> None:
        self.path, self.database = scratch_database(job)
        self.database.executescript(
            "CREATE TABLE blocks (y, x, own_y, own_x, wkb);"
            "CREATE INDEX batches ON blocks (y, x, own_y, own_x)"
        )

    def add(self, blocks: np.ndarray) -> None:
        keys, shapes = batch_keys(blocks).tolist(), shapely.to_wkb(blocks)
        rows = ((*key, wkb) for key, wkb in zip(keys, shapes, strict=True))
        self.database.executemany("INSERT INTO blocks VALUES (?, ?, ?, ?, ?)", rows)

    def finish(self) -> list[Key]:
        """Give the keys of all batches, from north to south."""
        self.database.commit()
        with closing(self.database):
            query = "SELECT DISTINCT y, x, own_y, own_x FROM blocks ORDER BY 1, 2, 3, 4"
            return self.database.execute(query).fetchall()

    def read(self, key: Key) -> np.ndarray:
        """Give the blocks of a batch, in an order and a form that the tiles had no part in."""
        with closing(connect(self.path)) as database:
            query = "SELECT wkb FROM blocks WHERE (y, x, own_y, own_x) = (?, ?, ?, ?)"
            shapes = [wkb for (wkb,) in database.execute(query, key)]
        blocks = shapely.normalize(shapely.from_wkb(np.array(shapes, object)))
        return blocks[np.lexsort(shapely.bounds(blocks).T)]
