"""Applying a model to rasters.

`units` put cells, patches or segments to the graph, `tile` makes one tile's prediction of that,
`tiled_run` does so for a whole map, and `writers` turn predictions into files.
"""
