"""What every kind of training shares.

A `labelled_scene` gives samples (`sampling`), which a `training_set` deals to spatial `folds`.
`cross_validation` then drives a learner: one of tables (`learning`, with the `selection` of
variables), or one of networks (`network_process`). The `calibration` of a classifier follows
from its out-of-fold probabilities, and from the `familiarity` of each cell. Among the
`candidates` of an image, `suggestions` chooses where to draw next, and `suggestion_pictures`
shows it. A ready network may be the `starting_point`, and gives a classifier `guidance`.
"""
