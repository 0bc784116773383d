"""Single parameters that many functions take, and a check for those that exclude each other."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from ...core.errors import InputError, ParameterName
from ...core.geometry import Extent
from ...core.raster import Raster
from ...core.raster.band import HEIGHT_UNITS
from ...core.recipe.recipe import MAX_CELL, MIN_CELL
from ...core.vectors import Layer
from ...models.options import AUTOMATIC
from ..parameters.inputs import Layers
from ..parameters.outputs import RasterOutput, Report
from ..parameters.signature import ADVANCED
from ..parameters.values import Bounds, Choice, Metres

Resolution = Annotated[float | None, Metres("Cell size to resample to", MIN_CELL, MAX_CELL)]
ShownExtent = Annotated[Extent | None, Bounds("Only this extent")]
OnlyExtent = Annotated[ShownExtent, ADVANCED]
HeightUnit = Annotated[str, Choice("Unit of the heights", [AUTOMATIC, *HEIGHT_UNITS]), ADVANCED]
ExtraLayers = Annotated[Sequence[Raster | Layer], Layers("Extra layers: rasters or polygons")]
OptionalReport = Annotated[Path | None, Report()]
Probability = Annotated[Path | None, RasterOutput("Probability")]
Agreement = Annotated[Path | None, RasterOutput("Agreement of the votes")]
WrfMap = Annotated[Path | None, RasterOutput("Map for WRF")]


def chosen(option: str) -> str | None:
    """Give an option, or None where the choice is left to us."""
    return None if option == AUTOMATIC else option


def either(*, required: bool = True, **pair: Any) -> Any:
    """Give the one of two parameters that is set. Unless it is `required`, that may be None."""
    given = [value for value in pair.values() if value]
    if len(given) > 1 or (required and not given):
        first, second = map(ParameterName, pair)
        raise InputError("Give either {first} or {second}.", first=first, second=second)
    return given[0] if given else None
