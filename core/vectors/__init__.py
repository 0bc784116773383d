"""Vector layers and tables, as inputs and as outputs.

A `Layer` is read once into `Features`, which are plain values; `wkb` and `sheets` tidy what CAD
programs and spreadsheets deliver. `shapes` places geometries on a grid, and `writing` stages
results as a GeoPackage.
"""

from .features import Features
from .reading import Layer, read_features
from .writing import LayerWriter, write_beside, write_table

__all__ = ["Features", "Layer", "LayerWriter", "read_features", "write_beside", "write_table"]
