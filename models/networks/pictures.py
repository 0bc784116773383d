"""Train networks that give a whole picture one class: several runs on one store of pictures."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from torch import nn

from .chips import Batch
from .loop import Report, Schedule, fit, probabilities_of
from .task import PICTURE_FILES, RESNET, PictureTask, Role, stored_pictures

BATCH = 32
PATCH_BATCH = 256  # for scoring the ResNet's patches, which are small

# From rows of the store and a symmetry for each, to what a network is given for them.
Views = Callable[[np.ndarray, np.ndarray], np.ndarray]


def unturned(views: Views, rows: np.ndarray) -> np.ndarray:
    return views(rows, np.zeros_like(rows))


def _random_batches(
    views: Views, symmetries: int, rows: np.ndarray, labels: np.ndarray, balancing: str, seed: int
) -> Iterator[Batch]:
    """Yield random batches without end. Undersampling draws once, and oversampling for each."""
    rng, counts = np.random.default_rng(seed), np.bincount(labels[rows])
    if balancing == "undersampling":
        most = max(counts[counts > 0].min(), BATCH)
        by_class = (rows[labels[rows] == index] for index in range(len(counts)))
        rows = np.concatenate([rng.permutation(each)[:most] for each in by_class])
    odds = 1 / counts[labels[rows]] if balancing == "oversampling" else np.ones(len(rows))
    while True:
        for chosen in np.sort(rng.choice(rows, (64, BATCH), p=odds / odds.sum())):
            yield views(chosen, rng.integers(symmetries, size=BATCH)), labels[chosen]


def _in_order(views: Views, labels: np.ndarray, size: int, rows: np.ndarray) -> Iterator[Batch]:
    """Yield each of the rows once, unturned, in batches."""
    for start in range(0, len(rows), size):
        some = rows[start : start + size]
        yield unturned(views, some), labels[some]


def turned_pictures(pictures: np.ndarray, symmetries: np.ndarray) -> np.ndarray:
    """Give each picture in its symmetry, whose bits mirror across, mirror down and transpose."""
    turned = np.array(pictures)
    across, down, transposed = ((symmetries & bit) > 0 for bit in (1, 2, 4))
    turned[across] = np.flip(turned[across], -1)
    turned[down] = np.flip(turned[down], -2)
    turned[transposed] = turned[transposed].swapaxes(-1, -2)
    return turned


class Runs:
    """The runs of a task, each of which trains one network on the same stored pictures.

    They share the progress from `start` to 1.
    """

    def __init__(self, task: PictureTask, folder: Path, report: Report, start: float = 0) -> None:
        self.task, self.folder, self.report, self.start = task, folder, report, start
        self.pictures, self.labels, self.roles = stored_pictures(folder)
        self.probabilities = np.zeros((*self.roles.shape, task.classes), np.float32)

    def rows(self, run: int, role: Role) -> np.ndarray:
        return np.flatnonzero(self.roles[run] == role)

    def train(
        self, run: int, network: nn.Module, views: Views, schedule: Schedule, symmetries: int
    ) -> float:
        """Train and test a run's network, and give the share of the steps that did best.

        It sees each picture in the first so many `symmetries` of `turned_pictures`.
        """
        train, stop, test = (self.rows(run, role) for role in (Role.TRAIN, Role.STOP, Role.TEST))
        task, labels = self.task, self.labels
        batches = _random_batches(views, symmetries, train, labels, task.balancing, task.seed + run)
        size = PATCH_BATCH if task.network == RESNET else BATCH
        in_order = partial(_in_order, views, labels, size)
        held_out = partial(in_order, stop if len(stop) else train)
        share = fit(network, batches, held_out, schedule, partial(self._report, run))
        if len(test):
            self.probabilities[run, test] = probabilities_of(network, in_order(test))
        return share

    def save(self) -> None:
        """Write the probabilities of each run's test pictures, as (runs, pictures, classes)."""
        np.save(self.folder / PICTURE_FILES["probabilities"], self.probabilities)

    def _report(self, run: int, progress: float | None = None, **event: object) -> None:
        if progress is not None:
            self.report(progress=self.start + (1 - self.start) * (run + progress) / len(self.roles))
        elif "device" in event and run == 0:
            self.report(**event)
