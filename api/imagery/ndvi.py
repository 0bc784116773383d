"""The normalised difference vegetation index."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from ...core.errors import InputError
from ..groups.image import ImageFiles
from ..groups.shared import OnlyExtent
from ..operation import TILED, operation
from ..parameters.outputs import RasterOutput
from ..parameters.values import BandNumber, Number
from ..run import Run


@operation("NDVI", TILED)
def ndvi(
    *,
    run: Run,
    image: ImageFiles,
    red: Annotated[int | None, BandNumber("Red band (empty: by its name)")] = None,
    nir: Annotated[int | None, BandNumber("Near infrared band (empty: by its name)")] = None,
    threshold: Annotated[float, Number("Least NDVI of vegetation", -1, 1)] = 0.2,
    extent: OnlyExtent = None,
    output: Annotated[Path, RasterOutput("NDVI", style="ndvi")],
    mask: Annotated[Path | None, RasterOutput("Vegetation mask")] = None,
) -> None:
    """Computes the vegetation index (near infrared - red) / (near infrared + red), and if you like
    a mask of the cells that reach a threshold.

    Example: choose a four-band orthophoto. If its bands have no names, pick the two.
    """
    from ...core.imagery.index_maps import write_indices

    bands = image.alone(red=red, nir=nir).images[0]
    if red and nir and red != nir:
        bands = replace(bands.picked([red - 1, nir - 1]), roles=("red", "nir"))
    elif red or nir:
        raise InputError("Pick two different bands as `red` and `nir`, or neither.")
    vegetation = (mask, threshold) if mask else None
    write_indices(bands, ["NDVI"], output, run.job, mask=vegetation, extent=extent)
