"""The recipe: how inputs become features. Training and prediction both follow it."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..deserialize import restored, within
from ..errors import InputError
from ..features import FEATURES, Feature, Presence
from ..geometry import Window
from ..geometry.window import Index
from ..legend import MAX_CLASSES, MAX_CODE, MapClass
from ..raster.band_names import VISIBLE, band_key, colours_of, extra_key
from ..scene import Layers, Scene
from ..segments.segmentation import Segmentation, Segments

MIN_CELL, MAX_CELL = 0.05, 10_000.0  # m, that a user can ask for
# Features can be computed on a tenth of the cell that was asked for, or on an input's own cells.
MIN_STORED_CELL, MAX_STORED_CELL = 0.001, 1_000_000.0  # m
MIN_PICTURE = 32  # pixels
MAX_HALO = 512  # cells
MAX_OPTION = 32
MAX_SMOOTHING, MAX_PATCH = 32, 16_384  # cells
NEAR_EDGES = 0.3  # of the samples
SMOOTHING_REACH = 2.5  # standard deviations

Unit = Literal["pixel", "patch", "block", "tile", "segment", "footprint", "chip", "photo"]

# A footprint is described by its outline, and by statistics of each feature over its cells.
OUTLINE_COLUMNS = (
    "area", "perimeter", "length", "width", "elongation", "compactness", "rectangularity",
    "convexity", "corners", "courtyards", "touching", "least gap", "mean gap", "alike",
    "area beside neighbours", "spread of neighbours", "area of neighbours",
    "elongation of neighbours", "rectangularity of neighbours", "corners of neighbours",
    "count within 50 m", "count within 150 m", "count within 400 m",
)  # fmt: skip
STATISTICS = ("mean", "spread", "low", "median", "high")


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
    name: str
    is_raster: bool
    columns: tuple[str, ...]


@dataclass(frozen=True)
class Recipe:
    cell_size: float  # m, of the grid that features are computed on
    features: tuple[Feature, ...]
    classes: tuple[MapClass, ...]
    unit: Unit = "pixel"  # classified from its own features, or by a network
    context: int = 0  # cells that a network looks around a block of `stride`; a picture's side
    stride: int = 1  # a network's input starts and ends on multiples of this
    bands: tuple[TrainedBand, ...] = ()
    map_cell_size: float | None = None  # m; without it, maps are on the input's grid
    on_image: bool = False  # that input is the image, not the heights
    extras: tuple[TrainedExtra, ...] = ()
    smoothing: float = 0.0  # m: the standard deviation of a Gaussian over the probabilities
    min_patch: float = 0.0  # m²: smaller patches of a map take the class beside them
    segmentation: Segmentation | None = None

    @property
    def needs_heights(self) -> bool:
        return not self.on_image or any(feature.needs_heights for feature in self.features)

    @property
    def inputs(self) -> list[str]:
        needs = {
            "photos": self.unit == "photo",
            "footprints": self.unit in ("footprint", "chip"),
            "heights": self.needs_heights,
            "image": self.bands,
            "extra": self.extras,
        }
        return [name for name, needed in needs.items() if needed]

    @property
    def is_of_buildings(self) -> bool:
        return self.unit in ("footprint", "chip", "photo")

    @property
    def is_in_colour(self) -> bool:
        return set(colours_of(self.roles())) >= set(VISIBLE)

    @property
    def pictured_bands(self) -> list[TrainedBand]:
        """Those of a chip. Red, green and blue share one range, which keeps their colours."""
        if not self.is_in_colour:
            return list(self.bands)
        bands = [self.bands[colours_of(self.roles()).index(colour)] for colour in VISIBLE]
        low, high = min(band.low for band in bands), max(band.high for band in bands)
        return [replace(band, low=low, high=high) for band in bands]

    @property
    def graph_shape(self) -> tuple[int | None, ...]:
        """Of the features of one thing that is classified; None where any size will do."""
        if self.unit == "footprint":
            return (len(OUTLINE_COLUMNS) + len(STATISTICS) * len(self.columns),)
        if self.is_of_buildings:
            return len(self.pictured_bands) or len(VISIBLE), self.context, self.context
        if self.unit == "block":
            return len(self.columns), *[self.stride + 2 * self.context] * 2
        return (len(self.columns), None, None) if self.unit == "patch" else (len(self.columns),)

    @property
    def image_count(self) -> int:
        return max((band.image for band in self.bands), default=0)

    def roles(self, image: int = 1) -> tuple[str, ...]:
        return tuple(band.role for band in self.bands if band.image == image)

    def sources(self, image: int) -> list[str]:
        return list(dict.fromkeys(band.source for band in self.bands if band.image == image))

    @property
    def has_patchy_extras(self) -> bool:
        return any(
            isinstance(f, Presence) and f.keys[0] in self.extra_keys
            for f in self.features
            if f.keys
        )

    @property
    def extra_keys(self) -> tuple[str, ...]:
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
        return max((feature.reach(self.cell_size) for feature in self.features), default=0)

    @property
    def step(self) -> int:
        """Cells to a side of the block that gets one class."""
        return 1 if self.unit in ("patch", "tile") else self.stride

    @property
    def smoothing_cells(self) -> float:
        return self.smoothing / (self.cell_size * self.step)

    @property
    def smoothing_reach(self) -> int:
        return math.ceil(SMOOTHING_REACH * self.smoothing_cells - 1e-6)

    @property
    def halo(self) -> int:
        """How many cells away an input can still change a class."""
        smoothing = self.smoothing_reach * self.step + self.segment_span * bool(self.smoothing)
        return self._feature_halo + self.context + smoothing

    @property
    def segment_span(self) -> int:
        """How far apart two cells of one segment can lie."""
        return 2 * self.segmentation.rounds if self.segmentation else 0

    @property
    def _feature_halo(self) -> int:
        return self.segment_span + max(
            self.reach, self.segmentation.reach if self.segmentation else 0
        )

    @property
    def smoothing_weights(self) -> np.ndarray:
        distances = np.arange(-self.smoothing_reach, self.smoothing_reach + 1)
        return np.exp(-0.5 * (distances / max(self.smoothing_cells, 1e-9)) ** 2)

    def tidying(self, smoothing: float, min_patch: float) -> Recipe:
        size = self.cell_size * self.step
        if smoothing > MAX_SMOOTHING * size or min_patch > MAX_PATCH * size**2:
            raise InputError(
                "At cells of {size:.3g} m, `smoothing` can be at most {smoothing:.4g} m and "
                "`min_patch` at most {patch:.4g} m².",
                size=size,
                smoothing=MAX_SMOOTHING * size,
                patch=MAX_PATCH * size**2,
            )
        return replace(self, smoothing=smoothing, min_patch=min_patch)

    def keeping(self, columns: Sequence[str]) -> Recipe:
        """With no more features than these columns need."""
        needed = (each for each in self.features if set(each.columns) & set(columns))
        return replace(self, features=tuple(feature.keeping(columns) for feature in needed))

    def near_edges(self, rows: np.ndarray) -> np.ndarray:
        """Samples, of which some are made to look as if they lay beside others.

        People label the middle of things. Learnt from that alone, classes bleed over their edges.
        """
        rng, ends = np.random.default_rng(0), np.cumsum([len(f.columns) for f in self.features])
        distance = np.floor((self.reach + 1) ** rng.random(len(rows))) - 1
        distance[rng.random(len(rows)) > NEAR_EDGES] = np.inf
        parts = (np.split(each, ends[:-1], axis=1) for each in (rows, rng.permutation(rows)))
        moved = [f.near_edge(a, b, distance) for f, a, b in zip(self.features, *parts, strict=True)]
        return np.hstack(moved, dtype=np.float32)

    def compute(self, scene: Scene, window: Window) -> tuple[np.ndarray, Layers]:
        """The features as (columns, rows, cells across), and the layers, over one window."""
        padded = window.padded(self.reach)
        layers = scene.read(padded)
        stack = np.zeros((len(self.columns), *window.shape), np.float32)
        for strip in window.strips(16 * self.reach):
            around = strip.padded(self.reach)
            part = layers.cropped(around.within(padded))
            if part.valid.any():
                self.fill(stack[strip.within(window)], part, strip.within(around))
        return stack, layers.cropped(window.within(padded))

    def blocks(self, scene: Scene, window: Window) -> tuple[np.ndarray, Layers]:
        """For a window of blocks of `step` cells: each one's features, and its middle's layers.

        The features are a view, as (rows, blocks across, *graph_shape).
        """
        cells, middles = window.scaled(self.step), slice(self.step // 2, None, self.step)
        stack, layers = self.compute(scene, cells.padded(self.context))
        layers = layers.cropped(cells.within(cells.padded(self.context))).cropped(
            (..., middles, middles)
        )
        if self.unit == "block":
            side = self.step + 2 * self.context
            stack = sliding_window_view(stack, (side, side), (1, 2))[:, :: self.step, :: self.step]
        else:
            stack = stack[:, middles, middles]
        return np.moveaxis(stack, 0, 2), layers

    def compute_segments(self, scene: Scene, window: Window) -> tuple[np.ndarray, Segments, Layers]:
        """A row of features for each segment that has a cell in the window, and its layers."""
        held = window.padded(self._feature_halo)
        layers, seeds = scene.read(held), np.full(held.shape, -1)
        if self.segmentation and layers.valid[window.within(held)].any():
            seeds = self.segmentation.seeds(layers, held)
        segments = Segments.touching(window, seeds, held, self.reach)
        around = layers.cropped(segments.window.within(held))
        rows = np.zeros((segments.count, len(self.columns)), np.float32)
        if segments.count:
            rows.T[:] = [c for each in self.features for c in each.of_segments(around, segments)]
        return rows, segments, layers.cropped(window.within(held))

    def fill(self, stack: np.ndarray, layers: Layers, inner: Index) -> None:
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
        plain = {name: value for name, value in stored.items() if name != "inputs"}
        features = tuple(_feature(**each) for each in stored["features"])
        recipe = replace(restored(cls, plain | {"features": []}), features=features)
        recipe._check()
        return recipe

    def require_storable(self) -> None:
        """Refuses a recipe that could not be read back from a model file. Call it before training.

        It runs the reader itself, so that the two cannot come to hold different limits.
        """
        try:
            Recipe.from_json(json.loads(json.dumps(self.to_json())))
        except (TypeError, ValueError) as error:
            raise InputError(
                "A model file cannot hold these inputs and settings, so nothing was trained: "
                "{cause}. Change that setting, or check the CRS and the values of the inputs.",
                cause=error,
            ) from error

    def _check(self) -> None:
        if self.unit == "tile":
            raise ValueError("only foreign models classify tiles")
        self._check_sizes()
        self._check_classes()
        self._check_bands()

    def _check_sizes(self) -> None:
        for size in (self.cell_size, self.map_cell_size or self.cell_size):
            within(size, MIN_STORED_CELL, MAX_STORED_CELL, "the cell size in metres")
        if self.unit in ("chip", "photo"):
            within(self.context, MIN_PICTURE, MAX_HALO, "the side of a picture")
        within(self.context, 0, MAX_HALO, "the context in cells")
        within(self.stride, 1, MAX_HALO, "the stride in cells")
        within(self.reach, 0, MAX_HALO, "the reach of the features in cells")
        # One more than `tidying` allows, for rounding.
        within(self.smoothing_cells, 0, MAX_SMOOTHING + 1, "the smoothing in cells")
        patch_cells = self.min_patch / (self.cell_size * self.step) ** 2
        within(patch_cells, 0, MAX_PATCH + 1, "the smallest patch in cells")

    def _check_classes(self) -> None:
        within(len(self.classes), 2, MAX_CLASSES, "the number of classes")
        if len({each.value for each in self.classes}) < len(self.classes):
            raise ValueError("two classes have the same value")
        for each in self.classes:
            within(each.value, -MAX_CODE, MAX_CODE, "the value of a class")
            if not re.fullmatch("#[0-9a-f]{6}", each.colour):
                raise ValueError(f"{each.colour!r} is no colour")

    def _check_bands(self) -> None:
        images = {band.image for band in self.bands}
        if images != set(range(1, len(images) + 1)):
            raise ValueError("the images are not numbered from 1")
        if self.on_image and not images and self.unit not in ("footprint", "photo"):
            raise ValueError("the recipe follows an image, but has no bands")
        keys = {band.key for band in self.bands}
        if len(keys) < len(self.bands):
            raise ValueError("two bands of an image have the same name")
        can_segment = bool(self.segmentation and set(self.segmentation.roles) <= keys)
        if can_segment != (self.unit == "segment"):
            raise ValueError("the segmentation does not fit the recipe")
        keys.update(self.extra_keys)
        if not all(keys.issuperset(feature.keys) for feature in self.features):
            raise ValueError("a feature reads a band that the recipe lacks")


def _feature(name: str, **options: Any) -> Feature:
    for option, value in options.items():
        if option == "image":  # its number in a time series, which costs nothing
            within(value, 1, math.inf, "the number of an image")
        elif isinstance(value, int | float):
            within(value, 1e-9, MAX_OPTION, f"'{option}' of the feature '{name}'")
    return restored(FEATURES[name], options)
