"""Height inputs: a DSM with or without a DTM, or an nDSM, all in metres."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from .crs import vertical_unit
from .engine import Feedback, Job
from .filters import window_extreme
from .gaps import bridge_gaps
from .geotiff import RasterWriter
from .grid import Grid
from .ground import estimate_ground
from .raster import Raster
from .window import Window

HEIGHT_UNITS = {
    "metres": 1.0,
    "feet": 0.3048,
    "US survey feet": 1200 / 3937,
    "centimetres": 0.01,
    "millimetres": 0.001,
}
BAND_UNITS = {
    **dict.fromkeys(("m", "metre", "meter", "metres", "meters"), "metres"),
    **dict.fromkeys(("ft", "foot", "feet", "international foot"), "feet"),
    **dict.fromkeys(("us survey foot", "ftus", "us-ft", "foot_us"), "US survey feet"),
    **dict.fromkeys(("cm", "centimetre", "centimeter"), "centimetres"),
    **dict.fromkeys(("mm", "millimetre", "millimeter"), "millimetres"),
}
SENTINELS = (-9999.0, -999.0, -32767.0, -32768.0)
LOWEST, HIGHEST = -5000.0, 9500.0  # m: anything beyond is undeclared nodata

# The ground is not local, so it is found on a fixed grid of blocks that ignores the tile size.
GROUND_CELL = 2.0  # m
GROUND_BLOCK, GROUND_HALO = 1280, 128  # cells
SURVEY_TILE = 1024


@dataclass(frozen=True)
class Heights:
    surface: Raster
    terrain: Raster | None = None
    is_above_ground: bool = False
    coarse_ground: Raster | None = None  # from `with_ground`

    def in_metres(self, unit: str | None, feedback: Feedback) -> Heights:
        return replace(
            self,
            surface=_in_metres(self.surface, unit, feedback),
            terrain=self.terrain and _in_metres(self.terrain, unit, feedback),
        )

    def with_ground(self, grid: Grid, region: Window, job: Job) -> Heights:
        """The survey pass: estimate the ground, or bridge the gaps of the given DTM."""
        if self.is_above_ground:
            return self
        factor = max(1, round(GROUND_CELL / grid.cell_size))
        coarse = grid.stretched(factor, factor)
        blocks = region.coarsened(factor).padded(2).snapped(GROUND_BLOCK) & coarse.window
        if self.terrain is None:
            job.feedback.info("No DTM is given, so the ground is estimated from the DSM.")
            read = partial(_lowest, self.surface, grid, factor)
            solve = partial(estimate_ground, cell_size=coarse.cell_size)
        else:
            read = partial(self.terrain.read, coarse)
            solve = partial(_without_gaps)
        surveyed = blocks.padded(GROUND_HALO) & coarse.window
        heights = _to_scratch(read, coarse, surveyed, SURVEY_TILE // factor, job.part(0, 0.4))
        solve_block = partial(_solve_block, solve, heights, coarse)
        ground = _to_scratch(solve_block, coarse, blocks, GROUND_BLOCK, job.part(0.4, 1))
        return replace(self, coarse_ground=ground)

    def above_ground(self, surface: np.ndarray, grid: Grid, window: Window) -> np.ndarray:
        if self.coarse_ground is None:
            return surface
        if self.terrain is None:
            return surface - self.coarse_ground.read(grid, window)[0]
        ground = self.terrain.read(grid, window)[0]
        if np.isnan(ground).any():
            ground = np.where(np.isnan(ground), self.coarse_ground.read(grid, window)[0], ground)
        return surface - ground


def _in_metres(raster: Raster, unit: str | None, feedback: Feedback) -> Raster:
    (band,) = raster.single_band().bands
    unit = unit or BAND_UNITS.get(band.unit.strip().lower())
    metres = HEIGHT_UNITS[unit] if unit else vertical_unit(raster.grid.crs)
    feedback.info(
        "Heights of '{name}' are read in units of {metres:.7g} m.", name=raster.name, metres=metres
    )
    scale, offset = band.scale * metres, band.offset * metres
    low, high = sorted((limit - offset) / scale for limit in (LOWEST, HIGHEST))
    undeclared = [(value, value) for value in SENTINELS if low < value < high]
    nodata = (*band.nodata, *undeclared, (-math.inf, low), (high, math.inf))
    return replace(raster, bands=(replace(band, scale=scale, offset=offset, nodata=nodata),))


def _lowest(surface: Raster, grid: Grid, factor: int, window: Window) -> np.ndarray:
    heights = surface.read(grid, window.scaled(factor))[0]
    return window_extreme(heights, factor, np.fmin)[::factor, ::factor]


def _without_gaps(terrain: np.ndarray) -> np.ndarray:
    """Many DTMs have no data under buildings, which is where it is needed."""
    return bridge_gaps(terrain, np.isnan(terrain), extend=True)


def _solve_block(
    solve: Callable[[np.ndarray], np.ndarray], heights: Raster, coarse: Grid, block: Window
) -> np.ndarray:
    padded = block.padded(GROUND_HALO) & coarse.window
    values = heights.read(coarse, padded)[0]
    return (values if np.isnan(values).all() else solve(values))[block.within(padded)]


def _to_scratch(
    function: Callable[[Window], np.ndarray], grid: Grid, region: Window, side: int, job: Job
) -> Raster:
    writer = RasterWriter(job.scratch_path(".tif"), grid, region, job, compress=False)
    tiles = region.tiles(side)
    for tile, values in zip(tiles, job.map(function, tiles, 2**27), strict=True):
        writer.write(tile, values)
    return writer.finish()
