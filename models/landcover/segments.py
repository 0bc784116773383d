"""Train a classifier of segments, and draw the segments that it has classified."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ...core.engine import Job
from ...core.geometry import Extent, Window
from ...core.recipe import Recipe
from ...core.scene import Inputs, Scene
from ...core.scene.labels import LabelSource
from ...core.segments.output import TILE, Drawn, drawn, write_polygons
from ...core.segments.segmentation import Segmentation
from ..classifiers import classifier_named
from ..inference.units import classified_segments
from ..modelfile import Model
from ..modelfile.compatibility import fitted_to, working_grid
from ..modelfile.session import Runner
from ..options import SegmentOptions
from ..training.labelled_scene import LabelledScene, Trained
from ..training.training_set import FOLDS, Study
from .pixels import image_recipe, require_classes
from .variables import Variables, VariableSet

SMOOTHING = 2  # cells
FIELDS = {"value": int, "class": str, "confidence": float}


def segment_study(
    inputs: Inputs,
    source: LabelSource,
    sets: Sequence[VariableSet],
    variables: Variables,
    options: SegmentOptions,
    job: Job,
) -> Study:
    """Labelled segments with the variables of all these sets."""
    require_classes(source)
    segmentation = Segmentation.of(inputs.images[0], **options.segmentation)
    recipe = replace(
        image_recipe(inputs, options.resolution),
        features=variables.features(),
        unit="segment",
        segmentation=segmentation,
    ).keeping([column for each in sets for column in each.columns])
    smoothing = SMOOTHING * recipe.cell_size if options.smoothing is None else options.smoothing
    recipe = recipe.tidying(smoothing, 0)
    labelled = LabelledScene.of(inputs, source, recipe, job.part(0, 0.1))
    return Study.of(labelled, recipe, job.part(0.1, 1), options.samples)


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
    variables = variables_of(inputs)
    chosen = variables.named(names)
    study = segment_study(inputs, source, [chosen], variables, options, job.part(0, 0.4))
    split, select = study.split(FOLDS, job.seed), partial(chosen.select, study.recipe)
    learner = study.learner(classifier_named(classifier, random_state=job.seed), select=select)
    probabilities, fitted = learner.validated(split.table, job.part(0.4, 1))
    used = [study.recipe.columns[place] for place in fitted.projection.columns]
    job.feedback.info(
        "{count} variables are used: {names}.", count=len(used), names=", ".join(used)
    )
    return split.trained(probabilities, fitted, f"{classifier} on segments")


def write_classified_segments(
    model: Model, inputs: Inputs, path: Path, job: Job, extent: Extent | None = None
) -> None:
    inputs, recipe = fitted_to(model, inputs), model.recipe
    grid = working_grid(inputs.grid, recipe)
    region = grid.window_of(extent)
    scene = inputs.surveyed(grid, region.padded(recipe.halo), job.part(0, 0.1))
    draw = partial(_classified, model.runner(job), recipe, scene, region)
    parts = job.part(0.1, 1).spread(draw, region.tiles(job.tile_side(TILE * 3 / 4)), 2**28)
    write_polygons(path, FIELDS, parts, grid.crs, job)


def _classified(run: Runner, recipe: Recipe, scene: Scene, region: Window, tile: Window) -> Drawn:
    probabilities, segments, _ = classified_segments(run, recipe, scene, tile)
    if not segments.count:
        return [], []
    places = probabilities.argmax(axis=0)
    values, names = zip(*((each.value, each.name) for each in recipe.classes), strict=True)
    columns = [
        np.take(values, places),
        np.take(names, places),
        probabilities.max(axis=0).astype(float).round(3),
    ]
    return drawn(segments, segments.owned_by(tile, region), scene.grid, columns)
