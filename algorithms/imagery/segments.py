"""Cut an image into segments."""

from typing import Any

from ...core.engine import Job
from ...core.segments.segmentation import Segmentation
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class Segments(Algorithm):
    TITLE = "Segments"
    HELP = (
        "Cuts an image into small patches of like colour. They grow from the calmest cells, or "
        "from a lattice with SLIC. The raster numbers them, and the polygons carry their means.\n"
        "Example: choose an orthophoto. A larger band width gives larger segments."
    )

    def declare(self) -> list[Any]:
        return [
            *parameters.image(),
            *parameters.segmentation(),
            *parameters.crs(),
            *parameters.tiling(),
            parameters.raster_output("OUTPUT", "Segments", optional=False),
            parameters.layer_output(
                "POLYGONS", "Segment polygons", parameters.POLYGONS, optional=True
            ),
            parameters.count("COUNT", "Number of segments"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        inputs, extent, settings = (
            arguments.image_inputs(),
            arguments.extent(),
            arguments.segmentation(),
        )

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.segments.output import write_segments

            output, polygons = outputs.raster("OUTPUT"), outputs.optional_layer("POLYGONS")
            segmentation = Segmentation.of(inputs.images[0], **settings)
            outputs.results["COUNT"] = write_segments(
                inputs, segmentation, output, job, polygons=polygons, extent=extent
            )

        return work
