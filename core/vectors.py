"""Vector inputs as plain values, and vector outputs as a GeoPackage written in batches."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from .crs import spatial_reference
from .engine import Job
from .errors import gdal_exceptions

FIELD_TYPES = {float: ogr.OFTReal, int: ogr.OFTInteger64, str: ogr.OFTString}


@dataclass(frozen=True)
class Features:
    """Geometries as WKB (None where a feature has none), with one field's values or without."""

    name: str
    crs: str
    geometries: Sequence[bytes | None]
    values: Sequence[object] | None = None

    @classmethod
    @gdal_exceptions()
    def open(cls, path: str | os.PathLike[str], field: str | None = None) -> Features:
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        layer = dataset.GetLayer(0)
        crs, features = layer.GetSpatialRef(), list(layer)
        shapes = [feature.GetGeometryRef() for feature in features]
        return cls(
            Path(path).name,
            crs.ExportToWkt() if crs else "",
            [shape and bytes(shape.GetLinearGeometry().ExportToWkb()) for shape in shapes],
            [feature[field] for feature in features] if field else None,
        )


class LayerWriter:
    """One layer of polygons, or with `crs` None a plain table."""

    def __init__(self, path: Path, fields: Mapping[str, type], crs: str | None, job: Job) -> None:
        self.dataset = gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
        job.resources.callback(self.close)
        kind = ogr.wkbNone if crs is None else ogr.wkbPolygon
        self.layer = self.dataset.CreateLayer(path.stem, spatial_reference(crs or ""), kind)
        for name, python_type in fields.items():
            self.layer.CreateField(ogr.FieldDefn(name, FIELD_TYPES[python_type]))
        self.dataset.StartTransaction()

    def write(self, rows: Sequence[Sequence[Any]], geometries: Sequence[bytes] = ()) -> None:
        definition = self.layer.GetLayerDefn()
        for place, row in enumerate(rows):
            feature = ogr.Feature(definition)
            for column, value in enumerate(row):
                feature.SetField(column, value)
            if len(geometries):
                feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(geometries[place]))
            self.layer.CreateFeature(feature)

    def finish(self) -> None:
        self.dataset.CommitTransaction()
        self.close()

    def close(self) -> None:
        dataset, self.dataset, self.layer = self.dataset, None, None
        if dataset is not None:
            dataset.Close()
