"""Learning: classifiers, networks, sampling, validation, the model file and prediction."""
