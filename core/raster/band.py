"""One band of a raster: how its stored values become the values that they stand for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

import numpy as np
from osgeo import gdal, gdal_array

from .band_names import VISIBLE

ABSURD = 1e15  # beyond this a value is some program's nodata, declared or not
GDAL_MASK = -1  # for a band's number: the mask that GDAL keeps beside the bands
OF_EACH_TILE = -2  # for a mosaic's alpha band: each tile has its own, or none
SENTINELS = (-9999.0, -32767.0, -32768.0)  # nodata in heights of any unit
HEIGHT_UNITS = {  # in metres
    "metres": 1.0,
    "feet": 0.3048,
    "US survey feet": 1200 / 3937,
    "centimetres": 0.01,
    "millimetres": 0.001,
    "decimetres": 0.1,
}
UNIT_SPELLINGS = {
    "metres": "m|met(re|er)s?",
    "feet": "ft|foot|feet|international foot",
    "US survey feet": "us survey foot|ftus|us-ft|foot_us",
    "centimetres": "cm|centimet(re|er)s?",
    "millimetres": "mm|millimet(re|er)s?",
    "decimetres": "dm|decimet(re|er)s?",
}


@dataclass(frozen=True)
class Band:
    """What a file says of one band. A value stands for `stored * scale + offset`."""

    number: int
    dtype: str
    description: str
    colour: str
    unit: str
    scale: float
    offset: float
    nodata: tuple[tuple[float, float], ...]  # closed ranges of stored values
    alpha: int = 0  # the number of the alpha band that hides cells of this one, or 0
    mask: int = 0  # likewise for a mask, which unlike an alpha band is never data
    palette: tuple[tuple[int, ...], ...] = ()  # red, green, blue and opacity of each code
    channel: int | None = None  # which of the palette's colours is read instead of the codes
    is_lossy: bool = field(default=False, compare=False)  # it holds bytes, compressed as JPEG

    @classmethod
    def of(cls, band: gdal.Band) -> Band:
        """Describe a band of an open dataset."""
        nodata, flags, table = band.GetNoDataValue(), band.GetMaskFlags(), band.GetColorTable()
        has_mask = flags & gdal.GMF_PER_DATASET and not flags & gdal.GMF_ALPHA
        dataset = band.GetDataset()
        packing = dataset.GetMetadataItem("COMPRESSION", "IMAGE_STRUCTURE") or ""
        return cls(
            number=band.GetBand(),
            dtype=np.dtype(gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType)).name,
            description=band.GetDescription(),
            colour=gdal.GetColorInterpretationName(band.GetColorInterpretation()).lower(),
            unit=band.GetUnitType(),
            scale=band.GetScale() or 1.0,
            offset=band.GetOffset() or 0.0,
            nodata=((nodata, nodata),) if nodata is not None and abs(nodata) < ABSURD else (),
            mask=GDAL_MASK if has_mask else 0,
            palette=tuple(map(table.GetColorEntry, range(table.GetCount()))) if table else (),
            is_lossy="JPEG" in packing and band.DataType == gdal.GDT_Byte,
        )

    @property
    def is_plain_byte(self) -> bool:
        """Tell whether the band holds bytes with no scale or offset."""
        return (self.dtype, self.scale, self.offset) == ("uint8", 1, 0)

    @property
    def height_unit(self) -> str | None:
        """Give the key in `HEIGHT_UNITS` of the unit that the band states, if any."""
        stated = self.unit.strip().lower()
        return next(
            (unit for unit, each in UNIT_SPELLINGS.items() if re.fullmatch(each, stated)), None
        )

    def times(self, factor: float) -> Band:
        """Give a band whose values are so many times larger."""
        return replace(self, scale=self.scale * factor, offset=self.offset * factor)

    def with_nodata(self, values: Iterable[float]) -> Band:
        """Give a band in which these stored values are nodata as well."""
        return replace(self, nodata=(*self.nodata, *((value, value) for value in values)))

    def in_colour(self) -> tuple[Band, ...]:
        """Give red, green and blue bands that look this band's codes up in its palette."""
        plain = replace(self, dtype="uint8", description="", scale=1.0, offset=0.0)
        return tuple(
            replace(plain, colour=colour, channel=channel if self.palette else None)
            for channel, colour in enumerate(VISIBLE)
        )

    @cached_property
    def _levels(self) -> np.ndarray:
        """Give the channel's level for each code, and a last NaN for codes beyond the palette."""
        entries = np.array([*self.palette, (0, 0, 0, 0)], np.float32)
        return np.where(entries[:, 3] > 0, entries[:, self.channel], np.nan)

    def decoded(self, values: np.ndarray) -> np.ndarray:
        """Overwrite stored values with what they stand for, and with NaN for nodata."""
        gaps = [(values >= low) & (values <= high) for low, high in self.nodata]
        if np.dtype(self.dtype).itemsize > 2:
            gaps.append(np.abs(values) > ABSURD)
        if self.channel is not None:
            values[:] = self._levels.take(np.nan_to_num(values).astype(np.intp), mode="clip")
        if gaps and (missing := reduce(np.logical_or, gaps)).any():
            values[missing] = np.nan
        if (self.scale, self.offset) != (1, 0):
            values *= self.scale
            values += self.offset
        return values

    def in_tile(self, tile_bands: tuple[Band, ...]) -> Band:
        """Give the band of a tile that this band of a mosaic is read from.

        The tile's own scale and nodata come first, and the mosaic's are applied on top of them.
        """
        own = tile_bands[self.number - 1]
        nodata = list(own.nodata)
        for low, high in self.nodata:
            if low != high:  # a single value such as -9999 is stored as it is, at any scale
                low, high = sorted((end - own.offset) / own.scale for end in (low, high))
            nodata.append((low, high))
        alpha = own.alpha if self.alpha else 0
        if 0 < self.alpha <= len(tile_bands):
            alpha = tile_bands[self.alpha - 1].number
        scale, offset = own.scale * self.scale, own.offset * self.scale + self.offset
        return replace(own, scale=scale, offset=offset, nodata=tuple(nodata), alpha=alpha)


def with_alpha(bands: tuple[Band, ...], alpha: int) -> tuple[Band, ...]:
    """Give the bands with the one of this number as their transparency. With 0, all are data."""
    changed = []
    for band in bands:
        if band.number == alpha:
            changed.append(replace(band, colour="alpha", alpha=0))
        else:
            colour = "undefined" if band.colour == "alpha" else band.colour
            changed.append(replace(band, colour=colour, alpha=alpha))
    return tuple(changed)


def is_pure(bands: tuple[Band, ...], values: np.ndarray) -> np.ndarray:
    """Tell which cells of (bands, rows, columns) are black, or white, in every band."""
    black, white = np.ones((2, *values.shape[1:]), bool)
    for band, cells in zip(bands, values, strict=True):
        brightest = np.iinfo(band.dtype).max if "int" in band.dtype else 255
        level = brightest * band.scale + band.offset
        black &= cells == np.float32(band.offset)
        white &= np.abs(cells - np.float32(level)) <= 1e-6 * abs(level)
    return black | white
