"""Segments of an image, which are the same however the image is tiled.

`segmentation` holds the settings and the segments of one window. Seeds come from `slic`, or from
the variance minima in `growing`, which also grows them into regions. `numbering` gives each segment
one number over all tiles, and `output` writes them as a raster and as polygons.
"""
