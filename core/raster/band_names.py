"""What a band shows, from the many ways in which it can be named."""

import re
from collections.abc import Sequence

SYNONYMS = {
    "r": "red", "g": "green", "b": "blue", "nearinfrared": "nir", "infrared": "nir", "ir": "nir",
    "nir08": "narrownir", "swir16": "swir1", "swir22": "swir2",
}  # fmt: skip
SENTINEL_2 = {
    "b1": "coastal", "b2": "blue", "b3": "green", "b4": "red", "b5": "rededge1", "b6": "rededge2",
    "b7": "rededge3", "b8": "nir", "b8a": "narrownir", "b9": "vapour", "b10": "cirrus",
    "b11": "swir1", "b12": "swir2",
}  # fmt: skip
LANDSAT_OLI = {
    "b1": "coastal", "b2": "blue", "b3": "green", "b4": "red", "b5": "nir", "b6": "swir1",
    "b7": "swir2", "b8": "pan", "b9": "cirrus", "b10": "thermal", "b11": "thermal2",
}  # fmt: skip
LANDSAT_TM = {
    "b1": "blue", "b2": "green", "b3": "red", "b4": "nir", "b5": "swir1", "b6": "thermal",
    "b7": "swir2", "b8": "pan",
}  # fmt: skip
VISIBLE = ("red", "green", "blue")
KNOWN = {*SENTINEL_2.values(), *LANDSAT_OLI.values()}


def role_of(name: str) -> str:
    """Give a band's role, which is its name without case, punctuation and padding.

    >>> [role_of(name) for name in ("Near infrared", "B04", "SR_B5", "B8A narrownir")]
    ['nir', 'b4', 'b5', 'narrownir']
    """
    role = re.sub(r"[\W_]", "", name.casefold())
    if not (numbered := re.fullmatch(r"(?:sr|st)?b0?(8a|\d\d?)(.*)", role)):
        return SYNONYMS.get(role, role)
    number, rest = numbered.groups()
    if not rest:
        return f"b{number}"
    return rest if rest in KNOWN else role


def role_in_file_name(stem: str) -> str:
    """Give the one role that a file's name holds, such as `b4` or `red`, or else nothing."""
    found = re.findall(r"(?<![a-z0-9])(b\d\d?a?|red|green|blue|nir)(?![a-z0-9])", stem.casefold())
    return role_of(found[0]) if len(found) == 1 else ""


def colours_of(roles: Sequence[str]) -> list[str]:
    """Give the roles, with band numbers as colours where they can be only one sensor's.

    >>> colours_of(["b4", "b8a"]), colours_of(["b4", "b5"])
    (['red', 'narrownir'], ['b4', 'b5'])
    """
    roles = [role_of(role) for role in roles]
    sensor: dict[str, str] = {}
    counted = {f"b{number}" for number in range(1, 13)} <= set(roles)  # as any stack may be
    if "b8a" in roles or ("b12" in roles and not counted):
        sensor = SENTINEL_2
    elif {"b5", "b6", "b7", "b10"} <= set(roles) and not counted:
        sensor = LANDSAT_OLI
    colours = [sensor.get(role, role) for role in roles]
    return colours if len(set(colours)) == len(colours) else list(roles)


def is_telling(role: str) -> bool:
    """Tell whether a role says what the band shows, unlike `band3` or the name of a file."""
    return role in KNOWN or role in SENTINEL_2


def band_key(role: str, image: int = 1) -> str:
    """Give the name that features know a band of an image by."""
    return role if image == 1 else f"{role} of image {image}"


def extra_key(extra: int, column: int) -> str:
    """Give the name that features know a column of an extra layer by."""
    return f"extra {extra}.{column}"


def opinion_key(base: int, plane: int) -> str:
    """Give the name that features know an output of one of a model's bases by."""
    return f"base {base}.{plane}"
