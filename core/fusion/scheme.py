"""The classes of all sources as one list, in which some are coarse and hold others."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..errors import InputError, ParameterName
from ..legend import MapClass, check_class_count, class_key, classes_of
from ..parsing import items_of, pairs_of, require_legible

NONE = -1


@dataclass(frozen=True)
class Scheme:
    classes: tuple[MapClass, ...]
    parents: np.ndarray  # the place of each class's coarse class, or `NONE`
    known: np.ndarray  # (sources, classes): which each source can name

    @classmethod
    def of(
        cls, legends: Sequence[Sequence[MapClass]], mapping: str, names: Sequence[str]
    ) -> Scheme:
        """Of the named sources, and then any reference. Values and colours that agree are kept."""
        name = names[0]
        for source, legend in zip(names, legends, strict=False):
            require_legible([each.name for each in legend], source)
        given = sorted(
            (each for legend in legends for each in legend), key=lambda c: (c.name, c.colour)
        )
        by_key = {class_key(each.name): each for each in reversed(given)}
        pairs = {(class_key(each.name), each.value) for each in given}
        if len(pairs) == len(by_key) == len({value for _, value in pairs}):
            classes = tuple(sorted(by_key.values(), key=lambda each: each.value))
        else:
            classes = tuple(classes_of([each.name for each in given], name).values())
        check_class_count(len(classes), name)
        keys = [class_key(each.name) for each in classes]
        known = [[key in {class_key(c.name) for c in legend} for key in keys] for legend in legends]
        scheme = cls(classes, _parents(classes, mapping), np.array(known))
        legends, own = legends[: len(names)], scheme.known[: len(names)]
        related = own @ (scheme.holds | scheme.holds.T) @ own.T
        if min(map(len, legends)) > 1 and (related.sum(axis=1) == 1).any():
            raise InputError(
                "The sources have no class in common: {classes}. Give them the same names, or "
                "relate them in `mapping`.",
                classes="; ".join(", ".join(each.name for each in legend) for legend in legends),
            )
        return scheme

    def places(self, labels: Sequence[object]) -> np.ndarray:
        """`NONE` for what is empty or unknown."""
        place_of = {class_key(each.name): place for place, each in enumerate(self.classes)}
        return np.array([place_of.get(class_key(label), NONE) for label in labels], np.int16)

    @cached_property
    def holds(self) -> np.ndarray:
        """Whether the class of a row is that of a column, or its coarse class."""
        places = np.arange(len(self.classes))
        return (places[:, None] == places) | (places[:, None] == self.parents)

    def coarsened(self, places: np.ndarray, known: np.ndarray) -> np.ndarray:
        """Each class that is not `known` as its coarse class, if that is."""
        rises = ~known & (self.parents != NONE) & known[self.parents]
        return np.append(np.where(rises, self.parents, np.arange(len(known))), NONE)[places]


def _parents(classes: Sequence[MapClass], mapping: str) -> np.ndarray:
    """From `coarse=fine,fine; ...`. Fine classes that no source has are passed over."""
    place_of = {class_key(each.name): place for place, each in enumerate(classes)}
    parents = np.full(len(classes), NONE)
    for coarse, fine in pairs_of(mapping, ParameterName("mapping")):
        parent = place_of.get(class_key(coarse), NONE)
        children = [place_of[key] for key in map(class_key, items_of(fine)) if key in place_of]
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
