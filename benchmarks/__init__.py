"""Measurements through qgis_process, which print the tables in the docs."""
