"""Credits and exemptions, as people type them into a field."""

import unicodedata
from collections.abc import Sequence

import numpy as np

from ...errors import InputError
from ...legend import class_key
from ...numerals import is_proportion, readings, required_number

EXEMPT = (
    "exempt", "exempted", "exemption", "full", "waived", "yes", "y", "true", "t", "x",
    "befreit", "ja", "j", "wahr", "exento", "exenta", "sí", "si", "verdadero",
)  # fmt: skip
NO_CREDIT = (
    "no", "n", "false", "f", "none", "not exempt", "non-exempt", "no credit", "-", "\N{EN DASH}",
    "nein", "falsch", "keine", "falso", "ninguno",
)  # fmt: skip


def credits_of(values: Sequence[object], field: str) -> np.ndarray:
    """Give the percentage that each value takes off a fee.

    Plain numbers are percentages if one of them is over 1, and else parts of the whole.

    >>> credits_of([25, "12,5", "exempt", None], "credit"), credits_of([0.25, 1, "5 %"], "credit")
    (array([ 25. ,  12.5, 100. ,   0. ]), array([ 25., 100.,   5.]))
    """
    texts = ["" if value is None else str(value).strip() for value in values]
    percent: dict[str, float] = {}
    plain: dict[str, float] = {}
    for text in dict.fromkeys(texts):
        key = class_key(text)
        if key is None or key in NO_CREDIT:
            percent[text] = 0
        elif key in EXEMPT:
            percent[text] = 100
        elif is_proportion(text):
            percent[text] = 100 * _number(text, field, 1)
        else:
            plain[text] = _number(text, field, 100)
    are_percent = any(number > 1 for number in plain.values())
    _require_one_scale(plain, [text for text in percent if "%" in text and percent[text]], field)
    percent |= {text: number if are_percent else 100 * number for text, number in plain.items()}
    return np.array([percent[text] for text in texts], float).round(5)


def _number(text: str, field: str, most: float) -> float:
    """Read a number up to `most`. An amount of money is not one."""
    is_money = any(unicodedata.category(each) == "Sc" for each in text)
    if is_money or not readings(text, 0, most):
        raise InputError(
            "The field '{field}' holds '{value}', which is no credit. Write a percentage from 0 to "
            "100, such as 25 or 25 %, or 'exempt', or leave it empty.",
            field=field,
            value=text,
        )
    return required_number(text, field, 0, most)


def _require_one_scale(plain: dict[str, float], with_sign: list[str], field: str) -> None:
    """Refuse a number up to 1 that stands among percentages, and might be one itself."""
    small = [text for text, number in plain.items() if 0 < number <= 1]
    percentages = [text for text, number in plain.items() if number > 1]
    if all(plain[text] == 1 for text in small):  # 0.25 beside 25 % is clear, but 1 is not
        percentages += with_sign
    if small and percentages:
        raise InputError(
            "The field '{field}' holds both '{large}' and '{small}', so '{small}' could mean "
            "{number:g} % or {hundredfold:g} %. Write it with a percent sign.",
            field=field,
            large=percentages[0],
            small=small[0],
            number=plain[small[0]],
            hundredfold=100 * plain[small[0]],
        )
