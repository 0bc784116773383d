"""Coordinate systems, held as WKT. The empty string is no CRS, with coordinates in metres."""

from functools import lru_cache

import numpy as np
from osgeo import osr

from .errors import gdal_exceptions


@gdal_exceptions()
def spatial_reference(crs: str) -> osr.SpatialReference | None:
    if not crs:
        return None
    reference = osr.SpatialReference()
    reference.SetFromUserInput(crs)
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


def wkt(crs: str) -> str:
    reference = spatial_reference(crs)
    return reference.ExportToWkt() if reference else ""


def _horizontal(crs: str) -> osr.SpatialReference | None:
    reference = spatial_reference(crs)
    if reference is not None and reference.IsCompound():
        reference.StripVertical()
    return reference


@lru_cache(maxsize=64)
@gdal_exceptions()
def same_crs(first: str, second: str) -> bool:
    """Whether coordinates mean the same in both. No CRS, or a local one, agrees with any."""
    one, other = _horizontal(first), _horizontal(second)
    return (
        one is None or other is None or bool(one.IsLocal() or other.IsLocal() or one.IsSame(other))
    )


@lru_cache(maxsize=64)
@gdal_exceptions()
def is_local(crs: str) -> bool:
    """Whether it has a unit, but no place on the Earth."""
    reference = _horizontal(crs)
    return reference is not None and bool(reference.IsLocal())


@gdal_exceptions()
def transform_points(points: np.ndarray, source: str, target: str) -> np.ndarray:
    """Points of shape (n, 2) in another CRS; infinite where they have no place in it."""
    if same_crs(source, target) or not len(points):
        return points
    transformation = osr.CoordinateTransformation(_horizontal(source), _horizontal(target))
    with osr.ExceptionMgr(useExceptions=False):
        return np.array(transformation.TransformPoints(points))[:, :2]


@lru_cache(maxsize=64)
@gdal_exceptions()
def linear_unit(crs: str) -> float | None:
    """Metres per map unit, or None where the unit is an angle."""
    reference = _horizontal(crs)
    if reference is None:
        return 1.0
    return None if reference.IsGeographic() else float(reference.GetLinearUnits())


@gdal_exceptions()
def vertical_unit(crs: str) -> float:
    """Metres per unit of height: the vertical CRS's unit, else the map's, else the metre."""
    reference = spatial_reference(crs)
    if reference is not None and reference.IsVertical():
        return float(reference.GetTargetLinearUnits("VERT_CS"))
    return linear_unit(crs) or 1.0


@gdal_exceptions()
def true_positions(points: np.ndarray, crs: str) -> np.ndarray:
    """Map points as (n, 3) positions in metres, between which short distances are true."""
    reference = _horizontal(crs)
    if reference is None or not (reference.IsProjected() or reference.IsGeographic()):
        return np.column_stack([points, np.zeros(len(points))]) * (linear_unit(crs) or 1.0)
    geographic = reference.CloneGeogCS()
    angles = transform_points(points, crs, geographic.ExportToWkt())
    longitude, latitude = angles.T * geographic.GetAngularUnits()
    squashed = (geographic.GetSemiMinor() / geographic.GetSemiMajor()) ** 2
    radius = geographic.GetSemiMajor() / np.sqrt(1 - (1 - squashed) * np.sin(latitude) ** 2)
    return np.column_stack(
        [
            radius * np.cos(latitude) * np.cos(longitude),
            radius * np.cos(latitude) * np.sin(longitude),
            radius * squashed * np.sin(latitude),
        ]
    )
