"""Raster inputs: a description that is cheap to pass around, read lazily onto any grid."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, dataclass, field, replace
from functools import cached_property, reduce
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from .collar import Collar
from .errors import InputError, gdal_exceptions
from .grid import Grid
from .resample import resample, source_window
from .window import Window

READ_CELLS = 2**22  # the most cells of a band that are held at once to fill a coarser window
ABSURD = 1e15  # beyond this a value is some program's nodata, declared or not


@dataclass(frozen=True)
class Band:
    number: int
    dtype: str
    description: str
    colour: str
    unit: str
    scale: float
    offset: float
    nodata: tuple[tuple[float, float], ...]  # closed ranges of stored values
    masked_by: str  # "alpha", "mask" or ""

    @classmethod
    def of(cls, band: gdal.Band) -> Band:
        nodata, flags = band.GetNoDataValue(), band.GetMaskFlags()
        return cls(
            number=band.GetBand(),
            dtype=np.dtype(gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType)).name,
            description=band.GetDescription(),
            colour=gdal.GetColorInterpretationName(band.GetColorInterpretation()).lower(),
            unit=band.GetUnitType(),
            scale=band.GetScale() or 1.0,
            offset=band.GetOffset() or 0.0,
            nodata=((nodata, nodata),) if nodata is not None and abs(nodata) < ABSURD else (),
            masked_by=(
                "alpha"
                if flags & gdal.GMF_ALPHA
                else "mask"
                if flags & gdal.GMF_PER_DATASET
                else ""
            ),
        )

    @property
    def is_plain_byte(self) -> bool:
        return (self.dtype, self.scale, self.offset) == ("uint8", 1, 0)

    def read(self, dataset: gdal.Dataset, window: Window, values: np.ndarray) -> None:
        """Fill `values`, scaled and with NaN for nodata."""
        source = dataset.GetRasterBand(self.number)
        source.ReadAsArray(*window.area, buf_obj=values)
        self.meaning(values)
        if self.masked_by:
            np.copyto(values, np.nan, where=source.GetMaskBand().ReadAsArray(*window.area) == 0)

    def meaning(self, values: np.ndarray) -> np.ndarray:
        """Stored values, changed in place to what they stand for."""
        gaps = [(values >= low) & (values <= high) for low, high in self.nodata]
        if np.dtype(self.dtype).itemsize > 2:
            gaps.append(np.abs(values) > ABSURD)
        if gaps and (missing := reduce(np.logical_or, gaps)).any():
            values[missing] = np.nan
        if (self.scale, self.offset) != (1, 0):
            values *= self.scale
            values += self.offset
        return values


@dataclass(frozen=True)
class Raster:
    path: str
    name: str
    grid: Grid
    bands: tuple[Band, ...]
    striped: bool = False
    options: tuple[str, ...] = ()
    files: tuple[str, ...] = ()  # with those that a VRT reads
    driver: str = ""
    collar: Collar | None = field(default=None, compare=False)
    pieces: tuple[tuple[Window, Raster], ...] = field(default=(), compare=False)  # of a mosaic

    @classmethod
    @gdal_exceptions()
    def open(
        cls, path: str | os.PathLike[str], name: str = "", options: tuple[str, ...] = ()
    ) -> Raster:
        name = name or Path(path).name
        path = Path(path).absolute() if Path(path).exists() else path
        try:
            dataset = gdal.OpenEx(str(path), gdal.OF_RASTER, open_options=list(options))
        except RuntimeError as error:
            raise _unreadable(name, error) from error
        transform = dataset.GetGeoTransform(can_return_null=True)
        if not dataset.RasterCount or transform is None:
            raise InputError(
                "'{name}' is not a georeferenced raster, so its cell size is unknown. "
                "Georeference it first.",
                name=name,
            )
        grid = Grid(transform, dataset.RasterXSize, dataset.RasterYSize, dataset.GetProjection())
        bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
        striped = bands[0].GetBlockSize()[0] >= grid.width
        files = tuple(dataset.GetFileList() or ())
        return cls(
            str(path),
            name,
            grid,
            tuple(map(Band.of, bands)),
            striped,
            options,
            files,
            dataset.GetDriver().ShortName,
        )

    def with_crs(self, crs: str) -> Raster:
        return replace(self, grid=replace(self.grid, crs=crs))

    def single_band(self) -> Raster:
        """This raster without its alpha band, if one band is left."""
        bands = [band for band in self.bands if band.colour != "alpha"]
        if len(bands) != 1:
            raise InputError(
                "'{name}' has {found} bands, but one is expected. Check that it is the right "
                "layer, or save the band that you mean as a raster of its own.",
                name=self.name,
                found=len(bands),
            )
        return replace(self, bands=tuple(bands))

    def overlaps(self, grid: Grid) -> bool:
        return bool((grid.covering(self.grid, self.grid.window) & grid.window).cells)

    def read(self, grid: Grid, window: Window, *, codes: bool = False) -> np.ndarray:
        """All bands over a window of any grid, scaled, with NaN for nodata and beyond the edge.

        Class `codes` are never blended, and are read as float64, which holds them exactly.
        """
        dtype = np.float64 if codes else np.float32
        needed = source_window(self.grid, grid, window)
        if not (needed & self.grid.window).cells:
            return np.full((len(self.bands), *window.shape), np.nan, dtype)
        if needed.cells > max(READ_CELLS, 2 * window.cells) and window.cells > 1:
            result = np.empty((len(self.bands), *window.shape), dtype)
            for quarter in window.tiles(-(-window.height // 2), -(-window.width // 2)):
                result[quarter.within(window)] = self.read(grid, quarter, codes=codes)
            return result
        if self.pieces:
            values = self._pieced(needed, codes)
        else:
            # Opened for each read: threads share nothing, and GDAL's block cache cannot grow.
            with self.opened() as dataset:
                values = self.cells_of(dataset, needed, dtype)
        return resample(values, self.grid, needed, grid, window, nearest=codes)

    @cached_property
    def _corners(self) -> np.ndarray:
        return np.array([astuple(window) for window, _ in self.pieces])

    def _pieces_in(self, window: Window) -> list[tuple[Window, Raster]]:
        before, after = (
            self._corners[:, :2] < (window.bottom, window.right),
            self._corners[:, 2:] > (window.top, window.left),
        )
        return [self.pieces[place] for place in np.flatnonzero((before & after).all(axis=1))]

    def _pieced(self, window: Window, codes: bool) -> np.ndarray:
        values = np.full((len(self.bands), *window.shape), np.nan, float if codes else np.float32)
        for covered, piece in self._pieces_in(window):
            part, own = covered & window, replace(piece, bands=self.bands)
            target = values[part.within(window)]
            np.copyto(target, own.read(self.grid, part, codes=codes), where=np.isnan(target))
        return self._without_collar(values, window)

    def holding(self, grid: Grid, tiles: Sequence[Window]) -> list[bool]:
        """False for the tiles that surely have no data: a gap in a mosaic or in a sparse file."""
        with self.opened() as dataset, self.reading():
            band = dataset.GetRasterBand(self.bands[0].number)
            gaps_are_nodata = band.GetNoDataValue() is not None and np.isnan(
                self.bands[0].meaning(np.array([band.GetNoDataValue()]))
            )

            def holds(window: Window) -> bool:
                if self.pieces or not window.cells:
                    return bool(window.cells and self._pieces_in(window))
                return (
                    band.GetDataCoverageStatus(*window.area)[0]
                    != gdal.GDAL_DATA_COVERAGE_STATUS_EMPTY
                )

            if not self.pieces and not (gaps_are_nodata and self.driver in ("GTiff", "VRT")):
                return [True] * len(tiles)
            return [holds(source_window(self.grid, grid, t) & self.grid.window) for t in tiles]

    def bytes_of(self, grid: Grid, window: Window) -> np.ndarray | None:
        """The cells as they are stored, if they are bytes and need nothing but a look-up."""
        plain = all(band.dtype == "uint8" and not band.masked_by for band in self.bands)
        if not plain or self.pieces or grid != self.grid or window & grid.window != window:
            return None
        values = np.empty((len(self.bands), *window.shape), np.uint8)
        with self.opened() as dataset, self.reading():
            dataset.ReadAsArray(*window.area, values, band_list=[b.number for b in self.bands])
        return values

    @contextmanager
    def opened(self) -> Iterator[gdal.Dataset]:
        with gdal_exceptions():
            with self.reading():
                dataset = gdal.OpenEx(self.path, gdal.OF_RASTER, open_options=list(self.options))
            with dataset:
                yield dataset

    def cells_of(self, dataset: gdal.Dataset, window: Window, dtype: type) -> np.ndarray:
        """A window of the raster's own grid, from its open dataset."""
        inside = window & self.grid.window
        values: np.ndarray = np.empty((len(self.bands), *window.shape), dtype)
        if inside != window:
            values[:] = np.nan
        cells = values[inside.within(window)]
        with self.reading():
            for band, stored in zip(self.bands, cells, strict=True):
                band.read(dataset, inside, stored)
        return self._without_collar(values, window)

    def _without_collar(self, values: np.ndarray, window: Window) -> np.ndarray:
        inside = window & self.grid.window
        if self.collar is not None and self.collar.touches(inside):
            np.copyto(values[inside.within(window)], np.nan, where=self.collar.covers(inside))
        return values

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            raise _unreadable(self.name, error) from error


def _unreadable(name: str, error: Exception) -> InputError:
    return InputError(
        "'{name}' cannot be read. It may be damaged or cut short: copy or export it again. "
        "({cause})",
        name=name,
        cause=str(error),
    )
