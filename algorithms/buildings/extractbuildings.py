"""Building footprints from heights, with the bundled network or a model of the user's."""

from typing import Any

from ...core.engine import Job
from ...core.errors import InputError
from ...core.scene import Inputs
from ...models.modelfile import Model
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class ExtractBuildings(Algorithm):
    TITLE = "Extract buildings"
    HELP = (
        "Finds the buildings in a surface model or in point clouds, with no training data.\n"
        "Example: choose a DSM with cells of 0.1 to 2 m, or LAS/LAZ tiles, from LiDAR or "
        "photogrammetry, and run.\n"
        "Each footprint has straight walls, its area, its heights, its volume and the model's "
        "confidence. Joined roofs make one polygon.\n"
        "If the result is poor in your town, train a model on some of its buildings with "
        "'Train a network (FCN)' and choose it as the model here."
    )

    def declare(self) -> list[Any]:
        return [
            *parameters.heights(),
            *parameters.points(),
            parameters.model("MODEL", "Model (empty: the bundled network)", optional=True),
            *parameters.advanced(
                *parameters.image(),
                parameters.text("BUILDING_CLASS", "The model's class for buildings"),
            ),
            *parameters.drawing(),
            *parameters.tiling(),
            *parameters.buildings_output(),
            parameters.raster_output("MASK", "Building mask"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        model_file, extent = arguments.path("MODEL"), arguments.extent()
        drawing, building_class = arguments.drawing(), arguments.text("BUILDING_CLASS")
        from_points = arguments.has("POINTS", "POINTS_FOLDER")
        if from_points == arguments.has("DSM", "DTM", "NDSM"):
            raise InputError("Give either `dsm` or `ndsm`, or else point clouds.")
        source = arguments.cloud() if from_points else arguments.inputs()
        images = arguments.images() if from_points else ()

        def work(job: Job, outputs: Outputs) -> None:
            from ...models.buildings import extract_buildings

            model = Model.open(model_file) if model_file else Model.open()
            output, mask = (
                outputs.layer("OUTPUT", style="footprints"),
                outputs.optional_raster("MASK"),
            )
            if isinstance(source, Inputs):
                inputs = source
            else:
                from ...core.points.surfaces import heights_from

                heights = heights_from(source(job), job.part(0, 0.75), extent)
                inputs, job = Inputs.of(heights, *images), job.part(0.75, 1)
            outputs.results["COUNT"] = extract_buildings(
                model,
                inputs,
                output,
                job,
                mask=mask,
                extent=extent,
                drawing=drawing,
                building_class=building_class,
            )

        return work
