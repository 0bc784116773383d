"""Predict building use with a trained model."""

from pathlib import Path
from typing import Annotated

from ...models.modelfile import Model
from ..operation import CRS, THREADS, operation
from ..parameters.inputs import ModelFile
from ..parameters.outputs import LayerOutput
from ..run import Run
from .subjects import Footprints, UseSources


@operation("Predict building use", [CRS, THREADS], count="Number of predictions")
def predict_use(
    *,
    run: Run,
    model: Annotated[Model, ModelFile("Model")],
    footprints: Footprints = None,
    sources: UseSources,
    output: Annotated[Path, LayerOutput("Building use", "any")],
) -> None:
    """Gives each footprint a class, a confidence and the probability of every class. Several photos
    of a building are combined. Where the source shows nothing, the fields are NULL.

    Example: choose a model from 'Learn building use', all your footprints, and the kind of source
    that the model was trained on. Fuse the results of several sources afterwards.
    """
    from ...models.use.prediction import write_uses

    run.give(count=write_uses(model, sources.read(footprints), output, run.job))
    run.legends[output] = model.recipe.classes
