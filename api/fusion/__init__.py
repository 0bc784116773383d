"""The toolbox group Fusion."""
