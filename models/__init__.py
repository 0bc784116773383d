"""Learning and applying models, without QGIS.

The folders `modelfile` to `training` are the machinery that all methods share, from the bottom up
as docs/design.md draws them. The others hold the methods of one product each. `options` are what
users choose about training.
"""
