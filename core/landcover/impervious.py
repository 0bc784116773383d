"""The mask of impervious ground: which classes make it up, and polygons that correct it."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import dataclass

import numpy as np
import shapely

from ..engine import Feedback
from ..errors import InputError, ParameterName
from ..geometry import Grid, Window
from ..legend import MapClass, class_indices_in, class_key, is_mask
from ..vectors import Features
from ..vectors.shapes import Stencil, count_skipped, placed_on, window_around

IMPERVIOUS_MASK = (MapClass(0, "pervious", "#cfe3c0"), MapClass(1, "impervious", "#5b5b66"))
ANSWERS = {0: 0, 1: 1, "no": 0, "yes": 1, "false": 0, "true": 1, "pervious": 0, "impervious": 1}


def sealed_classes(classes: Sequence[MapClass], named: str) -> set[int]:
    """Give the values of the classes that the text of `impervious` names."""
    indices = class_indices_in(named, classes, ParameterName("impervious"))
    if not 0 < len(set(indices)) < len(classes):
        raise InputError(
            "Set `impervious` to some of the classes, with commas between them. They are: "
            "{classes}.",
            classes=", ".join(each.name for each in classes),
        )
    return {classes[index].value for index in indices}


@dataclass(frozen=True)
class Corrections:
    """Polygons that overrule a map. Each says 1 or 0, or names a class; without values, all say 1.

    With `cover`, they serve both the mask and the land cover that it is summed from, whose
    impervious classes are `sealed`.
    """

    polygons: Features
    cover: tuple[MapClass, ...] = ()
    sealed: Set[int] = frozenset()

    def on(self, grid: Grid, classes: Sequence[MapClass], feedback: Feedback) -> Corrector | None:
        """Place them on the grid of a map with these classes. The smaller of two polygons wins."""
        polygons = self.polygons
        if not polygons.geometries:
            return None
        if polygons.values is None and not (is_mask(classes) or self.sealed):
            raise InputError(
                "This map has classes and is no mask. Set `correction_field` to a field of "
                "'{name}' that gives each correction one of them: {classes}.",
                name=polygons.name,
                classes=", ".join(each.name for each in classes),
            )
        shapes, owners = placed_on(grid, polygons)
        allowed = self._allowed(tuple(classes))[owners]
        order = np.lexsort((-allowed.argmax(axis=1), -shapely.area(shapes)))
        order = order[allowed[order].any(axis=1)]
        count_skipped(polygons, owners[order], feedback)
        region = window_around(shapes[order]) & grid.window
        if not region.cells:
            feedback.warn("No correction of '{name}' lies on this image.", name=polygons.name)
            return None
        if polygons.values is None:
            feedback.info("Without `correction_field`, every correction counts as impervious.")
        return Corrector(Stencil(shapes[order]), allowed[order], region)

    def _allowed(self, classes: tuple[MapClass, ...]) -> np.ndarray:
        """Give the classes that each polygon leaves possible, as (polygons, classes)."""
        is_cover = classes == self.cover or (not self.cover and not is_mask(classes))
        sealed = self.sealed if is_cover else {1}
        is_sealed = [each.value in sealed for each in classes]
        meanings: dict[object, list[bool]] = {}
        for named in classes if is_cover else self.cover:
            same_class = [each == named for each in classes]
            same_side = [side == (named.value in self.sealed) for side in is_sealed]
            meanings[class_key(named.name)] = same_class if is_cover else same_side
        if any(is_sealed):  # then a number is a yes or a no, and never the code of a class
            meanings = {key: each for key, each in meanings.items() if isinstance(key, str)}
            meanings |= {key: [side == yes for side in is_sealed] for key, yes in ANSWERS.items()}
        given = self.polygons.values
        keys = [1] * len(self.polygons.geometries) if given is None else list(map(class_key, given))
        if unknown := [key for key in keys if key is not None and key not in meanings]:
            raise InputError(
                "'{name}' holds '{value}'. A correction of this map is one of: {options}.",
                name=self.polygons.name,
                value=unknown[0],
                options=", ".join(map(str, meanings)),
            )
        return np.array([meanings.get(key, [False] * len(classes)) for key in keys])


@dataclass(frozen=True)
class Corrector:
    """These are corrections that have been placed on the grid of one map."""

    stencil: Stencil
    allowed: np.ndarray  # (shapes, classes)
    region: Window

    @property
    def needs_probabilities(self) -> bool:
        """Tell whether some polygon leaves a choice of classes."""
        return bool((self.allowed.sum(axis=1) > 1).any())

    def covers(self, window: Window) -> tuple[np.ndarray, np.ndarray]:
        """Give a window's corrected cells as a mask, and their possible classes as (classes, n)."""
        shapes = self.stencil.burn(window)
        return shapes >= 0, self.allowed[shapes[shapes >= 0]].T
