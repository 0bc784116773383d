"""The numeric core: grids, tiles, features, polygons and accuracy. It runs without QGIS."""
