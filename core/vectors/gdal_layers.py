"""Read a layer with GDAL alone, and give the values that QGIS would."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import date, datetime
from pathlib import Path

from osgeo import gdal, ogr

from ..errors import InputError, gdal_exceptions
from .wkb import wkb_of

Record = tuple[int, bytes | None, Sequence[object]]  # a feature's id, its WKB and its values
FIELD_KINDS = {
    ogr.OFTReal: float,
    ogr.OFTInteger: int,
    ogr.OFTInteger64: int,
    ogr.OFTDate: date,
    ogr.OFTDateTime: datetime,
}


def unreadable(name: str, cause: object) -> InputError:
    return InputError(
        "'{name}' cannot be read. It may be damaged or cut short: copy or export it again. "
        "({cause})",
        name=name,
        cause=str(cause),
    )


@contextmanager
def opened_layer(
    path: Path, layer_name: str | None, options: Sequence[str] = ()
) -> Iterator[ogr.Layer]:
    """Open the named layer of a file, or else its first."""
    prefix = {".txt": "CSV:", ".zip": "/vsizip/"}.get(path.suffix.lower(), "")
    with gdal.OpenEx(f"{prefix}{path}", gdal.OF_VECTOR, open_options=list(options)) as dataset:
        layer = dataset.GetLayerByName(layer_name) if layer_name else dataset.GetLayer(0)
        if layer is None:
            raise InputError(
                "'{name}' holds no such layer. Its layers are: {layers}.",
                name=path.name,
                layers=", ".join(
                    dataset.GetLayer(n).GetName() for n in range(dataset.GetLayerCount())
                ),
            )
        yield layer


def field_type(definition: ogr.FieldDefn) -> type:
    if definition.GetSubType() == ogr.OFSTBoolean:
        return bool
    return FIELD_KINDS.get(definition.type, str)


@gdal_exceptions()
def read_records(
    opened: Callable[[], AbstractContextManager[ogr.Layer]], with_values: bool
) -> list[Record]:
    records: list[Record] = []
    with opened() as layer:
        kinds = [each.type for each in layer.schema] if with_values else []
        for feature in layer:
            row = [_value_of(feature, column, kind) for column, kind in enumerate(kinds)]
            records.append((feature.GetFID(), wkb_of(feature.geometry()), row))
    return records


def _value_of(feature: ogr.Feature, column: int, kind: int) -> object:
    """Give dates as ISO text, lists as JSON and bytes as hexadecimal digits, as QGIS's do."""
    value = feature.GetField(column)
    if value is not None and kind in (ogr.OFTDate, ogr.OFTDateTime):
        return value.replace("/", "-").replace(" ", "T")
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list) else value
