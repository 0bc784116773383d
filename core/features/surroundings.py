"""The mean and spread of bands in squares around each cell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

import numpy as np

from ..ops.filters import local_sum
from ..raster.band_names import band_key
from ..scene import Layers
from .bands import BandFeature, contrasts
from .base import Feature


@dataclass(frozen=True)
class Surroundings(BandFeature):
    """The mean and standard deviation of each band, over the cells in a square that have data."""

    radii: tuple[int, ...] = (2, 6)  # cells

    def __post_init__(self) -> None:
        if min(self.radii, default=1) < 1:
            raise ValueError("a radius is below 1")

    @property
    def names(self) -> Sequence[str]:
        """Give a name for each of the `values`."""
        return self.roles

    def values(self, layers: Layers) -> Sequence[np.ndarray]:
        """Give the arrays whose surroundings are measured."""
        return self.bands(layers)

    @property
    def columns(self) -> list[str]:
        columns = product(self.names, self.radii, ("mean", "spread"))
        return [f"{measure} of {name} within {radius}" for name, radius, measure in columns]

    def keeping(self, columns: Sequence[str]) -> Feature:
        kept = (r for r in self.radii if set(replace(self, radii=(r,)).columns) & set(columns))
        return replace(self, radii=tuple(kept))

    def reach(self, cell_size: float) -> int:
        return max(self.radii, default=0)

    def near_edge(self, own: np.ndarray, other: np.ndarray, distance: np.ndarray) -> np.ndarray:
        # `share` of each square lies beyond the edge. The moments are those of the mixture.
        radii = np.tile(self.radii, len(self.names))
        share = (radii - distance[:, None]).clip(0) / (2 * radii + 1)
        mean, spread, step = own[:, ::2], own[:, 1::2], other[:, ::2] - own[:, ::2]
        variance = (1 - share) * (spread**2 + share * step**2) + share * other[:, 1::2] ** 2
        return np.stack([mean + share * step, np.sqrt(variance)], axis=-1).reshape(own.shape)

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        known = (~np.isnan(layers.bands[self.keys[0]])).astype(np.float32)
        with np.errstate(divide="ignore"):
            shares = [np.minimum(1 / local_sum(known, radius), 1) for radius in self.radii]
        for values in self.values(layers):
            values = np.where(np.isnan(values), 0, values)
            squares = np.square(values, dtype=float)  # float32 would lose a spread beside its mean
            for radius, share in zip(self.radii, shares, strict=True):
                mean = local_sum(values.astype(float), radius) * share
                variance = (local_sum(squares, radius) * share - mean**2).astype(np.float32)
                yield mean
                yield np.sqrt(variance.clip(0, out=variance), out=variance)


@dataclass(frozen=True)
class ColourSurroundings(Surroundings):
    """The surroundings of brightness and contrasts, which are far less alike than the bands."""

    image: int = 1

    @property
    def names(self) -> Sequence[str]:
        pairs = pairwise(self.roles)
        return [band_key("brightness", self.image), *(f"{b} against {a}" for a, b in pairs)]

    def values(self, layers: Layers) -> Sequence[np.ndarray]:
        bands = self.bands(layers)
        return [sum(bands[1:], bands[0]) / len(bands), *contrasts(bands)]
