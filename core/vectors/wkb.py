"""Geometries of any type, as the plain points, lines and polygons that the methods work on."""

import struct
from collections.abc import Iterable, Iterator
from functools import reduce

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


def ogr_type(kind: int) -> int:
    """Give OGR's number for a type as ISO WKB numbers it, in which 2000 is added for M."""
    measures, flat = divmod(kind, WITH_Z)
    return ogr.GT_SetModifier(flat, measures % 2, measures // 2)


def common_kind(geometries: Iterable[bytes | None]) -> int | None:
    """Give the type of a layer that holds all these: 0 is any, and None is a table without any."""
    kinds = {kind_of(wkb) for wkb in geometries if wkb}
    if not kinds:
        return None
    flat = {kind % WITH_Z for kind in kinds}
    depth = WITH_Z if max(kinds) > WITH_Z else 0
    if flat == {POLYGON, MULTIPOLYGON}:
        return MULTIPOLYGON + depth
    return (flat.pop() if len(flat) == 1 else 0) + depth


def is_one_point(wkb: bytes) -> bool:
    """Tell whether a geometry is a point, or a multipoint of one."""
    kind = kind_of(wkb) % WITH_Z
    return kind == POINT or (kind == MULTIPOINT and int.from_bytes(wkb[5:9], "little") == 1)


def is_polygonal(wkb: bytes | None) -> bool:
    return wkb is not None and kind_of(wkb) % WITH_Z in (POLYGON, MULTIPOLYGON)


def as_multipolygon(wkb: bytes) -> bytes:
    """Give a polygon as a multipolygon of one, and any other geometry as it is."""
    kind = kind_of(wkb)
    if kind % WITH_Z != POLYGON:
        return wkb
    return struct.pack("<bII", 1, kind - POLYGON + MULTIPOLYGON, 1) + wkb


def plain_wkb(wkb: bytes | None) -> bytes | None:
    """Give a geometry with straight edges and without M, as ISO WKB. Z is kept.

    Solids and meshes become polygons, and a collection with polygons loses its stray lines. An
    empty geometry is None.
    """
    if not wkb or wkb[:5] in PLAIN:
        return wkb or None
    with gdal_exceptions():
        geometry = ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry(ARC_STEP)
        geometry.SetMeasured(False)
        return wkb_of(_polygons_in(geometry) or geometry)


@gdal_exceptions()
def are_closed_lines(geometries: Iterable[bytes | None]) -> bool:
    """Tell whether plain geometries are nothing but lines that end where they begin."""
    shapes = map(ogr.CreateGeometryFromWkb, filter(None, geometries))
    return all(_is_closed(part) for shape in shapes for part in _parts(shape))


def filled(wkb: bytes | None) -> bytes | None:
    """Give what the closed lines of a plain geometry enclose, or else the geometry as it is.

    A line inside another is a hole.
    """
    if not wkb or wkb[:5] in PLAIN:
        return wkb
    with gdal_exceptions():
        lines = ogr.CreateGeometryFromWkb(wkb)
        polygons = [ogr.ForceToPolygon(part) for part in _parts(lines) if _is_closed(part)]
        if not polygons:
            return wkb
        return wkb_of(reduce(lambda a, b: a.MakeValid().SymDifference(b.MakeValid()), polygons))


def wkb_of(geometry: ogr.Geometry | None) -> bytes | None:
    """Give ISO WKB, or None for a geometry that is missing or empty."""
    if geometry is None or geometry.IsEmpty():
        return None
    return bytes(geometry.ExportToIsoWkb(ogr.wkbNDR))


def _polygons_in(geometry: ogr.Geometry) -> ogr.Geometry | None:
    """Give the faces of a geometry as polygons, or None if it has none."""
    if geometry.GetGeometryName() in ("POLYGON", "MULTIPOLYGON"):
        return geometry
    together = ogr.Geometry(ogr.wkbMultiPolygon)
    for part in _parts(geometry):
        if part.GetDimension() == 2:
            together.AddGeometry(ogr.ForceToPolygon(part))
    return None if together.IsEmpty() else together


def _parts(geometry: ogr.Geometry) -> Iterator[ogr.Geometry]:
    if geometry.GetGeometryName() in ("POINT", "LINESTRING", "POLYGON", "TRIANGLE"):
        yield geometry
    else:
        for part in geometry:
            yield from _parts(part)


def _is_closed(part: ogr.Geometry) -> bool:
    count = part.GetPointCount()
    return count > 3 and part.GetPoint_2D(0) == part.GetPoint_2D(count - 1)
