"""The toolbox group Accuracy: sample points, and the assessment of maps and tables."""
