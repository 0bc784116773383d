"""Numbers as people type them: with a decimal point or comma, and with marks between thousands."""

import math
import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from .errors import InputError

DECIMAL_MARKS = ".,"
LONGEST = 60  # characters


def _decimal(text: str, mark: str) -> Fraction | None:
    """Read a number whose decimal mark is `mark`. The other mark may stand between thousands."""
    other = DECIMAL_MARKS.replace(mark, "")
    grouped = rf"[1-9]\d{{0,2}}(?P<gap>[{other}\s'\u2019])\d{{3}}(?:(?P=gap)\d{{3}})*"
    parts = re.fullmatch(
        rf"(?P<sign>[+-]?)(?P<whole>\d*|{grouped})([{mark}](?P<rest>\d*))?(?P<power>e[+-]?\d\d?)?",
        text.strip(),
    )
    if parts is None or not (parts["whole"] or parts["rest"]):
        return None
    whole = re.sub(r"\D", "", parts["whole"])
    return Fraction(f"{parts['sign']}{whole or 0}.{parts['rest'] or 0}{parts['power'] or ''}")


def _reading(text: str, mark: str) -> Fraction | None:
    """Read a decimal, a percentage, or a fraction of a whole number."""
    if text.endswith("%"):
        percent = _decimal(text[:-1], mark)
        return None if percent is None else percent / 100
    above, slash, below = text.partition("/")
    numerator = _decimal(above, mark)
    if numerator is None or not slash:
        return numerator
    denominator = _decimal(below, mark)
    if not denominator or mark in below:
        return None
    return numerator / denominator


def readings(value: object, low: float = -math.inf, high: float = math.inf) -> dict[str, float]:
    """Give what a value means with each decimal mark under which it lies from `low` to `high`.

    >>> readings("$8.40"), readings("1.000"), readings("875/10,000")
    ({'.': 8.4}, {'.': 1.0, ',': 1000.0}, {'.': 0.0875})
    """
    if isinstance(value, int | float) and not isinstance(value, bool):
        is_usable = math.isfinite(value) and low <= value <= high
        return dict.fromkeys(DECIMAL_MARKS, float(value)) if is_usable else {}
    text = str(value).strip().lower().replace("\N{MINUS SIGN}", "-")
    if not 0 < len(text) <= LONGEST:
        return {}
    currencies = {each for each in text if unicodedata.category(each) == "Sc"}
    text = text.strip("".join(currencies - {"\N{CENT SIGN}"}))
    exact = {mark: _reading(text, mark) for mark in DECIMAL_MARKS}
    numbers = {mark: float(number) for mark, number in exact.items() if number is not None}
    return {mark: number for mark, number in numbers.items() if low <= number <= high}


def number_of(value: object) -> float | None:
    """Read a measurement, in which a single mark is a decimal one. None is no number.

    >>> [number_of(value) for value in (2, " 0,5", "12.345", "1.234,5", "12 %", "", "high")]
    [2.0, 0.5, 12.345, 1234.5, 0.12, None, None]
    """
    return min(readings(value).values(), key=abs, default=None)


def is_proportion(value: object) -> bool:
    """Tell whether a value is written as a part of a whole, like `25 %` and `1/4`."""
    return isinstance(value, str) and ("%" in value or "/" in value)


def required_number(
    value: object, where: str, low: float = 0, high: float = math.inf, *, whole: bool = False
) -> float:
    """Read a number from `low` to `high`, and refuse it unless it has just one such reading."""
    numbers = sorted(set(readings(value, low, high).values()))
    if whole:
        numbers = [number for number in numbers if number.is_integer()]
    if len(numbers) > 1:
        raise InputError(
            "{where} holds '{value}', whose mark could be for thousands or decimals. Write it as "
            "{large:.12g}, or as {small:.4f}.",
            where=where,
            value=value,
            large=max(numbers, key=abs),
            small=min(numbers, key=abs),
        )
    if numbers:
        return numbers[0]
    if whole:
        raise InputError(
            "{where} holds '{value}', but needs a whole number from {low:.12g} to {high:.12g}.",
            where=where,
            value=value,
            low=low,
            high=high,
        )
    raise InputError(
        "{where} holds '{value}', but needs a number from {low:g} to {high:g}.",
        where=where,
        value=value,
        low=low,
        high=high,
    )


def required_setting(
    value: object, where: str, low: float = 0, high: float = math.inf, *, whole: bool = False
) -> float:
    """Read a number that a program may have passed on as text.

    Programs print 1.809 with a decimal point, but never 1.000 or 2.500. So only the latter could
    be thousands. A percentage is refused, as nothing says of what.
    """
    if "%" in str(value):
        raise InputError(
            "{where} holds '{value}', but needs a number without %.", where=where, value=value
        )
    if isinstance(value, str) and not whole and re.fullmatch(r"-?\d+\.\d\d[1-9]", value.strip()):
        value = float(value)
    return required_number(value, where, low, high, whole=whole)


def required_numbers(values: Sequence[object], where: str, high: float = math.inf) -> list[float]:
    """Read a column of numbers from 0 to `high`. Its clear values tell the mark of the others.

    >>> required_numbers(["1.250", "0.5"], "share"), required_numbers(["1.250", "0,5"], "share")
    ([1.25, 0.5], [1250.0, 0.5])
    """
    limits = {value: min(high, 1) if is_proportion(value) else high for value in set(values)}
    known = {value: readings(value, 0, limit) for value, limit in limits.items()}
    marks = {mark for each in known.values() if len(each) == 1 for mark in each}
    numbers = {}
    for value, each in known.items():
        if len(each) > 1 and len(marks) == 1:
            numbers[value] = each[next(iter(marks))]
        else:
            numbers[value] = required_number(value, where, 0, limits[value])
    return [numbers[value] for value in values]
