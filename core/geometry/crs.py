"""Coordinate systems, held as WKT. The empty string is no CRS, with coordinates in metres."""

from functools import lru_cache

import numpy as np
from osgeo import osr

from ..errors import gdal_exceptions

SAME_POSITION = 0.02  # m


@gdal_exceptions()
def spatial_reference(crs: str) -> osr.SpatialReference | None:
    """Parse a CRS in any of GDAL's spellings, with x before y. Give None for no CRS."""
    if not crs:
        return None
    reference = osr.SpatialReference()
    reference.SetFromUserInput(crs)
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


def wkt(crs: str) -> str:
    """Give a CRS in any of GDAL's spellings as WKT."""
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
    """Tell whether coordinates mean the same in both. No CRS, or a local one, agrees with any."""
    one, other = _horizontal(first), _horizontal(second)
    if one is None or other is None:
        return True
    return bool(one.IsLocal() or other.IsLocal() or one.IsSame(other))


@gdal_exceptions()
def horizontal_crs(crs: str) -> str:
    """Give a CRS without its vertical part."""
    reference = _horizontal(crs)
    return reference.ExportToWkt() if reference else ""


@gdal_exceptions()
def crs_name(crs: str) -> str:
    """Give the name of the horizontal CRS for a message, with its code if it has one."""
    reference = _horizontal(crs)
    if reference is None:
        return ""
    name, code = reference.GetName(), reference.GetAuthorityCode(None)
    return f"{name} ({reference.GetAuthorityName(None)}:{code})" if code else str(name)


@lru_cache(maxsize=64)
@gdal_exceptions()
def equivalent_crs(first: str, second: str) -> bool:
    """Tell whether two are the same but for rounded parameters or an unnamed datum."""
    one, other = _horizontal(first), _horizontal(second)
    if one is None or other is None or same_crs(first, second):
        return True
    datums = {each.GetAuthorityCode("GEOGCS") for each in (one, other)} - {None}
    origin = [one.GetProjParm(name) for name in ("false_easting", "false_northing")]
    points = origin + np.array([[1, 2], [-3, 5]]) * (10 if one.IsGeographic() else 10_000)
    with np.errstate(invalid="ignore"):
        apart = np.abs(true_positions(points, first) - true_positions(points, second))
    return len(datums) < 2 and bool((apart < SAME_POSITION).all())


@gdal_exceptions()
def with_code(crs: str) -> str:
    """Give the registered CRS that a spelt-out projection amounts to, or else the same."""
    reference = spatial_reference(crs)
    if reference is None or not reference.IsProjected() or reference.GetAuthorityCode(None):
        return crs
    reference.SetProjCS("unknown")  # a name would limit the search to its namesakes
    for match, confidence in reference.FindMatches():
        if confidence >= 70 and equivalent_crs(crs, match.ExportToWkt()):
            return match.ExportToWkt()
    return crs


@lru_cache(maxsize=64)
@gdal_exceptions()
def is_local(crs: str) -> bool:
    """Tell whether a CRS has a unit, but no position on the Earth."""
    reference = _horizontal(crs)
    return reference is not None and bool(reference.IsLocal())


@gdal_exceptions()
def transform_points(points: np.ndarray, source: str, target: str) -> np.ndarray:
    """Give points of shape (n, 2) in another CRS. They are infinite beyond its domain."""
    if same_crs(source, target) or not len(points):
        return points
    transformation = osr.CoordinateTransformation(_horizontal(source), _horizontal(target))
    with osr.ExceptionMgr(useExceptions=False):
        return np.array(transformation.TransformPoints(points))[:, :2]


@lru_cache(maxsize=64)
@gdal_exceptions()
def linear_unit(crs: str) -> float | None:
    """Give the metres per map unit, or None where the unit is an angle."""
    reference = _horizontal(crs)
    if reference is None:
        return 1.0
    return None if reference.IsGeographic() else float(reference.GetLinearUnits())


@lru_cache(maxsize=64)
@gdal_exceptions()
def declared_vertical_unit(crs: str) -> float | None:
    """Give the metres per unit of the vertical CRS, or None where there is none."""
    reference = spatial_reference(crs)
    if reference is None or not reference.IsVertical():
        return None
    return float(reference.GetTargetLinearUnits("VERT_CS"))


def vertical_unit(crs: str) -> float:
    """Give the metres per unit of height: by the vertical CRS, else by the map, else 1."""
    return declared_vertical_unit(crs) or linear_unit(crs) or 1.0


@gdal_exceptions()
def true_positions(points: np.ndarray, crs: str) -> np.ndarray:
    """Give map points as geocentric (n, 3) metres, between which short distances are true."""
    reference = _horizontal(crs)
    if reference is None or not (reference.IsProjected() or reference.IsGeographic()):
        return np.column_stack([points, np.zeros(len(points))]) * (linear_unit(crs) or 1.0)
    geographic = reference.CloneGeogCS()
    angles = transform_points(points, crs, geographic.ExportToWkt())
    longitude, latitude = angles.T * geographic.GetAngularUnits()
    squashed = (geographic.GetSemiMinor() / geographic.GetSemiMajor()) ** 2
    radius = geographic.GetSemiMajor() / np.sqrt(1 - (1 - squashed) * np.sin(latitude) ** 2)
    from_axis, north = radius * np.cos(latitude), radius * squashed * np.sin(latitude)
    return np.column_stack([from_axis * np.cos(longitude), from_axis * np.sin(longitude), north])
