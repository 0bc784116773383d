"""From a mask to building footprints.

`writer` makes two passes. In the first, `regions` traces each tile's mask and joins the pieces into
blocks, `patches` keeps the `evidence` around them, and `voids` notes where the data ends. In the
second, `drawer` takes `batches` of blocks: `regularise` straightens their outlines as `drawing`
says, `overlaps` keeps them apart, `splitting` numbers their buildings, `cuts` parts those, also
along `parcels`, and `measures` gives the heights. `masks` does all of this for a mask that is given
as a file.

`giants` regularises what is too large to take at once. `measures` takes any polygons: `cells` finds
their cells, `roofs` clears those of trees and neighbours, and `footing` checks the ground.
`register` measures the user's own footprints, and `solids` writes CityJSON.

The parts of `regularise` are in `fitting`, and those of `cuts` in `cutting`.
"""
