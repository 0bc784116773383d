"""What every feature provides."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..scene import Layers
from ..segments.segmentation import Segments


@dataclass(frozen=True)
class Feature(ABC):
    """A group of columns computed for every cell. Its fields are stored in the model file."""

    # Two columns that point across and down, and so turn with a turned tile.
    is_vector: ClassVar[bool] = False
    # The spread that each column is scaled to, for classifiers that measure distances.
    emphasis: ClassVar[float] = 1.0
    needs_heights: ClassVar[bool] = True

    @property
    @abstractmethod
    def columns(self) -> list[str]: ...

    @property
    def keys(self) -> Sequence[str]:
        """Those of `Layers.bands` that it reads."""
        return ()

    def keeping(self, columns: Sequence[str]) -> Feature:
        """A feature that still gives those of these columns that are ours, with less work."""
        return self

    def near_edge(self, own: np.ndarray, other: np.ndarray, distance: np.ndarray) -> np.ndarray:
        """Rows of our columns, as they would be so many cells from the ground of other rows."""
        return own

    def reach(self, cell_size: float) -> int:
        """How many cells away a cell can still change a value."""
        return 0

    @abstractmethod
    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        """An array of the layers' shape for each column. NaN becomes 0."""

    def of_segments(self, layers: Layers, segments: Segments) -> Iterable[np.ndarray]:
        """A value for each segment, for each column."""
        return map(segments.mean, self.compute(layers))
