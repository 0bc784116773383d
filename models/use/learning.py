"""Learn the use of buildings from one source."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...core.assessment.tally import Assessment, Compared
from ...core.engine import Job
from ...core.errors import InputError
from ...core.features import Bands, Curvature, Feature, HeightAboveGround, Slope
from ...core.geometry import block_numbers
from ...core.legend import MapClass, class_key, classes_of
from ...core.raster.band_names import colours_of
from ...core.recipe import Recipe
from ...core.vectors.shapes import window_around
from ..modelfile import Model
from ..modelfile.compatibility import bands_of
from ..networks.task import BACKBONES, PictureTask, Role
from ..options import UseOptions
from ..training.folds import block_side, dealt_folds, stopping_roles
from ..training.labelled_scene import Trained, require_two_classes, too_few_places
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
    places: np.ndarray  # of every subject
    groups: np.ndarray  # a block of footprints, or the pictures of one building
    held_out: str

    @classmethod
    def of(cls, subjects: Subjects, uses: Sequence[object]) -> _Labelled:
        if subjects.footprints:
            name, shapes = subjects.footprints.name, subjects.placed[0]
            uses = [use if shape else None for use, shape in zip(uses, shapes, strict=True)]
        else:
            name, (uses, groups) = str(subjects.folder), _from_folders(subjects)
        by_key = classes_of(uses, name)
        place_of: dict[object, int] = {key: place for place, key in enumerate(by_key)}
        places = np.array([place_of.get(class_key(use), NONE) for use in uses], int)
        require_two_classes(name, tuple(by_key.values()))
        if not subjects.footprints:
            return cls(name, tuple(by_key.values()), places, groups, "pictures")
        return cls(name, tuple(by_key.values()), places, np.zeros(len(places), int), "blocks")

    def among(self, subjects: Subjects, used: np.ndarray, job: Job) -> _Labelled:
        """With a place and a group for each of the used, of which several may be one subject."""
        counts = np.bincount(self.places[np.unique(used)], minlength=len(self.classes))
        job.feedback.info(
            "{used} of {given} could be used, of the {labelled} that have a class.",
            used=counts.sum(),
            given=len(self.places),
            labelled=(self.places != NONE).sum(),
        )
        classes = tuple(each for each, count in zip(self.classes, counts, strict=True) if count)
        require_two_classes(self.name, classes)
        for each, count in zip(self.classes, counts.tolist(), strict=True):
            say = job.feedback.info if count else job.feedback.warn
            say("Class '{name}': {count} examples.", name=each.name, count=count)
        groups = self.groups[used]
        if subjects.footprints:
            shapes = subjects.placed[0][used]
            columns, rows = np.floor(shapely.bounds(shapes)[:, :2]).astype(int).T
            region = window_around(shapes)
            groups = block_numbers(rows, columns, region, block_side(rows, columns, region))
        places = (np.cumsum(counts > 0) - 1)[self.places[used]]
        return replace(self, classes=classes, places=places, groups=groups)

    def folds(self, count: int, seed: int) -> np.ndarray:
        folds = dealt_folds(self.groups, self.places, count, seed)
        if any(len(np.unique(self.places[folds != fold])) < 2 for fold in np.unique(folds)):
            raise too_few_places(self.name)
        return folds


def _from_folders(subjects: Subjects) -> tuple[list[object], np.ndarray]:
    """A folder for each class. The photos in a folder within it are of one building."""
    root = subjects.folder.absolute() if subjects.folder else None
    parts = [path.relative_to(root or path.parent).parts for path in subjects.photos[0]]
    groups = np.unique(["/".join(each[:2]) for each in parts], return_inverse=True)[1]
    return [each[0] if len(each) > 1 else None for each in parts], groups


def use_recipe(subjects: Subjects, options: UseOptions) -> tuple[Recipe, str]:
    """And the backbone or classifier. A network is the default only for photos and orthophotos."""
    inputs, of_photos = subjects.inputs, bool(subjects.matches or not subjects.footprints)
    image = inputs.images[0] if inputs and inputs.images else None
    has_heights = bool(inputs and inputs.heights)
    if (of_photos and inputs) or (options.backbone and options.classifier):
        raise InputError(
            "Train on one source at a time, with either a `backbone` or a `classifier`."
        )
    in_colour = (
        image and not has_heights and set(colours_of(image.roles)) >= {"red", "green", "blue"}
    )
    backbone = options.backbone or next(iter(BACKBONES)) * bool(
        not options.classifier and (of_photos or in_colour)
    )
    if (of_photos and not backbone) or (backbone and not of_photos and (has_heights or not image)):
        raise InputError(
            "Photos need a `backbone`, which takes photos or an `image`, but no heights."
        )
    recipe = Recipe(1.0, (), (), "photo", options.side, on_image=True)
    if inputs:
        grid = inputs.grid
        bands = bands_of(inputs.images, grid, grid.window)
        recipe = replace(recipe, cell_size=max(FINEST_CELL, round(grid.cell_size, 6)), bands=bands)
    if backbone:
        return replace(recipe, unit="photo" if of_photos else "chip"), backbone
    features: list[Feature] = [HeightAboveGround(), Slope(), Curvature()] * has_heights
    features += [Bands(image.roles)] if image else []
    recipe = replace(
        recipe,
        unit="footprint",
        context=0,
        features=tuple(features),
        on_image=bool(image) or not has_heights,
    )
    return recipe, options.classifier or "random forest"


def train_use(subjects: Subjects, uses: Sequence[object], options: UseOptions, job: Job) -> Trained:
    recipe, method = use_recipe(subjects, options)
    labelled = _Labelled.of(subjects, uses)
    replace(recipe, classes=labelled.classes).require_storable()
    wanted = np.flatnonzero(labelled.places != NONE)
    train = _train_on_rows if recipe.unit == "footprint" else _train_on_pictures
    model, labelled, used, probabilities = train(
        subjects, labelled, wanted, recipe, method, options, job
    )

    # Several photos of one building count once, as they do when it is predicted.
    _, first, which = np.unique(used, True, True)
    sums = np.zeros((len(first), len(labelled.classes)))
    np.add.at(sums, which, probabilities)
    sums /= sums.sum(axis=1, keepdims=True)
    actual, groups = labelled.places[first], labelled.groups[first]
    assessment, guess = Assessment(labelled.classes), Assessment(labelled.classes)
    assessment.add(Compared.of_rows(sums.argmax(axis=1), actual, groups, sums.T.clip(0, 1)))
    guess.add(Compared.of_rows(np.full_like(actual, np.bincount(actual).argmax()), actual, groups))
    model = replace(model, recipe=replace(recipe, classes=labelled.classes))
    rivals = {method: assessment, job.feedback.translate("always the commonest class"): guess}
    return replace(Trained.of(model, assessment, labelled.held_out), rivals=rivals)


def _some(places: np.ndarray, most: int, seed: int) -> np.ndarray:
    """All of them if they are few, and else at most an equal share for each class."""
    each = len(places) if len(places) <= most else most // len(np.unique(places))
    return np.sort(lowest_lots(places, np.random.default_rng(seed).random(len(places)), each))


def _train_on_rows(
    subjects: Subjects,
    labelled: _Labelled,
    wanted: np.ndarray,
    recipe: Recipe,
    method: str,
    options: UseOptions,
    job: Job,
) -> tuple[Model, _Labelled, np.ndarray, np.ndarray]:
    from ..classifiers import classifier_named  # networks need no scikit-learn
    from ..training.learning import Learner, Table

    used, rows = subjects.rows(recipe, wanted, job.part(0, 0.4))
    labelled = labelled.among(subjects, used, job)
    folds = labelled.folds(options.folds, job.seed)
    table = Table(rows, labelled.places, np.ones(len(used)), folds, len(labelled.classes))
    learner = Learner(classifier_named(method, random_state=job.seed))
    probabilities, fitted = learner.validated(table, job.part(0.4, 1))
    model = Model(
        fitted.graph(rows.shape[1]),
        recipe,
        f"{method} on footprints",
        batch=fitted.classifier.batch,
    )
    return model, labelled, used, probabilities


def _train_on_pictures(
    subjects: Subjects,
    labelled: _Labelled,
    wanted: np.ndarray,
    recipe: Recipe,
    method: str,
    options: UseOptions,
    job: Job,
) -> tuple[Model, _Labelled, np.ndarray, np.ndarray]:
    if recipe.unit == "photo":
        wanted = np.intersect1d(wanted, subjects.photos[1])
    else:
        wanted = subjects.on_inputs(wanted)
    wanted = wanted[_some(labelled.places[wanted], MOST_PICTURED, job.seed)]
    store, owners = PictureStore(job), []
    for owner, picture in subjects.pictures(recipe, wanted, np.ascontiguousarray, job.part(0, 0.1)):
        store.add(picture)
        owners.append(owner)
    used = np.array(owners, int)
    labelled = labelled.among(subjects, used, job)
    folds = labelled.folds(options.folds, job.seed)
    tests = (np.where(folds == fold, Role.TEST, Role.TRAIN) for fold in np.unique(folds))
    roles = [stopping_roles(each, labelled.groups, labelled.places, job.seed) for each in tests]
    roles.append(np.full(len(used), Role.TRAIN))  # the last run is the model
    mixing, shift = _mixing(store.sample(), recipe)
    task = PictureTask(
        method,
        len(labelled.classes),
        exported=[len(roles) - 1],
        epochs=options.epochs,
        seed=job.seed,
        threads=job.threads,
        imagenet=options.pretrained or bool(options.weights),
        weights=options.weights,
        trained_layers=options.trained_layers,
        mixing=mixing.tolist(),
        shift=shift.tolist(),
    )
    (graph,), probabilities = store.train(task, labelled.places, np.array(roles), job.part(0.1, 1))
    return Model(graph, recipe, method, batch=1), labelled, used, probabilities.sum(axis=0)


def _mixing(pictures: np.ndarray, recipe: Recipe) -> tuple[np.ndarray, np.ndarray]:
    """A matrix of (3, bands) and a shift, from bytes to red, green and blue between 0 and 1.

    Bands that are no colours give their first three principal components, with the mean and spread
    of a photo. The training process then standardises the colours as its backbone expects.
    """
    if recipe.unit == "photo" or recipe.is_in_colour:
        return np.eye(3) / 255, np.zeros(3)
    cells = pictures[:, :, ::8, ::8].swapaxes(0, 1).reshape(pictures.shape[1], -1).astype(float)
    mean, gain = cells.mean(axis=1), 1 / np.maximum(cells.std(axis=1), 1)
    sizes, axes = np.linalg.eigh(np.atleast_2d(np.cov(cells * gain[:, None])))
    largest = np.resize(np.argsort(-sizes), 3)
    mixing = (axes[:, largest] / np.sqrt(sizes[largest].clip(1e-3))).T * gain
    mixing *= PHOTO_SPREAD[:, None]
    return mixing, PHOTO_MEAN - mixing @ mean
