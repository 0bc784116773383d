"""Vector inputs as plain values, and vector outputs as a GeoPackage written in batches."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from .crs import spatial_reference
from .engine import Job
from .errors import gdal_exceptions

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

    @classmethod
    @gdal_exceptions()
    def open(cls, path: str | os.PathLike[str], column: str | None = None) -> Features:
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        layer = dataset.GetLayer(0)
        crs, features = layer.GetSpatialRef(), list(layer)
        shapes = [feature.GetGeometryRef() for feature in features]
        return cls(
            Path(path).name,
            crs.ExportToWkt() if crs else "",
            [shape and bytes(shape.GetLinearGeometry().ExportToWkb()) for shape in shapes],
            [feature[column] for feature in features] if column else None,
        )


def without_clashes(fields: Mapping[str, type], ours: Iterable[str]) -> dict[str, type]:
    """The fields, with `src_` before any name that is taken in any letter case."""
    taken, theirs, renamed = {*RESERVED, *ours}, {name.casefold() for name in fields}, {}
    for name, kind in fields.items():
        own = name.casefold()
        while name.casefold() in taken | (theirs - {own}):
            name = f"src_{name}"
        taken.add(name.casefold())
        renamed[name] = kind
    return renamed


class LayerWriter:
    """One layer of polygons, or with `crs` None a plain table. None and NaN are written as NULL."""

    def __init__(
        self,
        path: Path,
        fields: Mapping[str, type],
        crs: str | None,
        job: Job,
        *,
        multi: bool = False,
    ) -> None:
        self.dataset = gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
        job.resources.callback(self.close)
        self.multi = multi
        kind = ogr.wkbNone if crs is None else ogr.wkbMultiPolygon if multi else ogr.wkbPolygon
        self.layer = self.dataset.CreateLayer(path.stem, spatial_reference(crs or ""), kind)
        for name, python_type in fields.items():
            definition = ogr.FieldDefn(name, FIELD_TYPES[python_type])
            definition.SetSubType(ogr.OFSTBoolean if python_type is bool else ogr.OFSTNone)
            self.layer.CreateField(definition)
        self.dataset.StartTransaction()

    def write(
        self, rows: Sequence[Sequence[Any]], geometries: Sequence[bytes | None] | None = None
    ) -> None:
        definition = self.layer.GetLayerDefn()
        for place, row in enumerate(rows):
            feature = ogr.Feature(definition)
            for column, value in enumerate(row):
                if value is not None and value == value:  # NaN differs from itself
                    feature.SetField(column, value)
            if geometries is not None and geometries[place]:
                shape = ogr.CreateGeometryFromWkb(geometries[place])
                feature.SetGeometryDirectly(ogr.ForceToMultiPolygon(shape) if self.multi else shape)
            self.layer.CreateFeature(feature)

    def finish(self) -> None:
        self.dataset.CommitTransaction()
        self.close()

    def close(self) -> None:
        dataset, self.dataset, self.layer = self.dataset, None, None
        if dataset is not None:
            dataset.Close()
