"""Fuse the classes that several sources give."""
