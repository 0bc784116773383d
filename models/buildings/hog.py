"""Train a classifier of buildings on histograms of oriented gradients (HOG) of the surface."""

from ...core.engine import Job
from ...core.features import Hog
from ...core.recipe import Postprocessing, Recipe
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ..classifiers.base import Classifier
from ..training.labelled_scene import LabelledScene, Trained, default_cell_size
from ..training.training_set import FOLDS, OF_HEIGHTS, TrainingSet


def train_on_hog(
    inputs: Inputs,
    labels: LabelSource,
    classifier: Classifier,
    job: Job,
    *,
    hog_only: bool = False,
    resolution: float | None = None,
) -> Trained:
    """Train on HOG and, unless `hog_only`, on height and roughness. `resolution` is in metres."""
    reading, sampling, training = job.stages({"Reading": 10, "Sampling": 25, "Training": 65})
    features = (Hog(),) if hog_only else (Hog(), *OF_HEIGHTS)
    recipe = Recipe(resolution or default_cell_size(inputs), features, (), map_cell_size=resolution)
    labelled = LabelledScene.of(inputs, labels, recipe, reading).as_buildings()
    training_set = TrainingSet.of(labelled, recipe, sampling)
    split = training_set.split(FOLDS, job.seed)
    validated = split.validated(training_set.learner(classifier, tuned=False), training)
    method = f"HOG-{type(classifier).__name__.upper()}"
    return split.trained(validated, method, Postprocessing(), calibrated=False)
