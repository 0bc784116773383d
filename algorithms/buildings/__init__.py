"""The toolbox group Buildings."""
