"""What tells the use of a building.

`tags` gives labels from OpenStreetMap. `outline` describes a footprint by its shape and neighbours,
and `cutouts` by the cells under it. `photos` reads street photos, and `matching` finds the
footprint that each shows.
"""
