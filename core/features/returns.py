"""What the returns of a laser scan tell: pulses pass through crowns, and end on roofs."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..scene import Layers
from .base import Feature


@dataclass(frozen=True)
class Returns(Feature):
    """Three columns, which are 0 where no pulse is known, as in any DSM.

    The first is 1 plus the share of a cell's returns that were not their pulse's last. The others
    are the lowest last return above the ground and below the surface, as arcsinh(metres / 2).
    """

    columns = ("returns that pass", "last return above ground", "last return below surface")

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        if layers.returns is None:
            yield from [np.broadcast_to(np.float32(0), layers.valid.shape)] * len(self.columns)
            return
        last, passing = layers.returns
        depth = (layers.surface - last).clip(0)
        yield 1 + passing
        yield np.arcsinh((layers.above_ground - depth).clip(0) / 2)
        yield np.arcsinh(depth / 2)
