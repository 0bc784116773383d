"""Vector inputs as plain values, and vector outputs as a GeoPackage written in batches."""

from __future__ import annotations

import os
import sqlite3
import struct
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import repeat
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from .crs import spatial_reference
from .engine import Job
from .errors import InputError, gdal_exceptions, written

FIELD_TYPES = {
    float: ogr.OFTReal,
    int: ogr.OFTInteger64,
    bool: ogr.OFTInteger,
    str: ogr.OFTString,
    date: ogr.OFTDate,
    datetime: ogr.OFTDateTime,
}
SHAPES = {
    "polygon": ogr.wkbPolygon,
    "multipolygon": ogr.wkbMultiPolygon,
    "point": ogr.wkbPoint,
    "line": ogr.wkbLineString,
}
POLYGON, ONE_POLYGON = struct.pack("<bI", 1, 3), struct.pack("<bII", 1, 6, 1)  # as WKB begins
POINT_BYTES = {21, 30}  # as a point, and as a multipoint of one
RESERVED = ("fid", "geom")  # by a GeoPackage


@dataclass(frozen=True)
class Features:
    """Geometries as WKB (None where a feature has none), with one field's values or without."""

    name: str
    crs: str
    geometries: Sequence[bytes | None]
    values: Sequence[object] | None = None
    fields: Mapping[str, type] = field(default_factory=dict)  # all of them, if they are to be kept
    rows: Sequence[Sequence[object]] = ()
    ids: Sequence[int] = ()

    @property
    def are_points(self) -> bool:
        """Of one part each."""
        sizes = {len(shape) for shape in self.geometries if shape}
        return bool(sizes) and sizes <= POINT_BYTES

    def column(self, name: str) -> list[object] | None:
        """The values of a kept field, named in any letter case."""
        names = [each.strip().casefold() for each in self.fields]
        if name.strip().casefold() not in names:
            return None
        exact = name in self.fields
        place = list(self.fields).index(name) if exact else names.index(name.strip().casefold())
        return [row[place] for row in self.rows]

    def required_column(self, name: str) -> list[object]:
        if (values := self.column(name)) is None:
            raise missing_field(self.name, name, self.fields)
        return values

    @classmethod
    @gdal_exceptions()
    def open(
        cls, path: str | os.PathLike[str], column: str | None = None, *, keep_fields: bool = False
    ) -> Features:
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        layer = dataset.GetLayer(0)
        crs, features = layer.GetSpatialRef(), list(layer)
        shapes = [feature.GetGeometryRef() for feature in features]
        kinds = {ogr.OFTReal: float, ogr.OFTInteger: int, ogr.OFTInteger64: int}
        fields = {each.name: kinds.get(each.type, str) for each in layer.schema if keep_fields}
        return cls(
            Path(path).name,
            crs.ExportToWkt() if crs else "",
            [shape and bytes(shape.GetLinearGeometry().ExportToWkb()) for shape in shapes],
            [feature[column] for feature in features] if column else None,
            fields,
            [[feature[name] for name in fields] for feature in features],
            [feature.GetFID() for feature in features],
        )


def missing_field(name: str, wanted: str, fields: Iterable[str]) -> InputError:
    return InputError(
        "'{name}' has no field '{field}'. Its fields are: {fields}.",
        name=name,
        field=wanted,
        fields=", ".join(fields),
    )


def without_clashes(fields: Mapping[str, type], ours: Iterable[str]) -> dict[str, type]:
    """The fields, with `src_` before any name that is taken in any letter case."""
    taken, theirs, renamed = (
        {*RESERVED, *map(str.casefold, ours)},
        {name.casefold() for name in fields},
        {},
    )
    for name, kind in fields.items():
        own = name.casefold()
        while name.casefold() in taken | (theirs - {own}):
            name = f"src_{name}"
        taken.add(name.casefold())
        renamed[name] = kind
    return renamed


class LayerWriter:
    """One layer of `SHAPES` (or of any), or with `crs` None a plain table.

    Rows hold plain Python values; None and NaN are NULL. GDAL makes the table and SQLite fills it,
    which is ten times as fast as a feature at a time.
    """

    def __init__(
        self,
        path: Path,
        fields: Mapping[str, type],
        crs: str | None,
        job: Job,
        shape: str = "polygon",
    ) -> None:
        kind = ogr.wkbNone if crs is None else SHAPES.get(shape, ogr.wkbUnknown)
        with written(
            gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
        ) as dataset:
            layer = dataset.CreateLayer(
                path.stem, spatial_reference(crs or ""), kind, ["SPATIAL_INDEX=NO"]
            )
            for name, python_type in fields.items():
                definition = ogr.FieldDefn(name, FIELD_TYPES[python_type])
                definition.SetSubType(ogr.OFSTBoolean if python_type is bool else ogr.OFSTNone)
                layer.CreateField(definition)
        self.database = sqlite3.connect(path)
        job.resources.callback(self.database.close)
        self.database.execute("PRAGMA synchronous = OFF")  # the file is not yet published
        self.multi, self.header = shape == "multipolygon", b""
        for (system,) in self.database.execute("SELECT srs_id FROM gpkg_geometry_columns"):
            self.header = b"GP" + struct.pack("<bbi", 0, 1, system)
        slots = ", ?" * (len(fields) + bool(self.header))
        table = path.stem.replace('"', '""')
        self.insert = f'INSERT INTO "{table}" VALUES (NULL{slots})'  # nosec B608

    def write(
        self, rows: Iterable[Sequence[Any]], geometries: Iterable[bytes | None] | None = None
    ) -> None:
        if self.header:
            shapes = repeat(None) if geometries is None else map(self._stored, geometries)
            rows = ((shape, *row) for row, shape in zip(rows, shapes, strict=False))
        self.database.executemany(self.insert, rows)

    def _stored(self, wkb: bytes | None) -> bytes | None:
        if not wkb:
            return None
        return self.header + ONE_POLYGON * (self.multi and wkb.startswith(POLYGON)) + wkb

    def finish(self) -> None:
        self.database.commit()
        self.database.close()


def write_table(path: Path, rows: Sequence[Mapping[str, object]], job: Job) -> None:
    """A field's type is that of its first value, and a number where it has none."""
    fields = {
        name: next((type(row[name]) for row in rows if row[name] is not None), float)
        for name in rows[0]
    }
    writer = LayerWriter(path, fields, None, job)
    writer.write([list(row.values()) for row in rows])
    writer.finish()


def write_beside(
    path: Path, features: Features, ours: Mapping[str, tuple[type, Sequence[object]]], job: Job
) -> None:
    """Every feature with its geometry and fields, and then our columns."""
    fields = without_clashes(features.fields, ours) | {n: kind for n, (kind, _) in ours.items()}
    kinds = {shape[:5] for shape in features.geometries if shape}
    polygons = kinds <= {POLYGON, ONE_POLYGON[:5]}
    shape = "polygon" if kinds == {POLYGON} else "multipolygon" if polygons else "any"
    for name in ("point", "line"):
        shape = name if kinds == {struct.pack("<bI", 1, SHAPES[name])} else shape
    writer = LayerWriter(path, fields, features.crs if kinds else None, job, shape)
    added = zip(*(values for _, values in ours.values()), strict=True)
    writer.write(
        ((*theirs, *new) for theirs, new in zip(features.rows, added, strict=True)),
        features.geometries,
    )
    writer.finish()
