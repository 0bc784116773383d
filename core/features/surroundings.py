"""The mean and spread of bands in squares around each cell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ..ops.filters import surround, window_sum
from ..raster.band_names import band_key
from ..scene import Layers
from .bands import BandFeature, contrasts
from .base import Feature


@dataclass(frozen=True)
class Surroundings(BandFeature):
    """Of each band, over the cells that have data."""

    radii: tuple[int, ...] = (2, 6)  # cells

    def __post_init__(self) -> None:
        if min(self.radii, default=1) < 1:
            raise ValueError("a radius is below 1")

    @property
    def names(self) -> Sequence[str]:
        return self.roles

    def values(self, layers: Layers) -> Sequence[np.ndarray]:
        return self.bands(layers)

    @property
    def columns(self) -> list[str]:
        return [
            f"{measure} of {name} within {radius}"
            for name in self.names
            for radius in self.radii
            for measure in ("mean", "spread")
        ]

    def keeping(self, columns: Sequence[str]) -> Feature:
        kept = (r for r in self.radii if set(replace(self, radii=(r,)).columns) & set(columns))
        return replace(self, radii=tuple(kept))

    def reach(self, cell_size: float) -> int:
        return max(self.radii, default=0)

    def near_edge(self, own: np.ndarray, other: np.ndarray, distance: np.ndarray) -> np.ndarray:
        radii = np.tile(self.radii, len(self.names))
        share = (radii - distance[:, None]).clip(0) / (2 * radii + 1)
        mean, spread, step = own[:, ::2], own[:, 1::2], other[:, ::2] - own[:, ::2]
        variance = (1 - share) * (spread**2 + share * step**2) + share * other[:, 1::2] ** 2
        return np.stack([mean + share * step, np.sqrt(variance)], axis=-1).reshape(own.shape)

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        missing = np.isnan(layers.bands[self.keys[0]])
        known = (~missing).astype(np.float32)
        with np.errstate(divide="ignore"):
            shares = [np.minimum(1 / _sums(known, radius), 1) for radius in self.radii]
        for values in self.values(layers):
            values = np.where(np.isnan(values), 0, values)
            squares = np.square(values, dtype=float)  # float32 would lose a spread beside its mean
            for radius, share in zip(self.radii, shares, strict=True):
                mean = _sums(values.astype(float), radius) * share
                variance = (_sums(squares, radius) * share - mean**2).astype(np.float32)
                yield mean
                yield np.sqrt(variance.clip(0, out=variance), out=variance)


@dataclass(frozen=True)
class ColourSurroundings(Surroundings):
    """Of the bands' mean and of their contrasts, which are far less alike than the bands."""

    image: int = 1

    @property
    def names(self) -> Sequence[str]:
        pairs = pairwise(self.roles)
        return [band_key("brightness", self.image), *(f"{b} against {a}" for a, b in pairs)]

    def values(self, layers: Layers) -> Sequence[np.ndarray]:
        bands = self.bands(layers)
        return [sum(bands[1:], bands[0]) / len(bands), *contrasts(bands)]


def _sums(values: np.ndarray, radius: int) -> np.ndarray:
    return window_sum(surround(values, radius), 2 * radius + 1)
