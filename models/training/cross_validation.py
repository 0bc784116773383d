"""The one cross-validation, for learners of arrays and for those that train in a child process."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from ...core.engine import Job

Fit = TypeVar("Fit")


@dataclass(frozen=True)
class Outcome(Generic[Fit]):
    """What came of training: predictions for samples that it never saw, and models to keep."""

    probabilities: np.ndarray  # (held-out samples, ..., classes), in the order of the samples
    models: Sequence[Fit] = ()


# Trains once for each mask of samples to hold out, and gives an outcome for each. It gets all masks
# at once, so that it can share them among threads or hand them to one child process.
FoldLearner = Callable[[Sequence[np.ndarray], Job], Sequence[Outcome[Fit]]]


def cross_validate(
    learner: FoldLearner[Fit], folds: np.ndarray, job: Job, *, refit: bool = True
) -> Outcome[Fit]:
    """Give every sample's out-of-fold probabilities, and the models that the learner kept.

    `folds` has the fold of each sample. With `refit`, the learner's first mask holds out nothing:
    that run makes the final model.
    """
    masks = [folds == fold for fold in np.unique(folds)]
    if refit:
        masks.insert(0, np.zeros(len(folds), bool))
    outcomes = learner(masks, job)
    last = outcomes[-1].probabilities
    probabilities = np.zeros((len(folds), *last.shape[1:]), last.dtype)
    for held_out, outcome in zip(masks, outcomes, strict=True):
        if held_out.any():
            probabilities[held_out] = outcome.probabilities
    return Outcome(probabilities, [model for outcome in outcomes for model in outcome.models])
