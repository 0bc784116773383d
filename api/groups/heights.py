"""The parameters of height models."""

from dataclasses import dataclass
from typing import Annotated

from ...core.heights import Heights
from ...core.raster import Raster
from ...models.options import AUTOMATIC
from ..parameters.inputs import RasterInput, TileFolder
from ..parameters.signature import ADVANCED
from .shared import HeightUnit, either

Terrain = Annotated[Raster | None, RasterInput("Terrain model (DTM), estimated if empty")]


@dataclass(frozen=True, kw_only=True)
class HeightModels:
    """A surface with or without its terrain, or else the height above ground."""

    dsm: Annotated[Raster | None, RasterInput("Surface model (DSM)")] = None
    dtm: Terrain = None
    ndsm: Annotated[
        Raster | None, RasterInput("Height above ground (nDSM), instead of DSM and DTM"), ADVANCED
    ] = None
    dsm_folder: Annotated[Raster | None, TileFolder("A folder of DSM tiles"), ADVANCED] = None
    dtm_folder: Annotated[Raster | None, TileFolder("A folder of DTM tiles"), ADVANCED] = None
    height_unit: HeightUnit = AUTOMATIC

    @property
    def are_given(self) -> bool:
        return any((self.dsm, self.dtm, self.ndsm, self.dsm_folder, self.dtm_folder))

    def read(self, *, required: bool = False) -> Heights | None:
        surface, terrain = self.dsm or self.dsm_folder, self.dtm or self.dtm_folder
        either(dsm=surface, ndsm=self.ndsm, required=required or self.are_given)
        either(dtm=terrain, ndsm=self.ndsm, required=False)
        if self.ndsm:
            return Heights(self.ndsm, is_above_ground=True)
        return Heights(surface, terrain) if surface else None


@dataclass(frozen=True, kw_only=True)
class OptionalHeights(HeightModels):
    """The same for a dialog in which heights matter less, and which shows only the surface."""

    dtm: Annotated[Terrain, ADVANCED] = None
