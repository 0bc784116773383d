"""Trains the ready network for orthophotos, without its encoder.

`labels` says which classes each cell of a tile may have, `sheets` brings all tiles to one size,
`crops` varies them as other cameras and seasons would, and `learning` trains on those.
`filling` completes the labels between its rounds. `saving` and `scoring` take the result.
"""
