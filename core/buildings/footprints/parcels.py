"""The parcels along whose boundaries blocks are cut."""

import numpy as np
import shapely

from ...engine import Feedback
from ...errors import InputError
from ...geometry import Grid
from ...vectors import Features
from ...vectors.shapes import box_of, polygons_of


class Parcels:
    """Valid polygons in cell coordinates, which any thread may look up."""

    def __init__(self, features: Features, grid: Grid, feedback: Feedback) -> None:
        self.tree = shapely.STRtree(shapely.get_parts(polygons_of(grid, features, feedback)))
        if len(self.tree) and not len(self.tree.query(box_of(grid.window))):
            raise InputError(
                "The parcels '{name}' lie outside the input. Check the layers and their CRS.",
                name=features.name,
            )

    def near(self, blocks: np.ndarray) -> np.ndarray:
        """Give the parcels whose boxes reach those of some blocks."""
        return self.tree.geometries[np.unique(self.tree.query(blocks)[1])]
