"""Split labelled ground for a network: to train on, to stop training by, and to be scored on."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from ...core.assessment.tally import Compared
from ...core.buildings.party_walls import party_walls
from ...core.geometry import Window, block_numbers
from ...core.recipe import Recipe
from ...core.scene.labels import NONE
from ..inference.tile import Predictor
from ..networks.task import UNLABELLED
from ..training.folds import Folds, labels_too_close
from ..training.labelled_scene import LabelledScene
from ..training.sampling import Samples

FOLDS = 8  # one stops the training, another is scored, and the rest are trained on
CORE, MARGIN = 192, 32  # a chip is a tile of the labels and a margin around it
MAX_CHIPS = {"train": 600, "stop": 24, "test": 48}


@dataclass(frozen=True)
class Splits:
    """Two folds are held out, as `stop` and `test`. All other ground is the split "train"."""

    labelled: LabelledScene
    samples: Samples
    folds: Folds
    stop: int
    test: int

    @classmethod
    def of(cls, labelled: LabelledScene, samples: Samples, seed: int) -> Splits:
        """Hold out two folds that leave every class in training."""
        folds = Folds.of(samples, labelled.labels.region, FOLDS, seed)
        fold = folds.of_groups(folds.groups(samples.rows, samples.columns, samples.polygons))
        for held in combinations(np.unique(fold).tolist(), 2):
            remaining = np.unique(samples.class_indices[~np.isin(fold, held)])
            if len(remaining) == len(labelled.labels.classes):
                return cls(labelled, samples, folds, *held)
        raise labels_too_close(labelled.labels.name)

    def _in_split(self, split: str, groups: np.ndarray) -> np.ndarray:
        fold = self.folds.of_groups(groups)
        if split == "train":
            return (fold != self.stop) & (fold != self.test)
        return fold == (self.stop if split == "stop" else self.test)

    def tiles(self, split: str) -> list[Window]:
        """Give tiles with cells of a split. Where there are too many, the classes take turns."""
        samples, region = self.samples, self.labelled.labels.region
        groups = self.folds.groups(samples.rows, samples.columns, samples.polygons)
        samples = samples[self._in_split(split, groups)]
        turn = np.arange(len(samples.class_indices)) - np.searchsorted(
            samples.class_indices, samples.class_indices
        )
        samples = samples[np.argsort(turn, kind="stable")]
        numbers = block_numbers(samples.rows, samples.columns, region, CORE)
        firsts = np.sort(np.unique(numbers, return_index=True)[1])[: MAX_CHIPS[split]]
        tops = (samples.rows - (samples.rows - region.top) % CORE)[firsts].tolist()
        lefts = (samples.columns - (samples.columns - region.left) % CORE)[firsts].tolist()
        return [
            Window(top, left, top + CORE, left + CORE)
            for top, left in zip(tops, lefts, strict=True)
        ]

    def _labels(
        self, split: str, window: Window, measured: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        class_indices, polygons = self.labelled.labels.read(window)
        rows, columns = np.ogrid[window.top : window.bottom, window.left : window.right]
        groups = self.folds.groups(rows, columns, polygons)
        class_indices[~(measured & self._in_split(split, groups))] = NONE
        return class_indices, groups

    def chip(self, recipe: Recipe, split: str, tile: Window) -> tuple[np.ndarray, np.ndarray]:
        """Give the features around a tile, and the labels of those cells that are of a split.

        The labels are (2, rows, columns): classes, and party walls if the footprints show them.
        """
        window = tile.padded(MARGIN)
        features, layers = recipe.compute(self.labelled.scene, window)
        class_indices, _ = self._labels(split, window, layers.measured)
        walls = np.full_like(class_indices, UNLABELLED)
        if footprints := self.labelled.labels.joined_buildings:
            walls = party_walls(footprints.burn(window) + 1, recipe.cell_size)
        return features, np.where(class_indices == NONE, UNLABELLED, [class_indices, walls])

    def scored_cells(self, tile: Window) -> ScoredCells:
        class_indices, groups = self._labels("test", tile, self.labelled.scene.read(tile).measured)
        at = np.nonzero(class_indices != NONE)
        return ScoredCells(tile, at[0] + tile.top, at[1] + tile.left, class_indices[at], groups[at])


@dataclass(frozen=True)
class ScoredCells:
    """The labelled cells of one tile on which a network is scored."""

    tile: Window
    rows: np.ndarray
    columns: np.ndarray
    class_indices: np.ndarray
    groups: np.ndarray

    def predicted_by(self, predictor: Predictor) -> np.ndarray:
        """Give their probabilities as (cells, classes)."""
        return predictor(self.tile).probabilities_at(self.rows, self.columns)

    def compared(self, probabilities: np.ndarray) -> Compared:
        mapped, actual = probabilities.argmax(axis=1), self.class_indices
        return Compared(self.rows, self.columns, mapped, actual, self.groups, probabilities.T)
