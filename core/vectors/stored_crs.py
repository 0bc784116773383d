"""The CRS of a layer, in a form that a GeoPackage stores unchanged."""

from contextlib import suppress

from osgeo import osr

from ..geometry.crs import spatial_reference

OWN_CODE = ("NONE", 100_000)  # as GDAL numbers the first CRS that has no code


def stored_crs(crs: str) -> osr.SpatialReference | None:
    """Parse a CRS for a new layer.

    GDAL gives a UTM zone that has no code the code of that zone in metres, whatever its own unit
    is. A code of its own keeps a zone in feet as it is.
    """
    reference = spatial_reference(crs)
    if reference is None or reference.GetAuthorityCode(None) or reference.GetLinearUnits() == 1:
        return reference
    guessed = reference.Clone()
    with suppress(RuntimeError):
        guessed.AutoIdentifyEPSG()
    if reference.GetUTMZone() and guessed.GetAuthorityCode(None):
        reference.SetAuthority("PROJCS", *OWN_CODE)
    return reference
