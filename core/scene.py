"""All inputs of a job, aligned on one grid and read a padded tile at a time."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from .engine import Feedback, Job
from .errors import InputError
from .filters import surround, window_extreme
from .gaps import fill_reach, fill_small_holes
from .grid import Extent, Grid
from .heights import Heights
from .image import Image
from .location import located, require_overlap
from .probe import probe
from .raster import Raster
from .retile import retiled
from .window import Index, Window

ROOF_HEIGHT = 2.0  # m: a small hole this far above the ground is in a roof, and is mapped


@dataclass(frozen=True)
class Inputs:
    heights: Heights
    image: Image | None = None

    @classmethod
    def of(
        cls,
        heights: Heights,
        image: Image | None = None,
        *,
        crs: str = "",
        other_crs: str = "",
        height_unit: str | None = None,
        feedback: Feedback | None = None,
    ) -> Inputs:
        """Checked inputs in metres. Without a CRS they take `crs`, each other's, or `other_crs`."""
        feedback = feedback or Feedback()
        inputs = cls(heights, image)
        others = [crs, *(each.grid.crs for each in inputs.rasters), other_crs]
        inputs = inputs._changed(partial(located, others=others, feedback=feedback))
        for raster in inputs.rasters:
            require_overlap(raster, inputs.heights.surface)
        return replace(inputs, heights=inputs.heights.in_metres(height_unit, feedback))

    @property
    def grid(self) -> Grid:
        """The grid that maps are written on."""
        return self.heights.surface.grid.upright()

    @property
    def rasters(self) -> list[Raster]:
        images = self.image.rasters if self.image else ()
        return [each for each in (self.heights.surface, self.heights.terrain, *images) if each]

    def require_data(self, extent: Extent) -> None:
        grid = self.grid
        if not probe(partial(self.heights.surface.read, grid), grid.window_of(extent)).size:
            raise self.no_data()

    def no_data(self) -> InputError:
        return InputError(
            "'{name}' has no cell with data here in every input. Check the layers, their "
            "nodata values and the extent.",
            name=self.heights.surface.name,
        )

    def _changed(self, change: Callable[[Raster], Raster]) -> Inputs:
        heights, image = self.heights, self.image
        terrain = heights.terrain and change(heights.terrain)
        return Inputs(
            replace(heights, surface=change(heights.surface), terrain=terrain),
            image and replace(image, rasters=tuple(map(change, image.rasters))),
        )

    def surveyed(self, grid: Grid, region: Window, job: Job) -> Scene:
        """Run the survey passes that reading `region` of `grid` needs."""
        inputs = self._changed(partial(retiled, grid=grid, region=region, job=job.part(0, 0.1)))
        image = inputs.image and inputs.image.without_collar(job.part(0.1, 0.2))
        return Scene(inputs.heights.with_ground(grid, region, job.part(0.2, 1)), image, grid)


@dataclass(frozen=True)
class Layers:
    """What features are computed from. Every array is NaN where its input has no data."""

    cell_size: float
    surface: np.ndarray  # with small holes filled
    above_ground: np.ndarray
    image: np.ndarray  # (bands, rows, columns), perhaps of no band
    valid: np.ndarray  # every layer has a value
    measured: np.ndarray  # and none of them was filled in

    def cropped(self, index: Index) -> Layers:
        arrays = (self.surface, self.above_ground, self.image, self.valid, self.measured)
        return Layers(self.cell_size, *(array[index] for array in arrays))

    def roof_holes(self) -> np.ndarray:
        """Cells that are mapped even where the surface was not measured."""
        enclosed = window_extreme(surround(self.valid, 1), 3, np.minimum)
        return enclosed & (self.above_ground > ROOF_HEIGHT)


@dataclass(frozen=True)
class Scene:
    heights: Heights
    image: Image | None
    grid: Grid

    def above_datum(self, ground: np.ndarray) -> np.ndarray:
        """The ground's own height, which an nDSM does not tell."""
        return ground * np.nan if self.heights.is_above_ground else ground

    def read(self, window: Window) -> Layers:
        cell_size = self.grid.cell_size
        # Holes are judged whole, and those that reach the raster's edge are not holes.
        padded = window.padded(fill_reach(cell_size))
        raw = self.heights.surface.read(self.grid, padded)[0]
        surface = fill_small_holes(raw, cell_size)[window.within(padded)]
        above_ground = self.heights.above_ground(surface, self.grid, window)
        if self.image is None:
            image = np.empty((0, *window.shape), np.float32)
        else:
            image = self.image.read(self.grid, window)
        valid = ~(np.isnan(above_ground) | np.isnan(image).any(axis=0))
        measured = valid & ~np.isnan(raw[window.within(padded)])
        return Layers(cell_size, surface, above_ground, image, valid, measured)
