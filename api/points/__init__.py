"""The toolbox group Point clouds."""
