"""Height inputs: a surface and its terrain, in metres and checked.

`surfaces` holds them. `units`, `nodata` and `checks` judge a raster by the `measures` of a small
`sample`, and `seams` by where its parts meet. Where no terrain is given, `ground` estimates it from
the surface, once `halls` has told wide roofs from land by the `rims` of their `floors`.
"""

from .surfaces import Heights

__all__ = ["Heights"]
