"""Impervious area and fees for each parcel."""
