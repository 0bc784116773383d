"""Point clouds: reading, ground filters, and the rasters that are made from them."""
