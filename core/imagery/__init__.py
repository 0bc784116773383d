"""Rasters made from imagery alone.

`satellite` turns a downloaded product into reflectance. `index_maps` writes spectral indices, and
`texture_maps` measures of texture.
"""
