"""Learn the use of buildings from one source."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import shapely

from ...core.assessment.tally import Assessment, Compared
from ...core.engine import Job
from ...core.errors import InputError
from ...core.features import Bands, Curvature, Feature, HeightAboveGround, Slope
from ...core.geometry import block_numbers
from ...core.legend import MapClass, class_key, classes_of
from ...core.raster.band_names import VISIBLE, colours_of
from ...core.recipe import Recipe
from ...core.recipe.stored import require_storable
from ...core.recipe.units import Chip, Footprint, Photo, Picture
from ...core.scene import Inputs
from ...core.vectors.shapes import window_around
from ..modelfile import Model
from ..modelfile.compatibility import bands_of
from ..networks.task import BACKBONES, PictureTask, Role
from ..options import UseOptions
from ..training.cross_validation import Outcome, cross_validate
from ..training.folds import block_side, dealt_folds, require_learnable, stopping_roles
from ..training.labelled_scene import Trained, require_two_classes
from ..training.network_process import PictureStore
from ..training.sampling import lowest_lots
from .subjects import Subjects

FINEST_CELL = 0.25  # m
MOST_PICTURED = 4000  # buildings, shared equally by the classes
# Red, green and blue in ImageNet's photos, from 0 to 1. Other bands are made to look like them.
PHOTO_MEAN, PHOTO_SPREAD = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])
NONE = -1


@dataclass(frozen=True)
class _Labelled:
    """The subjects that have a class."""

    name: str
    classes: tuple[MapClass, ...]
    class_indices: np.ndarray  # of every subject
    groups: np.ndarray  # a block of footprints, or the pictures of one building
    held_out: str

    @classmethod
    def of(cls, subjects: Subjects, uses: Sequence[object]) -> _Labelled:
        if subjects.footprints:
            name, shapes = subjects.footprints.name, subjects.in_metres[0]
            uses = [use if shape else None for use, shape in zip(uses, shapes, strict=True)]
        else:
            name, (uses, groups) = str(subjects.folder), _from_folders(subjects)
        by_key = classes_of(uses, name)
        index_of: dict[object, int] = {key: index for index, key in enumerate(by_key)}
        class_indices = np.array([index_of.get(class_key(use), NONE) for use in uses], int)
        require_two_classes(name, tuple(by_key.values()))
        if not subjects.footprints:
            return cls(name, tuple(by_key.values()), class_indices, groups, "pictures")
        return cls(
            name, tuple(by_key.values()), class_indices, np.zeros(len(class_indices), int), "blocks"
        )

    def among(self, subjects: Subjects, used: np.ndarray, job: Job) -> _Labelled:
        """Give the class and the group of each used example. A subject may have several."""
        counts = np.bincount(self.class_indices[np.unique(used)], minlength=len(self.classes))
        job.feedback.info(
            "{used} of {given} could be used, of the {labelled} that have a class.",
            used=counts.sum(),
            given=len(self.class_indices),
            labelled=(self.class_indices != NONE).sum(),
        )
        classes = tuple(each for each, count in zip(self.classes, counts, strict=True) if count)
        require_two_classes(self.name, classes)
        for each, count in zip(self.classes, counts.tolist(), strict=True):
            say = job.feedback.info if count else job.feedback.warn
            say("Class '{name}': {count} examples.", name=each.name, count=count)
        groups = self.groups[used]
        if subjects.footprints:
            shapes = subjects.in_metres[0][used]
            columns, rows = np.floor(shapely.bounds(shapes)[:, :2]).astype(int).T
            region = window_around(shapes)
            groups = block_numbers(rows, columns, region, block_side(rows, columns, region))
        class_indices = (np.cumsum(counts > 0) - 1)[self.class_indices[used]]
        return replace(self, classes=classes, class_indices=class_indices, groups=groups)

    def folds(self, count: int, seed: int) -> np.ndarray:
        folds = dealt_folds(self.groups, self.class_indices, count, seed)
        require_learnable(folds, self.class_indices, self.name)
        return folds


def _from_folders(subjects: Subjects) -> tuple[list[object], np.ndarray]:
    """Give each photo's class, which is its folder, and its group: any folder within that."""
    root = subjects.folder.absolute() if subjects.folder else None
    parts = [path.relative_to(root or path.parent).parts for path in subjects.photos[0]]
    groups = np.unique(["/".join(each[:2]) for each in parts], return_inverse=True)[1]
    return [each[0] if len(each) > 1 else None for each in parts], groups


def use_recipe(subjects: Subjects, options: UseOptions) -> tuple[Recipe, str]:
    """Give the recipe, still without classes, and the name of the backbone or the classifier."""
    inputs, of_photos = subjects.inputs, bool(subjects.matches or not subjects.footprints)
    image = inputs.images[0] if inputs and inputs.images else None
    has_heights = bool(inputs and inputs.heights)
    backbone = _backbone(options, of_photos, inputs)
    recipe = Recipe(1.0, (), (), Footprint(), on_image=bool(image) or not has_heights)
    if inputs:
        grid = inputs.grid
        bands = bands_of(inputs.images, grid, grid.window)
        recipe = replace(recipe, cell_size=max(FINEST_CELL, round(grid.cell_size, 6)), bands=bands)
    if backbone:
        unit = Photo(options.side) if of_photos else Chip(options.side)
        return replace(recipe, unit=unit), backbone
    features: list[Feature] = [HeightAboveGround(), Slope(), Curvature()] if has_heights else []
    if image:
        features.append(Bands(image.roles))
    return replace(recipe, features=tuple(features)), options.classifier or "random forest"


def _backbone(options: UseOptions, of_photos: bool, inputs: Inputs | None) -> str:
    """Give the network's name, or "". A network is the default only for photos and orthophotos."""
    if (of_photos and inputs) or (options.backbone and options.classifier):
        raise InputError(
            "Train on one source at a time, with either a `backbone` or a `classifier`."
        )
    roles = inputs.images[0].roles if inputs and inputs.images and not inputs.heights else ()
    if (of_photos and options.classifier) or (options.backbone and not (of_photos or roles)):
        raise InputError(
            "Photos need a `backbone`, which takes photos or an `image`, but no heights."
        )
    if options.backbone or options.classifier:
        return options.backbone
    in_colour = set(colours_of(roles)) >= set(VISIBLE)
    return next(iter(BACKBONES)) if of_photos or in_colour else ""


def train_use(subjects: Subjects, uses: Sequence[object], options: UseOptions, job: Job) -> Trained:
    """Train a model on the subjects whose `uses` are known, or on folders of photos."""
    recipe, method = use_recipe(subjects, options)
    labelled = _Labelled.of(subjects, uses)
    require_storable(replace(recipe, classes=labelled.classes))
    wanted = np.flatnonzero(labelled.class_indices != NONE)
    train = _train_on_pictures if isinstance(recipe.unit, Picture) else _train_on_rows
    model, labelled, used, probabilities = train(
        subjects, labelled, wanted, recipe, method, options, job
    )

    # Several photos of one building count once, as they do when it is predicted.
    _, first, which = np.unique(used, return_index=True, return_inverse=True)
    sums = np.zeros((len(first), len(labelled.classes)))
    np.add.at(sums, which, probabilities)
    sums /= sums.sum(axis=1, keepdims=True)
    actual, groups = labelled.class_indices[first], labelled.groups[first]
    assessment, guess = Assessment(labelled.classes), Assessment(labelled.classes)
    assessment.add(Compared.of_rows(sums.argmax(axis=1), actual, groups, sums.T.clip(0, 1)))
    guess.add(Compared.of_rows(np.full_like(actual, np.bincount(actual).argmax()), actual, groups))
    model = replace(model, recipe=replace(recipe, classes=labelled.classes))
    rivals = {method: assessment, job.feedback.translate("always the commonest class"): guess}
    return replace(Trained.of(model, assessment, labelled.held_out), rivals=rivals)


def _some(class_indices: np.ndarray, most: int, seed: int) -> np.ndarray:
    """Give all positions if they are few, and else at most an equal share for each class."""
    each = (
        len(class_indices) if len(class_indices) <= most else most // len(np.unique(class_indices))
    )
    return np.sort(
        lowest_lots(class_indices, np.random.default_rng(seed).random(len(class_indices)), each)
    )


def _train_on_rows(
    subjects: Subjects,
    labelled: _Labelled,
    wanted: np.ndarray,
    recipe: Recipe,
    method: str,
    options: UseOptions,
    job: Job,
) -> tuple[Model, _Labelled, np.ndarray, np.ndarray]:
    """Give a model, the examples' labels and subjects, and their out-of-fold probabilities."""
    from ..classifiers import classifier_named  # networks need no scikit-learn
    from ..training.learning import Learner, Table

    reading, training = job.stages({"Reading": 4, "Training": 6})
    used, rows = subjects.rows(recipe, wanted, reading)
    labelled = labelled.among(subjects, used, job)
    folds = labelled.folds(options.folds, job.seed)
    table = Table(rows, labelled.class_indices, np.ones(len(used)), folds, len(labelled.classes))
    learner = Learner(classifier_named(method, random_state=job.seed))
    validated = cross_validate(partial(learner.outcomes, table), folds, training)
    (fitted,) = validated.models
    graph, batch = fitted.graph(rows.shape[1]), fitted.classifier.batch
    model = Model(graph, recipe, f"{method} on footprints", batch=batch)
    return model, labelled, used, validated.probabilities


def _train_on_pictures(
    subjects: Subjects,
    labelled: _Labelled,
    wanted: np.ndarray,
    recipe: Recipe,
    method: str,
    options: UseOptions,
    job: Job,
) -> tuple[Model, _Labelled, np.ndarray, np.ndarray]:
    """Give the same as `_train_on_rows`, for a network."""
    reading, training = job.stages({"Reading": 1, "Training": 9})
    if "photos" in recipe.inputs:
        wanted = np.intersect1d(wanted, subjects.photos[1])
    else:
        wanted = subjects.on_inputs(wanted)
    wanted = wanted[_some(labelled.class_indices[wanted], MOST_PICTURED, job.seed)]
    store, owners = PictureStore(job), []
    for owner, picture in subjects.pictures(recipe, wanted, np.ascontiguousarray, reading):
        store.add(picture)
        owners.append(owner)
    used = np.array(owners, int)
    labelled = labelled.among(subjects, used, job)
    folds = labelled.folds(options.folds, job.seed)
    in_colour = isinstance(recipe.unit, Picture) and recipe.unit.is_in_colour(recipe)
    mixing, shift = _mixing(store.sample(), in_colour)
    task = PictureTask(
        method,
        len(labelled.classes),
        exported=[],
        epochs=options.epochs,
        seed=job.seed,
        threads=job.threads,
        imagenet=options.pretrained or bool(options.weights),
        weights=options.weights,
        trained_layers=options.trained_layers,
        mixing=mixing.tolist(),
        shift=shift.tolist(),
    )
    validated = cross_validate(partial(_networks, store, task, labelled), folds, training)
    model = Model(validated.models[0], recipe, method, batch=1)
    return model, labelled, used, validated.probabilities


def _networks(
    store: PictureStore,
    task: PictureTask,
    labelled: _Labelled,
    masks: Sequence[np.ndarray],
    job: Job,
) -> list[Outcome[bytes]]:
    """Train a network for each mask of `cross_validate`, all in one child process.

    The final one comes last there, because it runs for as long as the others needed.
    """
    _, *tests = masks
    class_indices = labelled.class_indices
    roles = [np.where(held_out, Role.TEST, Role.TRAIN) for held_out in tests]
    roles = [stopping_roles(each, labelled.groups, class_indices, job.seed) for each in roles]
    roles.append(np.full(len(class_indices), Role.TRAIN))
    task = replace(task, exported=[len(tests)])
    graphs, probabilities = store.train(task, class_indices, np.array(roles), job)
    outcomes = [Outcome[bytes](probabilities[run, held_out]) for run, held_out in enumerate(tests)]
    return [Outcome(np.empty(0), graphs), *outcomes]


def _mixing(pictures: np.ndarray, in_colour: bool) -> tuple[np.ndarray, np.ndarray]:
    """Give a matrix of (3, bands) and a shift, from bytes to red, green and blue from 0 to 1.

    Bands that are no colours give their first three principal components, with the mean and spread
    of a photo. The training process then standardises the colours as its backbone expects.
    """
    if in_colour:
        return np.eye(3) / 255, np.zeros(3)
    cells = pictures[:, :, ::8, ::8].swapaxes(0, 1).reshape(pictures.shape[1], -1).astype(float)
    mean, gain = cells.mean(axis=1), 1 / np.maximum(cells.std(axis=1), 1)
    sizes, axes = np.linalg.eigh(np.atleast_2d(np.cov(cells * gain[:, None])))
    largest = np.resize(np.argsort(-sizes), 3)
    mixing = (axes[:, largest] / np.sqrt(sizes[largest].clip(1e-3))).T * gain
    mixing *= PHOTO_SPREAD[:, None]
    return mixing, PHOTO_MEAN - mixing @ mean
