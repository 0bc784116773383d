"""What every unit provides, and what the units of maps and of pictures add to that."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Protocol

import numpy as np

from ...deserialize import within
from ...engine.job import MEMORY_BUDGET, Job
from ...geometry import Window
from ...scene import Layers, Scene
from ..postprocessing import Smoothing

if TYPE_CHECKING:
    from ..recipe import Recipe

MAX_HALO = 512  # cells
MIN_PICTURE = 32  # pixels
USUAL_TILE, MAX_MAP_TILE = 512, 2560  # cells of the model; cells of the map


class GraphRunner(Protocol):
    """A model's graph, as a unit calls it: features in, probabilities out."""

    batch: int  # the number of rows that it takes best at once

    def __call__(self, features: np.ndarray) -> np.ndarray:
        """Run the graph once."""

    def rows(self, rows: np.ndarray) -> np.ndarray:
        """Run the graph on any number of rows, a batch at a time."""

    def remembered(self, key: Hashable, compute: Callable[[], np.ndarray]) -> np.ndarray:
        """Give what `compute` gives, or what it gave a short while ago for the same key."""


@dataclass(frozen=True)
class Decision:
    """A unit's answer for a window. Probabilities have the shape (classes, rows, columns)."""

    probabilities: np.ndarray
    layers: Layers
    unsmoothed: np.ndarray | None = None


class Unit(ABC):
    """A kind of thing that gets one class."""

    SUBJECTS: ClassVar[str] = ""  # the input that lists the things, if they are not cells
    NEEDS_RASTERS: ClassVar[bool] = True
    SEES_ONE_CELL: ClassVar[bool] = False  # a cell's class depends on its own features alone
    CAN_BE_FINE_TUNED: ClassVar[bool] = False
    STORED_AS: ClassVar[dict[str, str]] = {}  # fields that a model file has under other names

    @abstractmethod
    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        """Give the shape of one thing's features, with 0 where any size will do."""

    def check(self, recipe: Recipe) -> None:  # noqa: B027 - a unit without fields has no limits
        """Raise a `ValueError` if our fields are absurd or do not fit the recipe."""

    @property
    def step(self) -> int:
        """The side in cells of the square that becomes one cell of a map."""
        return 1


class MapUnit(Unit):
    """A unit that covers the ground, so that its classes make a map."""

    PREFERRED_TILE: ClassVar[float] = math.inf  # cells, unless memory allows fewer

    context: int = 0  # the graph sees so many cells on each side of those that it classifies
    stride: int = 1  # the cells that it classifies start and end on multiples of this

    @abstractmethod
    def classify(
        self, run: GraphRunner, recipe: Recipe, scene: Scene, window: Window
    ) -> tuple[np.ndarray, Layers]:
        """Give a window's probabilities as (classes, rows, columns), and its layers."""

    def decide(
        self, run: GraphRunner, recipe: Recipe, scene: Scene, window: Window, smoothing: Smoothing
    ) -> Decision:
        """Classify a window, and smooth its probabilities."""
        padded = window.padded(smoothing.reach)
        raw, layers = self.classify(run, recipe, scene, padded)
        probabilities = smoothing(raw * layers.valid) if smoothing else raw
        inner = window.within(padded)
        return Decision(probabilities[inner], layers.cropped(inner), raw[inner])

    def check(self, recipe: Recipe) -> None:
        within(self.context, 0, MAX_HALO, "the context in cells")
        within(self.stride, 1, MAX_HALO, "the stride in cells")

    def halo(self, recipe: Recipe, smoothing: Smoothing) -> int:
        """Give how many cells away an input can still change a class."""
        return recipe.reach + self.context + smoothing.reach * self.step

    def bytes_per_cell(self, recipe: Recipe) -> int:
        """Give the memory that a cell's features and the graph's hidden values take."""
        return 200 + 8 * len(recipe.columns)

    def tile_plan(
        self, recipe: Recipe, halo: int, ratio: float, graph_bytes: int, job: Job
    ) -> tuple[int, int]:
        """Give a tile's side on a map that has `ratio` cells to one of ours, and its bytes.

        A halo is wasted work, so tiles are as large as lets two of them run at once.
        """
        classes = len(recipe.classes)
        per_cell = self.bytes_per_cell(recipe) + 12 * classes
        fitting = max(math.sqrt(MEMORY_BUDGET / 2.25 / per_cell) - 2 * halo, 2 * halo)
        largest = min(fitting * ratio, MAX_MAP_TILE)
        preferred = min(largest, self.PREFERRED_TILE * ratio)
        asked = min(job.tile_size or preferred // 128 * 128 or preferred, 2 * largest)
        side = replace(job, tile_size=None).tile_side(asked)
        resampled = 0 if ratio == 1 else side**2 * 16 * classes
        cells = (side / ratio + 2 * halo) ** 2
        return side, math.ceil(cells * per_cell + resampled + 2 * graph_bytes)


@dataclass(frozen=True)
class Picture(Unit):
    """A unit that shows one building to a network, as a square of bytes."""

    STORED_AS: ClassVar[dict[str, str]] = {"side": "context"}

    side: int  # pixels

    def check(self, recipe: Recipe) -> None:
        within(self.side, MIN_PICTURE, MAX_HALO, "the side of a picture")

    @abstractmethod
    def is_in_colour(self, recipe: Recipe) -> bool:
        """Tell whether the picture's bands are red, green and blue."""
