"""Classes of building use from OpenStreetMap's tag `building`."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from ...engine import Feedback
from ...errors import InputError, ParameterName
from ...legend import class_key
from ...parsing import pairs_of
from ...vectors import Features, read_features

OSM_TABLE = Path(__file__).parents[3] / "resources" / "osm_tags.csv"
DWELLINGS, MIXED = ("apartment", "house"), "mixed residential/commercial"
UNLABELLED = "-"


def tag_map(text: str, field: str) -> dict[object, str] | None:
    """Give the class of each tag, or None if the field holds classes already.

    The text has parts with `;` between: `OSM`, the path of a table, or `tag=class`. Later ones win.
    A field named `building` is OpenStreetMap's, unless the text is `none` or names a table.
    """
    text = text.strip()
    if field.casefold() == "building" and all("=" in part for part in text.split(";") if part):
        text = f"osm;{text}"
    if text.casefold() in ("", "none"):
        return None
    pairs: list[tuple[object, object]] = []
    for part in filter(None, map(str.strip, text.split(";"))):
        path = OSM_TABLE if part.casefold() in ("osm", "openstreetmap") else Path(part)
        if "=" in part and not path.is_file():
            pairs += pairs_of(part, ParameterName("tag_map"))
        elif path.is_file():
            table = read_features(path, "tag", keep_fields=True)
            pairs += zip(table.required_column("tag"), table.required_column("class"), strict=True)
        else:
            raise InputError(
                "`tag_map` holds '{part}'. Give OSM, a table with the fields tag and class, or "
                "entries such as garage=other.",
                part=part,
            )
    return {
        class_key(str(tag).removeprefix("building=")): str(name or UNLABELLED)
        for tag, name in pairs
    }


def tables_in(text: str) -> list[Path]:
    """Give the files that a tag map reads."""
    return [path for part in text.split(";") if (path := Path(part.strip())).is_file()]


def with_uses(footprints: Features, text: str, field: str, feedback: Feedback) -> Features:
    """Give the footprints with their classes by the tag map `text` as their values."""
    return replace(footprints, values=uses_of(footprints, tag_map(text, field), feedback))


def uses_of(
    footprints: Features, tags: dict[object, str] | None, feedback: Feedback
) -> list[object]:
    """Give each footprint's class or None. A dwelling with a `shop` or `office` is mixed."""
    values = list(footprints.values or ())
    if tags is None:
        meaningless = {"yes"} if _is_osm(values) else set()
        return [None if class_key(value) in meaningless else value for value in values]
    keys = [class_key(value) for value in values]
    unknown = Counter(key for key in keys if key not in tags and key not in (None, "yes"))
    if unknown:
        feedback.warn(
            "`tag_map` lacks these tags, so they are unlabelled: {tags}.",
            tags=", ".join(f"{tag} ({count})" for tag, count in unknown.most_common(30)),
        )
    uses = [tags.get(key, UNLABELLED) for key in keys]
    for trade in filter(None, map(footprints.column, ("shop", "office"))):
        uses = [
            MIXED if use in DWELLINGS and class_key(tag) not in (None, "no", "false", 0) else use
            for use, tag in zip(uses, trade, strict=True)
        ]
    return [None if use == UNLABELLED else use for use in uses]


def _is_osm(values: list[object]) -> bool:
    """Tell whether "yes" is one of many answers, and so says only that there is a building."""
    return len(set(map(class_key, values)) - {None, "yes", "no"}) > 1
