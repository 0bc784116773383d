"""How footprints are drawn."""

from dataclasses import dataclass

from ...vectors import Features


@dataclass(frozen=True)
class Drawing:
    """These are the user's choices of how outlines are drawn."""

    regularise: bool = True  # otherwise outlines follow cell edges
    tolerance: float | None = None  # m from the mask; by default 4 cells, and at least 1.5 m
    min_area: float = 4.0  # m²: smaller buildings and courtyards are noise
    split: bool = True  # whether blocks are cut at the party walls that a model finds
    parcels: Features | None = None  # blocks are cut along their boundaries too
