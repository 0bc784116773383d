"""Read a layer with GDAL alone, and give the values that QGIS would."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr

from ..errors import InputError, gdal_exceptions
from .wkb import as_multipolygon, wkb_of

Record = tuple[int, bytes | None, Sequence[object]]  # a feature's id, its WKB and its values
PYTHON_TYPES = {
    ogr.OFTReal: float,
    ogr.OFTInteger: int,
    ogr.OFTInteger64: int,
    ogr.OFTDate: date,
    ogr.OFTDateTime: datetime,
}
LISTS = (ogr.OFTIntegerList, ogr.OFTInteger64List, ogr.OFTRealList, ogr.OFTStringList)


def unreadable(name: str, cause: object) -> InputError:
    """Give the error for a layer on which GDAL has failed."""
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
        encoding = declared_encoding(layer)
        if not encoding or any(each.upper().startswith("ENCODING=") for each in options):
            yield layer
            return
    # Within QGIS, GDAL is set to leave a shapefile's text as bytes unless it is given an encoding.
    with opened_layer(path, layer_name, [*options, f"ENCODING={encoding}"]) as layer:
        yield layer


def declared_encoding(layer: ogr.Layer) -> str:
    """Give the encoding that a shapefile names, or "" for any other layer."""
    about = layer.GetMetadata("SHAPEFILE")
    return about.get("ENCODING_FROM_CPG") or about.get("ENCODING_FROM_LDID", "")


def fields_of(layer: ogr.Layer) -> dict[str, type]:
    """Give the type of each field, after any key column. A name that repeats gets a number."""
    fields: dict[str, type] = {layer.GetFIDColumn(): int} if _has_own_key(layer) else {}
    for definition in layer.schema:
        name, number = definition.name, 0
        while name in fields:
            number += 1
            name = f"{definition.name}_{number}"
        is_flag = (definition.type, definition.GetSubType()) == (ogr.OFTInteger, ogr.OFSTBoolean)
        fields[name] = bool if is_flag else PYTHON_TYPES.get(definition.type, str)
    return fields


def _has_own_key(layer: ogr.Layer) -> bool:
    """Tell whether the ids have a column that is not among GDAL's fields, as in a GeoPackage."""
    key = layer.GetFIDColumn()
    return bool(key) and layer.GetLayerDefn().GetFieldIndex(key) < 0


@gdal_exceptions()
def read_records(
    path: Path, layer_name: str | None, options: Sequence[str], with_values: bool
) -> list[Record]:
    """Read every feature, with or without a value for each of `fields_of`."""
    records: list[Record] = []
    with opened_layer(path, layer_name, options) as layer:
        readers = list(map(_reader_of, layer.schema)) if with_values else []
        with_key = with_values and _has_own_key(layer)
        is_shapefile = "SHAPEFILE" in (layer.GetMetadataDomainList() or ())
        for feature in layer:
            row = [read(feature, column) for column, read in enumerate(readers)]
            if with_key:
                row.insert(0, feature.GetFID())
            wkb = wkb_of(feature.geometry())
            if wkb and is_shapefile:  # whose polygons may have several parts, whatever it declares
                wkb = as_multipolygon(wkb)
            records.append((feature.GetFID(), wkb, row))
    return records


def json_text(value: object) -> str:
    """Give a list or a dictionary as the text that stands for it in a row."""
    return json.dumps(value, default=str, ensure_ascii=False, sort_keys=True)


def _reader_of(definition: ogr.FieldDefn) -> Callable[[ogr.Feature, int], object]:
    """Give what reads a field: times as ISO text, lists as JSON, bytes as hexadecimal digits."""
    convert: Callable[[Any], object]
    if definition.type == ogr.OFTDate:
        convert = _iso_date
    elif definition.type in (ogr.OFTTime, ogr.OFTDateTime):
        convert = _iso_time
    elif definition.type == ogr.OFTBinary:
        convert = str.lower
    elif definition.type in LISTS:
        convert = json_text
    elif definition.GetSubType() == ogr.OFSTJSON:
        convert = _tidy_json
    else:
        return ogr.Feature.GetField

    def read(feature: ogr.Feature, column: int) -> object:
        value = feature.GetField(column)
        return None if value is None else convert(value)

    return read


def _iso_date(text: str) -> str:
    return text.replace("/", "-")


def _iso_time(text: str) -> str:
    """Write a time as Qt does, with milliseconds.

    >>> _iso_time("03:04:05"), _iso_time("2026/01/02 03:04:05.250+0530")
    ('03:04:05.000', '2026-01-02T03:04:05.250+05:30')
    """
    time, zone = re.split(r"(?=[+-]\d+$)|$", text, maxsplit=1)
    if "." not in time:
        time += ".000"
    if zone == "+00":
        zone = "Z"
    elif zone:
        zone = f"{zone[:3]}:{zone[3:] or '00'}"
    return _iso_date(time).replace(" ", "T") + zone


def _tidy_json(text: str) -> object:
    try:
        value = json.loads(text)
    except ValueError:
        return text
    return json_text(value) if isinstance(value, list | dict) else value
