"""From a mask to building footprints.

`regions` traces a mask and joins its pieces across tiles, `regularise` straightens the outlines
with the help of `walls`, and `writer` measures and writes them as `drawing` says. `masks` does all
of this for a mask that is given as a file.
"""
