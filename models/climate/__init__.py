"""Local Climate Zones: ensembles over several images, and what each source adds."""
