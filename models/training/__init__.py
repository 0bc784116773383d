"""What every kind of training shares: labelled ground, samples, folds and cross-validation."""
