"""The classes of land cover that the ready network for orthophotos knows."""

from ..legend import MapClass

BUILDING = MapClass(1, "building", "#c8553d")
PAVED = MapClass(2, "paved", "#8d8d93")
BARE = MapClass(3, "bare", "#dcc290")
LOW_VEGETATION = MapClass(4, "low vegetation", "#a5d46a")
TREE = MapClass(5, "tree", "#2f7040")
WATER = MapClass(6, "water", "#4a8fd1")
LAND_COVER = (BUILDING, PAVED, BARE, LOW_VEGETATION, TREE, WATER)
# The class that each is most like, for a bill.
KIN = {
    BUILDING: PAVED,
    PAVED: BUILDING,
    BARE: BARE,
    LOW_VEGETATION: TREE,
    TREE: LOW_VEGETATION,
    WATER: LOW_VEGETATION,
}
