"""Parameters that are typed: numbers, choices, text, a CRS and an extent."""

import os
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from ...core.buildings.use.tags import tables_in
from ...core.errors import InputError, ParameterName
from ...core.geometry import Extent
from ...core.geometry.crs import spatial_reference
from ...core.numerals import required_number, required_setting
from ...core.parsing import flag_of, items_of, one_of
from ...core.scene.image import MAX_BANDS
from ..run import Run
from .signature import Kind, listed


@dataclass(frozen=True)
class Number(Kind):
    """A number from `low` to `high`, which may be typed with a decimal comma."""

    low: float
    high: float
    ACCEPTS: ClassVar[Any] = float

    def read(self, given: Any, name: ParameterName, run: Run) -> float | None:
        if isinstance(given, str) and "%" in self.title:  # the parameter is in percent
            given = given.strip().removesuffix("%")
        value = required_setting(given, name, self.low, self.high, whole=isinstance(self, Whole))
        return int(value) if value.is_integer() else value


class Whole(Number):
    """A whole number."""

    ACCEPTS = int


class Area(Number):
    """An area that is often over a thousand, so that `2.534` is as ambiguous as `2,534`."""

    def read(self, given: Any, name: ParameterName, run: Run) -> float | None:
        required_number(given, name, self.low, self.high)
        return super().read(given, name, run)


class Metres(Number):
    """A length, which is in metres whatever the unit of the map is."""


@dataclass(frozen=True)
class BandNumber(Whole):
    """A band of the parameter `image`, counted from 1. QGIS gives -1 for none."""

    low: float = -1
    high: float = MAX_BANDS

    def read(self, given: Any, name: ParameterName, run: Run) -> float | None:
        number = super().read(given, name, run)
        return number if number and number > 0 else None


class Flag(Kind):
    """Yes or no."""

    ACCEPTS = bool

    def read(self, given: Any, name: ParameterName, run: Run) -> bool:
        return flag_of(given, name)


@dataclass(frozen=True)
class Choice(Kind):
    """One of the `options`, in any letter case."""

    options: Collection[str]

    def read(self, given: Any, name: ParameterName, run: Run) -> Any:
        return one_of(self.options, str(given), name)


class Choices(Choice):
    """Some of the `options`, as a list or as text with commas."""

    ACCEPTS = str | Sequence[str]

    def read(self, given: Any, name: ParameterName, run: Run) -> list[str]:
        items = (item for each in listed(given) for item in items_of(str(each).replace("+", ",")))
        return list(dict.fromkeys(one_of(self.options, item, name) for item in items))


class Text(Kind):
    """Text. A list stands for its items with commas between them."""

    def read(self, given: Any, name: ParameterName, run: Run) -> Any:
        return ",".join(map(str, given)) if isinstance(given, list | tuple) else str(given)


class Texts(Text):
    """A list of texts, or one with semicolons between its items."""

    ACCEPTS = str | Sequence[str]

    def read(self, given: Any, name: ParameterName, run: Run) -> list[str]:
        parts = (part.strip() for each in listed(given) for part in str(each).split(";"))
        return [part for part in parts if part]


@dataclass(frozen=True)
class Field(Text):
    """The name of a field of the parameter `layer`."""

    layer: str


@dataclass(frozen=True)
class TagMap(Text):
    """A map from tags to classes, whose tables are inputs like any other."""

    title: str = "Tag map: OSM, a table, or entries such as OSM; hotel=retail"
    ACCEPTS: ClassVar[Any] = str | os.PathLike[str]

    def read(self, given: Any, name: ParameterName, run: Run) -> str:
        run.protect(*tables_in(str(given)))
        return str(given)


class Crs(Kind):
    """A CRS by its code, such as EPSG:2056, or as WKT."""

    def read(self, given: Any, name: ParameterName, run: Run) -> str:
        return _known_crs(str(given))


class Bounds(Kind):
    """An `Extent`, or QGIS's text for one: `west,east,south,north [EPSG:2056]`."""

    ACCEPTS = str | Extent

    def read(self, given: Any, name: ParameterName, run: Run) -> Extent:
        if not isinstance(given, Extent):
            parts = re.fullmatch(r"([^,]+),([^,]+),([^,]+),([^,[]+)(?:\[(.*)\])?\s*", str(given))
            if parts is None or not isinstance(given, str):
                raise _empty_extent()
            try:
                west, east, south, north = map(float, parts.groups()[:4])
            except ValueError as error:
                raise _empty_extent() from error
            given = Extent(west, south, east, north, parts[5] or "")
        if not (given.west < given.east and given.south < given.north):
            raise _empty_extent()
        return replace(given, crs=_known_crs(given.crs))


def _empty_extent() -> InputError:
    return InputError("The extent is empty. Give it as west,east,south,north.")


def _known_crs(text: str) -> str:
    """Give a CRS as WKT."""
    try:
        reference = spatial_reference(text)
    except RuntimeError as error:
        raise InputError("CRS '{given}' is not known.", given=text) from error
    return reference.ExportToWkt(["FORMAT=WKT2"]) if reference else ""
