"""Rasters made from imagery alone: `satellite` products as reflectance, indices and textures."""
