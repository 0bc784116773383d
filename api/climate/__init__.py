"""The toolbox group Climate zones."""
