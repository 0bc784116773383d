"""Batches of whole pictures, each with one class, and the progress of several runs on them."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from .chips import Batch

BATCH = 32

Report = Callable[..., None]
Views = Callable[[np.ndarray, np.ndarray], np.ndarray]  # pictures, each in one of its symmetries


def batches_of(
    views: Views, symmetries: int, rows: np.ndarray, labels: np.ndarray, balancing: str, seed: int
) -> Iterator[Batch]:
    """Without end. Undersampling draws once, and oversampling for each batch."""
    rng, counts = np.random.default_rng(seed), np.bincount(labels[rows])
    if balancing == "undersampling":
        most = max(counts[counts > 0].min(), BATCH)
        rows = np.concatenate(
            [rng.permutation(rows[labels[rows] == c])[:most] for c in range(len(counts))]
        )
    odds = 1 / counts[labels[rows]] if balancing == "oversampling" else np.ones(len(rows))
    while True:
        for chosen in np.sort(rng.choice(rows, (64, BATCH), p=odds / odds.sum())):
            yield views(chosen, rng.integers(symmetries, size=BATCH)), labels[chosen]


def in_order(
    views: Views, rows: np.ndarray, labels: np.ndarray, size: int = BATCH
) -> Iterator[Batch]:
    for start in range(0, len(rows), size):
        some = rows[start : start + size]
        yield views(some, 0 * some), labels[some]


def turned_pictures(pictures: np.ndarray, rows: np.ndarray, symmetries: np.ndarray) -> np.ndarray:
    """Symmetry 1 is the mirror image, and 2 to 7 are the turns of both."""
    chosen = np.array(pictures[rows])
    for bit, turn in enumerate(
        (
            partial(np.flip, axis=-1),
            partial(np.flip, axis=-2),
            partial(np.swapaxes, axis1=-1, axis2=-2),
        )
    ):
        which = symmetries >> bit & 1 > 0
        chosen[which] = turn(chosen[which])
    return chosen


def run_reporter(report: Report, run: int, runs: int, start: float = 0) -> Report:
    def of_run(progress: float | None = None, **event: object) -> None:
        if progress is not None:
            report(progress=start + (1 - start) * (run + progress) / runs)
        elif "device" in event and not run:
            report(**event)

    return of_run
