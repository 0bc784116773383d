"""Train a classifier of segments, and draw the segments that it has classified."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ...core.engine import Job
from ...core.geometry import Extent, Window
from ...core.recipe import Postprocessing, Recipe
from ...core.recipe.postprocessing import Smoothing
from ...core.recipe.units import Segment
from ...core.scene import Inputs, Scene
from ...core.scene.labels import LabelSource
from ...core.segments.output import TILE, PolygonRows, segment_polygons, write_polygons
from ...core.segments.segmentation import Segmentation
from ..classifiers import classifier_named
from ..modelfile import Model
from ..modelfile.compatibility import fitted_to, working_grid
from ..modelfile.session import Runner
from ..options import SegmentOptions
from ..training.labelled_scene import LabelledScene, Trained
from ..training.training_set import FOLDS, TrainingSet, image_recipe
from .pixels import require_classes
from .variables import Variables, VariableSet

SMOOTHING = 2  # cells
FIELDS = {"value": int, "class": str, "confidence": float}


def segment_training_set(
    inputs: Inputs,
    source: LabelSource,
    sets: Sequence[VariableSet],
    variables: Variables,
    options: SegmentOptions,
    job: Job,
) -> TrainingSet:
    """Give labelled segments with the variables of all these sets."""
    reading, sampling = job.stages({"Reading": 1, "Sampling": 9})
    require_classes(source)
    unit = Segment(Segmentation.of(inputs.images[0], **options.segmentation))
    recipe = image_recipe(inputs, options.resolution)
    recipe = replace(recipe, features=variables.features(), unit=unit)
    recipe = recipe.keeping([column for each in sets for column in each.columns])
    labelled = LabelledScene.of(inputs, source, recipe, reading)
    return TrainingSet.of(labelled, recipe, sampling, options.samples)


def variables_of(inputs: Inputs) -> Variables:
    return Variables(inputs, image_recipe(inputs, None).extra_keys)


def train_on_segments(
    inputs: Inputs,
    source: LabelSource,
    classifier: str,
    names: Sequence[str],
    options: SegmentOptions,
    job: Job,
) -> Trained:
    """Train a classifier of segments on the sets of variables of these `names`."""
    sampling, training = job.stages({"Sampling": 4, "Training": 6})
    cell_size = image_recipe(inputs, options.resolution).cell_size
    smoothing = SMOOTHING * cell_size if options.smoothing is None else options.smoothing
    postprocessing = Postprocessing(smoothing, min_patch=0)
    postprocessing.require_within_limits(cell_size)
    variables = variables_of(inputs)
    chosen = variables.named(names)
    training_set = segment_training_set(inputs, source, [chosen], variables, options, sampling)
    recipe, split = training_set.recipe, training_set.split(FOLDS, job.seed)
    learner = training_set.learner(
        classifier_named(classifier, random_state=job.seed), select=partial(chosen.select, recipe)
    )
    validated = split.validated(learner, training)
    used = [recipe.columns[column] for column in validated.models[0].projection.columns]
    job.feedback.info(
        "{count} variables are used: {names}.", count=len(used), names=", ".join(used)
    )
    return split.trained(validated, f"{classifier} on segments", postprocessing)


def write_classified_segments(
    model: Model, inputs: Inputs, path: Path, job: Job, extent: Extent | None = None
) -> None:
    """Write a polygon for each segment, with its class and that class's probability."""
    reading, mapping = job.stages({"Reading": 1, "Mapping": 9})
    inputs = fitted_to(model, inputs)
    grid = working_grid(inputs.grid, model.recipe)
    region = grid.window_of(extent)
    scene = inputs.surveyed(grid, region.padded(model.halo), reading)
    draw = partial(_classified, model.runner(job), model.recipe, model.smoothing, scene, region)
    parts = mapping.spread(draw, region.tiles(job.tile_side(TILE * 3 / 4)), 2**28)
    write_polygons(path, FIELDS, parts, grid.crs, job)


def _classified(
    run: Runner, recipe: Recipe, smoothing: Smoothing, scene: Scene, region: Window, tile: Window
) -> PolygonRows:
    unit = recipe.unit_as(Segment)
    probabilities, segments, _ = unit.classify_segments(run, recipe, scene, tile, smoothing)
    if not segments.count:
        return [], []
    class_indices = probabilities.argmax(axis=0)
    columns = [
        np.take([each.value for each in recipe.classes], class_indices),
        np.take([each.name for each in recipe.classes], class_indices),
        probabilities.max(axis=0).astype(float).round(3),
    ]
    return segment_polygons(segments, segments.owned_by(tile, region), scene.grid, columns)
