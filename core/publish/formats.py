"""Targets that are vector files: a staged layer is converted to their format."""

import html
import shutil
from collections.abc import Callable
from pathlib import Path

from osgeo import gdal, ogr

from ..engine import Job
from ..errors import OutputError, close, written
from .verification import verify_layer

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
FORMULA_STARTS = "=+@-"
BLANKS = "".join(filter(str.isspace, map(chr, range(0x3001))))  # none lies beyond U+3000
EXCEL_ROWS = 1_048_575  # below the header
CONTROL_CHARACTER = "{0} GLOB '*[\x01-\x08\x0b\x0c\x0e-\x1f]*'"
# For each driver, an SQL condition on the text that it cannot hold whole.
TEXT_LIMITS = {
    "ESRI Shapefile": "length(CAST({0} AS BLOB)) > 254",
    "XLSX": "length({0}) > 32767 OR " + CONTROL_CHARACTER,
    "GML": CONTROL_CHARACTER,
    "KML": CONTROL_CHARACTER,
}


def convert(source: Path, destination: Path, name: str, job: Job) -> None:
    """Write the staged GeoPackage `source`, which stays as it is, as a new and verified file."""
    driver = VECTOR_FORMATS[destination.suffix.lower()]
    if driver == "GPKG":
        shutil.copyfile(source, destination)
        finish_geopackage(destination, name)
        return
    if driver in ("CSV", "KML"):
        source = Path(shutil.copyfile(source, job.scratch_path(".gpkg")))
        with written(gdal.OpenEx(str(source), gdal.OF_VECTOR | gdal.OF_UPDATE)) as dataset:
            if driver == "CSV":
                _defuse_formulas(dataset)
            else:  # GDAL writes field names into the XML as they are
                _rename_fields(dataset.GetLayer(0), html.escape)
    # The Arrow route takes a field named ogc_fid for its own.
    with (
        gdal.config_option("OGR2OGR_USE_ARROW_API", "NO"),
        gdal.OpenEx(str(source), gdal.OF_VECTOR) as dataset,
    ):
        layer = dataset.GetLayer(0)
        count = layer.GetFeatureCount()
        if driver == "XLSX" and count > EXCEL_ROWS:
            raise OutputError(
                "'{name}' would have more rows than Excel opens. Write a GeoPackage or a CSV file.",
                name=destination.name,
            )
        _report_cut_text(dataset, driver, destination.name, job)
        options = _options(layer, driver, destination.name)
        close(gdal.VectorTranslate(str(destination), dataset, options=[*options, "-nln", name]))
    if driver == "ESRI Shapefile":  # GDAL writes the ending in lower case
        destination.with_suffix(".shp").rename(destination)
    verify_layer(destination, name, count)


def finish_geopackage(path: Path, name: str) -> None:
    """Give a staged layer its extent, its spatial index and its name."""
    with written(gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE)) as dataset:
        layer = dataset.GetLayer(0)
        if layer.GetGeomType() != ogr.wkbNone:
            dataset.ExecuteSQL(f"RECOMPUTE EXTENT ON {layer.GetName()}")
            if not layer.TestCapability(ogr.OLCFastSpatialFilter):
                names = f"'{layer.GetName()}', '{layer.GetGeometryColumn()}'"
                dataset.ReleaseResultSet(dataset.ExecuteSQL(f"SELECT CreateSpatialIndex({names})"))
        layer.Rename(name)


def common_geometry_type(layer: ogr.Layer) -> int:
    """Give the OGR type that holds all of a layer's geometries, with Z if any has it.

    It is `wkbUnknown` only where points, lines, polygons or collections are mixed.
    """
    if ogr.GT_Flatten(layer.GetGeomType()) != ogr.wkbUnknown:
        return layer.GetGeomType()
    found = set(layer.GetGeometryTypes()) - {ogr.wkbNone}
    kinds = set(map(ogr.GT_Flatten, found)) or {ogr.wkbMultiPolygon}
    if len(kinds) > 1:
        # Each becomes its multi-type. One that is a collection already has none, which is 0.
        kinds = {ogr.GT_GetCollection(kind) or kind for kind in kinds}
    kind = kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown
    return ogr.GT_SetZ(kind) if any(map(ogr.GT_HasZ, found)) else kind


def _options(layer: ogr.Layer, driver: str, file_name: str) -> list[str]:
    """Give the arguments of ogr2ogr."""
    options = ["-f", driver]
    for option in LAYER_OPTIONS.get(driver, []):
        options += ["-lco", option]
    if layer.GetGeomType() == ogr.wkbNone:
        return options
    if driver in ("ESRI Shapefile", "FlatGeobuf", "GML"):
        options += _geometry_options(layer, driver, file_name)
    if driver == "FlatGeobuf" and ogr.wkbNone in layer.GetGeometryTypes():
        options += ["-lco", "SPATIAL_INDEX=NO"]  # the index has no room for a null geometry
    crs = layer.GetSpatialRef()
    on_earth = crs is not None and not crs.IsLocal()
    # GeoJSON names a CRS only by its code, and is read as degrees without one.
    if driver == "GeoJSON" and on_earth and not crs.GetAuthorityCode(None):
        options += ["-t_srs", "EPSG:4326"]
    if driver == "KML" and not on_earth:
        extent = layer.GetExtent(can_return_null=True) or (0,)
        if max(map(abs, extent)) > 180:
            raise OutputError(
                "'{name}' needs longitudes and latitudes, but the layer has no CRS. Set `crs`, or "
                "write a GeoPackage.",
                name=file_name,
            )
    return options


def _geometry_options(layer: ogr.Layer, driver: str, file_name: str) -> list[str]:
    """Give the arguments that keep a format from taking its type from the first feature."""
    kind = common_geometry_type(layer)
    flat = ogr.GT_Flatten(kind)
    z = "Z" if ogr.GT_HasZ(kind) else ""
    options = ["-dim", f"XY{z}"]
    if flat not in (ogr.wkbUnknown, ogr.wkbGeometryCollection):
        return [*options, "-nlt", ogr.Geometry(flat).GetGeometryName() + z]
    if driver == "ESRI Shapefile":
        raise OutputError(
            "'{name}' cannot hold this layer, which mixes points, lines or polygons. "
            "Write a GeoPackage.",
            name=file_name,
        )
    return options


def _report_cut_text(dataset: gdal.Dataset, driver: str, file_name: str, job: Job) -> None:
    """Warn of each field that has text which the format cannot hold whole."""
    if driver not in TEXT_LIMITS:
        return
    layer = dataset.GetLayer(0)
    for field in _text_fields(layer):
        layer.SetAttributeFilter(TEXT_LIMITS[driver].format(_quoted(field)))
        if rows := [feature.GetFID() for feature in layer]:
            job.feedback.warn(
                "'{name}' cannot hold all of the text in the field '{field}'. It is cut in {count} "
                "rows, the first being row {row}. Write a GeoPackage to keep it whole.",
                name=file_name,
                field=field,
                count=len(rows),
                row=rows[0],
            )
    layer.SetAttributeFilter(None)


def _defuse_formulas(dataset: gdal.Dataset) -> None:
    """Put an apostrophe before each cell that a spreadsheet would run as a formula."""
    layer = dataset.GetLayer(0)
    for column in map(_quoted, _text_fields(layer)):
        dataset.ExecuteSQL(
            f"UPDATE {_quoted(layer.GetName())} SET {column} = '''' || {column} "  # nosec B608
            f"WHERE ltrim({column}, '{BLANKS}') GLOB '[{FORMULA_STARTS}]*'"
        )
    starts = tuple(FORMULA_STARTS)
    _rename_fields(layer, lambda name: f"'{name}" if name.lstrip().startswith(starts) else name)


def _rename_fields(layer: ogr.Layer, renamed: Callable[[str], str]) -> None:
    for index, name in enumerate([field.name for field in layer.schema]):
        if renamed(name) != name:
            layer.AlterFieldDefn(index, ogr.FieldDefn(renamed(name)), ogr.ALTER_NAME_FLAG)


def _text_fields(layer: ogr.Layer) -> list[str]:
    return [field.name for field in layer.schema if field.type == ogr.OFTString]


def _quoted(identifier: str) -> str:
    return '"{}"'.format(identifier.replace('"', '""'))
