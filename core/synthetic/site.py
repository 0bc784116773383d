"""The canvas that a town is drawn on, and the rectangles that it is laid out in."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TypeVar

import numpy as np
from scipy import ndimage

STEP = 0.25  # m between the samples of a site
GRAIN_SIZES = (0.25, 0.5, 1.0, 2.0, 4.0)  # m

Option = TypeVar("Option")


class Cover(IntEnum):
    """The classes of land cover, with their codes in the sample town's map."""

    PAVED = 1
    BUILDING = 2
    TREE = 3
    GRASS = 4
    WATER = 5


@dataclass(frozen=True)
class Box:
    """A turned rectangle about (x, y), in metres. `u` runs along its length and `v` across."""

    x: float
    y: float
    length: float
    width: float
    angle: float = 0.0

    def part(self, u: float, v: float, length: float, width: float, turn: float = 0.0) -> Box:
        """Give a box of this size about (u, v), turned by `turn` radians from ours."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        x, y = self.x + u * cos - v * sin, self.y + u * sin + v * cos
        return Box(x, y, length, width, self.angle + turn)

    def inset(self, margin: float) -> Box:
        """Give the box with this margin taken off each side, or added if it is negative."""
        length, width = (max(0.1, side - 2 * margin) for side in (self.length, self.width))
        return replace(self, length=length, width=width)

    def turned(self, quarters: int = 1) -> Box:
        """Give the same ground, with the axes turned by so many right angles."""
        sides = (self.width, self.length) if quarters % 2 else (self.length, self.width)
        return self.part(0, 0, *sides, quarters * math.pi / 2)

    def lengthwise(self) -> Box:
        """Give the same ground, with `u` along its longer side."""
        return self if self.length >= self.width else self.turned()

    def front(self, depth: float, setback: float = 0.0) -> Box:
        """Give the strip along the side where `v` is least."""
        return self.part(0, setback + (depth - self.width) / 2, self.length, depth)

    def depth_of(self, patch: Patch) -> np.ndarray:
        """Give the metres by which each sample of a patch with our axes lies inside our edge."""
        return np.minimum(self.length / 2 - np.abs(patch.u), self.width / 2 - np.abs(patch.v))

    @property
    def area(self) -> float:
        return self.length * self.width


@dataclass(frozen=True)
class Patch:
    """The samples around a box, with their coordinates in it."""

    cells: tuple[slice, slice]
    u: np.ndarray
    v: np.ndarray
    inside: np.ndarray

    def raise_to(self, layer: np.ndarray, top: np.ndarray, where: np.ndarray) -> None:
        """Raise one of the site's layers to `top`, in those of our samples that are marked."""
        heights = layer[self.cells]
        np.maximum(heights, top.astype(np.float32, copy=False), out=heights, where=where)


class Site:
    """A square of land with heights in metres, a sample every `STEP`. `x` runs across, `y` down."""

    def __init__(self, side: float, rng: np.random.Generator) -> None:
        self.side, self.rng = side, rng
        self.samples = round(side / STEP)
        shape = (self.samples, self.samples)
        self.ground = np.zeros(shape, np.float32)
        self.solid = np.full(shape, -np.inf, np.float32)  # roofs, walls, vehicles, decks
        self.foliage = np.full(shape, -np.inf, np.float32)
        self.cover = np.full(shape, Cover.PAVED, np.uint8)  # what lies under any foliage
        self.numbers = np.zeros(shape, np.int32)  # of the building whose roof is uppermost
        self.number = 0  # of the building that is being built
        self.grain = {size: self.noise(size) for size in GRAIN_SIZES}

    def begin_building(self) -> None:
        """Let the wings that follow belong to a new building."""
        self.number += 1

    def noise(self, size: float) -> np.ndarray:
        """Give fresh noise of unit variance over the site, with bumps about `size` metres wide."""
        return smooth_noise(self.rng, self.samples, size / STEP)

    def between(self, low: float, high: float) -> float:
        """Draw a number from the uniform distribution."""
        return low + (high - low) * self.rng.random()

    def log_between(self, low: float, high: float) -> float:
        """Draw a number whose logarithm is uniform: as likely to be doubled as halved."""
        return low * (high / low) ** self.rng.random()

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def maybe(self, value: float, probability: float) -> float:
        """Give the value with this probability, or else 0."""
        return value if self.chance(probability) else 0.0

    def one_of(self, weights: Mapping[Option, float]) -> Option:
        """Draw one of the keys, each as often as its weight says."""
        limits = np.cumsum(list(weights.values()))
        return list(weights)[int(np.searchsorted(limits, self.rng.random() * limits[-1]))]

    def somewhere(self, box: Box, length: float, width: float, turn: float = 0.0) -> Box:
        """Draw a box of this size, inside `box` as far as it fits."""
        u = self.between(-0.5, 0.5) * max(0, box.length - length)
        v = self.between(-0.5, 0.5) * max(0, box.width - width)
        return box.part(u, v, length, width, turn)

    def slices(self, box: Box, least: float, most: float) -> Iterator[Box]:
        """Cut the box across its length into pieces of about `least` to `most` metres."""
        start, end = -box.length / 2, box.length / 2
        while start < end - 0.1:
            length = self.between(least, most)
            if start + length + least / 2 > end:
                length = end - start
            yield box.part(start + length / 2, 0, length, box.width)
            start += length

    def shows(self, box: Box) -> bool:
        """Tell whether the box is near enough to overlap the site."""
        reach = (math.hypot(box.length, box.width) + self.side) / 2
        return max(abs(box.x - self.side / 2), abs(box.y - self.side / 2)) < reach

    def patch(self, box: Box) -> Patch | None:
        """Give the samples around a box, or None if it misses the site."""
        cos, sin = math.cos(box.angle), math.sin(box.angle)
        spans, offsets = [], []
        for centre, reach in (
            (box.y, (box.length * abs(sin) + box.width * abs(cos)) / 2),
            (box.x, (box.length * abs(cos) + box.width * abs(sin)) / 2),
        ):
            first = max(0, int((centre - reach) / STEP))
            last = min(self.samples, int((centre + reach) / STEP) + 1)
            if first >= last:
                return None
            spans.append(slice(first, last))
            offsets.append((np.arange(first, last, dtype=np.float32) + 0.5) * STEP - centre)
        dy, dx = offsets[0][:, None], offsets[1]
        u, v = dx * cos + dy * sin, dy * cos - dx * sin
        inside = (np.abs(u) <= box.length / 2) & (np.abs(v) <= box.width / 2)
        return Patch((spans[0], spans[1]), u, v, inside) if inside.any() else None

    def sample_at(self, box: Box) -> tuple[int, int]:
        """Give the row and column of the sample that is nearest to the box's centre."""
        row, column = (min(max(int(at / STEP), 0), self.samples - 1) for at in (box.y, box.x))
        return row, column

    def ground_at(self, box: Box) -> float:
        return float(self.ground[self.sample_at(box)])

    def lay(self, box: Box, cover: Cover) -> None:
        """Give the ground in a box this cover, except under buildings."""
        if patch := self.patch(box):
            below = self.cover[patch.cells]
            below[patch.inside & (below != Cover.BUILDING)] = cover

    @property
    def hard_surface(self) -> np.ndarray:
        return np.maximum(self.ground, self.solid)


def smooth_noise(rng: np.random.Generator, samples: int, size: float) -> np.ndarray:
    """Give a square of noise of unit variance, whose bumps are about `size` samples across."""
    knots = int(samples / max(size, 1)) + 4
    noise = rng.standard_normal((knots, knots), np.float32)
    if size > 1:
        distance = np.abs((np.arange(samples) / size + 1.5)[:, None] - np.arange(knots))
        weights = np.exp(-(np.minimum(distance / 0.8, 6) ** 2)).astype(np.float32)
        weights /= weights.sum(axis=1, keepdims=True)
        noise = weights @ noise @ weights.T
    return noise[:samples, :samples] / noise.std()


def blurred(values: np.ndarray, metres: float) -> np.ndarray:
    """Smooth a site's layer with a Gaussian whose standard deviation is so many metres."""
    return ndimage.gaussian_filter(values, metres / STEP, truncate=3, mode="nearest")
