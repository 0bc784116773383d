"""Height inputs: a surface and its terrain, in metres and checked.

`units`, `nodata` and `checks` judge a raster from a small `sample` of it. Where no terrain is
given, `ground` estimates it from the surface.
"""

from .surfaces import Heights

__all__ = ["Heights"]
