"""The groups of parameters that functions of several toolbox groups take.

A group is a dataclass whose fields are its parameters, and whose methods give what the layers below
want: `heights`, an `image`, `labels`, `points`, the `scene` of them all, and the outputs of
`training` and `assessment`. `shared` has single parameters that many functions take.
"""
