"""The image's own values."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..scene import Layers
from .base import Feature


@dataclass(frozen=True)
class Bands(Feature):
    roles: tuple[str, ...]

    @property
    def columns(self) -> list[str]:
        return [f"band {role}" for role in self.roles]

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        return layers.image
