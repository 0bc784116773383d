"""The classes of a map: their values, names and colours."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .errors import InputError

MAX_CLASSES = 250
MAX_CODE = 2**31 - 1
PALETTE = (
    "#4477aa", "#ee6677", "#228833", "#ccbb44", "#66ccee", "#aa3377",
    "#ee7733", "#009988", "#882255", "#999933", "#332288", "#bbbbbb",
)  # fmt: skip


@dataclass(frozen=True)
class MapClass:
    value: int
    name: str
    colour: str


BUILDING_MASK = (MapClass(0, "other", "#e8e6df"), MapClass(1, "building", "#c8452d"))


def is_mask(classes: Sequence[MapClass]) -> bool:
    return [each.value for each in classes] == [0, 1]


def class_key(label: object) -> int | str | None:
    """What identifies a label: a whole number, or text without case and stray spaces.

    >>> [class_key(label) for label in (2.0, " 2", " Flat  Roof", "", None)]
    [2, 2, 'flat roof', None, None]
    """
    if label is None:
        return None
    text = tidy_name(int(label) if isinstance(label, bool) else label).casefold()
    try:
        number = float(text.replace("_", " "))  # Python alone would read "1_1" as eleven
    except ValueError:
        return text or None
    return int(number) if number.is_integer() else None if text == "nan" else text


def tidy_name(label: object) -> str:
    return " ".join(unicodedata.normalize("NFC", str(label)).split())


def classes_of(labels: Iterable[object], source: str) -> dict[int | str, MapClass]:
    """The class of each distinct label, by its key and in order of value.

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
        values = {key: place + 1 for place, key in enumerate(sorted(names, key=str))}
    else:
        values = {code: code for code in codes}
        if codes and max(map(abs, codes)) > MAX_CODE:
            raise InputError(
                "'{name}' has class codes beyond the limit of {limit}. Renumber them.",
                name=source,
                limit=MAX_CODE,
            )
    return {
        key: MapClass(value, names[key], PALETTE[place % len(PALETTE)])
        for place, (key, value) in enumerate(values.items())
    }


def check_class_count(count: int, source: str) -> None:
    if count > MAX_CLASSES:
        raise InputError(
            "'{name}' has more than {limit} distinct values, which is the limit for classes. "
            "Choose the field or raster that holds the class.",
            name=source,
            limit=MAX_CLASSES,
        )
