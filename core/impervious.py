"""The mask of impervious ground: which classes make it up, and polygons that correct it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely

from .classes import MapClass, class_key, places_named
from .engine import Feedback
from .errors import InputError
from .grid import Grid
from .labels import NONE, Labels
from .shapes import Stencil, count_skipped, placed_on, window_around
from .text import items_of
from .vectors import Features
from .window import Window

IMPERVIOUS_MASK = (MapClass(0, "pervious", "#cfe3c0"), MapClass(1, "impervious", "#5b5b66"))
ANSWERS = {0: 0, 1: 1, "no": 0, "yes": 1, "false": 0, "true": 1, "pervious": 0, "impervious": 1}


def sealed_classes(classes: Sequence[MapClass], named: str) -> set[int]:
    """The values of the classes that IMPERVIOUS names."""
    whole = any(class_key(named) == class_key(each.name) for each in classes)
    places = places_named([named] if whole else items_of(named), classes, "IMPERVIOUS")
    if not 0 < len(set(places)) < len(classes):
        raise InputError(
            "Set IMPERVIOUS to some of the classes, with commas between them. They are: {classes}.",
            classes=", ".join(each.name for each in classes),
        )
    return {classes[place].value for place in places}


@dataclass(frozen=True)
class Corrections:
    """Polygons whose values say 1 or 0. Without values, all say 1."""

    polygons: Features

    def on(self, grid: Grid, feedback: Feedback) -> Labels | None:
        """Labels whose places are the mask's values. The smaller of two polygons wins."""
        polygons = self.polygons
        if not polygons.geometries:
            return None
        shapes, owners = placed_on(grid, polygons)
        answers = self._answers()[owners]
        order = np.lexsort((-answers, -shapely.area(shapes)))
        order = order[answers[order] != NONE]
        count_skipped(polygons, owners[order], feedback)
        region = window_around(shapes[order]) & grid.window
        if not region.cells:
            feedback.warn("No correction of '{name}' lies on this image.", name=polygons.name)
            return None
        if polygons.values is None:
            feedback.info("Without CORRECTION_FIELD, every correction counts as impervious.")
        reader = partial(_read, Stencil(shapes[order]), np.append(answers[order], NONE))
        return Labels(polygons.name, IMPERVIOUS_MASK, region, reader)

    def _answers(self) -> np.ndarray:
        polygons = self.polygons
        given = [1] * len(polygons.geometries) if polygons.values is None else polygons.values
        keys = [class_key(value) for value in given]
        for value, key in zip(given, keys, strict=True):
            if key is not None and key not in ANSWERS:
                raise InputError(
                    "'{name}' holds '{value}'. A correction is 1 or 'impervious', or else 0 or "
                    "'pervious'.",
                    name=polygons.name,
                    value=value,
                )
        return np.array([NONE if key is None else ANSWERS[key] for key in keys])


def _read(stencil: Stencil, answers: np.ndarray, window: Window) -> tuple[np.ndarray, None]:
    return answers[stencil.burn(window)].astype(np.int16), None
