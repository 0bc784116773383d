"""A raster of classes, read as places in its list of classes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ..engine import Job
from ..geometry import Grid, Window
from ..legend import MapClass, check_class_count, classes_of, colours_for
from ..raster import Raster
from ..raster.geotiff import class_names
from ..raster.retile import retiled

NONE = -1
SURVEY_TILE = 1024


@dataclass(frozen=True)
class ClassMap:
    raster: Raster
    grid: Grid
    region: Window
    classes: tuple[MapClass, ...]  # in order of value

    @classmethod
    def of(cls, raster: Raster, grid: Grid, job: Job, *, by_legend: bool = False) -> ClassMap:
        """With the classes that occur; `by_legend` takes a legend's word for them instead."""
        raster = raster.single_band()
        region = grid.covering(raster.grid, raster.grid.window) & grid.window
        names = class_names(raster)
        raster = retiled(raster, grid, region, job)
        found: set[float] = set(names) if by_legend else set()
        for values in job.map(
            partial(_distinct, raster, grid), [] if found else region.tiles(SURVEY_TILE)
        ):
            found.update(values.tolist())
            check_class_count(len(found), raster.name)
        codes = [each.value for each in classes_of(found, raster.name).values()]
        titles = [names.get(code) or str(code) for code in codes]
        return cls(raster, grid, region, tuple(map(MapClass, codes, titles, colours_for(titles))))

    @cached_property
    def byte_places(self) -> np.ndarray:
        """The place of each value that a byte can hold."""
        return self._places(self.raster.bands[0].meaning(np.arange(256, dtype=float)))

    def _places(self, codes: np.ndarray) -> np.ndarray:
        values: Sequence[float] = [*(each.value for each in self.classes), math.nan]
        places = np.searchsorted(values[:-1], codes).astype(np.int16)
        places[np.take(values, places) != codes] = NONE
        return places

    def read(self, window: Window) -> np.ndarray:
        if (stored := self.raster.bytes_of(self.grid, window)) is not None:
            return self.byte_places.take(stored[0], mode="wrap")
        return self._places(self.raster.read(self.grid, window, codes=True)[0])


def _distinct(raster: Raster, grid: Grid, window: Window) -> np.ndarray:
    stored = raster.bytes_of(grid, window)
    codes = (raster.read(grid, window, codes=True) if stored is None else stored).ravel()
    codes = np.unique(np.append(codes[1:][codes[1:] != codes[:-1]], codes[0])).astype(float)
    codes = codes if stored is None else raster.bands[0].meaning(codes)
    return codes[~np.isnan(codes)]
