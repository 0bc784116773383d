"""What has changed between a register of buildings and a detection.

`compare` removes the register's `shift`, finds the `losses` and the `additions`, and makes them the
`rows` of a `result`, each with a `status`. On the way, `matching` tells how the outlines differ,
`coverage` how far each layer reaches, and `evidence` whether anything still stands. `survey` reads
the heights, and `rises` compares them with earlier ones. `output` writes the layers, with `links`
to the register, and `report` the page with its `pictures`. `keys` knows a register's ids, and
`overlays` are the polygon operations of all these.
"""
