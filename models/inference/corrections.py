"""Polygons that overrule what a model predicts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from ...core.geometry import Window
from .tile import Prediction

if TYPE_CHECKING:
    from ...core.landcover.impervious import Corrector


@dataclass(frozen=True)
class Overruling:
    """Applies corrections to predictions. Without a corrector, it changes nothing."""

    corrector: Corrector | None = None

    @property
    def needs_probabilities(self) -> bool:
        return self.corrector is not None and self.corrector.needs_probabilities

    def cells(self, window: Window) -> np.ndarray:
        """Give the mask of a window's corrected cells."""
        if self.corrector is None:
            return np.zeros(window.shape, bool)
        return self.corrector.covers(window)[0]

    def __call__(self, prediction: Prediction) -> Prediction:
        """Give the classes that a correction leaves possible all of a cell's probability."""
        if self.corrector is None or not (prediction.window & self.corrector.region).cells:
            return prediction
        cells, allowed = self.corrector.covers(prediction.window)
        if prediction.winners is None:
            shares = (np.nan_to_num(prediction.probabilities[:, cells]).clip(0) + 1e-9) * allowed
            prediction.probabilities[:, cells] = shares / shares.sum(axis=0)
        else:
            prediction.winners[cells] = allowed.argmax(axis=0)
        return replace(prediction, valid=prediction.valid | cells)
