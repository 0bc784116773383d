"""Train a fully convolutional network on a user's labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...core.assessment.tally import Assessment
from ...core.engine import Job
from ...core.errors import InputError
from ...core.features import Bands, Coverage, Curvature, Feature, Gradient, HeightAboveGround
from ...core.legend import MapClass, class_key, is_mask
from ...core.recipe import Recipe, TrainedBand
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ..inference.tile import Predictor
from ..modelfile import Model
from ..modelfile.compatibility import fitted_to
from ..modelfile.session import Runner
from ..networks.task import ARCHITECTURES, Task
from ..training.labelled_scene import LabelledScene, Trained, default_cell_size
from ..training.network_process import run_training, store_chips
from ..training.sampling import draw_samples
from .splits import Splits


@dataclass(frozen=True)
class NetworkOptions:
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
) -> Recipe:
    features: tuple[Feature, ...] = (HeightAboveGround(), Gradient(), Curvature(), Coverage())
    if bands:
        features += (Bands(tuple(band.role for band in bands)),)
    shape = ARCHITECTURES[architecture]
    return Recipe(cell_size, features, classes, "patch", shape.context, shape.stride, bands)


def vector_columns(recipe: Recipe) -> list[int]:
    return [recipe.columns.index(each.columns[0]) for each in recipe.features if each.is_vector]


def train_fcn(inputs: Inputs, source: LabelSource, options: NetworkOptions, job: Job) -> Trained:
    base = _base_model(options)
    architecture = base.method if base else options.architecture
    if base and base.recipe.bands:
        inputs = fitted_to(base, inputs)
    cell_size = default_cell_size(inputs)
    if base and cell_size < 4.1 * base.recipe.cell_size:
        cell_size = base.recipe.cell_size
    cell_size = options.resolution or cell_size

    coverage = Recipe(cell_size, (Coverage(),), ())
    labelled = LabelledScene.of(inputs, source, coverage, job.part(0, 0.02)).as_buildings()
    labelled, samples, _ = draw_samples(labelled, coverage, job.part(0.02, 0.04))
    labels, scene = labelled.labels, labelled.scene
    recipe = network_recipe(architecture, cell_size, labels.classes, labelled.bands())
    recipe = replace(recipe, map_cell_size=options.resolution)
    recipe.require_storable()
    splits = Splits.of(labelled, samples, job.seed)

    folder = job.scratch_path()
    folder.mkdir()
    for split, share in (("train", (0.04, 0.07)), ("stop", (0.07, 0.08))):
        tiles = splits.tiles(split)
        chips = job.part(*share).map(partial(splits.chip, recipe, split), tiles)
        store_chips(folder, split, chips, len(tiles))
    task = Task(
        architecture,
        len(labels.classes),
        options.steps or ARCHITECTURES[architecture].steps,
        vector_columns(recipe),
        job.seed,
        job.threads,
        imagenet=not base and (options.pretrained or bool(options.weights)),
        weights=options.weights,
    )
    if base:
        (folder / "base.onnx").write_bytes(base.graph)
        task = replace(
            task,
            base=str(folder.resolve() / "base.onnx"),
            base_columns=_places_in(base.recipe.columns, recipe.columns),
            base_classes=_places_in(_class_keys(base.recipe), _class_keys(recipe)),
        )
    graph = run_training(task, folder, job.part(0.08, 0.97))

    predictor = Predictor(Runner(graph, job.threads), recipe, scene, scene.grid)
    assessment = Assessment(labels.classes, labels.region)
    for cells in job.part(0.97, 1).map(
        partial(splits.compare, predictor), splits.tiles("test"), 2**30
    ):
        assessment.add(cells)
    return Trained.of(Model(graph, recipe, architecture), assessment, splits.folds.held_out)


def _base_model(options: NetworkOptions) -> Model | None:
    if options.weights and (options.base or options.architecture == "compact"):
        raise InputError(
            "`weights` is a VGG-16 file. It needs the architecture FCN-8s, and no `base_model`."
        )
    if options.base and options.base.method not in ARCHITECTURES:
        raise InputError(
            "'{name}' is a {method} model. Only networks can be fine-tuned.",
            name=options.base.name,
            method=options.base.method,
        )
    if options.base is None and options.pretrained and options.architecture == "compact":
        return Model.open()
    return options.base


def _class_keys(recipe: Recipe) -> list[object]:
    if is_mask(recipe.classes):
        return ["other", "building"]
    return [class_key(each.name) for each in recipe.classes]


def _places_in(earlier: Sequence[object], ours: Sequence[object]) -> list[int | None]:
    return [earlier.index(each) if each in earlier else None for each in ours]
