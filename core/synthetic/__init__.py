"""Procedural towns with exact truth. They train the bundled network and are the sample data.

`plan` cuts a `site` into blocks, which `districts` fills with `buildings`, `rows` of houses,
`plants`, street `furniture`, `transport` and `terrain`. `sensors` surveys the result. `sample`
writes one town as files, with the `records` that its offices would hold and a satellite image of
its `region`.

Everything draws from the site's one generator, so a change in the order of the draws changes every
town.
"""
