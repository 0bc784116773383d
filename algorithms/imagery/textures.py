"""Measures of texture."""

from typing import Any

from ...core.engine import Job
from ...core.errors import InputError
from ...core.features import Textures as Feature
from ...core.ops.texture import MEASURES
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class Textures(Algorithm):
    TITLE = "Textures"
    HELP = (
        "Measures how smooth or busy an image is around each cell: eight of Haralick's measures "
        "and two of run lengths, over four directions, each as a named band.\n"
        "Example: choose an orthophoto. Roofs and roads have a high energy, and trees a high "
        "entropy."
    )

    def declare(self) -> list[Any]:
        return [
            *parameters.image(),
            parameters.choices("MEASURES", "Measures (none: all ten)", MEASURES),
            parameters.number("RADIUS", "Radius in cells", 2, 1, 15),
            *parameters.advanced(
                parameters.number("OFFSET", "Distance within a pair, in cells", 1, 1, 30),
                parameters.number("LEVELS", "Grey levels", 8, 2, 32),
                parameters.choice(
                    "QUANTISATION", "Depth that bands are cut to", ["8-bit", "4-bit"]
                ),
                parameters.band("BAND", "One band to use (empty: the mean of the visible ones)"),
                parameters.number(
                    "MINIMUM", "Value of black (empty: automatic)", None, -1e12, 1e12
                ),
                parameters.number(
                    "MAXIMUM", "Value of white (empty: automatic)", None, -1e12, 1e12
                ),
            ),
            *parameters.crs(),
            *parameters.tiling(),
            parameters.raster_output("OUTPUT", "Textures", optional=False),
        ]

    def plan(self, arguments: Arguments) -> Work:
        inputs, extent = arguments.image_inputs(), arguments.extent()
        image, band = inputs.images[0], arguments.band("BAND", inputs.images[0])
        roles = [] if band is None else [image.roles[band]]
        settings = {name: arguments.number(name.upper()) for name in ("radius", "offset", "levels")}
        settings["bits"] = int(arguments.choice("QUANTISATION")[0])
        settings["measures"] = tuple(arguments.choices("MEASURES")) or MEASURES
        if settings["offset"] > 2 * settings["radius"]:
            raise InputError(
                "`offset` can be at most twice `radius`, or no pair fits in the square."
            )
        if arguments.has("MINIMUM", "MAXIMUM"):
            low, high = settings["limits"] = (
                arguments.number("MINIMUM"),
                arguments.number("MAXIMUM"),
            )
            if low is None or high is None or low >= high:
                raise InputError("Give both `minimum` and a larger `maximum`, or neither.")

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.imagery.feature_maps import write_feature

            output, feature = outputs.raster("OUTPUT"), Feature.of(image, roles, **settings)
            low, high = feature.limits
            job.feedback.info("The grey levels span {low:.6g} to {high:.6g}.", low=low, high=high)
            write_feature(inputs, feature, feature.measures, output, job, extent)

        return work
