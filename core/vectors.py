"""Vector inputs as plain values, and vector outputs as a GeoPackage written in batches."""

from __future__ import annotations

import sqlite3
import struct
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from itertools import repeat
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from .crs import spatial_reference
from .engine import Job
from .errors import InputError, written
from .geometries import MULTIPOLYGON, POLYGON, WITH_Z, as_multipolygon, common_kind, is_one_point
from .text import require_legible

FIELD_TYPES = {
    float: ogr.OFTReal,
    int: ogr.OFTInteger64,
    bool: ogr.OFTInteger,
    str: ogr.OFTString,
    date: ogr.OFTDate,
    datetime: ogr.OFTDateTime,
}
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
    whole: Features | None = None  # the layer, if these are a selection of it

    @property
    def are_points(self) -> bool:
        """Tell whether every geometry is a single point."""
        shapes = [shape for shape in self.geometries if shape]
        return bool(shapes) and all(map(is_one_point, shapes))

    def in_whole(self) -> tuple[Features, list[int]]:
        """Give the whole layer, and the position in it of each of these features."""
        if self.whole is None:
            return self, list(range(len(self.geometries)))
        position_of = {identifier: position for position, identifier in enumerate(self.whole.ids)}
        return replace(self.whole, crs=self.crs), [position_of[each] for each in self.ids]

    def position_of(self, name: str) -> int:
        """Give the position of a kept field, which must be there."""
        if (position := position_of_field(self.fields, name)) is not None:
            return position
        raise InputError(
            "'{name}' has no field '{field}'. Its fields are: {fields}.",
            name=self.name,
            field=name,
            fields=", ".join(require_legible(list(self.fields), self.name)),
        )

    def column(self, name: str) -> Sequence[object] | None:
        """Give the values of a kept field, or None if there is no such field."""
        return None if position_of_field(self.fields, name) is None else self.required_column(name)

    def required_column(self, name: str) -> Sequence[object]:
        position = self.position_of(name)
        return require_legible([row[position] for row in self.rows], f"{self.name}: {name}")

    def require_legible(self) -> None:
        """Refuse fields that would be copied garbled."""
        for name in require_legible(list(self.fields), self.name):
            if self.fields[name] is str:
                self.required_column(name)


def position_of_field(fields: Mapping[str, type], name: str) -> int | None:
    """Find a field by its exact name, or else in any letter case."""
    if name in fields:
        return list(fields).index(name)
    names, wanted = [each.strip().casefold() for each in fields], name.strip().casefold()
    return names.index(wanted) if wanted in names else None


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
    """One layer of a `kind` of geometry, or with `crs` None a plain table.

    Rows hold plain Python values; None and NaN are NULL. GDAL makes the table and SQLite fills it,
    which is ten times as fast as a feature at a time.
    """

    def __init__(
        self,
        path: Path,
        fields: Mapping[str, type],
        crs: str | None,
        job: Job,
        kind: int = POLYGON,
    ) -> None:
        declared = ogr.wkbNone if crs is None else ogr.GT_SetModifier(kind % WITH_Z, kind >= WITH_Z)
        with written(
            gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
        ) as dataset:
            layer = dataset.CreateLayer(
                path.stem, spatial_reference(crs or ""), declared, ["SPATIAL_INDEX=NO"]
            )
            for name, python_type in fields.items():
                definition = ogr.FieldDefn(name, FIELD_TYPES[python_type])
                definition.SetSubType(ogr.OFSTBoolean if python_type is bool else ogr.OFSTNone)
                layer.CreateField(definition)
        self.database = sqlite3.connect(path)
        job.resources.callback(self.database.close)
        self.database.execute("PRAGMA synchronous = OFF")  # the file is not yet published
        self.multi, self.header = kind % WITH_Z == MULTIPOLYGON, b""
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
        return self.header + (as_multipolygon(wkb) if self.multi else wkb)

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
    features.require_legible()
    kind = common_kind(features.geometries)
    writer = LayerWriter(path, fields, None if kind is None else features.crs, job, kind or 0)
    added = zip(*(values for _, values in ours.values()), strict=True)
    writer.write(
        ((*theirs, *new) for theirs, new in zip(features.rows, added, strict=True)),
        features.geometries,
    )
    writer.finish()
