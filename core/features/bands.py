"""The values of images and extra layers, and what follows from them at each cell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from ..raster.band_names import band_key
from ..scene import Layers
from .base import Feature
from .spectral import band_positions, index_of

LARGEST_INDEX = 3.0  # VARI, EVI and BRBA have no bound where their denominator nears zero


@dataclass(frozen=True)
class BandFeature(Feature):
    """A feature of the bands that have these `roles`."""

    needs_heights = False

    roles: tuple[str, ...]

    @property
    def keys(self) -> Sequence[str]:
        return self.roles

    def bands(self, layers: Layers) -> list[np.ndarray]:
        return [layers.bands[key] for key in self.keys]


@dataclass(frozen=True)
class Bands(BandFeature):
    """The values of the bands as they are."""

    @property
    def columns(self) -> list[str]:
        return [f"band {role}" for role in self.roles]

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        return self.bands(layers)


@dataclass(frozen=True)
class Presence(BandFeature):
    """A column for each band that is 1 where it has data, for models of several images."""

    @property
    def columns(self) -> list[str]:
        return [f"has {role}" for role in self.roles]

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        return (~np.isnan(band) for band in self.bands(layers))


@dataclass(frozen=True)
class Contrasts(BandFeature):
    """The normalised difference of each band and the next, which shade changes little."""

    @property
    def columns(self) -> list[str]:
        return [f"{b} against {a}" for a, b in pairwise(self.roles)]

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        return contrasts(self.bands(layers))


def contrasts(bands: Sequence[np.ndarray]) -> list[np.ndarray]:
    """Give (b - a) / (|a| + |b|) for each band a and the next band b."""
    pairs = pairwise((band, np.abs(band)) for band in bands)
    return [(b - a) / (size_b + size_a + np.float32(1e-9)) for (a, size_a), (b, size_b) in pairs]


@dataclass(frozen=True)
class Indices(BandFeature):
    """Spectral indices by `names`. `roles` are those of all bands of the image of that number."""

    names: tuple[str, ...]
    image: int = 1

    def __post_init__(self) -> None:
        if not all(band_positions(name, self.roles) for name in self.names):
            raise ValueError("an index lacks its bands")

    @property
    def keys(self) -> Sequence[str]:
        return [band_key(role, self.image) for role in self.roles]

    @property
    def columns(self) -> list[str]:
        return [band_key(name, self.image) for name in self.names]

    def keeping(self, columns: Sequence[str]) -> Feature:
        kept = (name for name in self.names if band_key(name, self.image) in columns)
        return replace(self, names=tuple(kept))

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        bands = self.bands(layers)
        for name in self.names:
            values = index_of(name, [bands[i] for i in band_positions(name, self.roles) or ()])
            yield values.clip(-LARGEST_INDEX, LARGEST_INDEX, out=values)
