"""The toolbox group Imagery."""
