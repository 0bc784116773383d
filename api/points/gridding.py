"""The parameters of turning points into cells."""

from dataclasses import dataclass
from typing import Annotated, Any

from ...core.recipe.recipe import MIN_CELL
from ...models.options import AUTOMATIC
from ..groups.points import PointClouds
from ..groups.shared import HeightUnit, OnlyExtent
from ..parameters.signature import ADVANCED
from ..parameters.values import Flag, Metres


@dataclass(frozen=True, kw_only=True)
class Gridding:
    """Point clouds, and the grid that they are to fill."""

    clouds: PointClouds
    resolution: Annotated[
        float | None, Metres("Cell size (empty: to suit the points)", MIN_CELL, 100)
    ] = None
    refilter: Annotated[
        bool, Flag("Find the ground anew, even where points are classified"), ADVANCED
    ] = False
    height_unit: HeightUnit = AUTOMATIC
    extent: OnlyExtent = None

    def read(self) -> dict[str, Any]:
        """Give the cloud and the settings, as the functions that grid it name them."""
        return {
            "cloud": self.clouds.open(self.height_unit),
            "resolution": self.resolution,
            "extent": self.extent,
            "refilter": self.refilter,
        }
