"""Apply the accepted changes to the register that they were found in.

`decisions` reads what was accepted and finds its buildings. `outlines` redraws them, for which
`snapping` fits them to their neighbours. `update` gives ids and dates and writes the layers, whose
`geometries` keep the register's own type.
"""
