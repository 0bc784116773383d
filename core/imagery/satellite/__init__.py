"""Sentinel-2 and Landsat products as they are downloaded."""
