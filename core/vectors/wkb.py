"""Geometries of any type, as the plain points, lines and polygons that the methods work on."""

import struct
from collections.abc import Iterable, Iterator

from osgeo import ogr

from ..errors import gdal_exceptions

ARC_STEP = 1.0  # degrees: a circle of such chords is within 0.01 % of its area
POINT, POLYGON, MULTIPOINT, MULTIPOLYGON = 1, 3, 4, 6  # as WKB numbers them
WITH_Z = 1000  # is added to those
PLAIN = {
    struct.pack("<bI", 1, kind + depth)
    for kind in (POINT, POLYGON, MULTIPOLYGON)
    for depth in (0, WITH_Z)
}


def kind_of(wkb: bytes) -> int:
    """Give the type of a plain geometry, as ISO WKB numbers it."""
    return int.from_bytes(wkb[1:5], "little")


def common_kind(geometries: Iterable[bytes | None]) -> int | None:
    """Give the type of a layer that holds all these: 0 is any, and None is a table without any."""
    kinds = {kind_of(wkb) for wkb in geometries if wkb}
    if not kinds:
        return None
    flat, depth = {kind % WITH_Z for kind in kinds}, WITH_Z if max(kinds) > WITH_Z else 0
    if flat == {POLYGON, MULTIPOLYGON}:
        return MULTIPOLYGON + depth
    return (flat.pop() if len(flat) == 1 else 0) + depth


def is_one_point(wkb: bytes) -> bool:
    kind = kind_of(wkb) % WITH_Z
    return kind == POINT or (kind == MULTIPOINT and int.from_bytes(wkb[5:9], "little") == 1)


def is_polygonal(wkb: bytes | None) -> bool:
    return wkb is not None and kind_of(wkb) % WITH_Z in (POLYGON, MULTIPOLYGON)


def as_multipolygon(wkb: bytes) -> bytes:
    kind = kind_of(wkb)
    if kind % WITH_Z != POLYGON:
        return wkb
    return struct.pack("<bII", 1, kind - POLYGON + MULTIPOLYGON, 1) + wkb


def plain_wkb(wkb: bytes | None) -> bytes | None:
    """Give a geometry with straight edges and without M, as ISO WKB. Z is kept.

    What encloses ground becomes polygons: solids, meshes, closed lines, and the polygons of a
    collection without its stray lines. An empty geometry is None.
    """
    if not wkb or wkb[:5] in PLAIN:
        return wkb or None
    with gdal_exceptions():
        geometry = ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry(ARC_STEP)
        geometry.SetMeasured(False)
        if geometry.IsEmpty():
            return None
        return bytes((_enclosed(geometry) or geometry).ExportToIsoWkb(ogr.wkbNDR))


def _enclosed(geometry: ogr.Geometry) -> ogr.Geometry | None:
    """Give the ground that a geometry encloses, if there is any."""
    if geometry.GetGeometryName() in ("POLYGON", "MULTIPOLYGON"):
        return geometry
    parts = list(_parts(geometry))
    polygons = [part for part in parts if part.GetDimension() == 2]
    if not polygons:
        return _inside([part for part in parts if _is_closed(part)])
    together = ogr.Geometry(ogr.wkbMultiPolygon)
    for polygon in polygons:
        together.AddGeometry(ogr.ForceToPolygon(polygon))
    return together


def _parts(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    if geometry.GetGeometryName() in ("POINT", "LINESTRING", "POLYGON", "TRIANGLE"):
        yield geometry
    else:
        for part in geometry:
            yield from _parts(part)


def _is_closed(part: ogr.Geometry) -> bool:
    count = part.GetPointCount()
    return count > 3 and part.GetPoint_2D(0) == part.GetPoint_2D(count - 1)


def _inside(rings: list[ogr.Geometry]) -> ogr.Geometry | None:
    """Give what closed lines enclose. A line inside another is a hole."""
    inside = None
    for polygon in map(ogr.ForceToPolygon, rings):
        inside = (
            polygon if inside is None else inside.MakeValid().SymDifference(polygon.MakeValid())
        )
    return inside
