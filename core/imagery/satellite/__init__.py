"""Sentinel-2 and Landsat products as they are downloaded.

`sentinel` and `landsat` each read their metadata into a `product`, and `stack` writes any product
as one raster of reflectance.
"""
