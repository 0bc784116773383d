"""Land cover with no labels: the ready network for orthophotos, with any heights beside it."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import replace

import numpy as np

from ...core.features import Feature, Opinion, Raised
from ...core.landcover.classes import BUILDING, TREE
from ...core.landcover.impervious import IMPERVIOUS_MASK
from ...core.recipe import Postprocessing, Recipe
from ...core.recipe.units import Patch
from ...core.scene import Inputs
from ..classifiers.graph import Graph
from ..modelfile import Model
from ..modelfile.session import PROBABILITIES, WALLS

# What heights add to the logarithm of a class's probability in the image: for each unit of the log
# odds of the network for heights, and for a cell that is raised rather than on the ground.
OF_ROOF_ODDS = 0.5
OF_RAISED = {BUILDING: 1.5, TREE: 1.0}
# Added before the logarithms, so that neither source can be so sure that the other does not count.
# Where a good laser scan leaves no doubt, it just outweighs the image.
IMAGE_FLOOR, HEIGHTS_FLOOR = 0.01, 0.001


def ready_model(inputs: Inputs) -> Model:
    """Give the model of land cover for an image, which also uses the heights if there are any."""
    network = Model.for_orthophotos()
    return _with_heights(network, inputs) if inputs.heights else network


def sealing(cover: Model, sealed: Set[int]) -> np.ndarray:
    """Give the matrix (2, classes) that sums a model's classes into the impervious mask."""
    is_sealed = np.array([each.value in sealed for each in cover.recipe.classes])
    return np.stack([~is_sealed, is_sealed]).astype(np.float32)


def as_mask(cover: Model, sealed: Set[int], inputs: Inputs) -> Model:
    """Give a model that sums the classes of a `ready_model` into the impervious mask."""
    graph = Graph()
    if cover.bases:
        recipe, probabilities = cover.recipe, graph.include(cover.graph, "features")
    else:
        opinion = Opinion(tuple(each.name for each in cover.recipe.classes))
        recipe, probabilities = _cell_by_cell(cover, inputs, opinion), "features"
    graph.add("Conv", probabilities, _kernel(sealing(cover, sealed)))
    return replace(
        cover,
        graph=graph.finish_segmenter(len(recipe.columns), len(IMPERVIOUS_MASK)),
        recipe=replace(recipe, classes=IMPERVIOUS_MASK),
        outputs={PROBABILITIES: PROBABILITIES},
        bases=cover.bases or (replace(cover, postprocessing=Postprocessing()),),
    )


def _cell_by_cell(network: Model, inputs: Inputs, *features: Feature) -> Recipe:
    """Give the recipe of a graph that works on each of the image's own cells."""
    cell_size = round(inputs.images[0].grid.cell_size, 6)
    return replace(network.recipe, cell_size=cell_size, features=features, unit=Patch())


def _with_heights(network: Model, inputs: Inputs) -> Model:
    """Give a model that weighs the two networks' opinions. Without heights, the image's stands."""
    of_heights = Model.open()
    features = Opinion(network.planes, 1), Opinion(of_heights.planes, 2), Raised()
    recipe = replace(_cell_by_cell(network, inputs, *features), patchy_heights=True)
    graph, classes = Graph(), network.recipe.classes

    def columns(first: int, count: int = 1) -> str:
        return graph.add("Gather", "features", np.arange(first, first + count), axis=1)

    def logarithm(probabilities: str, floor: float) -> str:
        return graph.add("Log", graph.add("Add", probabilities, np.array(floor)))

    cover, image_walls = columns(0, len(classes)), columns(len(classes))
    other, roof, height_walls, raised = (columns(len(network.planes) + n) for n in range(4))
    # Party walls show far better in heights, so those count wherever they show a roof.
    surer = graph.add("Mul", roof, graph.add("Sub", height_walls, image_walls))
    walls = graph.add("Add", image_walls, surer)
    odds = graph.add("Sub", logarithm(roof, HEIGHTS_FLOOR), logarithm(other, HEIGHTS_FLOOR))
    weights = [[OF_ROOF_ODDS * (each == BUILDING), OF_RAISED.get(each, 0)] for each in classes]
    shift = graph.add("Conv", graph.add("Concat", odds, raised, axis=1), _kernel(np.array(weights)))
    graph.add("Softmax", graph.add("Add", logarithm(cover, IMAGE_FLOOR), shift), axis=1)
    return replace(
        network,
        graph=graph.finish_segmenter(len(recipe.columns), len(classes), walls),
        recipe=recipe,
        method="orthophoto and heights",
        outputs={PROBABILITIES: PROBABILITIES, WALLS: WALLS},
        bases=(network, of_heights),
    )


def _kernel(matrix: np.ndarray) -> np.ndarray:
    """Give the weights of a convolution that multiplies each cell's values by a matrix."""
    return matrix[:, :, None, None]
