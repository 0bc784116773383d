"""Train a classifier of land cover on an image, and merge its classes into the impervious mask."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...core.engine import Job
from ...core.errors import InputError
from ...core.features import Bands, ColourSurroundings, Contrasts, Feature, Indices
from ...core.features.spectral import places_for
from ...core.landcover.impervious import IMPERVIOUS_MASK, sealed_classes
from ...core.recipe import Recipe
from ...core.recipe.recipe import MIN_CELL
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ..classifiers import classifier_named
from ..modelfile.compatibility import extras_of
from ..options import PixelOptions
from ..training.labelled_scene import LabelledScene, Trained
from ..training.training_set import FOLDS, OF_HEIGHTS, Merge, Study

COMPARED = ("maximum likelihood", "svm", "random forest")
INDICES = ("NDVI", "MNDWI", "NDBI", "GLI")
RADII = (1, 3, 8, 20)  # cells
MOST_SURROUNDED = 8  # bands whose surroundings are features


@dataclass(frozen=True)
class LandCover:
    cover: Trained
    mask: Trained | None = None


def image_recipe(inputs: Inputs, resolution: float | None) -> Recipe:
    """Still without bands, features and classes."""
    cell_size = resolution or max(MIN_CELL, round(inputs.grid.cell_size, 6))
    extras = extras_of(inputs.extras)
    return Recipe(cell_size, (), (), map_cell_size=resolution, on_image=True, extras=extras)


def pixel_features(inputs: Inputs, recipe: Recipe, wanted: str) -> tuple[Feature, ...]:
    roles, some = inputs.images[0].roles, inputs.images[0].some(MOST_SURROUNDED)
    features: list[Feature] = [Bands(roles + recipe.extra_keys)]
    if wanted != "bands":
        names = tuple(name for name in INDICES if places_for(name, roles))
        features += [Contrasts(some), Indices(roles, names)]
    if wanted == "automatic":
        features.append(ColourSurroundings(some, RADII))
    if inputs.heights:
        features += OF_HEIGHTS if wanted == "automatic" else OF_HEIGHTS[:1]
    return tuple(feature for feature in features if feature.columns)


def require_classes(source: LabelSource) -> None:
    if source.lacks_field:
        raise InputError(
            "Choose the `field` of '{name}' that holds the class.", name=source.labels.name
        )


def train_land_cover(
    inputs: Inputs, source: LabelSource, options: PixelOptions, job: Job, sealed: str | None = None
) -> LandCover:
    """With `sealed`, which names classes, also the mask that sums them."""
    require_classes(source)
    recipe = image_recipe(inputs, options.resolution).tidying(options.smoothing, options.min_patch)
    recipe = replace(recipe, features=pixel_features(inputs, recipe, options.features))
    labelled = LabelledScene.of(inputs, source, recipe, job.part(0, 0.05))
    values = None if sealed is None else sealed_classes(labelled.labels.classes, sealed)
    study = Study.of(labelled, recipe, job.part(0.05, 0.2), options.samples)
    split, merge = study.split(FOLDS, job.seed), None
    if values is not None:
        places = np.array([each.value in values for each in study.recipe.classes], int)
        if len(set(places)) < 2:
            raise InputError("The labels with data are all impervious or all pervious.")
        merge = Merge(places, IMPERVIOUS_MASK)

    names = list(dict.fromkeys([options.classifier, *COMPARED * options.compare]))
    results = {}
    for place, name in enumerate(names):
        classifier = classifier_named(name, random_state=job.seed)
        learner = study.learner(classifier, tuned=options.tuned, equal_priors=options.equal_priors)
        share = job.part(0.2, 1).part(place / len(names), (place + 1) / len(names))
        results[name] = learner.validated(split.table, share)
    chosen = results[options.classifier]

    def trained(merge: Merge | None) -> Trained:
        rivals = {name: split.assessed(each[0], merge) for name, each in results.items()}
        return replace(split.trained(*chosen, options.classifier, merge), rivals=rivals)

    return LandCover(trained(None), trained(merge) if merge else None)
