"""The toolbox group Fusion: three rules that combine layers or rasters of predictions."""
