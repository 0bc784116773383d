"""The lines that cut blocks into buildings, and the pieces that they enclose.

`party_walls` traces the borders between numbered cells, and `parcel_lines` picks the boundaries that
divide a block. Both give `segments`, whose loose ends are led to the outline. `faces` makes polygons
of it all.
"""
