"""Operations on arrays: arrays in and arrays out, with no files and no job.

`filters` has differences and moving windows, and `texture` the measures of grey levels in them.
`gaps` fills nodata, `outliers` finds heights from below the ground, and `sieve` clears a class map
of specks. These are local: a cell gets the same value in any tile that holds its surroundings.
`collar` describes the blank margin of a whole image.
"""
