"""Targets that are vector files: a staged layer is converted to their format."""

from __future__ import annotations

import shutil
from pathlib import Path

from osgeo import gdal, ogr

from ..errors import close, written
from .databases import replace_layer

TABLE_FORMATS = {
    ".gpkg": "GPKG",
    ".sqlite": "SQLite",
    ".geojson": "GeoJSON",
    ".csv": "CSV",
    ".xlsx": "XLSX",
}
VECTOR_FORMATS = TABLE_FORMATS | {
    ".shp": "ESRI Shapefile",
    ".fgb": "FlatGeobuf",
    ".gml": "GML",
    ".kml": "KML",
}
LAYER_OPTIONS = {"ESRI Shapefile": ["ENCODING=UTF-8"], "SQLite": ["FID=fid", "LAUNDER=NO"]}


def copy_layer(source: Path, destination: Path, name: str | None) -> None:
    if destination.exists():
        replace_layer(source, destination, name)
        return
    driver = VECTOR_FORMATS[destination.suffix.lower()]
    if driver == "GPKG":
        shutil.move(source, destination)
        with written(gdal.OpenEx(str(destination), gdal.OF_VECTOR | gdal.OF_UPDATE)) as dataset:
            if dataset.GetLayer(0).GetGeomType() != ogr.wkbNone:
                dataset.ExecuteSQL(f"RECOMPUTE EXTENT ON {source.stem}")
                index = dataset.ExecuteSQL(f"SELECT CreateSpatialIndex('{source.stem}', 'geom')")
                dataset.ReleaseResultSet(index)
            dataset.GetLayer(0).Rename(name)
        return
    # The Arrow route takes a field named ogc_fid for its own.
    with (
        gdal.config_option("OGR2OGR_USE_ARROW_API", "NO"),
        gdal.OpenEx(str(source), gdal.OF_VECTOR) as given,
    ):
        crs = given.GetLayer(0).GetSpatialRef()
        # GeoJSON names a CRS only by its code, and is read as degrees without one.
        unnamed = driver == "GeoJSON" and crs and not (crs.IsLocal() or crs.GetAuthorityCode(None))
        converted = gdal.VectorTranslate(
            str(destination),
            given,
            format=driver,
            layerName=name,
            dstSRS="EPSG:4326" if unnamed else None,
            layerCreationOptions=LAYER_OPTIONS.get(driver, []),
        )
        close(converted)


def defuse_formulas(source: Path) -> None:
    """A spreadsheet runs a CSV cell that starts like a formula, unless an apostrophe leads it."""
    with written(gdal.OpenEx(str(source), gdal.OF_VECTOR | gdal.OF_UPDATE)) as dataset:
        layer = dataset.GetLayer(0)
        texts = [place for place, field in enumerate(layer.schema) if field.type == ogr.OFTString]
        for feature in layer if texts else ():
            for place in texts:
                if (feature[place] or "").lstrip().startswith(("=", "+", "-", "@")):
                    feature[place] = f"'{feature[place]}"
                    layer.SetFeature(feature)
