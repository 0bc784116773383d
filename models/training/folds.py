"""Spatial validation: whole polygons or blocks are held out, never single cells."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ...core.errors import InputError
from ...core.geometry import Window, block_numbers
from ...core.scene.labels import NONE
from ..networks.task import Role
from .sampling import Samples

MIN_BLOCKS = 30  # that hold labels
MIN_POLYGONS = 3  # of a class, for them to be held out whole
STOP_FOLDS = 8
FIRST_BLOCK = 2**31  # beyond the number of any polygon


@dataclass(frozen=True)
class Folds:
    """Deals groups of cells to folds, so that every fold gets some of each class."""

    region: Window
    block_side: int | None  # None where the groups are the labels' own polygons
    known_groups: np.ndarray
    known_folds: np.ndarray
    divided: np.ndarray | None = None  # if only some polygons are cut into blocks, these

    @classmethod
    def of(cls, samples: Samples, region: Window, count: int, seed: int) -> Folds:
        """Deal samples by polygon, but those of a class with too few polygons by block."""
        polygons, class_indices = samples.polygons, samples.class_indices
        counts = np.bincount(np.unique([class_indices, polygons], axis=1)[0])
        rare = counts[class_indices] < MIN_POLYGONS
        side = divided = None
        if (polygons == NONE).any() or rare.mean() > 0.25:
            side = block_side(samples.rows, samples.columns, region)
        elif rare.any():
            side = block_side(samples.rows[rare], samples.columns[rare], region)
            divided = np.unique(polygons[rare])
        folds = cls(region, side, np.empty(0), np.empty(0), divided)
        groups = folds.groups(samples.rows, samples.columns, polygons)
        known, first = np.unique(groups, return_index=True)
        dealt = dealt_folds(groups, class_indices, count, seed)[first]
        return replace(folds, known_groups=known, known_folds=dealt)

    @property
    def held_out(self) -> str:
        return "blocks" if self.block_side and self.divided is None else "polygons"

    def groups(
        self, rows: np.ndarray, columns: np.ndarray, polygons: np.ndarray | None
    ) -> np.ndarray:
        """Give the group of each cell: the number of its polygon, or of its block."""
        whole = np.asarray(polygons)
        if not self.block_side:
            return whole
        blocks = block_numbers(rows, columns, self.region, self.block_side).astype(np.int64)
        if self.divided is None:
            return blocks
        return np.where(np.isin(whole, self.divided), blocks + FIRST_BLOCK, whole)

    def of_groups(self, groups: np.ndarray) -> np.ndarray:
        """Give the fold of each group, and `NONE` for one that no sample came from."""
        at = np.searchsorted(self.known_groups, groups).clip(max=len(self.known_groups) - 1)
        return np.where(self.known_groups[at] == groups, self.known_folds[at], NONE)


def require_learnable(folds: np.ndarray, class_indices: np.ndarray, labels_name: str) -> None:
    """Refuse folds of which one, when it is held out, leaves fewer than two classes."""
    if any(len(np.unique(class_indices[folds != fold])) < 2 for fold in np.unique(folds)):
        raise labels_too_close(labels_name)


def labels_too_close(name: str) -> InputError:
    return InputError(
        "The labels of '{name}' lie too close together to hold some out for validation. "
        "Label each class in several places.",
        name=name,
    )


def stopping_roles(
    roles: np.ndarray, groups: np.ndarray, class_indices: np.ndarray, seed: int
) -> np.ndarray:
    """Set whole groups of a network's training aside to stop it by, but never a class's last."""
    rest, roles = np.flatnonzero(roles == Role.TRAIN), roles.copy()
    stops = dealt_folds(groups[rest], class_indices[rest], STOP_FOLDS, seed) == STOP_FOLDS - 1
    roles[rest[stops & np.isin(class_indices[rest], class_indices[rest[~stops]])]] = Role.STOP
    return roles


def block_side(rows: np.ndarray, columns: np.ndarray, region: Window) -> int:
    """Give the side in cells of the largest blocks of which enough hold a sample."""
    side = max(region.shape)
    while side > 1:
        if len(np.unique(block_numbers(rows, columns, region, side))) >= MIN_BLOCKS:
            break
        side = math.floor(side / 1.15)
    return side


def dealt_folds(groups: np.ndarray, class_indices: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """Give each sample's fold. Large groups go first, each to where its classes are rarest."""
    known, group_of = np.unique(groups, return_inverse=True)
    cells = np.zeros((len(known), class_indices.max() + 1))
    np.add.at(cells, (group_of, class_indices), 1)
    shares = cells / np.maximum(cells.sum(axis=0), 1)
    shuffled = np.random.default_rng(seed).permutation(len(cells))
    held = np.zeros((folds, cells.shape[1]))
    fold_of = np.zeros(len(cells), int)
    for group in shuffled[np.argsort(-shares[shuffled].max(axis=1).round(2), kind="stable")]:
        fold_of[group] = np.argmin(held @ shares[group] + 1e-9 * held.sum(axis=1))
        held[fold_of[group]] += shares[group]
    return fold_of[group_of]
