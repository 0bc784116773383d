"""Raster files, as inputs and as outputs.

A `Raster` describes a file and each `Band` of it, and reads it lazily onto any grid. `delivery`
finds the tiles in a folder, `mosaic` joins them, and `retile` copies files that are slow to read in
windows. `missing_crs` gives a CRS to those without, `probe` samples their values, and `band_names`
and `sensors` tell what their bands show. `geotiff` writes rasters a tile at a time, and
`scratch_rasters` holds what a survey pass has found.
"""

from .band import Band
from .geotiff import ClassMapWriter, RasterWriter
from .reading import Raster

__all__ = ["Band", "ClassMapWriter", "Raster", "RasterWriter"]
