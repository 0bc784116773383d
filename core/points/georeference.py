"""The CRS and the unit of heights that a LAS header declares, in WKT or in GeoTIFF's keys."""

import re
import struct
from contextlib import suppress
from functools import lru_cache
from uuid import uuid4

import laspy
from osgeo import gdal

from ..errors import gdal_exceptions
from ..geometry.crs import (
    declared_vertical_unit,
    horizontal_crs,
    is_local,
    linear_unit,
    spatial_reference,
    with_code,
    wkt,
)
from ..raster.band import HEIGHT_UNITS

PROJECTION = "LASF_Projection"
WKT_RECORDS = ((PROJECTION, 4224), (PROJECTION, 2112), ("liblas", 2112))  # the first is WKT 2
KEYS, DOUBLES, TEXT = 34735, 34736, 34737  # the ids of LAS records, and of TIFF tags alike
ASCII, SHORT, DOUBLE = 2, 3, 12  # TIFF's types
GEOGRAPHIC_KEY, PROJECTED_KEY, HORIZONTAL_UNIT_KEY, VERTICAL_UNIT_KEY = 2048, 3072, 3076, 4099
UNIT_CODES = {9001: "metres", 9002: "feet", 9003: "US survey feet"}


def georeference(header: laspy.LasHeader, could_be_degrees: bool) -> tuple[str, float | None]:
    """Give the CRS or "", and the metres per unit of height or None. As in PDAL, WKT wins."""
    records = {
        (record.user_id, record.record_id): bytes(record.record_data_bytes())
        for record in (*header.vlrs, *(header.evlrs or ()))
        if record.user_id in (PROJECTION, "liblas")
    }
    keys = {}
    for directory in header.vlrs.get("GeoKeyDirectoryVlr"):
        keys.update({key.id: key.value_offset for key in directory.geo_keys})
    written = [_parsed(records.get(name, b"").decode(errors="replace")) for name in WKT_RECORDS]
    keyed, keyed_unit = "", None
    if keys:
        tags = [records.get((PROJECTION, tag), b"") for tag in (KEYS, DOUBLES, TEXT)]
        keyed, keyed_unit = _from_keys(*tags)
    # GDAL drops a unit key that differs from the vertical CRS, but that is how American surveys
    # say NAVD88 in feet.
    if unit := UNIT_CODES.get(keys.get(VERTICAL_UNIT_KEY, 0)):
        keyed_unit = HEIGHT_UNITS[unit]
    height_unit = next(filter(None, map(declared_vertical_unit, written)), keyed_unit)

    # A bare code still counts where GDAL drops it for a wrong or missing model type.
    codes = [_parsed(f"EPSG:{keys[key]}") for key in (PROJECTED_KEY, GEOGRAPHIC_KEY) if key in keys]
    for crs in (*written, keyed, *codes):
        if crs and not is_local(crs) and (could_be_degrees or linear_unit(crs)):
            return crs, height_unit
    if unit := UNIT_CODES.get(keys.get(HORIZONTAL_UNIT_KEY, 0)):
        return f'LOCAL_CS["unknown",UNIT["{unit}",{HEIGHT_UNITS[unit]}]]', height_unit
    return next(filter(is_local, written), ""), height_unit


@lru_cache(maxsize=64)
@gdal_exceptions()
def _parsed(text: str) -> str:
    """Give the WKT of a record, or "" if it is empty or garbled."""
    text = text.partition("\0")[0].strip()
    # GDAL would take other text for the name of a file or an address.
    with suppress(RuntimeError), gdal.quiet_errors():
        if re.fullmatch(r"EPSG:\d+", text):
            return wkt(text)
        if re.match(r"[A-Za-z_]+\s*\[", text) and spatial_reference(text):
            return text
    return ""


@lru_cache(maxsize=64)
@gdal_exceptions()
def _from_keys(keys: bytes, doubles: bytes, text: bytes) -> tuple[str, float | None]:
    """Give the horizontal CRS and the unit of heights, as GDAL reads these keys in a GeoTIFF."""
    path = f"/vsimem/{uuid4().hex}.tif"
    gdal.FileFromMemBuffer(path, _tiff_with(keys, doubles, text))
    try:
        with (
            gdal.config_option("GTIFF_REPORT_COMPD_CS", "YES"),
            gdal.ExceptionMgr(useExceptions=False),
            gdal.quiet_errors(),
            gdal.Open(path) as dataset,
        ):
            crs = dataset.GetProjection()
    finally:
        gdal.Unlink(path)
    return with_code(horizontal_crs(crs)), declared_vertical_unit(crs)


def _tiff_with(keys: bytes, doubles: bytes, text: bytes) -> bytes:
    """Build a TIFF of one cell that carries the three GeoTIFF tags."""
    # Width, height, bits, black is zero, and the offset and length of the only strip.
    image = {256: 1, 257: 1, 258: 8, 262: 1, 273: 8, 279: 1}
    tags = [struct.pack("<HHII", tag, SHORT, 1, value) for tag, value in image.items()]
    body = b""
    for tag, kind, size, values in (
        (KEYS, SHORT, 2, keys),
        (DOUBLES, DOUBLE, 8, doubles),
        (TEXT, ASCII, 1, text.replace(b"\0", b"|")),  # LAS ends its strings with zeros
    ):
        padded = values + bytes(8)  # TIFF takes four bytes or fewer for the value, not its offset
        tags.append(struct.pack("<HHII", tag, kind, len(padded) // size, 8 + len(body)))
        body += padded
    directory = struct.pack("<H", len(tags)) + b"".join(tags) + bytes(4)
    return b"II*\0" + struct.pack("<I", 8 + len(body)) + body + directory
