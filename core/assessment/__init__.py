"""The assessment of any map or table against a reference.

`compare_maps` and `compare_rows` pair what was mapped with the reference. `tally` counts the pairs
by polygon or block, and `confusion` derives every measure from the counts. `sample_design` draws a
probability sample, and `estimates` extends its counts to the whole map. `reports` and `charts`
write the pages.
"""
