"""Raster files, as inputs and as outputs.

A `Raster` describes a file or a mosaic of tiles, and reads it lazily onto any grid. `band_names`
and `sensors` tell what its bands show. `geotiff` writes rasters a tile at a time, and
`scratch_rasters` holds what a survey pass has found.
"""

from .band import Band
from .geotiff import ClassMapWriter, RasterWriter
from .reading import Raster

__all__ = ["Band", "ClassMapWriter", "Raster", "RasterWriter"]
