"""Numbers, lists and pairs as users type them."""

import math
import re
from collections.abc import Collection, Sequence

from .errors import InputError


def number_of(value: object) -> float | None:
    """None for what is empty or no number.

    >>> [number_of(value) for value in (2, " 0,5", "12 %", "1/4", "", "high")]
    [2.0, 0.5, 0.12, 0.25, None, None]
    """
    text = str(value).strip().replace(",", ".")
    top, slash, bottom = text.removesuffix("%").partition("/")
    try:
        number = float(top) / (float(bottom) if slash else 1) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        return None
    return number if math.isfinite(number) else None


def identifier_of(value: object) -> str | None:
    """The same for a number and its digits, however a spreadsheet has saved them.

    >>> [identifier_of(value) for value in (7, 7.0, " 007", "a7", "")]
    ['7', '7', '7', 'a7', None]
    """
    text = "" if value is None else str(value).strip()
    digits = re.fullmatch(r"0*(\d+)([.,]0+)?", text)
    return digits[1] if digits else text or None


def items_of(text: str) -> list[str]:
    """Separated by semicolons or lines where there are any, so that an item may hold a comma."""
    separator = "[;\n]" if re.search("[;\n]", text) else ","
    return [item.strip() for item in re.split(separator, text) if item.strip()]


def numbered(names: Sequence[str]) -> list[str]:
    """Each name that repeats gets its place."""
    return [name if names.count(name) == 1 else f"{name} ({n})" for n, name in enumerate(names, 1)]


def one_of(options: Collection[str], given: str, parameter: str) -> str:
    """The option that is given, in any letter case."""
    for option in options:
        if option.casefold() == given.strip().casefold():
            return option
    raise InputError(
        "{name} cannot be '{given}'. Choose one of: {options}.",
        name=parameter,
        given=given,
        options=", ".join(options),
    )


def pairs_of(text: str, parameter: str) -> list[tuple[str, str]]:
    """Each `name=value`.

    >>> pairs_of("road=0,9, green roof = 0.5; lawn=0", "RUNOFF")
    [('road', '0,9'), ('green roof', '0.5'), ('lawn', '0')]
    """
    pairs = []
    for line in re.split("[;\n]", text):
        for item in re.split(r",(?=[^,=]*=)", line) if line.count("=") > 1 else [line]:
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


def required_number(value: object, where: str, low: float = 0, high: float = math.inf) -> float:
    number = number_of(value)
    if number is None or not low <= number <= high:
        raise InputError(
            "{where} holds '{value}', but needs a number from {low:g} to {high:g}.",
            where=where,
            value=value,
            low=low,
            high=high,
        )
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", str(value).strip()) and 1000 * number <= high:
        raise InputError(
            "{where} holds '{value}', whose comma could mark thousands or decimals. Write it "
            "without the comma.",
            where=where,
            value=value,
        )
    return number


def require_legible(text: str, source: str) -> str:
    if re.search("[\ufffd\ud800-\udfff]", text):
        raise InputError(
            "'{name}' holds text in another encoding, such as {value!a}. Save it as UTF-8, or set "
            "the encoding in the layer's properties.",
            name=source,
            value=text,
        )
    return text
