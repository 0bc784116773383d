"""The toolbox group Land cover."""
