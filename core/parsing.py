"""Keys, lists, choices and pairs as users type them."""

import re
from collections.abc import Collection, Sequence
from typing import TypeVar

from .errors import InputError

Value = TypeVar("Value")

UNDECODED = re.compile("[\ufffd\ud800-\udfff]")  # as QGIS and GDAL mark bytes that they cannot read
MISREAD = re.compile("[\ud800-\udfff]+")  # such bytes that another encoding may mend
# In 200=1,1,000=2 either comma could end the first entry.
AMBIGUOUS_COMMAS = re.compile(r"=[^=]*,[^,=]*\d,\d[^,=]*=")
FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


def identifier_of(value: object) -> str | None:
    """Give a key that is the same for a number and its digits, however they were saved.

    >>> [identifier_of(value) for value in (7, 7.0, " 007", "a7", "")]
    ['7', '7', '7', 'a7', None]
    """
    text = "" if value is None else str(value).strip()
    digits = re.fullmatch(r"0*(\d+)([.,](00?|0{4,}))?", text)  # three zeros may be thousands
    if digits:
        return digits[1]
    return text or None


def items_of(text: str) -> list[str]:
    """Split a list at semicolons and line ends if it has any, and else at commas."""
    separator = "[;\n]" if re.search("[;\n]", text) else ","
    return [item.strip() for item in re.split(separator, text) if item.strip()]


def numbered(names: Sequence[str]) -> list[str]:
    """Follow each name that repeats with its position, counted from 1."""
    return [name if names.count(name) == 1 else f"{name} ({n})" for n, name in enumerate(names, 1)]


def one_of(options: Collection[str], given: str, parameter: str) -> str:
    """Find the option that is given, in any letter case."""
    for option in options:
        if option.casefold() == given.strip().casefold():
            return option
    raise InputError(
        "{name} cannot be '{given}'. Choose one of: {options}.",
        name=parameter,
        given=given,
        options=", ".join(options),
    )


def flag_of(given: object, parameter: str) -> bool:
    """Read a yes or a no."""
    if isinstance(given, int | float) and given in (0, 1):
        return bool(given)
    return FLAGS[one_of(FLAGS, str(given), parameter)]


def pairs_of(text: str, parameter: str) -> list[tuple[str, str]]:
    """Split a text into its `name=value` entries, and refuse commas of unclear meaning.

    >>> pairs_of("road=0,9, green roof = 0.5; lawn=0", "runoff")
    [('road', '0,9'), ('green roof', '0.5'), ('lawn', '0')]
    """
    pairs = []
    for line in re.split("[;\n]", text):
        items = [line]
        if line.count("=") > 1 and not AMBIGUOUS_COMMAS.search(line):
            items = re.split(r",(?=[^,=]*=)", line)
        for item in items:
            name, _, value = (part.strip() for part in item.partition("="))
            if name and value and "=" not in value:
                pairs.append((name, value))
            elif item.strip():
                raise InputError(
                    "{parameter} holds '{item}'. Write each entry as name=value, with semicolons "
                    "between them.",
                    parameter=parameter,
                    item=item.strip(),
                )
    return pairs


def require_decoded(values: Sequence[Value], source: str) -> Sequence[Value]:
    """Refuse text that was read in the wrong encoding, and would be copied garbled."""
    if example := _example_of(MISREAD, values):
        raise InputError(
            "'{name}' holds text in another encoding, such as '{value}'. Save it as UTF-8, or set "
            "the encoding in the layer's properties. On a command line, follow a shapefile's path "
            "with its encoding, like this: |option:ENCODING=CP1252",
            name=source,
            value=example,
        )
    return values


def require_legible(values: Sequence[Value], source: str) -> Sequence[Value]:
    """Refuse classes or keys that lack a character, as different ones may have become one."""
    if example := _example_of(UNDECODED, require_decoded(values, source)):
        raise InputError(
            "'{name}' holds text that has lost characters, such as '{value}', so that different "
            "values may look alike. Correct them, or get the data again from its source.",
            name=source,
            value=example,
        )
    return values


def _example_of(mark: re.Pattern[str], values: Sequence[object]) -> str:
    """Give the longest text that has the mark, fit for a message, or "" if none has."""
    texts = [value for value in values if isinstance(value, str) and not value.isascii()]
    return UNDECODED.sub("?", max(filter(mark.search, texts), key=len, default="")[:80])
