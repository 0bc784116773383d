"""The mask of impervious ground: which classes make it up, and polygons that correct it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .classes import MapClass, class_key, places_named
from .engine import Job
from .errors import InputError
from .grid import Grid
from .labels import NONE, Labels, LabelSource
from .text import items_of
from .vectors import Features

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

    def on(self, grid: Grid, job: Job) -> Labels | None:
        """Labels whose places are the mask's values. Where polygons disagree, neither counts."""
        polygons = self.polygons
        if not polygons.geometries:
            return None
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
        answers = replace(polygons, values=[None if k is None else ANSWERS[k] for k in keys])
        labels = LabelSource(answers).on(grid, job)
        values = np.array([*(each.value for each in labels.classes), NONE], np.int16)
        return labels.renumbered(values, IMPERVIOUS_MASK)
