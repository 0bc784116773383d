"""Height inputs: a DSM with or without a DTM, or an nDSM, all in metres."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

import numpy as np

from .crs import vertical_unit
from .engine import Feedback, Job
from .errors import InputError
from .filters import block_extreme, closed
from .gaps import bridge_gaps
from .grid import Grid
from .ground import WIDEST_BUILDING, estimate_ground
from .outliers import deep_pits
from .passes import solved_in_blocks, to_scratch
from .probe import probe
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
FLOATING = 10.0  # m: no ground is this far from where the other inputs put it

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
        return self.changed(partial(_in_metres, unit=unit, feedback=feedback))

    def changed(self, change: Callable[[Raster], Raster]) -> Heights:
        return replace(
            self, surface=change(self.surface), terrain=self.terrain and change(self.terrain)
        )

    def with_ground(self, grid: Grid, region: Window, job: Job) -> Heights:
        """The survey pass: estimate the ground wherever no DTM gives it."""
        if self.is_above_ground:
            self._require_ground_near_zero(grid)
            return self
        heights = self.changed(_without_zero_collar)
        if self.terrain is None:
            job.feedback.info("No DTM is given, so the ground is estimated from the DSM.")
        else:
            heights._require_ground_near_zero(grid)
        factor = max(1, round(GROUND_CELL / grid.cell_size))
        coarse = grid.stretched(factor, factor)
        blocks = region.coarsened(factor).padded(2).snapped(GROUND_BLOCK) & coarse.window
        surveyed = blocks.padded(GROUND_HALO) & coarse.window
        read = partial(heights._coarse, grid, coarse, factor)
        tiles = surveyed.tiles(SURVEY_TILE // factor)
        held = np.any(
            [each.holding(coarse, tiles) for each in (self.surface, self.terrain) if each], axis=0
        )
        cells = to_scratch(
            read, coarse, list(compress(tiles, held)) or tiles[:1], job.part(0, 0.4), bands=2
        )
        solve = partial(_ground, cell_size=coarse.cell_size)
        ground = solved_in_blocks(
            solve, cells, coarse, blocks.tiles(GROUND_BLOCK), GROUND_HALO, job.part(0.4, 1)
        )
        return replace(heights, coarse_ground=ground)

    def _coarse(self, grid: Grid, coarse: Grid, factor: int, window: Window) -> np.ndarray:
        """The DTM, and where that has gaps the lowest of the DSM."""
        terrain, lowest = cells = np.full((2, *window.shape), np.nan, np.float32)
        if self.terrain is not None:
            terrain[:] = self.terrain.read(coarse, window)[0]
        if np.isnan(terrain).any():
            lowest[:] = block_extreme(
                self.surface.read(grid, window.scaled(factor))[0], factor, np.fmin
            )
        return cells

    def _require_ground_near_zero(self, grid: Grid) -> None:
        """Swapped inputs, or two height datums, would give a wrong map without a sign of it."""
        rasters = [each for each in (self.surface, self.terrain) if each]
        cells = probe(lambda at: np.vstack([r.read(grid, at) for r in rasters]), grid.window)
        if not cells.size:
            return
        heights = cells[0] - cells[1:].sum(axis=0)
        low, high = np.percentile(heights, [0.1, 99.9])
        below, above = (heights < -2).mean(), (heights > 2).mean()
        if low > FLOATING or below > 0.02 + 10 * above:
            raise InputError(
                "With '{names}', heights above ground would run from {low:.1f} to {high:.1f} m. "
                "Check that DSM, DTM and NDSM are not mixed up, and have the same unit and datum.",
                names="' and '".join(each.name for each in rasters),
                low=low,
                high=high,
            )

    def above_ground(self, surface: np.ndarray, grid: Grid, window: Window) -> np.ndarray:
        if self.coarse_ground is None:
            return surface
        if self.terrain is None:
            return surface - self.coarse_ground.read(grid, window)[0]
        ground = self.terrain.read(grid, window)[0]
        if np.isnan(ground).any():
            ground = np.where(np.isnan(ground), self.coarse_ground.read(grid, window)[0], ground)
        return surface - ground


def ground_under(surface: np.ndarray, above: np.ndarray, heights: Heights | None) -> np.ndarray:
    """The ground's own height, which an nDSM does not tell."""
    return surface * np.nan if heights and heights.is_above_ground else surface - above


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


def _without_zero_collar(raster: Raster) -> Raster:
    """Warping leaves undeclared zeros around a raster. Far from all heights, they are no sea."""
    grid = raster.grid
    read = partial(raster.read, grid)
    corners = [
        Window(r, c, r + 1, c + 1) for r in (0, grid.height - 1) for c in (0, grid.width - 1)
    ]
    (band,) = raster.bands
    if band.offset or all(read(corner).item() != 0 for corner in corners):
        return raster
    heights = np.abs(probe(read, grid.window))
    others = heights[heights != 0]
    # Where zeros prevail, they are level ground under tall buildings.
    if others.size < 0.45 * heights.size or np.percentile(others, 2) <= FLOATING:
        return raster
    return replace(raster, bands=(replace(band, nodata=(*band.nodata, (0, 0))),))


def _ground(cells: np.ndarray, cell_size: float) -> np.ndarray:
    """Many DTMs have no data under buildings, and some cover only a part of the DSM."""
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
    return np.where(known, terrain, estimate_ground(lowest, cell_size))
