"""The classes of all sources as one list, in which some are coarse and hold others."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from ..errors import InputError, ParameterName
from ..legend import MapClass, check_class_count, class_key, classes_of
from ..parsing import items_of, pairs_of, require_legible
from ..scene.classmaps import NONE


@dataclass(frozen=True)
class Scheme:
    """The classes that the sources and any reference name, and how they relate."""

    classes: tuple[MapClass, ...]
    parents: np.ndarray  # the index of each class's coarse class, or `NONE`
    known: np.ndarray  # (sources, classes): which each source can name
    in_reference: np.ndarray  # (classes,): which the reference has

    @classmethod
    def of(
        cls, legends: Sequence[Sequence[MapClass]], mapping: str, names: Sequence[str]
    ) -> Scheme:
        """Merge the legends of the named sources, which that of a reference may follow."""
        source_legends = legends[: len(names)]
        for name, legend in zip(names, source_legends, strict=True):
            require_legible([each.name for each in legend], name)
        classes = _merged(legends, names[0])
        known = np.zeros((len(names) + 1, len(classes)), bool)
        for row, legend in enumerate(legends):
            own = {class_key(each.name) for each in legend}
            known[row] = [class_key(each.name) in own for each in classes]
        scheme = cls(classes, _parents(classes, mapping), known[:-1], known[-1])
        overlaps = scheme.known @ scheme.related @ scheme.known.T  # (sources, sources)
        if min(map(len, source_legends)) > 1 and (overlaps.sum(axis=1) == 1).any():
            listed = [", ".join(each.name for each in legend) for legend in source_legends]
            raise InputError(
                "The sources have no class in common: {classes}. Give them the same names, or "
                "relate them in `mapping`.",
                classes="; ".join(listed),
            )
        return scheme

    def indices_of(self, labels: Sequence[object]) -> np.ndarray:
        """Give the class index of each label, or `NONE` if it is empty or unknown."""
        index_of = {class_key(each.name): index for index, each in enumerate(self.classes)}
        return np.array([index_of.get(class_key(label), NONE) for label in labels], np.int16)

    @cached_property
    def holds(self) -> np.ndarray:
        """Tell, as (classes, classes), whether a row's class is the column's or its coarse one."""
        indices = np.arange(len(self.classes))
        return (indices[:, None] == indices) | (indices[:, None] == self.parents)

    @cached_property
    def related(self) -> np.ndarray:
        """Tell, as (classes, classes), whether one of two classes holds the other."""
        return self.holds | self.holds.T

    def coarsened(self, indices: np.ndarray, known: np.ndarray) -> np.ndarray:
        """Replace each class that is not `known` by its coarse class, if that one is."""
        rises = ~known & (self.parents != NONE) & known[self.parents]
        return np.append(np.where(rises, self.parents, np.arange(len(known))), NONE)[indices]


def _merged(legends: Sequence[Sequence[MapClass]], name: str) -> tuple[MapClass, ...]:
    """Give each class once. Values and colours are kept if all legends agree on the values."""
    given = sorted(chain(*legends), key=lambda each: (each.name, each.colour))
    by_key = {class_key(each.name): each for each in reversed(given)}
    check_class_count(len(by_key), name)
    pairs = {(class_key(each.name), each.value) for each in given}
    if len(pairs) == len(by_key) == len({value for _, value in pairs}):
        return tuple(sorted(by_key.values(), key=lambda each: each.value))
    return tuple(classes_of([each.name for each in given], name).values())


def _parents(classes: Sequence[MapClass], mapping: str) -> np.ndarray:
    """Read `coarse=fine,fine; ...`. Fine classes that no source has are passed over."""
    index_of = {class_key(each.name): index for index, each in enumerate(classes)}
    parents = np.full(len(classes), NONE)
    for coarse, fine in pairs_of(mapping, ParameterName("mapping")):
        parent = index_of.get(class_key(coarse), NONE)
        children = [index_of[key] for key in map(class_key, items_of(fine)) if key in index_of]
        if parent == NONE or not children:
            raise InputError(
                "`mapping` relates '{coarse}' to '{fine}', but the classes are: {classes}.",
                coarse=coarse,
                fine=fine,
                classes=", ".join(each.name for each in classes),
            )
        children = [child for child in children if child != parent]
        taken = (parents[children] != NONE) & (parents[children] != parent)
        parents[children] = parent
        if taken.any() or (parents[parents[parents != NONE]] != NONE).any():
            raise InputError("In `mapping`, a fine class has one coarse class and holds no other.")
    return parents
