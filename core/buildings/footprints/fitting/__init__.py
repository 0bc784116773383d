"""Straight walls, fitted to many outlines at once as flat arrays.

`edges` finds a roof's edge finer than a cell, as `traces`, and `directions` what each wing is
square to. `breaks` divides a trace into runs, `walls` fits those and finds their corners, and
`tidying` drops the walls that are noise. Sheds and silos are simple `figures`. `mending` repairs
outlines that cross themselves, and `regularity` judges the result. `plane` and `groups` hold the
arithmetic.

Lengths are in grains: the size of the least detail that the data shows, which is usually a cell.
"""
