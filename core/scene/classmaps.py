"""A raster of classes, read as indices into its list of classes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ..engine import Job
from ..geometry import Grid, Window
from ..legend import MapClass, check_class_count, classes_of, colours_for
from ..raster import Raster
from ..raster.geotiff import class_names
from ..raster.retile import retiled

NONE = -1  # the class index of a cell that has no class
SURVEY_TILE = 1024


@dataclass(frozen=True)
class ClassMap:
    """A raster of classes that is read onto `grid`, of which it covers `region`."""

    raster: Raster
    grid: Grid
    region: Window
    classes: tuple[MapClass, ...]  # in order of value

    @classmethod
    def of(cls, raster: Raster, grid: Grid, job: Job, *, by_legend: bool = False) -> ClassMap:
        """Find the classes that occur, or with `by_legend` take those of any attribute table."""
        raster = raster.single_band()
        region = grid.covering(raster.grid, raster.grid.window) & grid.window
        legend = class_names(raster)
        raster = retiled(raster, grid, region, job)
        found: set[float] = set(legend) if by_legend else set()
        tiles = [] if found else region.tiles(SURVEY_TILE)
        for values in job.map(partial(_distinct_codes, raster, grid), tiles):
            found.update(values.tolist())
            check_class_count(len(found), raster.name)
        codes = [each.value for each in classes_of(found, raster.name).values()]
        names = [legend.get(code) or str(code) for code in codes]
        return cls(raster, grid, region, tuple(map(MapClass, codes, names, colours_for(names))))

    def read(self, window: Window) -> np.ndarray:
        """Give the class index of each cell, or `NONE`, as (rows, columns)."""
        if (stored := self.raster.bytes_of(self.grid, window)) is not None:
            return self._index_of_byte.take(stored[0], mode="wrap")
        return self._indices_of(self.raster.read(self.grid, window, codes=True)[0])

    @cached_property
    def _index_of_byte(self) -> np.ndarray:
        return self._indices_of(self.raster.bands[0].decoded(np.arange(256, dtype=float)))

    def _indices_of(self, codes: np.ndarray) -> np.ndarray:
        values = [each.value for each in self.classes]
        indices = np.searchsorted(values, codes).astype(np.int16)
        indices[np.append(values, np.nan).take(indices) != codes] = NONE
        return indices


def _distinct_codes(raster: Raster, grid: Grid, window: Window) -> np.ndarray:
    stored = raster.bytes_of(grid, window)
    cells = (raster.read(grid, window, codes=True) if stored is None else stored).ravel()
    # Classes come in long runs, so only the first cell of each run is sorted.
    codes = np.unique(np.append(cells[1:][cells[1:] != cells[:-1]], cells[0])).astype(float)
    if stored is not None:
        codes = raster.bands[0].decoded(codes)
    return codes[~np.isnan(codes)]
