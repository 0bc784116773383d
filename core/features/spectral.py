"""Spectral indices. A zero denominator gives NaN."""

from collections.abc import Callable, Sequence
from functools import cache
from inspect import signature

import numpy as np

from ..raster.band_names import colours_of

# Each gives a numerator and a denominator, and names its bands by its arguments.
FORMULAS: dict[str, Callable[..., tuple[np.ndarray, np.ndarray]]] = {
    "NDVI": lambda nir, red: (nir - red, nir + red),
    "EVI": lambda nir, red, blue: (2.5 * (nir - red), nir + 6 * red - 7.5 * blue + 1),
    "MNDWI": lambda green, swir1: (green - swir1, green + swir1),
    "NDBI": lambda swir1, nir: (swir1 - nir, swir1 + nir),
    "NBAI": lambda swir2, swir1, green: (
        swir2 * green - swir1,
        (swir2 * green + swir1) * (green != 0),  # as published, it divides swir1 by green
    ),
    "BRBA": lambda red, swir1: (red, swir1),
    "BSI": lambda swir1, red, nir, blue: (swir1 + red - nir - blue, swir1 + red + nir + blue),
    "VARI": lambda green, red, blue: (green - red, green + red - blue),
    "GLI": lambda green, red, blue: (2 * green - red - blue, 2 * green + red + blue),
    "NGRDI": lambda green, red: (green - red, green + red),
    "RGBVI": lambda green, red, blue: (green**2 - red * blue, green**2 + red * blue),
}
RGB_INDICES = ("VARI", "GLI", "NGRDI", "RGBVI")
NEED_REFLECTANCE = ("EVI", "NBAI")  # from 0 to 1; the others are the same at any scale
ROUNDING = 1e-6  # of the numerator: a denominator this small is a zero that scaling has blurred


@cache
def colours_needed(index: str) -> list[str]:
    """Give the colours of the bands that an index needs."""
    return list(signature(FORMULAS[index]).parameters)


def band_positions(index: str, roles: Sequence[str]) -> list[int] | None:
    """Give the positions among `roles` of an index's bands, or None if one is missing."""
    positions = {colour: position for position, colour in enumerate(colours_of(roles))}
    if "narrownir" in positions:
        positions.setdefault("nir", positions["narrownir"])
    wanted = colours_needed(index)
    if not positions.keys() >= set(wanted):
        return None
    return [positions[colour] for colour in wanted]


def index_of(index: str, bands: Sequence[np.ndarray]) -> np.ndarray:
    """Compute an index from its bands, which are in the order of `colours_needed`.

    >>> index_of("NDVI", [np.array([0.5, 0]), np.array([0.1, 0])]).round(3)
    array([0.667,   nan])
    """
    numerator, denominator = FORMULAS[index](*bands)
    with np.errstate(divide="ignore", invalid="ignore"):
        values = numerator / denominator
    values[np.abs(values) > 1 / ROUNDING] = np.nan
    return values
