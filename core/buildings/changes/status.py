"""What can have become of a building, and why that may be in doubt."""

from ...legend import MapClass

UNCHANGED, NEW, DEMOLISHED, EXTENDED, REDUCED, RAISED, LOWERED, NOT_ASSESSABLE = range(8)
STATUSES = (
    MapClass(UNCHANGED, "unchanged", "#cfcfcf"),
    MapClass(NEW, "new", "#1a9850"),
    MapClass(DEMOLISHED, "demolished", "#d7191c"),
    MapClass(EXTENDED, "extended", "#a6d96a"),
    MapClass(REDUCED, "reduced", "#fdae61"),
    MapClass(RAISED, "raised", "#2c7bb6"),
    MapClass(LOWERED, "lowered", "#b267c2"),
    MapClass(NOT_ASSESSABLE, "not assessable", "#f3ecc8"),
)

# The values of the field `reason`.
NOT_SURVEYED = "not surveyed"
NOT_COVERED = "beyond the detection"
STANDS = "something stands"
TOO_SMALL = "too small"
NOT_REGISTERED = "beyond the register"
NO_GEOMETRY = "no geometry"
NO_HEIGHTS = "no heights"
CUT_BY_EDGE = "cut by the edge"
