"""Turn the records of a layer into `Features`, whether QGIS or GDAL has read them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from ..engine import Feedback
from ..errors import CancelledError, InputError, gdal_exceptions
from ..parsing import numbered, require_legible
from . import sheets
from .features import Features, position_of_field
from .wkb import plain_wkb

Record = tuple[int, bytes | None, Sequence[object]]  # a feature's id, its WKB and its values
FIELD_KINDS = {ogr.OFTReal: float, ogr.OFTInteger: int, ogr.OFTInteger64: int}


@dataclass(frozen=True)
class Layer:
    """A layer that is not yet read. `records` reads it, with or without its fields' values."""

    name: str
    crs: str
    fields: Mapping[str, type]
    records: Callable[[bool], Iterable[Record]]
    path: Path | None = None
    layer_name: str | None = None

    @classmethod
    @gdal_exceptions()
    def open(cls, path: str | os.PathLike[str]) -> Layer:
        """Describe the first layer of a file, as GDAL reads it."""
        path = Path(path)
        source = f"CSV:{path}" if path.suffix.lower() == ".txt" else str(path)
        try:
            dataset = gdal.OpenEx(source, gdal.OF_VECTOR)
            layer = dataset.GetLayer(0)
        except RuntimeError as error:
            raise unreadable(path.name, error) from error
        if layer is None:
            raise InputError("'{name}' holds no layer.", name=path.name)
        crs = layer.GetSpatialRef()
        fields = {each.name: FIELD_KINDS.get(each.type, str) for each in layer.schema}
        records = partial(_gdal_records, source)
        return cls(path.name, crs.ExportToWkt() if crs else "", fields, records, path)

    def with_header(self, field: str) -> Layer:
        """Skip what a spreadsheet has above the header, which is the row that names `field`."""
        if not field or self.path is None or not sheets.is_sheet(self.path):
            return self
        if position_of_field(self.fields, field) is not None:
            return self
        rows = sheets.rows_from_header(self.path, self.layer_name, field)
        if rows is None:
            return self
        names = numbered([str(cell or "field").strip() for cell in rows[0]])
        records = [(number, None, row) for number, row in enumerate(rows[1:], 1)]
        return Layer(self.name, "", dict.fromkeys(names, str), lambda _: records, self.path)

    def features(
        self, field: str = "", *, keep_fields: bool = False, feedback: Feedback | None = None
    ) -> Features:
        """Give the features with the values of `field`. They are read at their first use."""
        fields = dict(self.fields)
        if sheets.is_sheet(self.path):
            fields = {str(sheets.without_apostrophe(name)): kind for name, kind in fields.items()}
        column = Features(self.name, "", (), fields=fields).position_of(field) if field else None
        read = cache(partial(self._columns, column, keep_fields, feedback or Feedback()))
        ids, geometries, rows, values = (_LazyColumn(read, position) for position in range(4))
        kept = fields if keep_fields else {}
        return Features(self.name, self.crs, geometries, values if field else None, kept, rows, ids)

    def _columns(
        self, column: int | None, keep_fields: bool, feedback: Feedback
    ) -> tuple[Sequence[Any], ...]:
        """Read the ids, the geometries, the kept rows, and the values of one column."""
        records: list[Record] = []
        for identifier, wkb, row in self.records(keep_fields or column is not None):
            records.append((identifier, plain_wkb(wkb), row))
            if len(records) % 4096 == 0 and feedback.cancelled():
                raise CancelledError
        if sheets.is_sheet(self.path):
            records = self._without_totals(records, feedback)
        rows = [row for _, _, row in records]
        values = [] if column is None else require_legible([row[column] for row in rows], self.name)
        return (
            [identifier for identifier, _, _ in records],
            [wkb for _, wkb, _ in records],
            rows if keep_fields else [()] * len(rows),
            values,
        )

    def _without_totals(self, records: list[Record], feedback: Feedback) -> list[Record]:
        totals = sheets.totals_among([() if wkb else row for _, wkb, row in records])
        if totals:
            feedback.info(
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
    return Layer.open(path).with_header(field).features(field, keep_fields=keep_fields)


def unreadable(name: str, cause: object) -> InputError:
    return InputError(
        "'{name}' cannot be read. It may be damaged or cut short: copy or export it again. "
        "({cause})",
        name=name,
        cause=str(cause),
    )


@gdal_exceptions()
def _gdal_records(source: str, with_values: bool) -> list[Record]:
    records: list[Record] = []
    with gdal.OpenEx(source, gdal.OF_VECTOR) as dataset:
        layer = dataset.GetLayer(0)
        columns = range(len(layer.schema) if with_values else 0)
        for feature in layer:
            shape = feature.GetGeometryRef()
            wkb = bytes(shape.ExportToIsoWkb(ogr.wkbNDR)) if shape else None
            records.append((feature.GetFID(), wkb, [feature.GetField(each) for each in columns]))
    return records


class _LazyColumn(Sequence[Any]):
    """Is read at its first use, on the algorithm's thread: a large layer freezes no window."""

    def __init__(self, read: Callable[[], tuple[Sequence[Any], ...]], position: int) -> None:
        self.read, self.position = read, position

    def __len__(self) -> int:
        return len(self.read()[self.position])

    def __getitem__(self, index: Any) -> Any:
        return self.read()[self.position][index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.read()[self.position])
