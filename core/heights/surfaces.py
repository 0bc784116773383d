"""Height inputs: a DSM with or without a DTM, or an nDSM, all in metres."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

import numpy as np

from ..engine import Feedback, Job
from ..geometry import Grid, Window
from ..ops.filters import block_extreme, closed
from ..ops.gaps import bridge_gaps
from ..ops.outliers import deep_pits
from ..raster import Raster
from ..raster.scratch_rasters import solved_in_blocks, to_scratch
from .checks import checked_dsm, checked_ndsm, checked_surface, require_terrain_under
from .ground import WIDEST_BUILDING, estimate_ground, raised_at_cliffs
from .units import in_metres

# The ground is not local, so it is found on a fixed grid of blocks that ignores the tile size.
GROUND_CELL = 2.0  # m
GROUND_BLOCK, GROUND_HALO = 1280, 128  # cells
SURVEY_TILE = 1024


@dataclass(frozen=True)
class Heights:
    """A DSM with an optional DTM, or an nDSM if it `is_above_ground`.

    A job calls `in_metres`, `checked` and `with_ground` in turn, and then `above_ground` for each
    tile.
    """

    surface: Raster
    terrain: Raster | None = None
    is_above_ground: bool = False
    coarse_ground: Raster | None = None  # from `with_ground`
    # Of a laser scan: each cell's lowest last return, and the share of its returns that passed on.
    returns: Raster | None = None

    def in_metres(self, unit: str | None, feedback: Feedback) -> Heights:
        """Scale each raster to metres, from the given unit or else from the one it declares."""
        return self.changed(partial(in_metres, unit=unit, feedback=feedback))

    def changed(self, change: Callable[[Raster], Raster]) -> Heights:
        """Apply a function to the surface and to any terrain."""
        terrain = change(self.terrain) if self.terrain else None
        return replace(self, surface=change(self.surface), terrain=terrain)

    def checked(self, feedback: Feedback) -> Heights:
        """Give these heights without undeclared nodata, or refuse them if they are implausible."""
        if self.is_above_ground:
            return replace(self, surface=checked_ndsm(self.surface, feedback))
        surface = checked_dsm(self.surface, feedback)
        if self.terrain is None:
            return replace(self, surface=surface)
        terrain = checked_surface(self.terrain, feedback)
        require_terrain_under(surface, terrain)
        return replace(self, surface=surface, terrain=terrain)

    def with_ground(self, grid: Grid, region: Window, job: Job) -> Heights:
        """Run the survey pass, which estimates the ground wherever no DTM gives it."""
        if self.is_above_ground:
            return self
        if self.terrain is None:
            job.feedback.info("No DTM is given, so the ground is estimated from the DSM.")
        factor = max(1, round(GROUND_CELL / grid.cell_size))
        coarse = grid.stretched(factor, factor)
        needed = region.coarsened(factor).padded(2).snapped(GROUND_BLOCK) & coarse.window
        surveyed = needed.padded(GROUND_HALO) & coarse.window
        read = partial(self._coarse, grid, coarse, factor)
        tiles = surveyed.tiles(SURVEY_TILE // factor)
        rasters = filter(None, (self.surface, self.terrain))
        has_data = np.any([each.may_hold_data(coarse, tiles) for each in rasters], axis=0)
        tiles = list(compress(tiles, has_data)) or tiles[:1]
        reading, solving = job.stages({"Reading": 2, "Finding the ground": 3})
        cells = to_scratch(read, coarse, tiles, reading, bands=2)
        solve, blocks = partial(_ground, cell_size=coarse.cell_size), needed.tiles(GROUND_BLOCK)
        ground = solved_in_blocks(solve, cells, coarse, blocks, GROUND_HALO, solving)
        return replace(self, coarse_ground=ground)

    def _coarse(self, grid: Grid, coarse: Grid, factor: int, window: Window) -> np.ndarray:
        """Give the DTM, and the lowest of the DSM if that has gaps, as (2, rows, columns)."""
        terrain, lowest = cells = np.full((2, *window.shape), np.nan, np.float32)
        if self.terrain is not None:
            terrain[:] = self.terrain.read(coarse, window)[0]
        if np.isnan(terrain).any():
            surface = self.surface.read(grid, window.scaled(factor))[0]
            lowest[:] = block_extreme(surface, factor, np.fmin)
        return cells

    def above_ground(self, surface: np.ndarray, grid: Grid, window: Window) -> np.ndarray:
        """Give the height above ground of the surface's cells in a window."""
        if self.coarse_ground is None:
            return surface
        ground = np.full_like(surface, np.nan)
        if self.terrain is not None:
            ground = self.terrain.read(grid, window)[0]
        if np.isnan(ground).any():
            # The coarse ground is too high at the foot of a cliff.
            estimate = np.minimum(self.coarse_ground.read(grid, window)[0], surface)
            ground = np.where(np.isnan(ground), estimate, ground)
        return surface - ground


def ground_under(surface: np.ndarray, above: np.ndarray, heights: Heights | None) -> np.ndarray:
    """Give the ground's own height, or NaN for an nDSM, which does not tell it."""
    return surface * np.nan if heights and heights.is_above_ground else surface - above


def _ground(cells: np.ndarray, cell_size: float) -> np.ndarray:
    """Complete a coarse DTM: bridge its holes under buildings, and estimate what lies beyond."""
    terrain, lowest = cells
    known = ~np.isnan(terrain)
    if known.any():
        enclosed = closed(known, round(WIDEST_BUILDING / 2 / cell_size))
        terrain = bridge_gaps(terrain, enclosed & ~known)
        known = ~np.isnan(terrain)
    if (known | np.isnan(lowest)).all():
        return terrain
    lowest = np.where(known, terrain, lowest)
    lowest = bridge_gaps(lowest, deep_pits(lowest, cell_size), extend=True)
    ground = raised_at_cliffs(estimate_ground(lowest, cell_size), lowest, cell_size)
    return np.where(known, terrain, ground)
