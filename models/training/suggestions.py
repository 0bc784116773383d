"""Choose the places where the next samples would help a classifier most."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import shapely
from scipy.spatial.distance import cdist

from ...core.engine import Job
from ...core.geometry import Extent, Grid, Window
from ...core.legend import MapClass
from ...core.recipe.units.base import MAX_HALO
from ...core.vectors import LayerWriter
from ...core.vectors.wkb import POINT
from ..modelfile import Model
from .candidates import Candidates, find_candidates, square_side
from .familiarity import Familiarity
from .labelled_scene import LabelledScene
from .training_set import Basis

COUNT = 8
EVENEST = 0.5  # of the squares: this share is always even enough to draw in
EVEN = 0.08  # and so is any whose colours vary by less than this share of their range
PATCHY = 0.045  # a square whose colours vary by this share is worth half as much
APART = 0.1  # of the longer side of what was looked at
MOST_COMPARED = 2000  # squares to choose from, and as many to stand for the image
FIELDS = {"rank": int, "class": str, "confidence": float, "rival": str, "unfamiliar": bool}


@dataclass(frozen=True)
class Suggestion:
    """A square in which to draw a sample."""

    square: Window
    taken_for: MapClass
    confidence: float  # of that class, or for a mask of its being impervious or not
    rival: MapClass  # the next most probable, or for a mask the most probable on its other side
    is_unfamiliar: bool  # it is unlike any sample

    def position(self, grid: Grid) -> list[float]:
        """Give the map coordinates of the middle."""
        square = self.square
        middle = np.array([square.left + square.width / 2, square.top + square.height / 2])
        return grid.to_map(middle).tolist()


def suggest_places(
    model: Model, basis: Basis, job: Job, extent: Extent | None = None
) -> list[Suggestion]:
    """Give up to `COUNT` places, the most helpful first. Fully labelled ground has none."""
    labelled = basis.labelled
    candidates = find_candidates(model, labelled, _searched(labelled, model, extent), job)
    if candidates is None:
        return []
    side, classes = square_side(labelled.scene.grid.cell_size), labelled.labels.classes
    ranked = most_helpful(candidates, basis.familiarity, side)
    chosen = candidates[np.fromiter(islice(ranked, COUNT), int)]
    by_class = basis.fitted.probabilities(chosen.features)
    distances = basis.familiarity.distances(chosen.features)
    suggestions = []
    for index, probabilities in enumerate(chosen.probabilities):
        first, second = (
            classes[np.where(basis.outputs == output, by_class[index], -1).argmax()]
            for output in np.argsort(-probabilities)[:2]
        )
        square = Window(0, 0, side, side).moved(*chosen.corners[index].tolist())
        confidence = float(probabilities.max())
        suggestions.append(
            Suggestion(square, first, confidence, second, bool(distances[index] > 1))
        )
    return suggestions


def _searched(labelled: LabelledScene, model: Model, extent: Extent | None) -> Window:
    """Give the cells to look at. An estimate of the ground exists only around the labels."""
    grid, heights = labelled.scene.grid, labelled.scene.heights
    region = grid.window
    if heights and not heights.is_above_ground:
        beyond = model.halo + 2 * square_side(grid.cell_size)  # what is read around a window
        region &= labelled.region.padded(max(MAX_HALO - beyond, 0))
    wanted = region & grid.under(extent) if extent else region
    return wanted if wanted.cells else region


def most_helpful(candidates: Candidates, familiarity: Familiarity, side: int) -> Iterator[int]:
    """Yield positions among the candidates, whose squares have this `side` in cells.

    The best square is even and doubtful, and brings much doubtful ground nearer to a sample, in
    features, than it was. It then counts as a sample, so the next one is of another kind.
    """
    order = np.random.default_rng(0).permutation(len(candidates))
    limit = max(EVEN, np.quantile(candidates.patchiness, EVENEST))
    pool = order[candidates.patchiness[order] <= limit][:MOST_COMPARED]
    ground, corners = candidates[order[:MOST_COMPARED]], candidates.corners[pool]
    rows = (familiarity.scaling(each.features) for each in (candidates[pool], ground))
    distances = cdist(*rows) / familiarity.usual
    nearest = familiarity.distances(ground.features)
    doubt = 1 - ground.probabilities.max(axis=1)
    apart = max(3 * side, APART * np.ptp(corners, axis=0).max())
    worth = 1 - candidates.probabilities[pool].max(axis=1)
    worth /= 1 + (candidates.patchiness[pool] / PATCHY) ** 2
    is_open = np.ones(len(pool), bool)
    while is_open.any():
        gains = worth * ((1 - distances / nearest.clip(1e-6)).clip(0) @ doubt)
        best = np.where(is_open, gains, -1).argmax()
        yield int(pool[best])
        nearest = np.minimum(nearest, distances[best])
        is_open &= np.hypot(*(corners - corners[best]).T) >= apart


def write_suggestions(path: Path, suggestions: Sequence[Suggestion], grid: Grid, job: Job) -> None:
    """Write a point at the middle of each square."""
    rows = [
        (rank, each.taken_for.name, round(each.confidence, 2), each.rival.name, each.is_unfamiliar)
        for rank, each in enumerate(suggestions, 1)
    ]
    layer = LayerWriter(path, FIELDS, grid.crs, job, POINT)
    layer.write(rows, [shapely.Point(each.position(grid)).wkb for each in suggestions])
    layer.finish()
