"""How an image is cut into segments. The same cells give the same segments in any window."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np

from ..geometry import Window
from ..scene import Image, Layers
from .growing import NONE, grown, variance_minima
from .slic import ITERATIONS, slic_seeds

METHODS = ("region growing", "SLIC")
MAX_WIDTH, MOST_BANDS = 8, 4


@dataclass(frozen=True)
class Segmentation:
    """The settings by which an image is segmented. They are stored in the model file."""

    roles: tuple[str, ...]
    centres: tuple[float, ...]  # of each band, with the spread that it is scaled by
    spreads: tuple[float, ...]
    method: Literal["region growing", "SLIC"] = "region growing"
    band_width: int = 2  # cells
    neighbours: Literal[4, 8] = 4
    compactness: float = 1.0  # how much position counts beside colour

    def __post_init__(self) -> None:
        fits = len(self.roles) == len(self.centres) == len(self.spreads) and min(self.spreads) > 0
        if not (fits and 1 <= self.band_width <= MAX_WIDTH and 0 <= self.compactness <= 100):
            raise ValueError("the segmentation's settings do not fit together")

    @classmethod
    def of(cls, image: Image, **settings: Any) -> Segmentation:
        """Give the segmentation of up to `MOST_BANDS` of an image, scaled to its usual values."""
        bands = image.picked([image.roles.index(role) for role in image.spaced_roles(MOST_BANDS)])
        cells = bands.usual_cells()
        cells = cells if cells.size else np.zeros((len(bands.roles), 1))
        spreads = (spread or 1.0 for spread in cells.std(axis=1, dtype=float).tolist())
        return cls(bands.roles, tuple(cells.mean(axis=1).tolist()), tuple(spreads), **settings)

    @property
    def rounds(self) -> int:
        """Give the rounds of growing, and so the furthest that a cell lies from its seed."""
        return 8 + 6 * self.band_width

    @property
    def spacing(self) -> int:
        """Give the distance in cells between the starting centres of SLIC."""
        return 3 * self.band_width

    @property
    def reach(self) -> int:
        """Give the distance in cells from which a cell can still change another's seed."""
        of_seeds = (ITERATIONS + 2) * self.spacing if self.method == "SLIC" else 2 * self.band_width
        return self.rounds + of_seeds + 2

    def seeds(self, layers: Layers, window: Window) -> np.ndarray:
        """Give each cell of the layers, which cover `window`, its seed's flat index or `NONE`."""
        bands = np.zeros((len(self.roles), *window.shape), np.float32)
        scales = zip(self.roles, self.centres, self.spreads, strict=True)
        for band, (role, centre, spread) in zip(bands, scales, strict=True):
            np.copyto(band, (layers.bands[role] - centre) / spread, where=layers.valid)
        weight = 0.2 * self.compactness / self.band_width
        if self.method == "SLIC":
            slic_weight = max(weight, 0.03)
            seeds, colours = slic_seeds(bands, layers.valid, window, self.spacing, slic_weight)
        else:
            seeds = variance_minima(bands, layers.valid, window, self.band_width)
            colours = bands.reshape(len(bands), -1)[:, seeds]
        colours = np.ascontiguousarray(colours)
        return grown(bands, layers.valid, seeds, colours, self.rounds, self.neighbours, weight)


@dataclass(frozen=True)
class Segments:
    """Whole segments in a window. Cells of none of them have the number `count`."""

    window: Window
    numbers: np.ndarray
    seeds: np.ndarray  # (2, count): the row and column of each, in reading order

    @classmethod
    def touching(cls, tile: Window, seeds: np.ndarray, held: Window, margin: int = 0) -> Segments:
        """Give the segments with a cell in `tile`, from `Segmentation.seeds` over `held`."""
        wanted = np.zeros(seeds.size + 1, bool)
        wanted[seeds[tile.within(held)]] = True
        wanted[NONE] = False
        found = np.flatnonzero(wanted)
        number_of = np.full(len(wanted), len(found), np.int32)
        number_of[found] = np.arange(len(found))
        numbers, window = number_of.take(seeds), tile
        if len(found):
            inside = numbers < len(found)
            rows = (np.flatnonzero(inside.any(axis=1)) + held.top).tolist()
            columns = (np.flatnonzero(inside.any(axis=0)) + held.left).tolist()
            bounds = Window(rows[0], columns[0], rows[-1] + 1, columns[-1] + 1)
            window = Window.around([tile, bounds]).padded(margin) & held
        positions = np.array(np.divmod(found, held.width)) + np.array([[held.top], [held.left]])
        return cls(window, numbers[window.within(held)].astype(np.intp), positions)

    @property
    def count(self) -> int:
        return self.seeds.shape[1]

    @cached_property
    def sizes(self) -> np.ndarray:
        """Give the number of cells in each segment."""
        return np.bincount(self.numbers.ravel(), minlength=self.count + 1)[:-1]

    def mean(self, values: np.ndarray) -> np.ndarray:
        """Give each segment's mean of an array that covers the window. NaN counts as 0."""
        known = np.where(np.isnan(values), 0, values).ravel()
        return np.bincount(self.numbers.ravel(), known, self.count + 1)[:-1] / self.sizes

    def spread(self, values: np.ndarray) -> np.ndarray:
        """Give each segment's standard deviation of an array that covers the window."""
        return np.sqrt(self.mean((values - self.painted(self.mean(values))) ** 2))

    def painted(self, values: np.ndarray | Sequence[float]) -> np.ndarray:
        """Put each segment's value, from the last axis, in all of its cells. Others get 0."""
        padded = np.pad(values, [(0, 0)] * (np.ndim(values) - 1) + [(0, 1)])
        return padded.take(self.numbers, axis=-1)

    def owned_by(self, tile: Window, region: Window) -> np.ndarray:
        """Mark the segments whose first cell in `region` lies in `tile`, so each has one owner."""
        part = self.window & region
        first = np.full(self.count + 1, part.cells)
        np.minimum.at(first, self.numbers[part.within(self.window)].ravel(), np.arange(part.cells))
        rows, columns = np.divmod(first[:-1], part.width)
        inner = tile.moved(-part.top, -part.left)
        in_rows = (rows >= inner.top) & (rows < inner.bottom)
        return in_rows & (columns >= inner.left) & (columns < inner.right)
