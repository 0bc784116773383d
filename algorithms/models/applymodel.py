"""Map new inputs with a trained model."""

from typing import Any

from ...core.engine import Job
from ...models.modelfile import Model
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class ApplyModel(Algorithm):
    TITLE = "Apply a model"
    HELP = (
        "Maps classes with a model file from any of the training algorithms.\n"
        "Example: choose the model that you trained on one district, and the image or DSM of the "
        "whole town. Give what the model was trained with; 'Describe a model' tells."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.model("MODEL", "Model"),
            *parameters.image(),
            *parameters.heights(optional=True),
            *parameters.advanced(
                parameters.layers(
                    "IMAGES", "Several images, for climate zones", parameters.RASTERS
                ),
                parameters.extras(),
                *parameters.corrections(),
            ),
            *parameters.tiling(),
            parameters.raster_output("OUTPUT", "Class map", optional=False),
            parameters.raster_output("PROBABILITY", "Probability"),
            *parameters.advanced(*parameters.zone_outputs()),
        ]

    def plan(self, arguments: Arguments) -> Work:
        model_file, inputs = arguments.required_path("MODEL"), arguments.any_inputs()
        extent, corrections = arguments.extent(), arguments.corrections()

        def work(job: Job, outputs: Outputs) -> None:
            from ...models.inference.writers import write_maps

            maps = outputs.optional_raster("OUTPUT"), outputs.optional_raster("PROBABILITY")
            zones = {name: outputs.optional_raster(name.upper()) for name in ("agreement", "wrf")}
            model = Model.open(model_file)
            write_maps(model, inputs, job, *maps, extent, corrections=corrections, **zones)

        return work
