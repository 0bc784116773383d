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
    """A group of columns computed for every cell.

    Its fields need defaults, and are stored in the model file. So that a file cannot ask for absurd
    work, a number there must be over 0 and at most 32, and a reach at most 512 cells.
    """

    # Two columns that point across and down, and so turn with a turned tile.
    is_vector: ClassVar[bool] = False
    # The spread that each column is scaled to, for classifiers that measure distances.
    emphasis: ClassVar[float] = 1.0
    needs_heights: ClassVar[bool] = True

    @property
    @abstractmethod
    def columns(self) -> Sequence[str]:
        """Give the names of the columns. A class attribute will do where they are fixed."""

    @property
    def keys(self) -> Sequence[str]:
        """Give the keys of the `Layers.bands` that it reads."""
        return ()

    def keeping(self, columns: Sequence[str]) -> Feature:
        """Give a feature that does less work, but keeps those of `columns` that are ours."""
        return self

    def near_edge(self, own: np.ndarray, other: np.ndarray, distance: np.ndarray) -> np.ndarray:
        """Give the rows `own` as they would be `distance` cells from ground like that of `other`.

        Both are (rows, our columns). This augments training samples, which seldom lie at an edge.
        """
        return own

    def reach(self, cell_size: float) -> int:
        """Give the distance in cells from which a cell can still change a value."""
        return 0

    @abstractmethod
    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        """Give an array of the layers' shape for each column. The recipe turns NaN into 0."""

    def of_segments(self, layers: Layers, segments: Segments) -> Iterable[np.ndarray]:
        """Give an array with a value per segment for each column: by default the cells' mean."""
        return map(segments.mean, self.compute(layers))
