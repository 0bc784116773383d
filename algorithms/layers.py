"""QGIS layers as plain values, with what the user has set on them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProcessingFeatureSource,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVariantUtils,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, QMetaType, Qt, QTime

from ..core.errors import InputError
from ..core.publish import Location, layer_names
from ..core.raster import Raster
from ..core.raster.reading import Band
from ..core.vectors import Layer
from ..core.vectors.gdal_layers import Record, json_text, read_records

FIELD_TYPES: dict[int, type] = {
    QMetaType.Type.Bool: bool,
    QMetaType.Type.Int: int,
    QMetaType.Type.UInt: int,
    QMetaType.Type.LongLong: int,
    QMetaType.Type.ULongLong: int,
    QMetaType.Type.Double: float,
    QMetaType.Type.QDate: date,
    QMetaType.Type.QDateTime: datetime,
}
PLAIN = {str, int, float, bool}


def wkt_of(crs: QgsCoordinateReferenceSystem) -> str:
    """Give a CRS as WKT, or "" if it is not valid."""
    return crs.toWkt(Qgis.CrsWktVariant.PreferredGdal) if crs.isValid() else ""


def _location_of(layer: QgsMapLayer) -> Location | None:
    """Give the file and the layer in it that QGIS reads, or None if it reads no file."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    if not parts.get("path"):
        return None
    path, position = Path(parts["path"]), parts.get("layerId") or 0
    name = parts.get("layerName") or next(iter(layer_names(path)[position:]), None)
    return Location(path, name)


def _locations_of(layers: Iterable[QgsMapLayer]) -> list[Location]:
    return list(filter(None, map(_location_of, layers)))


def raster_of(layer: QgsRasterLayer) -> Raster:
    """Describe a raster layer, with the CRS and the nodata values that are set on it."""
    if layer.providerType() != "gdal":
        raise InputError(
            "'{name}' is a web or virtual layer, whose values cannot be read. "
            "Export it to a GeoTIFF first.",
            name=layer.name(),
        )
    registry = QgsProviderRegistry.instance()
    parts = registry.decodeUri("gdal", layer.source())
    options = tuple(parts.pop("openOptions", ()))
    raster = Raster.open(registry.encodeUri("gdal", parts), layer.name(), options)
    if layer.crs().isValid() and layer.crs() != layer.dataProvider().crs():
        raster = raster.with_crs(wkt_of(layer.crs()))
    return replace(raster, bands=tuple(_as_set_on(layer, band) for band in raster.bands))


def _as_set_on(layer: QgsRasterLayer, band: Band) -> Band:
    """Give a band the user's nodata, which QGIS holds scaled and with NaN for an open end."""
    provider = layer.dataProvider()
    ranges = list(band.nodata if provider.useSourceNoDataValue(band.number) else ())
    for each in provider.userNoDataValues(band.number):
        ends = (max(-math.inf, each.min()), min(math.inf, each.max()))
        low, high = sorted((end - band.offset) / band.scale for end in ends)
        ranges.append((low, high))
    return replace(band, nodata=tuple(ranges))


def layer_of(source: QgsProcessingFeatureSource, layer: QgsVectorLayer) -> Layer:
    """Describe a source of all or some features of a layer."""
    origin = _location_of(layer)
    joined = [join.joinLayer() for join in layer.vectorJoins() if join.joinLayer()]
    read_by_gdal = _locations_of(each for each in (layer, *joined) if each.providerType() == "ogr")
    return Layer(
        source.sourceName(),
        wkt_of(source.sourceCrs()),
        {each.name(): FIELD_TYPES.get(each.type(), str) for each in source.fields()},
        partial(_records, source, read_by_gdal),
        origin.path if origin else None,
        origin.layer if origin else None,
        joined=_locations_of(joined),
        is_spatial=layer.isSpatial(),
        differs_from_file=bool(layer.subsetString()) or layer.isModified(),
    )


def _records(
    source: QgsProcessingFeatureSource, files: list[Location], with_values: bool
) -> Iterator[Record]:
    """Yield the features of a source, and raise if one of the `files` behind it is damaged."""
    unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks  # we repair them
    features = source.getFeatures(QgsFeatureRequest(), unchecked)
    gdal.ErrorReset()
    for feature in features:
        geometry = feature.geometry()
        given = feature.attributes() if with_values else ()
        row = [each if type(each) in PLAIN else _plain_value(each) for each in given]
        yield feature.id(), None if geometry.isEmpty() else geometry.asWkb().data(), row
    # Where GDAL fails, QGIS only ends the layer early or leaves out geometries. A join may
    # leave a harmless error too, so GDAL alone reads the files again, and raises for a real one.
    if gdal.GetLastErrorType() >= gdal.CE_Failure:
        for file in files:
            read_records(file.path, file.layer, (), with_values=False)


def _plain_value(value: Any) -> object:
    """Give a Qt value as None or as text, in the form that `gdal_layers` gives too."""
    if QgsVariantUtils.isNull(value):
        return None
    if isinstance(value, QDate | QDateTime | QTime):
        return value.toString(Qt.DateFormat.ISODateWithMs)
    if isinstance(value, QByteArray):
        return bytes(value).hex()
    return json_text(value) if isinstance(value, list | dict) else value
