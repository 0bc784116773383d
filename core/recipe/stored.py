"""A recipe and its post-processing as the JSON of a model file, in which they are one object."""

import json
import math
import re
from dataclasses import asdict, fields, replace
from typing import Any

from ..deserialize import restored, within
from ..errors import InputError
from ..features import FEATURES, Feature
from ..legend import MAX_CLASSES, MAX_CODE
from .postprocessing import MAX_PATCH, MAX_SMOOTHING, Postprocessing
from .recipe import Recipe
from .units import UNITS, Unit
from .units.base import MAX_HALO

# Features can be computed on a tenth of the cell that was asked for, or on an input's own cells.
MIN_STORED_CELL, MAX_STORED_CELL = 0.001, 1_000_000.0  # m
MAX_OPTION = 32
KEY_ORDER = (
    "cell_size", "features", "classes", "unit", "context", "stride", "bands", "map_cell_size",
    "on_image", "extras", "as_photo", "patchy_heights", "smoothing", "min_patch", "segmentation",
    "inputs",
)  # fmt: skip
# Every file has these keys, with these values where its unit has no such field.
UNIT_DEFAULTS = {"context": 0, "stride": 1, "segmentation": None}


def to_json(recipe: Recipe, postprocessing: Postprocessing) -> dict[str, Any]:
    """Give what a model file holds under `recipe`."""
    feature_names = {kind: name for name, kind in FEATURES.items()}
    unit_names = {kind: name for name, kind in UNITS.items()}
    if type(recipe.unit) not in unit_names:
        raise ValueError("only foreign models have this unit")
    stored = asdict(recipe)
    options = {recipe.unit.STORED_AS.get(key, key): each for key, each in stored["unit"].items()}
    stored["unit"] = unit_names[type(recipe.unit)]
    stored["features"] = [
        {"name": feature_names[type(each)], **asdict(each)} for each in recipe.features
    ]
    stored |= UNIT_DEFAULTS | options | asdict(postprocessing) | {"inputs": recipe.inputs}
    return dict.fromkeys(KEY_ORDER) | stored


def from_json(stored: dict[str, Any]) -> tuple[Recipe, Postprocessing]:
    """Read what `to_json` gave. What is malformed or absurd raises a built-in error."""
    rest = {key: value for key, value in stored.items() if key != "inputs"}
    features = tuple(_feature(**each) for each in rest.pop("features"))
    kind = UNITS[rest.pop("unit", "pixel")]
    recipe = restored(Recipe, _take(rest, Recipe) | {"features": []})
    postprocessing = restored(Postprocessing, _take(rest, Postprocessing))
    recipe = replace(recipe, features=features, unit=_unit(kind, rest))
    _check_sizes(recipe, postprocessing)
    _check_classes(recipe)
    _check_bands(recipe)
    return recipe, postprocessing


def require_storable(recipe: Recipe) -> None:
    """Refuse a recipe that could not be read back from a model file. Call this before training.

    It runs the reader itself, so that the two cannot come to hold different limits.
    """
    try:
        from_json(json.loads(json.dumps(to_json(recipe, Postprocessing()))))
    except (TypeError, ValueError) as error:
        raise InputError(
            "A model file cannot hold these inputs and settings, so nothing was trained: "
            "{cause}. Change that setting, or check the CRS and the values of the inputs.",
            cause=error,
        ) from error


def _take(stored: dict[str, Any], kind: type) -> dict[str, Any]:
    """Remove the fields of a dataclass from `stored`, and give them."""
    return {each.name: stored.pop(each.name) for each in fields(kind) if each.name in stored}


def _unit(kind: type[Unit], stored: dict[str, Any]) -> Unit:
    names = {key: name for name, key in kind.STORED_AS.items()}
    rest = {names.get(key, key): value for key, value in stored.items()}
    unit = restored(kind, _take(rest, kind))
    for key, value in rest.items():
        if value != UNIT_DEFAULTS[key]:
            raise ValueError(f"the {key} does not fit the recipe")
    return unit


def _feature(name: str, **options: Any) -> Feature:
    for option, value in options.items():
        if option == "image":  # its number in a time series, which costs nothing
            within(value, 1, math.inf, "the number of an image")
        elif isinstance(value, int | float):
            within(value, 1e-9, MAX_OPTION, f"'{option}' of the feature '{name}'")
    return restored(FEATURES[name], options)


def _check_sizes(recipe: Recipe, postprocessing: Postprocessing) -> None:
    for size in (recipe.cell_size, recipe.map_cell_size or recipe.cell_size):
        within(size, MIN_STORED_CELL, MAX_STORED_CELL, "the cell size in metres")
    recipe.unit.check(recipe)
    within(recipe.reach, 0, MAX_HALO, "the reach of the features in cells")
    # One more than a user can ask for, because of rounding.
    size = recipe.classified_cell_size
    within(postprocessing.smoothing / size, 0, MAX_SMOOTHING + 1, "the smoothing in cells")
    within(postprocessing.min_patch / size**2, 0, MAX_PATCH + 1, "the smallest patch in cells")


def _check_classes(recipe: Recipe) -> None:
    within(len(recipe.classes), 2, MAX_CLASSES, "the number of classes")
    if len({each.value for each in recipe.classes}) < len(recipe.classes):
        raise ValueError("two classes have the same value")
    for each in recipe.classes:
        within(each.value, -MAX_CODE, MAX_CODE, "the value of a class")
        if not re.fullmatch("#[0-9a-f]{6}", each.colour):
            raise ValueError(f"{each.colour!r} is no colour")


def _check_bands(recipe: Recipe) -> None:
    images = {band.image for band in recipe.bands}
    if images != set(range(1, len(images) + 1)):
        raise ValueError("the images are not numbered from 1")
    if recipe.on_image and not images and recipe.unit.NEEDS_RASTERS:
        raise ValueError("the recipe follows an image, but has no bands")
    keys = {band.key for band in recipe.bands}
    if len(keys) < len(recipe.bands):
        raise ValueError("two bands of an image have the same name")
    keys.update(recipe.extra_keys)
    if not all(keys.issuperset(feature.keys) for feature in recipe.features):
        raise ValueError("a feature reads a band that the recipe lacks")
