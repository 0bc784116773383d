"""The toolbox group Building use."""
