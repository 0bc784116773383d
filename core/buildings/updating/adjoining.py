"""Find the building that a row of the changes is built against."""

from dataclasses import replace

import shapely

from ...engine import Feedback
from ...vectors import Features
from ...vectors.shapes import polygons_of
from ..changes.compare import frame_of
from ..changes.overlays import common, grown

REACH = 1.0  # m: an outline that was drawn by hand may end so far from the wall


class Adjoining:
    """The buildings of a register in metres."""

    def __init__(self, register: Features) -> None:
        self.frame = frame_of(register)
        self.tree = shapely.STRtree(polygons_of(self.frame, register, Feedback()))

    def building_at(self, changes: Features, row: int) -> int | None:
        """Give the position of the building that a row adjoins most, or None if it stands free."""
        if not changes.geometries[row]:
            return None
        alone = replace(changes, geometries=[changes.geometries[row]])
        rim = grown(polygons_of(self.frame, alone, Feedback()), REACH)
        _, near = self.tree.query(rim, "intersects")
        if not len(near):
            return None
        return int(near[shapely.area(common(self.tree.geometries[near], rim)).argmax()])
