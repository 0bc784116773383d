"""Frozen values back from JSON, with every type checked."""

import math
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints


def restored(kind: Any, stored: Any) -> Any:
    """Build a value of the type `kind` from JSON, and raise a built-in error unless it fits.

    >>> restored(tuple[float, ...], [1, 2.5])
    (1.0, 2.5)
    """
    origin, parts = get_origin(kind), get_args(kind)
    if is_dataclass(kind) and isinstance(kind, type):
        types = get_type_hints(kind)
        return kind(**{name: restored(types[name], value) for name, value in stored.items()})
    if origin is UnionType:
        return None if stored is None and NoneType in parts else restored(parts[0], stored)
    if origin is Literal:
        return parts[parts.index(stored)]
    if origin is tuple and isinstance(stored, list | tuple):
        return tuple(restored(parts[0], each) for each in stored)
    if kind is float and type(stored) in (int, float) and math.isfinite(stored):
        return float(stored)
    if type(stored) is not kind or kind is float:
        raise TypeError(f"{stored!r} is no {getattr(kind, '__name__', kind)}")
    return stored


def within(value: float, low: float, high: float, quantity: str = "a value") -> None:
    """Raise a ValueError unless a stored number lies from `low` to `high`."""
    if not low <= value <= high:
        raise ValueError(f"{quantity} is {value}, and must be from {low} to {high}")
