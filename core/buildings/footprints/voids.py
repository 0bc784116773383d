"""Where the data ends: beyond the region, and in nodata too wide to be a canal or a shadow."""

import math

import numpy as np

from ...engine import Job
from ...geometry import Grid, Window
from ...ops.filters import surround, window_extreme
from ...raster import Raster, RasterWriter
from .evidence import Evidence

CELL = 2.0  # m: about the size of the cells in which it is noted where there is data
WIDTH = 36.0  # m: a void has room for a square this wide
SQUARE = 512  # of those cells are judged at once


def _factor(cell_size: float) -> int:
    """Give how many cells make the side of a coarse one. It divides every tile size."""
    return 2 ** int(np.clip(round(math.log2(CELL / cell_size)), 0, 5))


def coarse_cover(valid: np.ndarray, cell_size: float) -> np.ndarray:
    """Tell which coarse cells of a tile hold any data."""
    factor = _factor(cell_size)
    padded = np.pad(valid, [(0, -length % factor) for length in valid.shape])
    for _ in range(2):
        padded = padded.reshape(-1, factor, padded.shape[1]).max(axis=1).T
    return padded


class Voids:
    """This takes the `coarse_cover` of all tiles, and then tells what the data's edge cuts."""

    def __init__(self, grid: Grid, region: Window, job: Job) -> None:
        self.region, self.factor = region, _factor(grid.cell_size)
        self.grid = grid.cropped(region).stretched(self.factor, self.factor)
        self.radius = max(1, round(WIDTH / 2 / self.grid.cell_size))
        path, whole = job.scratch_path(".tif"), self.grid.window
        self.file = RasterWriter(
            path, self.grid, whole, job, dtype=np.uint8, nodata=0, scratch=True
        )

    def add(self, tile: Window, cover: np.ndarray) -> None:
        window = tile.moved(-self.region.top, -self.region.left).coarsened(self.factor)
        self.file.write(window, cover.astype(np.uint8))

    def finish(self) -> None:
        self.cover: Raster = self.file.finish()

    def cut_cells(self, is_built: np.ndarray, evidence: Evidence, step: int) -> np.ndarray:
        """Give the centres, as (cells, 2), of the built cells that border on a void.

        They are in the coordinates of the evidence, whose cells are `step` times the grid's.
        """
        missing = np.isnan(evidence.probability) & ~is_built
        borders = is_built & window_extreme(surround(missing, 1), 3, np.maximum)
        rows, columns = np.divmod(np.flatnonzero(borders), borders.shape[1])
        centres = (
            np.column_stack([columns + evidence.window.left, rows + evidence.window.top]) + 0.5
        )
        cells = ((centres * step - [self.region.left, self.region.top]) // self.factor).astype(int)
        squares, square_of = np.unique(cells // SQUARE, axis=0, return_inverse=True)
        is_cut = np.zeros(len(cells), bool)
        for square in range(len(squares)):
            here = square_of.ravel() == square
            is_cut[here] = self._are_near(cells[here], 2 + step // self.factor)
        return centres[is_cut]

    def _are_near(self, cells: np.ndarray, reach: int) -> np.ndarray:
        """Tell which coarse cells, as (cells, 2), have a void within `reach` of them."""
        (left, top), (right, bottom) = cells.min(axis=0).tolist(), cells.max(axis=0).tolist()
        window = Window(top, left, bottom + 1, right + 1).padded(2 * self.radius + reach)
        empty = np.isnan(self.cover.read(self.grid, window)[0])
        middles = window_extreme(empty, 2 * self.radius + 1, np.minimum)
        near = window_extreme(middles, 2 * (self.radius + reach) + 1, np.maximum)
        return near[cells[:, 1] - top, cells[:, 0] - left]
