"""What follows from a map of land cover.

`classes` are those of the ready network. `impervious` says which classes are sealed and lets
polygons correct the map, and `parcels` bills the sealed ground.
"""
