"""The register's geometries as they are stored, and new ones in the same type."""

from collections.abc import Sequence

import numpy as np
import scipy
import shapely
from osgeo import ogr

from ...vectors import Features, Layer
from ...vectors.wkb import (
    MULTIPOLYGON,
    PLAIN,
    POLYGON,
    WITH_Z,
    kind_of,
    ogr_type,
    wkb_of,
)

CURVE_POLYGON, MULTI_SURFACE = 10, 12  # as WKB numbers them
SURFACES = {POLYGON, MULTIPOLYGON, CURVE_POLYGON, MULTI_SURFACE}


def stored_geometries(layer: Layer, features: Features) -> list[bytes | None]:
    """Give the WKB of the features with the arcs and M values that reading leaves out."""
    stored = {identifier: wkb for identifier, wkb, _ in layer.records(False)}
    geometries = []
    for identifier, plain in zip(features.ids, features.geometries, strict=True):
        wkb = stored.get(identifier)
        if wkb and wkb[:5] not in PLAIN:
            wkb = wkb_of(ogr.CreateGeometryFromWkb(wkb))
        geometries.append(wkb if wkb and kind_of(wkb) % WITH_Z in SURFACES else plain)
    return geometries


def kind_holding(geometries: Sequence[bytes | None]) -> int:
    """Give the simplest type of layer that holds all of these without loss. 0 is any."""
    kinds = {kind_of(wkb) for wkb in geometries if wkb}
    flat = {kind % WITH_Z for kind in kinds}
    has_z, has_m = (any(kind // WITH_Z & bit for kind in kinds) for bit in (1, 2))
    is_multi = bool(flat & {MULTIPOLYGON, MULTI_SURFACE})
    if flat - SURFACES:
        simplest = 0
    elif flat & {CURVE_POLYGON, MULTI_SURFACE}:
        simplest = MULTI_SURFACE if is_multi else CURVE_POLYGON
    else:
        simplest = MULTIPOLYGON if is_multi else POLYGON
    return simplest + WITH_Z * (has_z + 2 * has_m)


def as_kind(wkb: bytes | None, kind: int) -> bytes | None:
    """Give a geometry as one of a layer's `kind`, with the same coordinates."""
    if not wkb or kind_of(wkb) == kind or not kind % WITH_Z:
        return wkb
    return wkb_of(ogr.ForceTo(ogr.CreateGeometryFromWkb(wkb), ogr_type(kind)))


def with_z_of(shape: shapely.Geometry, model: shapely.Geometry) -> shapely.Geometry:
    """Give each corner of a flat shape the lowest Z of the model's nearest corner, if it has Z."""
    if not model.has_z:
        return shape
    corners = shapely.get_coordinates(model, include_z=True)
    corners = corners[np.argsort(corners[:, 2])]
    places, lowest = np.unique(corners[:, :2], axis=0, return_index=True)
    points = shapely.get_coordinates(shape)
    z = corners[lowest[scipy.spatial.KDTree(places).query(points)[1]], 2]
    return shapely.set_coordinates(shapely.force_3d(shape), np.column_stack([points, z]))
