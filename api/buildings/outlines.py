"""The parameters of drawing footprints."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from ...core.buildings.footprints.drawing import Drawing
from ...core.vectors import Layer
from ..parameters.inputs import Polygons
from ..parameters.outputs import CityOutput, LayerOutput
from ..parameters.values import Choice, Metres, Number

REGULARISED = "regularised"
Buildings = Annotated[Path, LayerOutput("Buildings", style="footprints")]
ParcelLayer = Annotated[Layer | None, Polygons("Parcels, to cut blocks along their boundaries")]
CityModel = Annotated[Path | None, CityOutput()]


@dataclass(frozen=True, kw_only=True)
class Outlines:
    """How the outline of a building is drawn."""

    outlines: Annotated[str, Choice("Outlines", [REGULARISED, "cell edges"])] = REGULARISED
    tolerance: Annotated[
        float | None, Metres("Furthest from the mask (empty: 4 cells, at least 1.5 m)", 0.01, 20)
    ] = None
    min_area: Annotated[float, Number("Smallest building or courtyard, in m²", 0, 1e3)] = (
        Drawing.min_area
    )

    def read(self, parcels: Layer | None, *, split: bool = False) -> Drawing:
        features = parcels.features() if parcels else None
        return Drawing(self.outlines == REGULARISED, self.tolerance, self.min_area, split, features)
