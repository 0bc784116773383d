"""The units: the kinds of thing that a model gives one class to.

A unit owns the shape of its features, its halo, the memory that a tile takes, and the reading of
its features. A new one is a module with a frozen subclass of `MapUnit`, and a line in `UNITS`. Its
fields are saved in the model file, and inference needs no change.
"""

from .base import MapUnit, Picture, Unit
from .block import Block
from .chip import Chip
from .footprint import Footprint
from .patch import Patch
from .photo import Photo
from .pixel import Pixel
from .segment import Segment
from .sliding import Sliding
from .tile import Tile

# By their names in a model file. `Tile` has none, because only foreign models classify tiles.
UNITS: dict[str, type[Unit]] = {
    "pixel": Pixel,
    "block": Block,
    "patch": Patch,
    "sliding": Sliding,
    "segment": Segment,
    "footprint": Footprint,
    "chip": Chip,
    "photo": Photo,
}

__all__ = [
    "UNITS", "Block", "Chip", "Footprint", "MapUnit", "Patch", "Photo", "Picture", "Pixel",
    "Segment", "Sliding", "Tile", "Unit",
]  # fmt: skip
