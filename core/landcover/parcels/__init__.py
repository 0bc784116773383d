"""Impervious area and fees for each parcel.

`bills` leads the work. `cover` sums the mask within polygons, `sharing` finds the ground that
several parcels claim, `shares` divides it among them, and `tariff` turns areas into money.
"""
