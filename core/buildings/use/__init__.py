"""Building use: its labels, photos, chips and the description of footprints."""
