"""The toolbox group Models."""
