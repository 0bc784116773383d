"""Targets that are layers of a GeoPackage or an SQLite file, which may hold others."""

from __future__ import annotations

from pathlib import Path

from osgeo import gdal, ogr

from ..errors import written


def replace_layer(source: Path, destination: Path, name: str | None) -> None:
    """In place, because QGIS may hold the file open, and in one transaction.

    ogr2ogr will not do: it deletes the earlier layer before its transaction begins.
    """
    with (
        gdal.OpenEx(str(source), gdal.OF_VECTOR) as given,
        written(gdal.OpenEx(str(destination), gdal.OF_VECTOR | gdal.OF_UPDATE)) as database,
    ):
        old = given.GetLayer(0)
        database.StartTransaction()
        try:
            new = database.CreateLayer(
                name, old.GetSpatialRef(), old.GetGeomType(), ["OVERWRITE=YES", "FID=fid"]
            )
            new.CreateFields(old.schema)
            for feature in old:
                copy = ogr.Feature(new.GetLayerDefn())
                copy.SetFrom(feature)
                new.CreateFeature(copy)
            new.SyncToDisk()
        except RuntimeError:
            database.RollbackTransaction()
            raise
        database.CommitTransaction()
