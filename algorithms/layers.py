"""QGIS layers as plain values, with what the user has set on them."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import cache, partial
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

from ..core.engine import Feedback
from ..core.errors import CancelledError, InputError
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


class _Column(Sequence[Any]):
    """Read at its first use, on the algorithm's thread: a large layer freezes no window."""

    def __init__(self, read: Callable[[], tuple[list[Any], ...]], place: int) -> None:
        self.read, self.place = read, place

    def __len__(self) -> int:
        return len(self.read()[self.place])

    def __getitem__(self, index: Any) -> Any:
        return self.read()[self.place][index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.read()[self.place])


def features_of(
    source: QgsProcessingFeatureSource, field: str, keep_fields: bool, crs: str, feedback: Feedback
) -> Features:
    """`crs` is for a layer that has none."""
    name, column = source.sourceName(), source.fields().lookupField(field) if field else None
    if column is not None and column < 0:
        raise missing_field(name, field, source.fields().names())
    fields = {
        each.name(): FIELD_TYPES.get(each.type(), str) for each in source.fields() if keep_fields
    }
    read = cache(partial(_read_all, source, column, keep_fields, feedback))
    geometries, values, rows, ids = (_Column(read, place) for place in range(4))
    crs = wkt_of(source.sourceCrs()) or crs
    return Features(name, crs, geometries, values if field else None, fields, rows, ids)


def _read_all(
    source: QgsProcessingFeatureSource, column: int | None, keep_fields: bool, feedback: Feedback
) -> tuple[list[Any], ...]:
    geometries, values, rows, ids = [], [], [], []
    unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks  # we repair them
    for feature in source.getFeatures(QgsFeatureRequest(), unchecked):
        geometries.append(_plain_wkb(feature.geometry()))
        if column is not None:
            values.append(_plain_value(feature[column]))
        given = feature.attributes() if keep_fields else ()
        rows.append([each if type(each) in PLAIN else _plain_value(each) for each in given])
        ids.append(feature.id())
        if not len(ids) % 4096 and feedback.cancelled():
            raise CancelledError
    if any("\N{REPLACEMENT CHARACTER}" in each for each in values if isinstance(each, str)):
        feedback.warn(
            "Some classes of '{name}' are garbled. Set the encoding in the layer's properties.",
            name=source.sourceName(),
        )
    return geometries, values, rows, ids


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
