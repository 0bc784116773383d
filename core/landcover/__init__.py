"""What follows from land cover: the impervious mask, and the bills of `parcels`."""
