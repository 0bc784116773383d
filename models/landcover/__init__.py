"""Classifiers of land cover, by pixel and by segment, and the comparison of their variables."""
