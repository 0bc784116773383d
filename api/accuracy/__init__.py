"""The toolbox group Accuracy."""
