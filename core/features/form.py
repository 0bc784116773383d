"""What only a segment has: the spread of its cells, and its shape. A single cell has neither."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..ops.filters import neighbours
from ..scene import Layers
from ..segments.segmentation import Segments
from .bands import BandFeature


@dataclass(frozen=True)
class Form(BandFeature):
    """The standard deviation of each band in a segment, and three measures of its shape.

    Size is the logarithm of its cells. Elongation is (a - b) / (a + b) of the eigenvalues of its
    second moments. Raggedness is its boundary over the square root of its cells.
    """

    @property
    def columns(self) -> list[str]:
        return [*(f"spread of {role}" for role in self.roles), "size", "elongation", "raggedness"]

    def reach(self, cell_size: float) -> int:
        return 1

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        return np.zeros((len(self.columns), *layers.valid.shape), np.float32)

    def of_segments(self, layers: Layers, segments: Segments) -> Iterable[np.ndarray]:
        yield from map(segments.spread, self.bands(layers))
        yield np.log(segments.sizes)
        # The second moments of the cells about the seed. 1/12 is the variance within a cell.
        corner = np.array([[segments.window.top], [segments.window.left]])
        down, across = np.indices(layers.valid.shape) - segments.painted(segments.seeds - corner)
        y, x, yy, xx, xy = map(segments.mean, (down, across, down**2, across**2, down * across))
        yy, xx, xy = yy - y**2 + 1 / 12, xx - x**2 + 1 / 12, xy - x * y
        yield np.hypot(yy - xx, 2 * xy) / (yy + xx)
        numbers = segments.numbers.astype(np.float32)
        borders = sum(numbers != other for other in neighbours(numbers))
        yield segments.mean(np.asarray(borders)) * np.sqrt(segments.sizes)
