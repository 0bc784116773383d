"""Local Climate Zones: their names and measures, and the files of WUDAPT and WRF."""
