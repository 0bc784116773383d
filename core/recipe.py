"""The recipe: how inputs become features. Training and prediction both follow it."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

import numpy as np

from .classes import MAX_CLASSES, MAX_CODE, MapClass
from .features import FEATURES, Feature
from .scene import Layers, Scene
from .window import Index, Window

MIN_CELL, MAX_CELL = 0.05, 10_000.0  # m
MAX_HALO = 512  # cells
MAX_OPTION = 32
STRIP_CELLS = 2**16  # features are computed in strips that stay in the processor's cache

Unit = Literal["pixel", "patch"]
UNITS: tuple[Unit, ...] = get_args(Unit)
Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class TrainedBand:
    """An image band as it was in training; nearly all of its values lay from `low` to `high`."""

    role: str
    dtype: str
    low: float
    high: float


@dataclass(frozen=True)
class Recipe:
    cell_size: float  # m, of the grid that features are computed on
    features: tuple[Feature, ...]
    classes: tuple[MapClass, ...]
    unit: Unit = "pixel"  # classified from its own features, or by a network
    context: int = 0  # cells that a network looks around a block of `stride` cells
    stride: int = 1  # a network's input starts and ends on multiples of this
    bands: tuple[TrainedBand, ...] = ()
    map_cell_size: float | None = None  # m; without it, maps are on the input's grid

    @property
    def inputs(self) -> list[str]:
        return ["heights", "image"] if self.bands else ["heights"]

    @property
    def columns(self) -> list[str]:
        return [column for feature in self.features for column in feature.columns]

    @property
    def reach(self) -> int:
        return max(feature.reach(self.cell_size) for feature in self.features)

    def compute(self, scene: Scene, window: Window) -> tuple[np.ndarray, Layers]:
        """The features as (columns, rows, cells across), and the layers, over one window."""
        padded = window.padded(self.reach)
        layers = scene.read(padded)
        stack = np.zeros((len(self.columns), *window.shape), np.float32)
        for strip in window.tiles(
            max(STRIP_CELLS // window.width, 16 * self.reach, 1), window.width
        ):
            around = strip.padded(self.reach)
            part = layers.cropped(around.within(padded))
            if part.valid.any():
                self._fill(stack[strip.within(window)], part, strip.within(around))
        return stack, layers.cropped(window.within(padded))

    def _fill(self, stack: np.ndarray, layers: Layers, inner: Index) -> None:
        computed = (column for feature in self.features for column in feature.compute(layers))
        missing = ~layers.valid[inner]
        for target, column in zip(stack, computed, strict=True):
            target[:] = column[inner]
            target[missing | np.isnan(target)] = 0

    def to_json(self) -> dict[str, Any]:
        names = {kind: name for name, kind in FEATURES.items()}
        features = [{"name": names[type(each)], **asdict(each)} for each in self.features]
        return {**asdict(self), "inputs": self.inputs, "features": features}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Recipe:
        """Files come from anywhere: what is malformed or absurd raises a built-in error."""
        map_cell_size = stored["map_cell_size"]
        recipe = cls(
            cell_size=_within(float(stored["cell_size"]), MIN_CELL, MAX_CELL),
            features=tuple(_feature(**each) for each in stored["features"]),
            classes=tuple(_map_class(**each) for each in stored["classes"]),
            unit=UNITS[UNITS.index(stored["unit"])],
            context=_within(int(stored["context"]), 0, MAX_HALO),
            stride=_within(int(stored["stride"]), 1, MAX_HALO),
            bands=tuple(
                TrainedBand(str(b["role"]), str(b["dtype"]), float(b["low"]), float(b["high"]))
                for b in stored["bands"]
            ),
            map_cell_size=map_cell_size and _within(float(map_cell_size), MIN_CELL, MAX_CELL),
        )
        count = len(recipe.classes)
        _within(len({each.value for each in recipe.classes}), max(2, count), MAX_CLASSES)
        _within(recipe.reach, 0, MAX_HALO)
        return recipe


def _within(value: Number, low: float, high: float) -> Number:
    if not low <= value <= high:
        raise ValueError(f"{value} is not between {low} and {high}")
    return value


def _feature(name: str, **options: Any) -> Feature:
    kind = FEATURES[name]
    types = get_type_hints(kind)
    for key, value in options.items():
        if get_origin(types[key]) is tuple:
            options[key] = tuple(map(get_args(types[key])[0], value))
        elif isinstance(value, int | types[key]):
            _within(value, 1e-9, MAX_OPTION)
        else:
            raise TypeError(f"{key} cannot be {value!r}")
    return kind(**options)


def _map_class(value: int, name: str, colour: str) -> MapClass:
    if not re.fullmatch("#[0-9a-f]{6}", colour):
        raise ValueError(f"{colour!r} is no colour")
    return MapClass(_within(int(value), -MAX_CODE, MAX_CODE), str(name), colour)
