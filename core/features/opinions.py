"""What other networks make of the same inputs, for a model that builds on them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..raster.band_names import opinion_key
from ..scene import Layers
from .base import Feature


@dataclass(frozen=True)
class Opinion(Feature):
    """The probabilities of the model's base of this number, whose first outputs have these `names`.

    They are 0 where the base has no data.
    """

    needs_heights = False

    names: tuple[str, ...]
    base: int = 1

    @property
    def columns(self) -> list[str]:
        return [f"{name} by network {self.base}" for name in self.names]

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        return (layers.bands[opinion_key(self.base, plane)] for plane in range(len(self.names)))
