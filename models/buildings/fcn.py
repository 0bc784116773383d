"""Train a fully convolutional network on a user's labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from ...core.assessment.tally import Assessment
from ...core.engine import Feedback, Job
from ...core.errors import InputError
from ...core.features import (
    Bands,
    Coverage,
    Curvature,
    Feature,
    Gradient,
    HeightAboveGround,
    Returns,
)
from ...core.landcover.classes import LAND_COVER, PAVED
from ...core.legend import MapClass, class_key, is_mask
from ...core.raster.band_names import VISIBLE
from ...core.recipe import Recipe, TrainedBand
from ...core.recipe.stored import require_storable
from ...core.recipe.units import MapUnit, Patch, Sliding
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ..inference.tile import Predictor
from ..modelfile import Model
from ..modelfile.compatibility import fitted_to
from ..modelfile.session import Runner
from ..networks.task import ADAPTED, ARCHITECTURES, SegmenterTask
from ..training.cross_validation import Outcome, cross_validate
from ..training.labelled_scene import LabelledScene, Trained, default_cell_size
from ..training.network_process import run_training, store_chips
from ..training.sampling import draw_samples
from ..training.starting_point import ready_network_for
from .splits import ScoredCells, Splits

UNITS: dict[str, MapUnit] = {
    name: (Sliding if name == ADAPTED else Patch)(each.context, each.stride)
    for name, each in ARCHITECTURES.items()
}
PHOTO_CELL = 0.25  # m, at which the network for orthophotos sees them
# Cells up to this many times as large as an earlier network's are resampled to its own.
MOST_UPSAMPLING = 4.1


@dataclass(frozen=True)
class NetworkOptions:
    """What users choose about the training of a fully convolutional network."""

    architecture: str = "compact"
    pretrained: bool = True  # from the bundled network, or for FCN-8s from ImageNet
    weights: str | None = None
    base: Model | None = None
    steps: int | None = None
    resolution: float | None = None


def network_recipe(
    architecture: str,
    cell_size: float,
    classes: tuple[MapClass, ...],
    bands: tuple[TrainedBand, ...] = (),
    *,
    heights: bool = True,
    returns: bool = False,
) -> Recipe:
    """Give the recipe of a network that sees heights, the bands of an image, or both."""
    features: list[Feature] = [HeightAboveGround(), Gradient(), Curvature()] if heights else []
    features.append(Coverage())
    if returns:
        features.append(Returns())
    if bands:
        features.append(Bands(tuple(band.role for band in bands)))
    unit = UNITS[architecture]
    return Recipe(cell_size, tuple(features), classes, unit, bands, on_image=not heights)


def photo_recipe(classes: tuple[MapClass, ...], cell_size: float = PHOTO_CELL) -> Recipe:
    """Give the recipe of the network for orthophotos."""
    bands = tuple(TrainedBand(role, "uint8", 0, 255) for role in VISIBLE)
    unit = UNITS[ADAPTED]
    return Recipe(cell_size, (Bands(VISIBLE),), classes, unit, bands, on_image=True, as_photo=True)


def vector_columns(recipe: Recipe) -> list[int]:
    """Give the first of each pair of columns that turns when a chip is turned."""
    return [recipe.columns.index(each.columns[0]) for each in recipe.features if each.is_vector]


def train_fcn(inputs: Inputs, source: LabelSource, options: NetworkOptions, job: Job) -> Trained:
    """Train a network. That takes long, so it is done once and scored on one held-out fold."""
    reading, sampling, scoring, training = job.stages(
        {"Reading": 2, "Sampling": 2, "Reading the labels": 1, "Training": 95}
    )
    has_heights = inputs.heights is not None
    base = _base_model(options, inputs, job.feedback)
    architecture = _architecture_of(base) if base else options.architecture
    if architecture == ADAPTED and has_heights:
        raise InputError("A network for orthophotos learns from an image alone. Give no heights.")
    if base and (base.recipe.bands or not has_heights):
        inputs = replace(inputs, images=fitted_to(base, inputs).images)
    cell_size = default_cell_size(inputs)
    if base and cell_size < MOST_UPSAMPLING * base.recipe.cell_size:
        cell_size = base.recipe.cell_size
    cell_size = options.resolution or cell_size

    coverage = Recipe(cell_size, (Coverage(),), ())
    labelled = LabelledScene.of(inputs, source, coverage, reading).as_buildings()
    labelled, samples, _ = draw_samples(labelled, coverage, sampling)
    labels, bands = labelled.labels, labelled.bands()
    if architecture == ADAPTED:
        recipe = photo_recipe(labels.classes, cell_size)
    else:
        # What the base knows of returns is kept, so that the new network still suits point clouds.
        returns = base is not None and Returns() in base.recipe.features
        recipe = network_recipe(
            architecture, cell_size, labels.classes, bands, heights=has_heights, returns=returns
        )
    recipe = replace(recipe, map_cell_size=options.resolution)
    require_storable(recipe)

    splits = Splits.of(labelled, samples, job.seed)
    scored = list(scoring.map(splits.scored_cells, splits.tiles("test")))
    ends = np.cumsum([len(cells.rows) for cells in scored])
    options = replace(options, architecture=architecture, base=base)
    learner = _NetworkLearner(splits, scored, recipe, options)
    validated = cross_validate(learner, np.full(ends[-1], splits.test), training, refit=False)
    assessment = Assessment(labels.classes, labels.region)
    for cells, part in zip(scored, np.split(validated.probabilities, ends[:-1]), strict=True):
        assessment.add(cells.compared(part))
    model = Model(validated.models[0], recipe, architecture)
    return Trained.of(model, assessment, splits.folds.held_out)


@dataclass(frozen=True)
class _NetworkLearner:
    """A learner for `cross_validate` whose samples are the cells of the one fold that is scored."""

    splits: Splits
    scored: Sequence[ScoredCells]
    recipe: Recipe
    options: NetworkOptions

    def __call__(self, masks: Sequence[np.ndarray], job: Job) -> list[Outcome[bytes]]:
        sampling, training, validating = job.stages(
            {"Sampling": 4, "Training": 93, "Validating": 3}
        )
        folder = job.scratch_path()
        folder.mkdir()
        for split, step in zip(("train", "stop"), sampling.steps(2), strict=True):
            tiles = self.splits.tiles(split)
            chips = step.map(partial(self.splits.chip, self.recipe, split), tiles)
            store_chips(folder, split, chips, len(tiles))
        graph = run_training(self._task(folder, job), folder, training)
        predictor = Predictor(Runner(graph, job.threads), self.recipe, self.splits.labelled.scene)
        parts = validating.map(lambda cells: cells.predicted_by(predictor), self.scored, 2**30)
        probabilities = np.concatenate(list(parts))
        return [Outcome(probabilities[held_out], [graph]) for held_out in masks]

    def _task(self, folder: Path, job: Job) -> SegmenterTask:
        """Give the task of the training process."""
        recipe, options, base = self.recipe, self.options, self.options.base
        has_walls = self.splits.labelled.labels.joined_buildings is not None
        if base and base.capabilities.finds_walls:
            has_walls = True
        task = SegmenterTask(
            options.architecture,
            len(recipe.classes),
            options.steps or ARCHITECTURES[options.architecture].steps,
            vector_columns(recipe),
            job.seed,
            job.threads,
            # Its held-out loss is noisy until the learning rate has fallen.
            stops_early=options.architecture != ADAPTED,
            walls=has_walls and ARCHITECTURES[options.architecture].can_find_walls,
            imagenet=not base and (options.pretrained or bool(options.weights)),
            weights=options.weights,
        )
        return going_on_from(base, recipe, task, folder) if base else task


def going_on_from(base: Model, recipe: Recipe, task: SegmenterTask, folder: Path) -> SegmenterTask:
    """Give a task that starts from an earlier network, and put that network in its folder."""
    earlier, ours = _class_keys(base.recipe), _class_keys(recipe)
    if base.recipe.classes == LAND_COVER and is_mask(recipe.classes):
        ours[0] = class_key(PAVED.name)  # it is the nearest that the network has to "other"
    (folder / "base.onnx").write_bytes(base.graph)
    return replace(
        task,
        base=str(folder.resolve() / "base.onnx"),
        base_columns=_positions_in(base.recipe.columns, recipe.columns),
        base_classes=_positions_in(earlier, ours),
    )


def _base_model(options: NetworkOptions, inputs: Inputs, feedback: Feedback) -> Model | None:
    """Give the network to start from: the user's, or a ready one for heights or for orthophotos."""
    is_compact = options.architecture == "compact"
    if options.weights and (options.base or is_compact):
        raise InputError(
            "`weights` is a VGG-16 file. It needs the architecture FCN-8s, and no `base_model`."
        )
    if options.base or not (options.pretrained and is_compact):
        return options.base
    if inputs.heights:
        return Model.open()
    return ready_network_for(inputs.images[0], feedback)


def _architecture_of(base: Model) -> str:
    """Tell an earlier network's architecture by its context and its stride."""
    names = [name for name, unit in UNITS.items() if unit == base.recipe.unit]
    if not (base.capabilities.can_be_fine_tuned and names):
        raise InputError(
            "'{name}' cannot be fine-tuned: its method is {method}. Choose a model from 'Train a "
            "network (FCN)', or none.",
            name=base.name,
            method=base.method,
        )
    return names[0]


def _class_keys(recipe: Recipe) -> list[object]:
    if is_mask(recipe.classes):
        return ["other", "building"]
    return [class_key(each.name) for each in recipe.classes]


def _positions_in(earlier: Sequence[object], ours: Sequence[object]) -> list[int | None]:
    return [earlier.index(each) if each in earlier else None for each in ours]
