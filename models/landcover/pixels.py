"""Train a classifier of land cover on an image, and merge its classes into the impervious mask."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

import numpy as np

from ...core.engine import Job
from ...core.errors import InputError
from ...core.features import Bands, ColourSurroundings, Contrasts, Feature, Indices, Opinion
from ...core.features.spectral import band_positions
from ...core.landcover.classes import KIN, LAND_COVER
from ...core.landcover.impervious import IMPERVIOUS_MASK, sealed_classes
from ...core.legend import MapClass
from ...core.recipe import Postprocessing, Recipe
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ..classifiers import classifier_named
from ..options import AUTOMATIC, SURROUNDINGS, PixelOptions
from ..training.labelled_scene import LabelledScene, Trained
from ..training.starting_point import ready_network_for
from ..training.training_set import (
    FOLDS,
    MOST_SURROUNDED,
    OF_HEIGHTS,
    Merge,
    TrainingSet,
    image_recipe,
)

COMPARED = ("maximum likelihood", "svm", "random forest")
INDICES = ("NDVI", "MNDWI", "NDBI", "GLI")
RADII = (1, 3, 8, 20)  # cells


@dataclass(frozen=True)
class LandCover:
    """A model of land cover, and the same model with its classes summed into a mask."""

    cover: Trained
    mask: Trained | None = None


def pixel_features(inputs: Inputs, recipe: Recipe, wanted: str) -> tuple[Feature, ...]:
    """Give the features that the inputs allow, for one of the `PIXEL_FEATURES`."""
    roles, some = inputs.images[0].roles, inputs.images[0].spaced_roles(MOST_SURROUNDED)
    features: list[Feature] = [Bands(roles + recipe.extra_keys)]
    if wanted != "bands":
        names = tuple(name for name in INDICES if band_positions(name, roles))
        features += [Contrasts(some), Indices(roles, names)]
    looks_around = wanted in (AUTOMATIC, SURROUNDINGS)
    if looks_around:
        features.append(ColourSurroundings(some, RADII))
    if inputs.heights:
        features += OF_HEIGHTS if looks_around else OF_HEIGHTS[:1]
    return tuple(feature for feature in features if feature.columns)


def require_classes(source: LabelSource) -> None:
    if source.lacks_field:
        raise InputError(
            "Choose the `field` of '{name}' that holds the class.", name=source.labels.name
        )


def train_land_cover(
    inputs: Inputs, source: LabelSource, options: PixelOptions, job: Job, sealed: str | None = None
) -> LandCover:
    """Train a classifier of cells. With `sealed`, which names classes, also give their mask."""
    reading, sampling, training = job.stages({"Reading": 5, "Sampling": 15, "Training": 80})
    require_classes(source)
    recipe = image_recipe(inputs, options.resolution)
    recipe = replace(recipe, features=pixel_features(inputs, recipe, options.features))
    network = None
    if options.features == AUTOMATIC:
        network = ready_network_for(inputs.images[0], job.feedback, as_guide=True)
    if network:
        opinion = Opinion(tuple(each.name for each in network.recipe.classes))
        recipe = replace(recipe, features=(*recipe.features, opinion))
    postprocessing = Postprocessing(options.smoothing, options.min_patch)
    postprocessing.require_within_limits(recipe.cell_size)
    labelled = LabelledScene.of(inputs, source, recipe, reading, smoothed=options.smoothing > 0)
    if network:
        labelled = labelled.with_bases((network,), job)
    values = None if sealed is None else sealed_classes(labelled.labels.classes, sealed)
    training_set = TrainingSet.of(labelled, recipe, sampling, options.samples)
    split = training_set.split(FOLDS, job.seed)
    if split.cuts_polygons:
        job.feedback.warn(
            "Some classes have fewer than three polygons, so parts of one polygon are both learnt "
            "and scored. The scores are too good: draw at least five of each class."
        )
    merge = None if values is None else _into_mask(training_set.recipe.classes, values)

    names = [options.classifier]
    if options.compare:
        names += [name for name in COMPARED if name != options.classifier]
    validated = {}
    for name, step in zip(names, training.steps(len(names)), strict=True):
        classifier = classifier_named(name, random_state=job.seed)
        learner = training_set.learner(
            classifier, tuned=options.tuned, equal_priors=options.equal_priors
        )
        if network:
            kin = [LAND_COVER.index(KIN[each]) for each in LAND_COVER]
            learner = split.guided(learner, opinion, kin)
        validated[name] = split.validated(learner, step)

    def trained(merge: Merge | None) -> Trained:
        rivals = {name: split.assessed(v.probabilities, merge) for name, v in validated.items()}
        chosen = split.trained(validated[names[0]], names[0], postprocessing, merge)
        return replace(chosen, rivals=rivals)

    return LandCover(trained(None), trained(merge) if merge else None)


def _into_mask(classes: Sequence[MapClass], sealed: Set[int]) -> Merge:
    is_sealed = np.array([each.value in sealed for each in classes], int)
    if is_sealed.all() or not is_sealed.any():
        raise InputError("The labels with data are all impervious or all pervious.")
    return Merge(is_sealed, IMPERVIOUS_MASK)
