"""The Local Climate Zones: their codes, the ways they are written, and their own measures."""

import re
from collections.abc import Sequence

import numpy as np

from ..assessment.confusion import Confusion
from ..errors import InputError
from ..legend import MapClass, Nomenclature, class_key

_SCHEME = (
    ("1", "Compact high-rise", "#8c0000"),
    ("2", "Compact mid-rise", "#d10000"),
    ("3", "Compact low-rise", "#ff0000"),
    ("4", "Open high-rise", "#bf4d00"),
    ("5", "Open mid-rise", "#ff6600"),
    ("6", "Open low-rise", "#ff9955"),
    ("7", "Lightweight low-rise", "#faee05"),
    ("8", "Large low-rise", "#bcbcbc"),
    ("9", "Sparsely built", "#ffccaa"),
    ("10", "Heavy industry", "#555555"),
    ("A", "Dense trees", "#006a00"),
    ("B", "Scattered trees", "#00aa00"),
    ("C", "Bush or scrub", "#648525"),
    ("D", "Low plants", "#b9db79"),
    ("E", "Bare rock or paved", "#000000"),
    ("F", "Bare soil or sand", "#fbf7ae"),
    ("G", "Water", "#6a6aff"),
)
ZONES = tuple(
    MapClass(value, f"LCZ {code} {name}", colour)
    for value, (code, name, colour) in enumerate(_SCHEME, 1)
)
LAST_BUILT = 10
# How alike each two zones are, from "A Weighted Accuracy Measure for Land Cover Mapping".
SIMILARITY = np.array([
    [100,  92,  83,  67,  58,  50,  58,  75,  42,  75,  33,  25,   8,   0,  25,   0,   0],
    [ 92, 100,  92,  58,  67,  58,  67,  83,  42,  83,  42,  33,  25,   8,  33,   8,   8],
    [ 83,  92, 100,  50,  58,  67,  75,  92,  58,  92,  50,  42,  33,  17,  42,  17,  17],
    [ 67,  58,  50, 100,  92,  83,  75,  50,  75,  58,  50,  58,  50,  33,   8,  33,  33],
    [ 58,  67,  58,  92, 100,  92,  83,  67,  83,  67,  58,  67,  50,  42,  17,  42,  42],
    [ 50,  58,  67,  83,  92, 100,  92,  75,  92,  75,  67,  75,  67,  58,  25,  50,  50],
    [ 58,  67,  75,  75,  83,  92, 100,  67,  83,  67,  75,  67,  58,  42,  17,  42,  42],
    [ 75,  83,  92,  50,  67,  75,  67, 100,  75,  92,  42,  50,  42,  25,  50,  33,  33],
    [ 42,  42,  58,  75,  83,  92,  83,  75, 100,  67,  58,  67,  75,  58,  33,  58,  58],
    [ 75,  83,  92,  58,  67,  75,  67,  92,  67, 100,  42,  50,  42,  25,  50,  33,  33],
    [ 33,  42,  50,  50,  58,  67,  75,  42,  58,  42, 100,  92,  83,  67,  42,  67,  67],
    [ 25,  33,  42,  58,  67,  75,  67,  50,  67,  50,  92, 100,  92,  75,  50,  75,  75],
    [  8,  25,  33,  50,  50,  67,  58,  42,  75,  42,  83,  92, 100,  83,  58,  83,  83],
    [  0,   8,  17,  33,  42,  58,  42,  25,  58,  25,  67,  75,  83, 100,  75,  92,  92],
    [ 25,  33,  42,   8,  17,  25,  17,  50,  33,  50,  42,  50,  58,  75, 100,  75,  75],
    [  0,   8,  17,  33,  42,  50,  42,  33,  58,  33,  67,  75,  83,  92,  75, 100,  92],
    [  0,   8,  17,  33,  42,  50,  42,  33,  58,  33,  67,  75,  83,  92,  75,  92, 100],
]) / 100  # fmt: skip


def zone_of(label: object, source: str) -> int | None:
    """Give the code from 1 to 17 that a label means, or None if it is empty or 0.

    >>> [zone_of(each, "") for each in (6.0, "g", 101, "LCZ 6", "lcz_B: scattered trees", "water")]
    [6, 17, 11, 6, 12, 17]
    """
    key = class_key(label)
    if not key:
        return None
    found = re.fullmatch(r"(?:lcz[\W_]*)?(\d{1,3}|[a-g])(?:\.|[\s_:.(-]+[^\W\d_]{2}.*)?", str(key))
    if not found:
        names = {_letters(name): value for value, (_, name, _) in enumerate(_SCHEME, 1)}
        value = names.get(_letters(str(key)), 0)
    elif found[1].isdecimal():
        value = int(found[1])
    else:
        value = ord(found[1]) - ord("a") + LAST_BUILT + 1
    if 101 <= value <= 107:  # WUDAPT's codes for A to G
        value -= 90
    if not 1 <= value <= len(ZONES):
        raise InputError(
            "'{name}' holds '{value}', which is no Local Climate Zone. Write zones as 1 to 17, as "
            "1 to 10 and A to G, or with 101 to 107.",
            name=source,
            value=label,
        )
    return value


def _letters(name: str) -> str:
    return re.sub(r"\bor\b|\W", "", name.casefold())


def are_zones(classes: Sequence[MapClass]) -> bool:
    """Tell whether all of these classes are Local Climate Zones."""
    return set(classes) <= set(ZONES)


def zone_scores(counts: np.ndarray, classes: Sequence[MapClass]) -> dict[str, float]:
    """Give the accuracy measures of zones, from a confusion matrix with the map in rows."""
    indices = np.array([each.value - 1 for each in classes])
    built, confusion = indices < LAST_BUILT, Confusion(counts)
    with np.errstate(invalid="ignore"):
        return {
            "weighted_accuracy": (SIMILARITY[np.ix_(indices, indices)] * counts).sum()
            / counts.sum(),
            "average_accuracy": float(confusion.over_classes(confusion.sensitivity)),
            "built_accuracy": confusion.hits[built].sum() / confusion.actual[built].sum(),
            "built_natural_accuracy": counts[built[:, None] == built].sum() / counts.sum(),
        }


def _class_of(label: object, source: str) -> MapClass | None:
    zone = zone_of(label, source)
    return None if zone is None else ZONES[zone - 1]


CLIMATE_ZONES = Nomenclature(ZONES, _class_of, zone_scores)
