"""The toolbox group Models: applying and describing a model file."""
