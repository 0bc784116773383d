"""Raster inputs: a description that is cheap to pass around, read lazily onto any grid."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple, dataclass, field, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from uuid import UUID, uuid4

import numpy as np
from osgeo import gdal, gdal_array

from ..errors import InputError, gdal_exceptions
from ..geometry import Grid, Window
from ..geometry.resample import resample, source_window
from ..ops.collar import Collar
from .band import GDAL_MASK, OF_EACH_TILE, Band, is_pure, with_alpha
from .probe import probe

READ_CELLS = 2**22  # the most cells of a band that are held at once to fill a coarser window
KEPT_FILES, KEPT_BYTES = 6, 2**25  # how many sequential files stay decoded, and the largest
SEQUENTIAL = ("AAIGrid", "GRASSASCIIGrid", "GSAG", "JPEG", "PNG", "XYZ", "GIF", "WEBP", "USGSDEM")
COMPRESSED = re.compile(r"/vsig?zip/|/vsitar/.*\.t?gz\b", re.IGNORECASE)
SOFTWARE_KEY, SOFTWARE = "TIFFTAG_SOFTWARE", "Urban Fabric"
IN_ARCHIVE = re.compile(r"(/vsi(zip|gzip|tar)/\{?)+")


class NotGeoreferencedError(InputError):
    """GDAL opens the file, but it has no position on a map."""


@dataclass(frozen=True)
class Raster:
    """A file, or a mosaic whose `pieces` are tiles with their windows. It holds nothing open."""

    path: str
    name: str
    grid: Grid
    bands: tuple[Band, ...]
    striped: bool = False  # stored in whole rows rather than in tiles
    options: tuple[str, ...] = ()  # GDAL's open options
    files: tuple[str, ...] = ()  # with those that a VRT reads
    driver: str = ""
    stored_bytes: int = 0  # of all cells of the file, decoded
    is_ours: bool = False  # whether this program wrote the file
    collar: Collar | None = field(default=None, compare=False)
    pieces: tuple[tuple[Window, Raster], ...] = field(default=(), compare=False)  # of a mosaic
    left_out: tuple[str, ...] = ()  # the files among a mosaic's tiles that are not read
    is_image: bool = False  # where its tiles overlap, pure black and white give way to imagery
    opening: UUID = field(default_factory=uuid4, compare=False)  # a file may change between runs

    @classmethod
    @gdal_exceptions()
    def open(
        cls, path: str | os.PathLike[str], name: str = "", options: tuple[str, ...] = ()
    ) -> Raster:
        """Describe a georeferenced file. `name` is what messages call it."""
        name = name or Path(path).name
        path = Path(path).absolute() if Path(path).exists() else path
        if str(path).lower().endswith(".gz") and not str(path).startswith("/vsigzip/"):
            path = f"/vsigzip/{path}"
        try:
            dataset = _open(str(path), options)
        except RuntimeError as error:
            raise _unreadable(name, error) from error
        transform = dataset.GetGeoTransform(can_return_null=True)
        if not dataset.RasterCount or transform is None:
            raise NotGeoreferencedError(
                "'{name}' is not a georeferenced raster, so its cell size is unknown. "
                "Georeference it first.",
                name=name,
            )
        grid = Grid(transform, dataset.RasterXSize, dataset.RasterYSize, dataset.GetProjection())
        bands = tuple(Band.of(dataset.GetRasterBand(n + 1)) for n in range(dataset.RasterCount))
        # GDAL's own mask heeds an alpha band only after one or three bands that have no nodata.
        alpha = max((band.number for band in bands[1:] if band.colour == "alpha"), default=0)
        return cls(
            path=str(path),
            name=name,
            grid=grid,
            bands=with_alpha(bands, alpha),
            striped=dataset.GetRasterBand(1).GetBlockSize()[0] >= grid.width,
            options=options,
            files=tuple(dict.fromkeys(map(_on_disk, dataset.GetFileList() or ()))),
            driver=dataset.GetDriver().ShortName,
            stored_bytes=grid.window.cells * sum(np.dtype(band.dtype).itemsize for band in bands),
            is_ours=dataset.GetMetadataItem(SOFTWARE_KEY) == SOFTWARE,
        )

    @property
    def is_sequential(self) -> bool:
        """Tell whether the file can only be decoded from its start."""
        is_compressed = bool(COMPRESSED.search(self.path))
        return not self.pieces and (self.driver in SEQUENTIAL or is_compressed)

    @property
    def data_bands(self) -> tuple[Band, ...]:
        """Give all bands but an alpha band."""
        return tuple(band for band in self.bands if band.colour != "alpha")

    def in_colour(self) -> Raster:
        """Give the colours of a raster with a colour table, and any other raster as it is."""
        first, *others = self.data_bands
        if others or not first.palette:
            return self
        if not self.pieces:
            return replace(self, bands=first.in_colour())
        # Each tile has a table of its own.
        pieces = tuple(
            (window, replace(tile, bands=first.in_tile(tile.bands).in_colour()))
            for window, tile in self.pieces
        )
        bands = replace(first, nodata=(), alpha=OF_EACH_TILE, palette=()).in_colour()
        numbered = tuple(replace(band, number=number) for number, band in enumerate(bands, 1))
        return replace(self, bands=numbered, pieces=pieces)

    def with_crs(self, crs: str) -> Raster:
        """Assign a CRS to the raster, without moving its cells."""
        return replace(self, grid=replace(self.grid, crs=crs))

    def single_band(self) -> Raster:
        """Give the raster without its alpha band, or refuse it if several bands are left."""
        bands = self.data_bands
        if len(bands) != 1:
            raise InputError(
                "'{name}' has {found} bands, but one is expected. Check that it is the right "
                "layer, or save the band that you mean as a raster of its own.",
                name=self.name,
                found=len(bands),
            )
        return replace(self, bands=bands)

    def overlaps(self, grid: Grid) -> bool:
        return bool((grid.covering(self.grid, self.grid.window) & grid.window).cells)

    def read(self, grid: Grid, window: Window, *, codes: bool = False) -> np.ndarray:
        """Read a window of any grid, as scaled float32 values of (bands, rows, columns).

        Nodata and cells beyond the edge are NaN. Class `codes` are never blended, and are read as
        float64, which holds them exactly.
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
        values = self._read_pieces(needed, codes) if self.pieces else self._read_file(needed, dtype)
        inside = needed & self.grid.window
        if self.collar is not None and self.collar.touches(inside):
            np.copyto(values[inside.within(needed)], np.nan, where=self.collar.covers(inside))
        return resample(values, self.grid, needed, grid, window, nearest=codes)

    @cached_property
    def _corners(self) -> np.ndarray:
        return np.array([astuple(window) for window, _ in self.pieces])

    def pieces_in(self, window: Window) -> list[tuple[Window, Raster]]:
        """Give the pieces of a mosaic that reach into a window, the uppermost first."""
        before = self._corners[:, :2] < (window.bottom, window.right)
        after = self._corners[:, 2:] > (window.top, window.left)
        return [self.pieces[index] for index in np.flatnonzero((before & after).all(axis=1))]

    def _read_pieces(self, window: Window, codes: bool) -> np.ndarray:
        """Read a window of a mosaic's own grid. Each piece fills what those above it leave."""
        values = np.full((len(self.bands), *window.shape), np.nan, float if codes else np.float32)
        for covered, piece in self.pieces_in(window):
            part = covered & window
            own = replace(piece, bands=tuple(band.in_tile(piece.bands) for band in self.bands))
            target, cells = values[part.within(window)], own.read(self.grid, part, codes=codes)
            wanted = np.isnan(target)
            if self.is_image and not wanted.all():
                wanted |= is_pure(self.bands, target) & ~np.isnan(cells)
            np.copyto(target, cells, where=wanted)
        return values

    def outside(self, window: Window) -> np.ndarray:
        """Tell which cells of a window lie beyond the edge, or in a gap between tiles."""
        outside = np.ones(window.shape, bool)
        for covered, _ in self.pieces_in(window) if self.pieces else [(self.grid.window, self)]:
            outside[(covered & window).within(window)] = False
        return outside

    def rim_of(self, piece: Window) -> list[Window]:
        """Give the sides of a tile's window that border on the outside."""
        return [side for side in piece.rim() if self.outside(side.padded(1)).any()]

    def may_hold_data(self, grid: Grid, tiles: Sequence[Window]) -> list[bool]:
        """Tell which tiles may hold data, unlike those in a gap of a mosaic or sparse file."""
        windows = (source_window(self.grid, grid, tile) & self.grid.window for tile in tiles)
        if self.pieces:
            return [bool(window.cells and self.pieces_in(window)) for window in windows]
        if self.driver not in ("GTiff", "VRT"):
            return [True] * len(tiles)
        with self.opened() as dataset, self.reading():
            band = dataset.GetRasterBand(self.bands[0].number)
            nodata = band.GetNoDataValue()
            if nodata is None or not np.isnan(self.bands[0].decoded(np.array([nodata]))):
                return [True] * len(tiles)
            empty = gdal.GDAL_DATA_COVERAGE_STATUS_EMPTY
            return [
                bool(window.cells) and band.GetDataCoverageStatus(*window.area)[0] != empty
                for window in windows
            ]

    def bytes_of(self, grid: Grid, window: Window) -> np.ndarray | None:
        """Give the cells as they are stored, if they are bytes and need only a look-up."""
        plain = all(band.dtype == "uint8" and not (band.alpha or band.mask) for band in self.bands)
        if not plain or self.pieces or grid != self.grid or window & grid.window != window:
            return None
        values = np.empty((len(self.bands), *window.shape), np.uint8)
        with self.opened() as dataset, self.reading():
            dataset.ReadAsArray(*window.area, values, band_list=[b.number for b in self.bands])
        return values

    @contextmanager
    def opened(self) -> Iterator[gdal.Dataset]:
        """Open the file for the length of a `with` block, in which GDAL raises its errors."""
        with gdal_exceptions():
            with self.reading():
                dataset = _open(self.path, self.options)
            with dataset:
                yield dataset

    @contextmanager
    def stored(self) -> Iterator[gdal.Dataset]:
        """Open a dataset of the stored cells. The last few small sequential files are kept."""
        is_small = self.stored_bytes <= KEPT_BYTES
        if not (self.is_sequential and is_small) or any(band.mask for band in self.bands):
            with self.opened() as dataset:
                yield dataset
            return
        with gdal_exceptions():
            with self.reading():
                cells = _decoded(self.path, self.options, self.opening)
            yield gdal_array.OpenArray(cells)

    @property
    def mask_numbers(self) -> set[int]:
        """Give the numbers of the alpha bands and masks that hide any cells."""
        return {number for band in self.bands for number in (band.alpha, band.mask) if number}

    def _read_file(self, window: Window, dtype: type) -> np.ndarray:
        """Read a window of a file's own grid."""
        inside = window & self.grid.window
        values: np.ndarray = np.empty((len(self.bands), *window.shape), dtype)
        if inside != window:
            values[:] = np.nan
        cells = values[inside.within(window)]
        # Opened for each read: threads share nothing, and GDAL's block cache cannot grow.
        with self.stored() as dataset, self.reading():
            hidden = {
                number: stored_band(dataset, number).ReadAsArray(*inside.area) <= 0
                for number in self.mask_numbers
            }
            for band, stored in zip(self.bands, cells, strict=True):
                dataset.GetRasterBand(band.number).ReadAsArray(*inside.area, buf_obj=stored)
                band.decoded(stored)
                for number in filter(None, (band.alpha, band.mask)):
                    np.copyto(stored, np.nan, where=hidden[number])
        return values

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Report an error of GDAL's within a `with` block as a fault of this file."""
        try:
            yield
        except RuntimeError as error:
            raise _unreadable(self.name, error) from error


def stored_band(dataset: gdal.Dataset, number: int) -> gdal.Band:
    """Give the band of this number, which may be `GDAL_MASK`."""
    if number == GDAL_MASK:
        return dataset.GetRasterBand(1).GetMaskBand()
    return dataset.GetRasterBand(number)


def _open(path: str, options: tuple[str, ...]) -> gdal.Dataset:
    # GDAL would otherwise leave a note of the unpacked size beside a .gz file.
    with gdal.config_option("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO"):
        flags = gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR
        return gdal.OpenEx(path, flags, open_options=list(options))


@lru_cache(maxsize=KEPT_FILES)
def _decoded(path: str, options: tuple[str, ...], opening: UUID) -> np.ndarray:
    """Decode a whole file. `opening` keeps the cache from serving a file that has changed."""
    with _open(path, options) as dataset:
        return dataset.ReadAsArray()


def _on_disk(file: str) -> str:
    """Give the archive that holds a file, or else the file itself."""
    if not (prefix := IN_ARCHIVE.match(file)):
        return file
    for inner in (file[prefix.end() :], file[prefix.end() :].replace("}/", "/")):
        for path in (Path(inner), *Path(inner).parents):
            if path.is_file():
                return str(path)
    return file


def _unreadable(name: str, error: Exception) -> InputError:
    if "Ungridded dataset" in str(error):
        return InputError(
            "'{name}' is no regular XYZ grid. Sort its lines by y and then by x, or grid the "
            "points with GDAL's 'Grid' algorithms. ({cause})",
            name=name,
            cause=str(error),
        )
    return InputError(
        "'{name}' cannot be read. It may be damaged or cut short: copy or export it again. "
        "({cause})",
        name=name,
        cause=str(error),
    )


def has_data_in_alpha(raster: Raster) -> bool:
    """Tell whether an alpha band holds measurements, as many programs tag any fourth band."""
    alpha = replace(raster, bands=tuple(b for b in raster.bands if b.colour == "alpha"))
    if not alpha.bands:
        return False
    cells = probe(partial(alpha.read, alpha.grid), alpha.grid.window)
    return bool(np.mean((cells > 0) & (cells < cells.max(initial=0))) > 0.5)
