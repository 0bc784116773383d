"""Turn the records of a layer into `Features`, whether QGIS or GDAL has read them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Any

from osgeo import ogr

from ..engine import Feedback
from ..errors import CancelledError, InputError, gdal_exceptions
from ..parsing import numbered, require_legible
from . import sheets
from .citygml import require_whole_buildings
from .encoding import marked_texts
from .features import Features, position_of_field, required_position
from .gdal_layers import Record, fields_of, opened_layer, read_records, unreadable
from .location import Location
from .wkb import are_closed_lines, filled, plain_wkb

DRAWINGS = (".dxf", ".dwg", ".dgn")


@dataclass(frozen=True)
class Layer:
    """A layer that is not yet read. `records` reads it, with or without its fields' values."""

    name: str
    crs: str
    fields: Mapping[str, type]
    records: Callable[[bool], Iterable[Record]]
    path: Path | None = None
    layer_name: str | None = None
    joined: Sequence[Location] = ()  # the tables that some of its fields come from
    whole: Layer | None = None  # the layer, if this is a selection of it
    is_spatial: bool = False  # whether it has a geometry column
    differs_from_file: bool = False  # through a filter or unsaved edits
    feedback: Feedback = field(default_factory=Feedback)  # hears of rows that are left out

    @classmethod
    @gdal_exceptions()
    def open(cls, source: str | os.PathLike[str]) -> Layer:
        """Describe a layer as GDAL reads it: the first of a file, or `file|layername=name`.

        As in QGIS, an open option may follow, such as `|option:ENCODING=CP1252`.
        """
        file, *parts = os.fspath(source).split("|")
        path, layer_name, options = Path(file), None, []
        for part in parts:
            if part.startswith("layername="):
                layer_name = part.removeprefix("layername=")
            elif part.startswith("option:"):
                options.append(part.removeprefix("option:"))
            else:
                raise InputError("Only layername= and option: may follow '{path}'.", path=path)
        try:
            with opened_layer(path, layer_name, options) as layer:
                crs = layer.GetSpatialRef()
                return cls(
                    layer_name or path.stem,
                    crs.ExportToWkt(["FORMAT=WKT2"]) if crs else "",
                    fields_of(layer),
                    partial(read_records, path, layer_name, options),
                    path,
                    layer.GetName(),
                    is_spatial=layer.GetGeomType() != ogr.wkbNone,
                )
        except RuntimeError as error:
            raise unreadable(path.name, error) from error

    def features(self, field: str = "", *, keep_fields: bool = False, header: str = "") -> Features:
        """Give the features with the values of `field`. They are read at their first use.

        A spreadsheet's header is the first row that names the field `header`, or else `field`.
        """
        layer = self._from_header(header or field)
        marked = marked_texts(layer.fields, self.path, self.layer_name)
        fields = {marked.get(name, name): kind for name, kind in layer.fields.items()}
        if sheets.is_sheet(self.path):
            fields = {str(sheets.without_apostrophe(name)): kind for name, kind in fields.items()}
        column = required_position(fields, field, self.name) if field else None
        read = cache(partial(layer._columns, column, keep_fields))
        ids, geometries, rows, values = (_LazyColumn(read, position) for position in range(4))
        kept = fields if keep_fields else {}
        whole = self.whole.features(field, keep_fields=keep_fields) if self.whole else None
        return Features(
            self.name, layer.crs, geometries, values if field else None, kept, rows, ids, whole
        )

    def _from_header(self, field: str) -> Layer:
        """Skip what a spreadsheet has above the row that names `field`, or else its WKT."""
        if self.path is None or self.is_spatial or not sheets.is_sheet(self.path):
            return self
        wanted = field or sheets.WKT
        if position_of_field(self.fields, wanted) is not None:
            return self
        rows = sheets.rows_from_header(self.path, self.layer_name, wanted)
        if rows is None:
            return self
        geometries = sheets.geometries_of(rows)
        if not (field or any(geometries)):
            return self
        if self.whole or self.differs_from_file:
            raise InputError(
                "QGIS has not found the header of '{name}', so a selection, filter or unsaved edit "
                "cannot be followed. Use all rows, or save it as a CSV file that begins with its "
                "header.",
                name=self.name,
            )
        names = numbered([str(cell or "field").strip() for cell in rows[0]])
        records = list(zip(range(1, len(rows)), geometries, rows[1:], strict=True))
        crs = ""
        if any(geometries):
            projection = self.path.with_suffix(".prj")
            crs = projection.read_text("utf-8", "replace") if projection.exists() else self.crs
        return replace(self, crs=crs, fields=dict.fromkeys(names, str), records=lambda _: records)

    def _columns(self, column: int | None, keep_fields: bool) -> tuple[Sequence[Any], ...]:
        """Read the ids, the geometries, the kept rows, and the values of one column."""
        records = self._read(keep_fields or column is not None)
        if self.path and self.layer_name == "Building":
            require_whole_buildings(self.path)
        if sheets.is_sheet(self.path):
            records = self._without_totals(records)
        rows = [row for _, _, row in records]
        if marked := marked_texts(chain.from_iterable(rows), self.path, self.layer_name):
            rows = [[marked.get(cell, cell) for cell in row] for row in rows]
        values = [] if column is None else require_legible([row[column] for row in rows], self.name)
        return (
            [identifier for identifier, _, _ in records],
            self._with_outlines_filled([wkb for _, wkb, _ in records]),
            rows if keep_fields else [()] * len(rows),
            values,
        )

    def _read(self, with_values: bool) -> list[Record]:
        """Read all records with plain geometries, and refuse a layer that ends early."""
        records: list[Record] = []
        try:
            for record in self.records(with_values):
                records.append(record)
                if len(records) % 4096 == 0 and self.feedback.cancelled():
                    raise CancelledError
        except RuntimeError as error:
            raise unreadable(self.name, error) from error
        # Only afterwards: each call of GDAL clears the error by which QGIS's reader knows a fault.
        return [(identifier, plain_wkb(wkb), row) for identifier, wkb, row in records]

    def _with_outlines_filled(self, geometries: list[bytes | None]) -> list[bytes | None]:
        """Turn closed lines into polygons where they are outlines, which a ring road is not."""
        if not (self.path and self.path.suffix.lower() in DRAWINGS):
            if not are_closed_lines(geometries):
                return geometries
            if self.whole and not are_closed_lines(wkb for _, wkb, _ in self.whole._read(False)):
                return geometries
        polygons = list(map(filled, geometries))
        if count := sum(new != old for new, old in zip(polygons, geometries, strict=True)):
            self.feedback.info(
                "{count} closed lines of '{name}' are taken as the outlines of polygons.",
                count=count,
                name=self.name,
            )
        return polygons

    def _without_totals(self, records: list[Record]) -> list[Record]:
        """Give the records of a spreadsheet that are data, with their cells as they were typed."""
        totals = sheets.totals_among([() if wkb else row for _, wkb, row in records])
        if totals:
            self.feedback.warn(
                "{count} rows of '{name}' are totals, and are left out.",
                count=len(totals),
                name=self.name,
            )
        return [
            (identifier, wkb, [sheets.without_apostrophe(cell) for cell in row])
            for position, (identifier, wkb, row) in enumerate(records)
            if position not in totals
        ]


def read_features(
    path: str | os.PathLike[str], field: str = "", *, keep_fields: bool = False
) -> Features:
    """Read the first layer of a file, with the values of `field`."""
    return Layer.open(path).features(field, keep_fields=keep_fields)


class _LazyColumn(Sequence[Any]):
    """A column that is read at its first use, on the algorithm's thread, so no window freezes."""

    def __init__(self, read: Callable[[], tuple[Sequence[Any], ...]], position: int) -> None:
        self.read, self.position = read, position

    def __len__(self) -> int:
        return len(self.read()[self.position])

    def __getitem__(self, index: Any) -> Any:
        return self.read()[self.position][index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.read()[self.position])
