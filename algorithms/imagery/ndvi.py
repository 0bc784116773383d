"""The normalised difference vegetation index."""

from dataclasses import replace
from typing import Any

from ...core.engine import Job
from ...core.errors import InputError
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class Ndvi(Algorithm):
    TITLE = "NDVI"
    HELP = (
        "Computes the vegetation index (near infrared - red) / (near infrared + red), and if you "
        "like a mask of the cells that reach a threshold.\n"
        "Example: choose a four-band orthophoto. If its bands have no names, pick the two."
    )

    def declare(self) -> list[Any]:
        return [
            *parameters.image(),
            parameters.band("RED", "Red band (empty: by its name)"),
            parameters.band("NIR", "Near infrared band (empty: by its name)"),
            parameters.number("THRESHOLD", "Least NDVI of vegetation", 0.2, -1.0, 1),
            *parameters.crs(),
            *parameters.tiling(),
            parameters.raster_output("OUTPUT", "NDVI", optional=False),
            parameters.raster_output("MASK", "Vegetation mask"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        image, extent = arguments.image_inputs().images[0], arguments.extent()
        places = [p for name in ("RED", "NIR") if (p := arguments.band(name, image)) is not None]
        if len(set(places)) == 1:
            raise InputError("Pick two different bands as `red` and `nir`, or neither.")
        image = replace(image.picked(places), roles=("red", "nir")) if places else image
        threshold = arguments.number("THRESHOLD")

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.imagery.index_maps import write_indices

            output, mask = outputs.raster("OUTPUT", style="ndvi"), outputs.optional_raster("MASK")
            write_indices(
                image,
                ["NDVI"],
                output,
                job,
                mask=(mask, threshold) if mask else None,
                extent=extent,
            )

        return work
