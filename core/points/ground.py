"""Find the ground of a whole cloud with a filter, and tell ground points from the rest."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from ..engine import Job
from ..geometry import Grid, Window, block_numbers
from ..ops.filters import window_extreme
from ..ops.outliers import low_outliers
from ..raster import Raster
from ..raster.scratch_rasters import solved_in_blocks, to_scratch
from .cloth import Cloth
from .files import (
    GROUND,
    LOW_NOISE,
    UNCLASSIFIED,
)
from .index import PointIndex
from .morphological import Morphological

GroundFilter = Morphological | Cloth

BLOCK, HALO = 1024, 200.0  # cells that are filtered at once; m around them that are seen too
TILE = 500  # cells that are gathered from the points at once
LOOKUP = 2048  # cells of the ground that are held at once for a chunk of points
BELOW = 1.0  # m: a point so much further below the ground than it may lie above is an outlier


@dataclass(frozen=True)
class FoundGround:
    """This is the ground that a filter found without seeing classes."""

    grid: Grid
    raster: Raster  # two bands in metres: the ground, and the tolerance above it

    @classmethod
    def of(cls, index: PointIndex, method: GroundFilter, job: Job) -> FoundGround:
        """Run a filter over the lowest point of each cell, in overlapping blocks."""
        gathering, filtering = job.stages({"Gridding the points": 1, "Finding the ground": 4})
        grid = index.grid(method.cell_size)
        lowest = to_scratch(partial(_lowest, index, grid), grid, index.tiles(grid, TILE), gathering)
        blocks, halo = index.tiles(grid, BLOCK), min(BLOCK // 2, round(HALO / method.cell_size))
        solve = partial(_filtered, method)
        return cls(grid, solved_in_blocks(solve, lowest, grid, blocks, halo, filtering, bands=2))

    def classes(self, x: np.ndarray, y: np.ndarray, z: np.ndarray) -> np.ndarray:
        """Give `GROUND`, `LOW_NOISE` or `UNCLASSIFIED` to points in our grid's cells."""
        x, y = (x - 0.5).clip(0, self.grid.width - 1), (y - 0.5).clip(0, self.grid.height - 1)
        rows, columns = y.astype(np.int32), x.astype(np.int32)
        top, left = int(rows.min()), int(columns.min())
        window = Window(top, left, int(rows.max()) + 2, int(columns.max()) + 2)
        if window.cells > (LOOKUP + 1) ** 2:
            parts = block_numbers(rows, columns, window, LOOKUP)
            classes = np.empty(len(z), np.uint8)
            for part in np.unique(parts):
                in_part = parts == part
                classes[in_part] = self.classes(x[in_part] + 0.5, y[in_part] + 0.5, z[in_part])
            return classes
        inside = window & self.grid.window
        beyond = [(0, 0), (0, window.height - inside.height), (0, window.width - inside.width)]
        ground, tolerance = np.pad(self.raster.read(self.grid, inside), beyond, "edge")
        cells = ((rows - top) * window.width + columns - left).astype(np.intp)
        across, down = (x - columns).astype(np.float32), (y - rows).astype(np.float32)
        is_ground = z < _bilinear(ground + tolerance, cells, across, down)
        classes = np.where(is_ground, np.uint8(GROUND), np.uint8(UNCLASSIFIED))
        floor = window_extreme(ground - tolerance - BELOW, 2, np.minimum)
        classes[z < np.pad(floor, (0, 1)).take(cells)] = LOW_NOISE
        return classes


def _bilinear(
    values: np.ndarray, cells: np.ndarray, across: np.ndarray, down: np.ndarray
) -> np.ndarray:
    """Interpolate at shares `across` and `down` from the centres of cells with flat indices."""
    flat, width = values.ravel(), values.shape[1]

    def along_row(shift: int) -> np.ndarray:
        left = flat[shift:].take(cells)
        return left + across * (flat[shift + 1 :].take(cells) - left)

    upper, lower = along_row(0), along_row(width)
    return upper + down * (lower - upper)


def _lowest(index: PointIndex, grid: Grid, window: Window) -> np.ndarray:
    """Give the height of the lowest point in each cell of a window."""
    lowest = np.full(window.cells, np.inf, np.float32)
    for _, points in index.within(grid, window):
        np.minimum.at(lowest, points["cell"], points["z"])
    return lowest.reshape(window.shape)  # the infinite reads back as nodata


def _filtered(method: GroundFilter, lowest: np.ndarray) -> np.ndarray:
    lowest[low_outliers(lowest, method.cell_size)] = np.nan
    return np.stack(method(lowest))
