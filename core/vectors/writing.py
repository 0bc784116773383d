"""Vector outputs, as a GeoPackage that is written in batches."""

from __future__ import annotations

import sqlite3
import struct
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from itertools import repeat
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from ..engine import Job
from ..errors import written
from .features import Features
from .stored_crs import stored_crs
from .wkb import MULTIPOLYGON, POLYGON, WITH_Z, as_multipolygon, common_kind, ogr_type

FIELD_TYPES = {
    float: ogr.OFTReal,
    int: ogr.OFTInteger64,
    bool: ogr.OFTInteger,
    str: ogr.OFTString,
    date: ogr.OFTDate,
    datetime: ogr.OFTDateTime,
}

RESERVED = ("fid", "geom")  # by a GeoPackage


def without_clashes(fields: Mapping[str, type], ours: Iterable[str]) -> dict[str, type]:
    """Give the fields with `src_` before any name that is taken in any letter case."""
    taken = {*RESERVED, *map(str.casefold, ours)}
    theirs = {name.casefold() for name in fields}
    renamed = {}
    for name, kind in fields.items():
        own = name.casefold()
        while name.casefold() in taken | (theirs - {own}):
            name = f"src_{name}"
        taken.add(name.casefold())
        renamed[name] = kind
    return renamed


class LayerWriter:
    """Writes one layer of a `kind` of geometry, or with `crs` None a plain table.

    Rows hold plain Python values; None and NaN are NULL. GDAL makes the table and SQLite fills it.
    OGR's own features take six times as long, and its Arrow interface would need pyarrow.
    """

    def __init__(
        self,
        path: Path,
        fields: Mapping[str, type],
        crs: str | None,
        job: Job,
        kind: int = POLYGON,
    ) -> None:
        declared = ogr.wkbNone if crs is None else ogr_type(kind)
        driver = gdal.GetDriverByName("GPKG")
        with written(driver.Create(str(path), 0, 0, 0, gdal.GDT_Unknown)) as dataset:
            layer = dataset.CreateLayer(
                path.stem, stored_crs(crs or ""), declared, ["SPATIAL_INDEX=NO"]
            )
            for name, python_type in fields.items():
                definition = ogr.FieldDefn(name, FIELD_TYPES[python_type])
                definition.SetSubType(ogr.OFSTBoolean if python_type is bool else ogr.OFSTNone)
                layer.CreateField(definition)
        self.database = sqlite3.connect(path)
        job.resources.callback(self.database.close)
        self.database.execute("PRAGMA synchronous = OFF")  # the file is not yet published
        self.is_multi = kind % WITH_Z == MULTIPOLYGON
        self.header = b""  # what precedes the WKB of each geometry
        slots = ", ?" * len(fields)
        if crs is not None:
            (srs_id,) = self.database.execute("SELECT srs_id FROM gpkg_geometry_columns").fetchone()
            self.header = b"GP" + struct.pack("<bbi", 0, 1, srs_id)  # little-endian, no envelope
            slots += ", ?"
        table = path.stem.replace('"', '""')
        self.insert = f'INSERT INTO "{table}" VALUES (?{slots})'  # nosec B608

    def write(
        self,
        rows: Iterable[Sequence[Any]],
        geometries: Iterable[bytes | None] | None = None,
        ids: Iterable[int] | None = None,
    ) -> None:
        """Append rows, each with its geometry as WKB. Without `ids` they are numbered from 1."""
        leading: list[Iterable[Any]] = [repeat(None) if ids is None else ids]
        if self.header:
            leading.append(repeat(None) if geometries is None else map(self._stored, geometries))
        records = ((*first, *row) for row, *first in zip(rows, *leading, strict=False))
        self.database.executemany(self.insert, records)

    def _stored(self, wkb: bytes | None) -> bytes | None:
        if not wkb:
            return None
        return self.header + (as_multipolygon(wkb) if self.is_multi else wkb)

    def finish(self) -> None:
        self.database.commit()
        self.database.close()


def write_table(path: Path, rows: Sequence[Mapping[str, object]], job: Job) -> None:
    """Write a table whose fields have the type of their first value, or else are numbers."""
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
    """Write every feature with its geometry and fields, and then our (type, values) columns."""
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
