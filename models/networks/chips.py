"""Batches of random crops from stored chips, mirrored and turned."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from .task import UNLABELLED, chip_files

Batch = tuple[np.ndarray, np.ndarray]  # features and labels


class Chips:
    """The chips of one split, as the plugin stored them. See `task.chip_files`."""

    def __init__(self, folder: Path, split: str) -> None:
        self.features, self.labels = (np.load(f, mmap_mode="r") for f in chip_files(folder, split))

    def whole(self) -> Iterator[Batch]:
        """Yield each whole chip as a batch of one."""
        for features, labels in zip(self.features, self.labels, strict=True):
            yield features[None], labels[None]

    def mean_and_spread(self) -> tuple[np.ndarray, np.ndarray]:
        """Give each column's mean and standard deviation in the labelled cells of some chips."""
        some = range(0, len(self.labels), max(1, len(self.labels) // 64))
        cells = np.hstack([self.features[i][:, self._labelled(i)] for i in some])
        return cells.mean(axis=1, dtype=float), cells.std(axis=1, dtype=float)

    def crops(self, batch: int, side: int, vectors: list[int], seed: int) -> Iterator[Batch]:
        """Yield batches without end. Each crop holds a labelled cell, however sparse they are."""
        rng = np.random.default_rng(seed)
        weights = np.sqrt([self._labelled(chip).sum() for chip in range(len(self.labels))])
        while True:
            crops = []
            for chip in rng.choice(len(weights), batch, p=weights / weights.sum()):
                crops.append(turned(*self._crop(chip, side, rng), vectors, int(rng.integers(8))))
            features, labels = zip(*crops, strict=True)
            yield np.stack(features), np.stack(labels)

    def _labelled(self, chip: int) -> np.ndarray:
        return self.labels[chip, 0] != UNLABELLED

    def _crop(self, chip: int, side: int, rng: np.random.Generator) -> Batch:
        labelled = self._labelled(chip)
        anchor = np.unravel_index(rng.choice(np.flatnonzero(labelled)), labelled.shape)
        corner = anchor - rng.integers(side // 4, 3 * side // 4, 2)
        top, left = corner.clip(0, len(labelled) - side)
        rows, columns = slice(top, top + side), slice(left, left + side)
        return self.features[chip, :, rows, columns], self.labels[chip, :, rows, columns]


def turned(features: np.ndarray, labels: np.ndarray, vectors: list[int], symmetry: int) -> Batch:
    """Give a chip in one of the square's eight symmetries, as if the ground had been turned.

    The bits of `symmetry` mirror it across, mirror it down, and transpose it. `vectors` are the
    first of each pair of columns that point across and down.
    """
    features = np.array(features)
    for offset, axis in ((0, -1), (1, -2)):
        if symmetry >> offset & 1:
            features, labels = np.flip(features, axis), np.flip(labels, axis)
            for first in vectors:
                np.negative(features[first + offset], out=features[first + offset])
    if symmetry & 4:
        features, labels = features.swapaxes(-1, -2), labels.swapaxes(-1, -2)
        for first in vectors:
            features[[first, first + 1]] = features[[first + 1, first]]
    return features, labels
