"""Measures of texture."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from ...core.errors import InputError
from ...core.features import Textures
from ...core.ops.texture import MEASURES
from ..groups.image import ImageFiles, band_index
from ..groups.shared import OnlyExtent
from ..operation import TILED, operation
from ..parameters.outputs import RasterOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import BandNumber, Choice, Choices, Number, Whole
from ..run import Run

BITS = {"8-bit": 8, "4-bit": 4}


@operation("Textures", TILED)
def textures(
    *,
    run: Run,
    image: ImageFiles,
    measures: Annotated[Sequence[str], Choices("Measures (none: all ten)", MEASURES)] = (),
    radius: Annotated[int, Whole("Radius in cells", 1, 15)] = 2,
    offset: Annotated[int, Whole("Distance within a pair, in cells", 1, 30), ADVANCED] = 1,
    levels: Annotated[int, Whole("Grey levels", 2, 32), ADVANCED] = 8,
    quantisation: Annotated[str, Choice("Depth that bands are cut to", BITS), ADVANCED] = "8-bit",
    band: Annotated[
        int | None, BandNumber("One band to use (empty: the mean of the visible ones)"), ADVANCED
    ] = None,
    minimum: Annotated[
        float | None, Number("Value of black (empty: automatic)", -1e12, 1e12), ADVANCED
    ] = None,
    maximum: Annotated[
        float | None, Number("Value of white (empty: automatic)", -1e12, 1e12), ADVANCED
    ] = None,
    extent: OnlyExtent = None,
    output: Annotated[Path, RasterOutput("Textures")],
) -> None:
    """Measures how smooth or busy an image is around each cell: eight of Haralick's measures and
    two of run lengths, over four directions, each as a named band.

    Example: choose an orthophoto. Roofs and roads have a high energy, and trees a high entropy.
    """
    from ...core.imagery.texture_maps import write_textures

    if offset > 2 * radius:
        raise InputError("`offset` can be at most twice `radius`, or no pair fits in the square.")
    settings: dict[str, Any] = {"radius": radius, "offset": offset, "levels": levels}
    settings |= {"bits": BITS[quantisation], "measures": tuple(measures) or MEASURES}
    if (minimum, maximum) != (None, None):
        if minimum is None or maximum is None or minimum >= maximum:
            raise InputError("Give both `minimum` and a larger `maximum`, or neither.")
        settings["limits"] = minimum, maximum
    inputs = image.alone()
    bands = inputs.images[0]
    position = band_index(bands, band)
    feature = Textures.of(bands, [] if position is None else [bands.roles[position]], **settings)
    low, high = feature.limits
    run.feedback.info("The grey levels span {low:.6g} to {high:.6g}.", low=low, high=high)
    write_textures(inputs, feature, output, run.job, extent)
