"""The parameters of turning points into cells."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from ...core.recipe.recipe import MIN_CELL
from ...models.options import AUTOMATIC
from ..groups.points import PointClouds
from ..groups.shared import HeightUnit, OnlyExtent
from ..parameters.signature import ADVANCED
from ..parameters.values import Flag, Metres

if TYPE_CHECKING:
    from ...core.points.gridded import GridRequest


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

    def read(self) -> "GridRequest":
        """Open the cloud, and give it with the settings of its grid."""
        from ...core.points.gridded import GridRequest

        cloud = self.clouds.open(self.height_unit)
        return GridRequest(cloud, self.resolution, self.extent, self.refilter)
