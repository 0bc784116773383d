"""Applying a model to rasters.

`tiled_run` plans the tiles of a map and sends each through `tile`, where the recipe's unit reads
and classifies it, or through the shortcut `colour_cache`. `corrections` overrule the prediction.
`writers` has the loop that feeds any number of map writers, and the plain ones; `sieving` has
another. `products` picks those that a user asked for. `opinions` runs a model's bases.
"""
