"""Spectral indices."""

from typing import Any

from ...core.engine import Job
from ...core.features.spectral import FORMULAS
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class Indices(Algorithm):
    TITLE = "Spectral indices"
    HELP = (
        "Computes indices of vegetation, water, soil and built-up land, each as a named band. "
        "VARI, GLI, NGRDI and RGBVI need only red, green and blue. EVI and NBAI need reflectance "
        "from 0 to 1.\n"
        "Example: choose the result of 'Stack a satellite product', and tick NDVI and NDBI."
    )

    def declare(self) -> list[Any]:
        return [
            *parameters.image(),
            parameters.choices("INDICES", "Indices (none: all that the bands allow)", FORMULAS),
            *parameters.crs(),
            *parameters.tiling(),
            parameters.raster_output("OUTPUT", "Indices", optional=False),
        ]

    def plan(self, arguments: Arguments) -> Work:
        image, extent = arguments.image_inputs().images[0], arguments.extent()
        names = arguments.choices("INDICES")

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.imagery.index_maps import write_indices

            write_indices(image, names, outputs.raster("OUTPUT"), job, extent=extent)

        return work
