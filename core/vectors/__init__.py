"""Vector layers and tables, as inputs and as outputs.

`reading` turns a `Layer`, whose records come from QGIS or from `gdal_layers`, into `Features`,
which are plain values. On the way `wkb`, `sheets`, `encoding` and `citygml` tidy or refuse what
agencies, CAD programs and spreadsheets deliver. `shapes` puts geometries on a grid, `writing`
stages results as a GeoPackage, and a `location` says where a layer lies on disk. `choices`
reads the words that a person has picked in a field.
"""

from .features import Features
from .reading import Layer, read_features
from .writing import LayerWriter, write_beside, write_table

__all__ = ["Features", "Layer", "LayerWriter", "read_features", "write_beside", "write_table"]
