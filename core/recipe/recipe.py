"""The recipe: how inputs become features. Training and prediction both follow it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

import numpy as np

from ..features import Feature, Opinion, Presence
from ..geometry import Window
from ..geometry.window import Index
from ..legend import MapClass
from ..raster.band_names import band_key, extra_key
from ..scene import Layers, Scene
from .units import MapUnit, Pixel, Unit

MIN_CELL, MAX_CELL = 0.05, 10_000.0  # m, that a user can ask for

SomeUnit = TypeVar("SomeUnit", bound=Unit)


@dataclass(frozen=True)
class TrainedBand:
    """An image band as it was in training; nearly all of its values lay from `low` to `high`."""

    role: str
    dtype: str
    low: float
    high: float
    image: int = 1
    source: str = ""  # the name of its layer

    @property
    def key(self) -> str:
        return band_key(self.role, self.image)


@dataclass(frozen=True)
class TrainedExtra:
    """An extra layer as it was in training."""

    name: str
    is_raster: bool
    columns: tuple[str, ...]


@dataclass(frozen=True)
class Recipe:
    """The inputs that a model needs, the features that it gets of them, and what it classifies."""

    cell_size: float  # m, of the grid that features are computed on
    features: tuple[Feature, ...]
    classes: tuple[MapClass, ...]
    unit: Unit = field(default_factory=Pixel)
    bands: tuple[TrainedBand, ...] = ()
    map_cell_size: float | None = None  # m; without it, maps are on the input's grid
    on_image: bool = False  # that input is the image, not the heights
    extras: tuple[TrainedExtra, ...] = ()
    as_photo: bool = False  # any image will do that `photo.as_photo` takes
    patchy_heights: bool = False  # a cell is mapped even where the heights have no data

    def unit_as(self, kind: type[SomeUnit]) -> SomeUnit:
        """Give the unit to code that works with only one kind of them."""
        if not isinstance(self.unit, kind):
            raise TypeError(f"{self.unit} is no {kind.__name__}")
        return self.unit

    @property
    def map_unit(self) -> MapUnit:
        """The unit of a model that makes maps."""
        return self.unit_as(MapUnit)  # type: ignore[type-abstract]

    @property
    def needs_heights(self) -> bool:
        return not self.on_image or any(feature.needs_heights for feature in self.features)

    @property
    def inputs(self) -> list[str]:
        """The names of the inputs that the model needs."""
        names = [self.unit.SUBJECTS] if self.unit.SUBJECTS else []
        rasters = {"heights": self.needs_heights, "image": self.bands, "extra": self.extras}
        return names + [name for name, is_needed in rasters.items() if is_needed]

    @property
    def is_per_cell(self) -> bool:
        """Whether a cell's class depends on nothing but the bands and extra layers at that cell."""
        looks_around = self.reach or self.opinions
        return self.unit.SEES_ONE_CELL and not self.needs_heights and not looks_around

    @property
    def opinions(self) -> list[Opinion]:
        return [each for each in self.features if isinstance(each, Opinion)]

    @property
    def graph_shape(self) -> tuple[int, ...]:
        """The shape of the features of one thing that is classified; 0 where any size will do."""
        return self.unit.shape(self)

    @property
    def classified_cell_size(self) -> float:
        """The side in metres of the square that gets one class."""
        return self.cell_size * self.unit.step

    @property
    def image_count(self) -> int:
        return max((band.image for band in self.bands), default=0)

    def roles(self, image: int = 1) -> tuple[str, ...]:
        """Give the roles of an image's bands. Images are numbered from 1."""
        return tuple(band.role for band in self.bands if band.image == image)

    def sources(self, image: int) -> list[str]:
        """Give the names of the layers that an image was made of in training."""
        return list(dict.fromkeys(band.source for band in self.bands if band.image == image))

    @property
    def has_patchy_extras(self) -> bool:
        """Whether the model is told where extra layers have data, and so can do without."""
        presences = [each for each in self.features if isinstance(each, Presence) and each.keys]
        return any(each.keys[0] in self.extra_keys for each in presences)

    @property
    def extra_keys(self) -> tuple[str, ...]:
        """The keys in `Layers.bands` of the columns of all extra layers."""
        return tuple(
            extra_key(number, column + 1)
            for number, extra in enumerate(self.extras, 1)
            for column in range(len(extra.columns))
        )

    @property
    def columns(self) -> list[str]:
        return [column for feature in self.features for column in feature.columns]

    @property
    def reach(self) -> int:
        """How many cells away an input can still change a feature."""
        return max((feature.reach(self.cell_size) for feature in self.features), default=0)

    def keeping(self, columns: Sequence[str]) -> Recipe:
        """Give the recipe with no more features than these columns need."""
        needed = (each for each in self.features if set(each.columns) & set(columns))
        return replace(self, features=tuple(feature.keeping(columns) for feature in needed))

    def compute(self, scene: Scene, window: Window) -> tuple[np.ndarray, Layers]:
        """Give a window's features as (features, rows, columns), and its layers."""
        padded = window.padded(self.reach)
        layers = scene.read(padded)
        stack = np.zeros((len(self.columns), *window.shape), np.float32)
        for strip in window.strips(16 * self.reach):
            around = strip.padded(self.reach)
            part = layers.cropped(around.within(padded))
            if part.valid.any():
                self.fill(stack[strip.within(window)], part, strip.within(around))
        return stack, layers.cropped(window.within(padded))

    def fill(self, stack: np.ndarray, layers: Layers, inner: Index) -> None:
        """Put the features of the `inner` cells of the layers into `stack`, with 0 for nodata."""
        computed = (column for feature in self.features for column in feature.compute(layers))
        missing = ~layers.valid[inner]
        for target, column in zip(stack, computed, strict=True):
            target[:] = column[inner]
            target[missing | np.isnan(target)] = 0
