"""Local Climate Zones: ensembles over several images, and what each source adds.

`design` says which columns belong to which source, and `members` trains a classifier on some of
them. `ensemble` lets the members vote, `importance` compares them, and `wrf` writes a map for WRF.
"""
