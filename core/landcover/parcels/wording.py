"""What statements and the report call a parcel, and how they print values and numbers."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...engine import Feedback
from ...vectors import Features

SPACE = "\N{NO-BREAK SPACE}"


@dataclass(frozen=True)
class Stationery:
    """What the user has put on every statement."""

    key: str = ""  # the field that identifies a parcel
    address: Sequence[str] = ()  # fields, one to a line
    sender: str = ""
    note: str = ""
    currency: str = ""

    def keys(self, layer: Features) -> list[str]:
        """Give what each parcel is called: its key, or else its row in the layer."""
        values = layer.required_column(self.key) if self.key else [None] * len(layer.geometries)
        return [as_text(value) or f"#{row}" for row, value in enumerate(values, 1)]


def as_text(value: object) -> str:
    """Give a field's value as its owner would write it.

    >>> [as_text(value) for value in (12.0, " Mill Lane ", None, math.nan)]
    ['12', 'Mill Lane', '', '']
    """
    if isinstance(value, float):
        return "" if math.isnan(value) else str(value).removesuffix(".0")
    return "" if value is None else str(value).strip()


def number_formats(feedback: Feedback, currency: str) -> dict[str, Callable[..., str]]:
    """Give the functions `number` and `money`, which write as the user's language does."""
    example = feedback.translate("1,234.56")
    marks = str.maketrans(",.", example[1] + example[-3])

    def number(value: float | None, most: int = 0, least: int = 0) -> str:
        """Write a number with from `least` to `most` decimals."""
        if value is None or math.isnan(value):
            return "\N{EN DASH}"
        whole, _, decimals = f"{value:,.{most}f}".partition(".")
        return f"{whole}.{decimals.rstrip('0').ljust(least, '0')}".rstrip(".").translate(marks)

    def money(value: float | None, most: int = 2) -> str:
        amount = number(value, most, 2)
        if currency.endswith(("$", "£")):
            return currency + amount
        return f"{amount}{SPACE}{currency}" if currency else amount

    return {"number": number, "money": money}
