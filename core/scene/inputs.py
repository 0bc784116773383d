"""All inputs of a job, aligned on one grid and read a padded tile at a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from itertools import compress
from pathlib import Path
from typing import Protocol

import numpy as np

from ..engine import Feedback, Job
from ..errors import InputError
from ..geometry import Extent, Grid, Window
from ..geometry.window import Index
from ..heights import Heights
from ..ops.filters import surround, window_extreme
from ..ops.gaps import fill_reach, fill_small_holes
from ..raster import Raster
from ..raster.band_names import band_key, extra_key, opinion_key
from ..raster.missing_crs import located, require_overlap
from ..raster.probe import probe
from ..raster.retile import retiled
from .extras import Cover, Extra, Overlay
from .image import Image

ROOF_HEIGHT = 2.0  # m: a small hole this far above the ground is in a roof, and is mapped


@dataclass(frozen=True)
class Inputs:
    """The heights, images and extra layers of a run.

    Several images are views of the same ground, of which a cell needs only one.
    """

    heights: Heights | None
    images: tuple[Image, ...] = ()
    extras: tuple[Extra, ...] = ()
    on_image: bool = False  # maps follow the image's grid even where there are heights
    patchy_extras: bool = False  # a cell is mapped even where an extra layer has no data
    patchy_heights: bool = False  # or where the heights have none

    @classmethod
    def of(
        cls,
        heights: Heights | None,
        *images: Image,
        extras: Sequence[Extra] = (),
        on_image: bool = False,
        crs: str = "",
        other_crs: str = "",
        height_unit: str | None = None,
        feedback: Feedback | None = None,
    ) -> Inputs:
        """Check that the inputs overlap, and convert the heights to metres.

        A raster without a CRS takes `crs`, else that of another input, else `other_crs`.
        """
        feedback = feedback or Feedback()
        inputs = cls(heights, images, tuple(extras), on_image)
        others = [crs, *(each.grid.crs for each in inputs.rasters), other_crs]
        inputs = inputs._changed(partial(located, others=others, feedback=feedback))
        for raster in inputs.rasters:
            require_overlap(raster, inputs.lead)
        if inputs.heights is None:
            return inputs
        return replace(inputs, heights=inputs.heights.in_metres(height_unit, feedback))

    @property
    def lead(self) -> Raster:
        """Give the raster whose cells the maps have."""
        if self.heights and not self.on_image:
            return self.heights.surface
        return min((image.finest for image in self.images), key=lambda r: r.grid.cell_size)

    @cached_property
    def grid(self) -> Grid:
        """Give the grid that maps are written on."""
        grid = self.lead.grid.upright()
        return grid.around([each.grid for each in self.images]) if len(self.images) > 1 else grid

    @property
    def rasters(self) -> list[Raster]:
        heights = (self.heights.surface, self.heights.terrain) if self.heights else ()
        bands = [raster for image in self.images for raster in image.rasters]
        return [each for each in (*heights, *bands, *self.extras) if isinstance(each, Raster)]

    @property
    def name(self) -> str:
        return ", ".join(dict.fromkeys(each.name for each in (*self.rasters, *self.extras)))

    @property
    def _covering(self) -> list[Raster]:
        """Give the rasters of which a cell needs at least one."""
        return [image.finest for image in self.images] if len(self.images) > 1 else [self.lead]

    def with_data(self, grid: Grid, tiles: Sequence[Window]) -> list[Window]:
        """Leave out the tiles that are known to be empty."""
        held = np.any([raster.may_hold_data(grid, tiles) for raster in self._covering], axis=0)
        return list(compress(tiles, held))

    def require_data(self, extent: Extent) -> None:
        """Refuse an extent that holds only nodata."""
        region = self.grid.window_of(extent)
        if not any(probe(partial(each.read, self.grid), region).size for each in self._covering):
            raise self.no_data()

    def no_data(self) -> InputError:
        """Make the error for a run that found no cell to work on."""
        return InputError(
            "'{name}' has no cell with data here in every input. Check the layers, their "
            "nodata values and the extent.",
            name=self.lead.name,
        )

    def _changed(self, change: Callable[[Raster], Raster]) -> Inputs:
        return replace(
            self,
            heights=self.heights.changed(change) if self.heights else None,
            images=tuple(image.changed(change) for image in self.images),
            extras=tuple(change(e) if isinstance(e, Raster) else e for e in self.extras),
        )

    def surveyed(self, grid: Grid, region: Window, job: Job) -> Scene:
        """Run the survey passes that reading `region` of `grid` needs."""
        reading, ground, checking = job.stages(
            {"Reading": 1, "Finding the ground": 8, "Checking the image": 1}
        )
        inputs = self._changed(partial(retiled, grid=grid, region=region, job=reading))
        heights = inputs.heights
        if heights:
            # What this job has gridded itself, from points, cannot be mixed up.
            if not Path(self.rasters[0].path).is_relative_to(job.scratch):
                heights = heights.checked(job.feedback)
            heights = heights.with_ground(grid, region, ground)
        images = tuple(image.without_collar(checking) for image in inputs.images)
        extras = (each.on(grid) if isinstance(each, Overlay) else each for each in inputs.extras)
        return Scene(heights, images, tuple(extras), grid, self.patchy_extras, self.patchy_heights)


@dataclass(frozen=True)
class Layers:
    """One window of a scene, from which features are computed.

    Every array is (rows, columns), and NaN where its input has no data.
    """

    cell_size: float  # m, as are the heights
    surface: np.ndarray  # with small holes filled
    above_ground: np.ndarray
    bands: Mapping[str, np.ndarray]  # by `band_key`, `extra_key` and `opinion_key`
    valid: np.ndarray  # every layer has a value
    measured: np.ndarray  # and none of them was filled in
    mapped: np.ndarray  # measured, or a hole in a roof
    returns: np.ndarray | None = None  # the two bands of `Heights.returns`

    @classmethod
    def of_bands(
        cls, cell_size: float, bands: Mapping[str, np.ndarray], valid: np.ndarray
    ) -> Layers:
        """Make layers that have no heights."""
        no_heights = np.broadcast_to(np.float32(np.nan), valid.shape)
        return cls(cell_size, no_heights, no_heights, bands, valid, valid, valid)

    def cropped(self, index: Index) -> Layers:
        """Give a view of the same part of every array."""
        heights = self.surface[index], self.above_ground[index]
        bands = {key: band[index] for key, band in self.bands.items()}
        masks = self.valid[index], self.measured[index], self.mapped[index]
        returns = None if self.returns is None else self.returns[index]
        return Layers(self.cell_size, *heights, bands, *masks, returns)

    def roof_holes(self) -> np.ndarray:
        """Mark the cells that are mapped even where the surface was not measured."""
        enclosed = window_extreme(surround(self.valid, 1), 3, np.minimum)
        return enclosed & (self.above_ground > ROOF_HEIGHT)


class ComputedLayer(Protocol):
    """Bands that are worked out from the inputs."""

    def read(self, grid: Grid, window: Window) -> np.ndarray:
        """Give (bands, rows, columns), with NaN for nodata."""


@dataclass(frozen=True)
class Scene:
    """Surveyed inputs, of which any window of `grid` can be read."""

    heights: Heights | None
    images: tuple[Image, ...]
    extras: tuple[Raster | Cover, ...]
    grid: Grid
    patchy_extras: bool = False
    patchy_heights: bool = False
    opinions: tuple[ComputedLayer, ...] = ()  # of the networks that a model builds on

    def read(self, window: Window) -> Layers:
        """Read a window of every input, with small holes in the surface filled."""
        bands, valid = self._bands(window)
        cell_size = self.grid.cell_size
        if self.heights is None:
            return Layers.of_bands(cell_size, bands, valid)
        # Holes are judged whole, and those that reach the raster's edge are not holes.
        padded = window.padded(fill_reach(cell_size))
        raw = self.heights.surface.read(self.grid, padded)[0]
        surface = fill_small_holes(raw, cell_size)[window.within(padded)]
        above_ground = self.heights.above_ground(surface, self.grid, window)
        if self.patchy_heights:
            return Layers(cell_size, surface, above_ground, bands, valid, valid, valid)
        valid &= ~np.isnan(above_ground)
        measured = valid & ~np.isnan(raw[window.within(padded)])
        returns = self.heights.returns.read(self.grid, window) if self.heights.returns else None
        layers = Layers(cell_size, surface, above_ground, bands, valid, measured, measured, returns)
        return replace(layers, mapped=measured | layers.roof_holes())

    def _bands(self, window: Window) -> tuple[dict[str, np.ndarray], np.ndarray]:
        """Read the images and extra layers, and mark the cells that have the data they need."""
        bands: dict[str, np.ndarray] = {}
        valid = np.full(window.shape, not self.images)
        for number, image in enumerate(self.images, 1):
            values = image.read(self.grid, window)
            missing = reduce(np.logical_or, map(np.isnan, values))
            if missing.any():
                np.copyto(values, np.nan, where=missing)
            valid |= ~missing
            for role, band in zip(image.roles, values, strict=True):
                bands[band_key(role, number)] = band
        for number, extra in enumerate(self.extras, 1):
            for column, values in enumerate(extra.read(self.grid, window), 1):
                bands[extra_key(number, column)] = values
                if not self.patchy_extras:
                    valid &= ~np.isnan(values)
        for number, opinion in enumerate(self.opinions, 1):
            for plane, values in enumerate(opinion.read(self.grid, window)):
                bands[opinion_key(number, plane)] = values
        return bands, valid
