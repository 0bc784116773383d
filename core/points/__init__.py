"""Point clouds: reading, ground filters, and the rasters that are made from them.

`delivery` finds the files, and `selection` leaves out copies. `files` reads one file, with its
`georeference`, in `spans`. `cloud` puts all of them in one frame, and `index` stores their points
by block, without `strays`; `epochs` refuses two surveys of one ground. `ground` runs the
`morphological` or the `cloth` filter, and `filtering` writes the classes that follow. `gridded`
turns points into cells, with a `terrain` from a `tin`, for `surfaces` and `statistics`.
"""
