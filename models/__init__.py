"""Learning and applying models, without QGIS.

The folders `modelfile` to `training` are the machinery that all methods share, in the order of
docs/design.md. The others hold the methods of one product each. `options` are what users choose
about training.
"""
