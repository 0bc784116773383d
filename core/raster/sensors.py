"""Tell what numbered bands show, from the sensor that their names and files point to."""

import re
from collections.abc import Sequence

from .band_names import KNOWN, LANDSAT_OLI, LANDSAT_TM, SENTINEL_2, colours_of, role_of

PRODUCTS = (
    (re.compile(r"l[co]0?[89]_|lc[89]\d{6}|landsat.?[89](?!\d)|hls\.l30"), LANDSAT_OLI),
    (re.compile(r"l[et]0[457]_|l[et][457]\d{6}|landsat.?[457](?!\d)"), LANDSAT_TM),
    (re.compile(r"s2[a-d]_|t\d\d[a-z]{3}_\d{8}t|sentinel.?2(?!\d)|hls\.s30"), SENTINEL_2),
)
BAND_NUMBER = re.compile(r"(?<![a-z0-9])(?:(sr|st)_?)?b(0?)(8a|\d\d?)(?![a-z0-9])")
WAVELENGTH = re.compile(r"(?<![\d.])(\d{3,4}(?:\.\d+)?)(?: ?- ?(\d{3,4}))? ?nm")
WAVELENGTHS = {
    "coastal": (430, 450), "blue": (450, 515), "green": (535, 590), "red": (630, 690),
    "rededge1": (697, 720), "rededge2": (730, 750), "rededge3": (773, 793), "nir": (800, 855),
    "narrownir": (855, 880), "vapour": (930, 960), "cirrus": (1360, 1390), "swir1": (1560, 1680),
    "swir2": (2100, 2300),
}  # fmt: skip
LANDSAT_CELLS = (15, 30)  # m


def recognised(
    roles: Sequence[str], names: Sequence[str], files: Sequence[str] = (), cell_size: float = 0
) -> list[str]:
    """Give the roles, with what each band shows wherever every sensor that fits agrees on it.

    `names` are the bands' names as they are written, and `files` those of their files.

    >>> recognised(["b4", "b8"], ["B04", "B08"]), recognised(["b4", "b5"], ["SR_B4", "SR_B5"])
    (['red', 'nir'], ['b4', 'b5'])
    """
    if colours_of(roles) != list(roles):
        return list(roles)
    names = [name.casefold() for name in names]
    numbers = [_number_in(name) for name in names]
    sensors = _sensors(set(filter(None, numbers)), names, files, cell_size)
    found = []
    for role, name, number in zip(roles, names, numbers, strict=True):
        by_sensor = {sensor.get(number, "") for sensor in sensors}
        agreed = by_sensor.pop() if len(by_sensor) == 1 else ""
        found.append(role if role in KNOWN else _stated_in(name) or agreed or role)
    return found if len(set(found)) == len(found) else list(roles)


def _number_in(name: str) -> str:
    """Give the one band number in a name, such as `b4`, or else nothing."""
    found = BAND_NUMBER.findall(name)
    return f"b{found[0][2]}" if len(found) == 1 else ""


def _stated_in(name: str) -> str:
    """Give the role that a name such as `Band 4 (red)` or `B4, 665 nm` spells out."""
    words = re.sub(r"band[ _]?\d*", "", BAND_NUMBER.sub("", WAVELENGTH.sub("", name)))
    if role_of(words) in KNOWN:
        return role_of(words)
    if not (found := WAVELENGTH.search(name)):
        return ""
    centre = (float(found[1]) + float(found[2] or found[1])) / 2
    return next((role for role, (low, high) in WAVELENGTHS.items() if low <= centre < high), "")


def _sensors(
    numbers: set[str], names: Sequence[str], files: Sequence[str], cell_size: float
) -> list[dict[str, str]]:
    """Give the sensors whose band numbers these can be, or none if they may be anybody's."""
    spellings = [found for name in names for found in BAND_NUMBER.findall(name)]
    landsat_level_2 = {f"{prefix}_b{number}" for prefix, _, number in spellings if prefix}
    is_padded = any(zero for _, zero, _ in spellings)
    # Any program may call the bands of any stack B1, B2 and so on.
    is_counted = numbers == {f"b{number + 1}" for number in range(len(numbers))}
    text = " ".join([*names, *files]).casefold()
    named = [sensor for pattern, sensor in PRODUCTS if pattern.search(text)]
    is_whole_landsat = len(numbers) >= 7 and named != [SENTINEL_2]
    is_original = any(BAND_NUMBER.search(file.casefold()) for file in files) and len(files) > 1
    if len(named) == 1 and (not is_counted or is_whole_landsat or is_original or landsat_level_2):
        return named
    # Band 6 is reflected light from Landsat 8 on. Before, it is thermal, and usually left out.
    if landsat_level_2 & {"sr_b6", "st_b10"}:
        return [LANDSAT_OLI]
    if "st_b6" in landsat_level_2 or numbers == {"b1", "b2", "b3", "b4", "b5", "b7"}:
        return [LANDSAT_TM]
    if is_counted or landsat_level_2:
        return []
    if "b8a" in numbers or "b12" in numbers:
        return [SENTINEL_2]
    # Landsat's band 8 is panchromatic, and is stacked with the others only beside its band 5.
    may_be_landsat = "b5" in numbers and not is_padded and round(cell_size) in LANDSAT_CELLS
    if "b8" in numbers and not may_be_landsat:
        return [SENTINEL_2]
    return [SENTINEL_2, LANDSAT_OLI] if is_padded else []
