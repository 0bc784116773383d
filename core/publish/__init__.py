"""Outputs are made in the scratch folder, and put in place together or not at all.

`staging` holds the publisher, and `locations` knows which files a path stands for. Each kind of
target has a module: whole `files`, vector `formats`, and layers of `databases` like a GeoPackage.
`verification` reads back what was written, and `unpublished` keeps it if publishing fails.
"""

from .formats import TABLE_FORMATS, VECTOR_FORMATS
from .locations import Location, layer_names
from .staging import Publisher

__all__ = ["TABLE_FORMATS", "VECTOR_FORMATS", "Location", "Publisher", "layer_names"]
