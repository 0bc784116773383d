"""What can have become of a building."""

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
