"""Haralick's measures and run lengths, on fixed grey levels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..geometry import Window
from ..ops.filters import surround
from ..ops.texture import MEASURES, MISSING, Texture, grey_levels
from ..scene import Image, Layers
from .bands import BandFeature
from .base import Feature


@dataclass(frozen=True)
class Textures(BandFeature):
    """The texture of the mean of its bands. `limits` are the values that end the grey scale."""

    limits: tuple[float, ...] = (0.0, 256.0)
    bits: int = 8
    levels: int = 8
    radius: int = 2
    offset: int = 1
    measures: tuple[str, ...] = MEASURES

    def __post_init__(self) -> None:
        low, high = self.limits
        fits = low < high and self.bits <= 16 and self.offset <= 2 * self.radius and self.roles
        if not (fits and set(self.measures) <= set(MEASURES)):
            raise ValueError("the texture's settings do not fit together")

    @classmethod
    def of(cls, image: Image, roles: Sequence[str] = (), **settings: Any) -> Textures:
        """Fit the grey scale to an image: all of a byte's range, or else 99 % of the values."""
        bands = image.picked([image.roles.index(role) for role in roles or image.visible()])
        if "limits" not in settings and not all(band.is_plain_byte for band in bands.bands):
            cells = bands.usual_cells()
            low, high = np.percentile(cells, [0.5, 99.5]).tolist() if cells.size else (0, 1)
            settings["limits"] = (low, high if high > low else low + 1)
        return cls(bands.roles, **settings)

    @property
    def columns(self) -> list[str]:
        return [f"{measure} ({self.bits}-bit)" for measure in self.measures]

    def keeping(self, columns: Sequence[str]) -> Feature:
        pairs = zip(self.measures, self.columns, strict=True)
        return replace(self, measures=tuple(m for m, column in pairs if column in columns))

    def reach(self, cell_size: float) -> int:
        return self.radius

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        low, high = self.limits
        grey = grey_levels(self.bands(layers), low, high, self.bits, self.levels)
        whole, padded = Window(0, 0, *grey.shape), surround(grey, self.radius, MISSING)
        values = np.empty((len(self.measures), *grey.shape), np.float32)
        for part in whole.tiles(max(128, 16 * self.radius), 1536):
            around = part.padded(self.radius).within(whole.padded(self.radius))
            texture = Texture(padded[around], self.radius, self.offset)
            for target, name in zip(values, self.measures, strict=True):
                target[part.within(whole)] = texture.measure(name)
        return values
