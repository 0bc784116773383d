"""Fuse the classes that several sources give to the same cells or buildings.

A `scheme` lists the classes of all `sources`, and the `rules` choose among their votes. `rasters`
applies a rule to cells, and `tables` to rows, which may have `probability_fields`. Where there is a
reference, `evidence` scores the sources and the fusion.
"""
