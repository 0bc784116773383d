"""What has changed between a register of buildings and a detection.

`compare` gives each building a `status`. It asks `matching` how the outlines differ, and `survey`
what was observed and how heights have changed. `output` writes the layer and the report.
"""
