"""Predict building use with a trained model."""

from typing import Any

from ...core.engine import Job
from ...models.modelfile import Model
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs
from .subjects import sources, subjects_of


class PredictUse(Algorithm):
    TITLE = "Predict building use"
    HELP = (
        "Gives each footprint a class, a confidence and the probability of every class. Several "
        "photos of a building are combined. Where the source shows nothing, the fields are NULL.\n"
        "Example: choose a model from 'Learn building use', all your footprints, and the kind of "
        "source that the model was trained on. Fuse the results of several sources afterwards."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.model("MODEL", "Model"),
            parameters.polygons("FOOTPRINTS", "Footprints", optional=True),
            *sources(),
            *parameters.threads(),
            parameters.layer_output("OUTPUT", "Building use", parameters.ANY_SHAPE),
            parameters.count("COUNT", "Number of predictions"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        model_file, read = arguments.required_path("MODEL"), subjects_of(arguments)

        def work(job: Job, outputs: Outputs) -> None:
            from ...models.use.prediction import write_uses

            model, output = Model.open(model_file), outputs.layer("OUTPUT")
            outputs.results["COUNT"] = write_uses(model, read(job), output, job)
            outputs.colour("OUTPUT", model.recipe.classes)

        return work
