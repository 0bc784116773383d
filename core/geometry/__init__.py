"""Where cells lie, and how values and shapes pass between cells and the ground.

A `Window` is a rectangle of cells, a `Grid` lays them on a map, and `crs` compares and converts
coordinate systems. `resample` carries cells between grids, `coverage` sums them exactly under
polygons, and `polygonize` traces their outlines.
"""

from .grid import Extent, Grid, metre_grid
from .window import Window, block_numbers

__all__ = ["Extent", "Grid", "Window", "block_numbers", "metre_grid"]
