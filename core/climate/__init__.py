"""Local Climate Zones.

`zones` has their codes, spellings and accuracy measures, as a nomenclature that generic labels and
assessments can use. `wudapt` reads WUDAPT's training areas, and writes a map for WRF.
"""
