"""Segments of an image: grown from seeds, summarised, and written as rasters and polygons."""
