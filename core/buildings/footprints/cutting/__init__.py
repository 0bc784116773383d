"""The lines that cut blocks into buildings, and the pieces that they enclose.

`party_walls` traces the borders between numbered cells, `straightening` fits lines to them, and
`parcel_lines` picks the boundaries that divide a block. These are `segments`, whose loose ends
`facades` leads to the outline. `faces` makes polygons of it all.
"""
