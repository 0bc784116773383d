"""Spatial validation: whole polygons or blocks are held out, never single cells."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ...core.geometry import Window, block_numbers
from ...core.scene.labels import NONE
from ..networks.task import Role
from .sampling import Samples

MIN_BLOCKS = 30  # that hold labels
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
        """By polygon, but a class with too few of them by block."""
        polygons, places = samples.polygons, samples.places
        counts = np.bincount(np.unique([places, polygons], axis=1)[0])
        rare, side, divided = counts[places] < 3, None, None
        if (polygons == NONE).any() or rare.mean() > 0.25:
            side = block_side(samples.rows, samples.columns, region)
        elif rare.any():
            side = block_side(samples.rows[rare], samples.columns[rare], region)
            divided = np.unique(polygons[rare])
        folds = cls(region, side, np.empty(0), np.empty(0), divided)
        groups = folds.groups(samples.rows, samples.columns, polygons)
        known, first = np.unique(groups, return_index=True)
        dealt = dealt_folds(groups, places, count, seed)[first]
        return replace(folds, known_groups=known, known_folds=dealt)

    @property
    def held_out(self) -> str:
        return "blocks" if self.block_side and self.divided is None else "polygons"

    def groups(
        self, rows: np.ndarray, columns: np.ndarray, polygons: np.ndarray | None
    ) -> np.ndarray:
        whole = np.asarray(polygons)
        if not self.block_side:
            return whole
        blocks = block_numbers(rows, columns, self.region, self.block_side).astype(np.int64)
        if self.divided is None:
            return blocks
        return np.where(np.isin(whole, self.divided), blocks + FIRST_BLOCK, whole)

    def of_groups(self, groups: np.ndarray) -> np.ndarray:
        """`NONE` for a group that no sample came from."""
        at = np.searchsorted(self.known_groups, groups).clip(max=len(self.known_groups) - 1)
        return np.where(self.known_groups[at] == groups, self.known_folds[at], NONE)


def stopping_roles(
    roles: np.ndarray, groups: np.ndarray, places: np.ndarray, seed: int
) -> np.ndarray:
    """Sets whole groups of a network's training aside to stop it by, but never a class's last."""
    rest, roles = np.flatnonzero(roles == Role.TRAIN), roles.copy()
    stops = dealt_folds(groups[rest], places[rest], STOP_FOLDS, seed) == STOP_FOLDS - 1
    roles[rest[stops & np.isin(places[rest], places[rest[~stops]])]] = Role.STOP
    return roles


def block_side(rows: np.ndarray, columns: np.ndarray, region: Window) -> int:
    """The side of the largest blocks of which enough hold a sample."""
    side = max(region.shape)
    while side > 1:
        if len(np.unique(block_numbers(rows, columns, region, side))) >= MIN_BLOCKS:
            break
        side = math.floor(side / 1.15)
    return side


def dealt_folds(groups: np.ndarray, places: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """Each sample's fold. Large groups go first, each to the fold with least of its classes."""
    known, group_of = np.unique(groups, return_inverse=True)
    cells = np.zeros((len(known), places.max() + 1))
    np.add.at(cells, (group_of, places), 1)
    shares = cells / np.maximum(cells.sum(axis=0), 1)
    shuffled = np.random.default_rng(seed).permutation(len(cells))
    held = np.zeros((folds, cells.shape[1]))
    fold_of = np.zeros(len(cells), int)
    for group in shuffled[np.argsort(-shares[shuffled].max(axis=1).round(2), kind="stable")]:
        fold_of[group] = np.argmin(held @ shares[group] + 1e-9 * held.sum(axis=1))
        held[fold_of[group]] += shares[group]
    return fold_of[group_of]
