"""Raster outputs: tiled, compressed GeoTIFFs, written a tile at a time."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from itertools import groupby, product
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, gdal_array

from ..engine import Job
from ..errors import close
from ..geometry import Grid, Window
from ..geometry.crs import spatial_reference
from ..legend import MapClass, class_key
from .band_names import VISIBLE
from .reading import SOFTWARE, SOFTWARE_KEY, Raster

BLOCK = 256
SCORES_KEY, VALUES_KEY = "URBANFABRIC_F1", "URBANFABRIC_VALUES"
COMPRESSION = ("COMPRESS=DEFLATE", "ZLEVEL=1")
FIRST_OVERVIEW, SMALLEST_WITH_OVERVIEWS = 4, 4096


class RasterWriter:
    """A GeoTIFF that is being written, of the `region` of a grid.

    Windows are those of the whole grid. Unless it is `scratch`, the file is compressed, and a large
    one gets overviews.
    """

    def __init__(
        self,
        path: Path,
        grid: Grid,
        region: Window,
        job: Job,
        *,
        names: Sequence[str] = ("",),
        dtype: type = np.float32,
        nodata: float | None = math.nan,
        scratch: bool = False,
        unit: str = "",
    ) -> None:
        self.path, self.region, self.dtype, self.nodata = path, region, dtype, nodata
        block = math.gcd(BLOCK, job.tile_side(BLOCK))
        options = ["TILED=YES", f"BLOCKXSIZE={block}", f"BLOCKYSIZE={block}", "BIGTIFF=IF_SAFER"]
        options += ["INTERLEAVE=BAND", "SPARSE_OK=YES"]
        if not scratch:
            options += [*COMPRESSION, f"NUM_THREADS={job.threads}"]
        gdal_type = gdal_array.NumericTypeCodeToGDALTypeCode(dtype)
        self.dataset = gdal.GetDriverByName("GTiff").Create(
            str(path), region.width, region.height, len(names), gdal_type, options
        )
        job.resources.callback(self._release)
        self.dataset.SetGeoTransform(grid.cropped(region).transform)
        self.dataset.SetSpatialRef(spatial_reference(grid.crs))
        self.dataset.SetMetadataItem(SOFTWARE_KEY, SOFTWARE)
        for number, name in enumerate(names, 1):
            band = self.dataset.GetRasterBand(number)
            band.SetDescription(name)
            band.SetUnitType(unit)
            if nodata is not None:
                band.SetNoDataValue(nodata)
        # Every fourth cell is set aside as tiles pass, so that the file is not decoded again.
        self.job, self.thinned = job, None
        self.written: list[Window] = []
        if not scratch and max(region.shape) > SMALLEST_WITH_OVERVIEWS:
            small = grid.cropped(region).stretched(FIRST_OVERVIEW, FIRST_OVERVIEW)
            kind: dict[str, Any] = {"names": names, "dtype": dtype, "nodata": nodata}
            self.thinned = RasterWriter(
                job.scratch_path(".tif"), small, small.window, job, scratch=True, **kind
            )

    @classmethod
    def for_image(
        cls, path: Path, grid: Grid, region: Window, job: Job, roles: Sequence[str]
    ) -> RasterWriter:
        """Start an image of eight bits a band, with 0 for nodata, which QGIS shows in colour."""
        writer = cls(path, grid, region, job, names=roles, dtype=np.uint8, nodata=0)
        writer.show_in_colour(roles)
        return writer

    def show_in_colour(self, roles: Sequence[str]) -> None:
        """Tag the red, green and blue bands as such, and all others as undefined."""
        for number, role in enumerate(roles, 1):
            colour = gdal.GetColorInterpretationByName(role if role in VISIBLE else "undefined")
            self.dataset.GetRasterBand(number).SetColorInterpretation(colour)

    def note_classes(self, classes: Sequence[MapClass], scores: Sequence[float]) -> None:
        """Note the value and the F1 of each class in the file, for fusion."""
        self.dataset.SetMetadataItem(VALUES_KEY, json.dumps({c.name: c.value for c in classes}))
        if scores:
            noted = {each.name: score for each, score in zip(classes, scores, strict=True)}
            self.dataset.SetMetadataItem(SCORES_KEY, json.dumps(noted))

    def _offset(self, window: Window) -> tuple[int, int]:
        return window.left - self.region.left, window.top - self.region.top

    def write(self, window: Window, values: np.ndarray) -> None:
        """Write the values of a window, as (bands, rows, columns) or (rows, columns)."""
        values, (left, top) = values.reshape(-1, *window.shape), self._offset(window)
        for number, band in enumerate(values, 1):
            self.dataset.GetRasterBand(number).WriteArray(band, left, top)
        self.written.append(window)
        # Otherwise written blocks pile up in GDAL's cache.
        self.dataset.FlushCache()
        step = FIRST_OVERVIEW
        kept = values[:, -top % step :: step, -left % step :: step]
        if self.thinned and kept.size:
            row, column = math.ceil(top / step), math.ceil(left / step)
            self.thinned.write(Window(0, 0, *kept.shape[1:]).moved(row, column), kept)

    def _write_overviews(self, thinned: RasterWriter) -> None:
        """Fill the overviews from the cells that were set aside, wherever any were written."""
        whole = thinned.region
        steps = [2**level for level in range((max(whole.shape) // BLOCK).bit_length())]
        with gdal.config_option("ZLEVEL_OVERVIEW", "1"):
            self.dataset.BuildOverviews("NONE", [FIRST_OVERVIEW * step for step in steps])
        for number, (level, step) in product(range(self.dataset.RasterCount), enumerate(steps)):
            source = thinned.dataset.GetRasterBand(number + 1)
            target = self.dataset.GetRasterBand(number + 1).GetOverview(level)
            tiles = _tiles_over(thinned.written, step, whole)
            for _, row in groupby(tiles, lambda tile: tile.top // BLOCK):
                for tile in row:
                    self.job.stop_if_cancelled()
                    area = (tile.scaled(step) & whole).area
                    values = source.ReadAsArray(*area, *tile.area[2:])
                    target.WriteArray(values, tile.left, tile.top)
                    source.FlushCache()
                target.FlushCache()  # only whole blocks, since they are compressed

    def close(self) -> None:
        """Write any overviews, and close the file."""
        if self.thinned and self.dataset is not None:
            self._write_overviews(self.thinned)
        self._release()

    def _release(self) -> None:
        dataset, self.dataset = self.dataset, None
        if dataset is not None:
            close(dataset)

    def finish(self) -> Raster:
        """Close the file, and open it as an input."""
        self.close()
        return Raster.open(self.path)


def _tiles_over(windows: Sequence[Window], step: int, whole: Window) -> list[Window]:
    """Give the tiles of an overview, `step` times coarser than `whole`, over some windows.

    They shrink as `step` grows, so that empty ground between far tiles is never read.
    """
    width = max(1, 8 * BLOCK // step)
    height = min(BLOCK, width)
    found: set[tuple[int, int]] = set()
    for window in windows:
        coarse = window.coarsened(step)
        tops = range(coarse.top // height * height, coarse.bottom, height)
        found.update(product(tops, range(coarse.left // width * width, coarse.right, width)))
    tiles = (Window(top, left, top + height, left + width) for top, left in sorted(found))
    return [tile & whole.coarsened(step) for tile in tiles]


class ClassMapWriter(RasterWriter):
    """A map of classes with their names and colours, which QGIS loads styled."""

    def __init__(
        self, path: Path, grid: Grid, region: Window, job: Job, classes: Sequence[MapClass]
    ) -> None:
        values = [each.value for each in classes]
        dtype, nodata = _storage_for(values)
        super().__init__(path, grid, region, job, names=["class"], dtype=dtype, nodata=nodata)
        self._values: np.ndarray = np.array([*values, nodata], dtype)
        self.dataset.GetRasterBand(1).SetDefaultRAT(_attribute_table(classes))

    def write(self, window: Window, values: np.ndarray) -> None:
        """Write the class index of each cell, which is -1 for nodata."""
        super().write(window, self._values.take(values))

    def amend(self, row: int, column: int, class_index: int) -> None:
        """Give a cell that is already written another class."""
        cell = Window(row, column, row + 1, column + 1)
        self.dataset.GetRasterBand(1).WriteArray(self._values[[[class_index]]], *self._offset(cell))


def _storage_for(values: Sequence[int]) -> tuple[type, int]:
    """Give the smallest data type that holds the values of classes, and its nodata value."""
    for dtype in (np.uint8, np.uint16):
        if min(values) >= 0 and max(values) < np.iinfo(dtype).max:
            return dtype, np.iinfo(dtype).max
    return np.int32, np.iinfo(np.int32).min


def _attribute_table(classes: Sequence[MapClass]) -> gdal.RasterAttributeTable:
    table = gdal.RasterAttributeTable()
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Class", gdal.GFT_String, gdal.GFU_Name)
    for name, usage in (("Red", gdal.GFU_Red), ("Green", gdal.GFU_Green), ("Blue", gdal.GFU_Blue)):
        table.CreateColumn(name, gdal.GFT_Integer, usage)
    for row, each in enumerate(classes):
        table.SetValueAsInt(row, 0, each.value)
        table.SetValueAsString(row, 1, each.name)
        for column, level in enumerate(bytes.fromhex(each.colour[1:]), 2):
            table.SetValueAsInt(row, column, level)
    return table


def class_names(raster: Raster) -> dict[int, str]:
    """Give the names that a class map's attribute table has for its values."""
    with raster.opened() as dataset:
        table = dataset.GetRasterBand(raster.bands[0].number).GetDefaultRAT()
        if table is None:
            return {}
        value, name = table.GetColOfUsage(gdal.GFU_MinMax), table.GetColOfUsage(gdal.GFU_Name)
        if min(value, name) < 0:
            return {}
        rows = range(table.GetRowCount())
        return {table.GetValueAsInt(row, value): table.GetValueAsString(row, name) for row in rows}


def carried(raster: Raster, key: str = SCORES_KEY) -> dict[object, float]:
    """Give what `RasterWriter.note_classes` noted under this key for each class, if anything."""
    with raster.opened() as dataset:
        text = dataset.GetMetadataItem(key)
    try:
        return {class_key(name): float(score) for name, score in json.loads(text).items()}
    except (AttributeError, TypeError, ValueError):
        return {}
