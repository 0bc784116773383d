"""Spectral indices."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from ...core.features.spectral import FORMULAS
from ..groups.image import ImageFiles
from ..groups.shared import OnlyExtent
from ..operation import TILED, operation
from ..parameters.outputs import RasterOutput
from ..parameters.values import Choices
from ..run import Run


@operation("Spectral indices", TILED)
def indices(
    *,
    run: Run,
    image: ImageFiles,
    indices: Annotated[
        Sequence[str], Choices("Indices (none: all that the bands allow)", FORMULAS)
    ] = (),
    extent: OnlyExtent = None,
    output: Annotated[Path, RasterOutput("Indices")],
) -> None:
    """Computes indices of vegetation, water, soil and built-up land, each as a named band. VARI,
    GLI, NGRDI and RGBVI need only red, green and blue. EVI and NBAI need reflectance from 0 to 1.

    Example: choose the result of 'Stack a satellite product', and tick NDVI and NDBI.
    """
    from ...core.imagery.index_maps import write_indices

    write_indices(image.alone().images[0], indices, output, run.job, extent=extent)
