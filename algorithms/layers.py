"""QGIS layers as plain values, with what the user has set on them."""

import json
import math
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingFeatureSource,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVariantUtils,
)
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, QMetaType, Qt, QTime

from ..core.engine import Job
from ..core.errors import InputError
from ..core.publish import Place, layer_names
from ..core.raster import Band, Raster
from ..core.vectors import Features, missing_field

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
PLAIN_SHAPES = {Qgis.WkbType.Point, Qgis.WkbType.Polygon, Qgis.WkbType.MultiPolygon}


def wkt_of(crs: QgsCoordinateReferenceSystem) -> str:
    return crs.toWkt(Qgis.CrsWktVariant.PreferredGdal) if crs.isValid() else ""


def place_of(layer: QgsMapLayer) -> Place | None:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    if not parts.get("path"):
        return None
    path = Path(parts["path"])
    return Place(
        path,
        parts.get("layerName") or next(iter(layer_names(path)[parts.get("layerId") or 0 :]), None),
    )


def raster_of(layer: QgsRasterLayer) -> Raster:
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
    """QGIS holds the user's nodata as scaled values, and an open end as NaN."""
    provider = layer.dataProvider()
    ranges = list(band.nodata if provider.useSourceNoDataValue(band.number) else ())
    for each in provider.userNoDataValues(band.number):
        ends = (max(-math.inf, each.min()), min(math.inf, each.max()))
        low, high = sorted((end - band.offset) / band.scale for end in ends)
        ranges.append((low, high))
    return replace(band, nodata=tuple(ranges))


class Unread:
    """A layer's features, which any thread may read. Made on the main thread."""

    def __init__(
        self, source: QgsProcessingFeatureSource, field: str, keep_fields: bool, default_crs: str
    ) -> None:
        self.name, self.crs = source.sourceName(), wkt_of(source.sourceCrs()) or default_crs
        self.column = source.fields().lookupField(field) if field else None
        if self.column is not None and self.column < 0:
            raise missing_field(self.name, field, source.fields().names())
        self.fields = {
            each.name(): FIELD_TYPES.get(each.type(), str)
            for each in source.fields()
            if keep_fields
        }
        self.source = source

    def read(self, job: Job | None = None) -> Features:
        geometries, values, rows, ids, column = [], [], [], [], self.column
        unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks  # we repair them
        for feature in self.source.getFeatures(QgsFeatureRequest(), unchecked):
            geometries.append(_plain_wkb(feature.geometry()))
            if column is not None:
                values.append(_plain_value(feature[column]))
            given = feature.attributes() if self.fields else ()
            rows.append([each if type(each) in PLAIN else _plain_value(each) for each in given])
            ids.append(feature.id())
            if job and not len(rows) % 4096:
                job.advance(0)
        labels = None if column is None else values
        return Features(self.name, self.crs, geometries, labels, self.fields, rows, ids)


def _plain_value(value: Any) -> object:
    if QgsVariantUtils.isNull(value):
        return None
    if isinstance(value, QDate | QDateTime | QTime):
        return value.toString(Qt.DateFormat.ISODateWithMs)
    if isinstance(value, QByteArray):
        return bytes(value).hex()
    return (
        json.dumps(value, default=str, ensure_ascii=False)
        if isinstance(value, list | dict)
        else value
    )


def _plain_wkb(geometry: QgsGeometry) -> bytes | None:
    if geometry.isEmpty():
        return None
    if geometry.wkbType() not in PLAIN_SHAPES:
        geometry.convertToStraightSegment()
        geometry.get().dropZValue()
        geometry.get().dropMValue()
    return geometry.asWkb().data()
