"""The assessment of any map or table against a reference.

`tally` counts compared cells by polygon or block, `confusion` derives every measure from the
counts, and `estimates` extends a probability sample to the whole map. `reports` and `charts` write
the pages.
"""
