"""The classes of a map: their values, names and colours."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from .errors import InputError
from .parsing import items_of

MAX_CLASSES = 250
MAX_CODE = 2**31 - 1
# How spreadsheets, databases and R write that there is no value.
BLANKS = (
    "", "nan", "null", "na", "<na>", "n/a", "#n/a", "#nv", "#value!", "#ref!", "#div/0!", "\\n",
)  # fmt: skip
PALETTE = (
    "#4477aa", "#ee6677", "#228833", "#ccbb44", "#66ccee", "#aa3377",
    "#ee7733", "#009988", "#882255", "#999933", "#332288", "#bbbbbb",
)  # fmt: skip
USUAL_COLOURS = {
    "water|river|lake": "#3b7dd8",
    "tree|forest|wood": "#1e6b34",
    "grass|lawn|meadow|herb|vegetation": "#9ccf63",
    "building|roof|developed|urban": "#c8452d",
    "road|pave|asphalt|street": "#77777f",
    "soil|bare|sand|sediment": "#d9b878",
    "shrub|bush|scrub": "#6f9443",
    "crop|agricult|field": "#efdd6b",
}


@dataclass(frozen=True)
class MapClass:
    """One class of a map: the value of its cells, its name, and its colour as #rrggbb."""

    value: int
    name: str
    colour: str


@dataclass(frozen=True)
class Nomenclature:
    """A fixed list of classes that labels may spell in many ways, with measures of its own."""

    classes: tuple[MapClass, ...]  # in order of value
    # Gives the class that a label of a named layer means, or None if it is empty.
    class_of: Callable[[object, str], MapClass | None]
    # Gives further scores from a confusion matrix of counts between some of the classes.
    scores: Callable[[np.ndarray, Sequence[MapClass]], dict[str, float]]


BUILDING_MASK = (MapClass(0, "other", "#e8e6df"), MapClass(1, "building", "#c8452d"))


def is_mask(classes: Sequence[MapClass]) -> bool:
    """Tell whether the classes are just 0 and 1."""
    return [each.value for each in classes] == [0, 1]


def class_key(label: object) -> int | str | None:
    """Give what identifies a label: a whole number, or text without case and stray spaces.

    >>> [class_key(label) for label in (2.0, " 2", "2,0", " Flat  Roof", "#N/A", None)]
    [2, 2, 2, 'flat roof', None, None]
    """
    if label is None:
        return None
    text = tidy_name(int(label) if isinstance(label, bool) else label).casefold()
    if text in BLANKS:
        return None
    try:  # Python alone would read "1_1" as eleven
        number = float(re.sub(",00?$", "", text).replace("_", " "))
    except ValueError:
        return text
    return int(number) if number.is_integer() else text


def class_indices_named(
    names: Sequence[str], classes: Sequence[MapClass], parameter: str
) -> list[int]:
    """Give the index among `classes` of each class that is given by its name or its value."""
    known: dict[object, int] = {each.value: index for index, each in enumerate(classes)}
    known |= {class_key(each.name): index for index, each in enumerate(classes)}
    for name in names:
        if class_key(name) not in known:
            raise InputError(
                "{parameter} names '{name}', which is no class. The classes are: {classes}.",
                parameter=parameter,
                name=name,
                classes=", ".join(each.name for each in classes),
            )
    return [known[class_key(name)] for name in names]


def class_indices_in(text: str, classes: Sequence[MapClass], parameter: str) -> list[int]:
    """Do the same for names with commas between them. A class's own name may hold a comma."""
    is_one_name = any(class_key(text) == class_key(each.name) for each in classes)
    names = [text] if is_one_name else items_of(text)
    return sorted(set(class_indices_named(names, classes, parameter)))


def tidy_name(label: object) -> str:
    """Give a label as text with single spaces, and with each accent in one form."""
    return " ".join(unicodedata.normalize("NFC", str(label)).split())


def classes_of(labels: Iterable[object], source: str) -> dict[int | str, MapClass]:
    """Give the class of each distinct label, by its key and in order of value.

    Whole numbers stay the map's values. Text gets 1, 2, ... in sorted order.
    """
    names: dict[int | str, str] = {}
    for label in labels:
        key = class_key(label)
        if key is None:
            continue
        if isinstance(label, float) and not isinstance(key, int):
            raise InputError(
                "'{name}' holds {value}, which is no class. Classes are whole numbers or text.",
                name=source,
                value=label,
            )
        names.setdefault(key, str(key) if isinstance(key, int) else tidy_name(label))
        check_class_count(len(names), source)
    codes = sorted(key for key in names if isinstance(key, int))
    if len(codes) < len(names):
        values = {key: value for value, key in enumerate(sorted(names, key=str), 1)}
    else:
        values = {code: code for code in codes}
        if codes and max(map(abs, codes)) > MAX_CODE:
            raise InputError(
                "'{name}' has class codes beyond the limit of {limit}. Renumber them.",
                name=source,
                limit=MAX_CODE,
            )
    return {
        key: MapClass(value, names[key], colour)
        for (key, value), colour in zip(values.items(), colours_for(list(values)), strict=True)
    }


def colours_for(names: Sequence[object]) -> list[str]:
    """Give each kind of land cover its usual colour once, and other names one of the palette."""
    usual = dict(USUAL_COLOURS)
    spare = cycle(PALETTE)
    colours = []
    for name in map(str, names):
        words = next((each for each in usual if re.search(rf"\b({each})", name.casefold())), "")
        colours.append(usual.pop(words) if words else next(spare))
    return colours


def check_class_count(count: int, source: str) -> None:
    """Refuse more classes than a map can hold."""
    if count > MAX_CLASSES:
        raise InputError(
            "'{name}' has more than {limit} distinct values, which is the limit for classes. "
            "Choose the field or raster that holds the class.",
            name=source,
            limit=MAX_CLASSES,
        )
