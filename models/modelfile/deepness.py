"""Segmentation models that were made for the Deepness plugin."""

from __future__ import annotations

import ast
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...core.deserialize import restored, within
from ...core.errors import InputError
from ...core.features import Bands
from ...core.legend import MAX_CLASSES, MapClass, colours_for
from ...core.raster.band_names import colours_of, is_telling
from ...core.recipe import Recipe, TrainedBand
from ...core.recipe.recipe import MAX_CELL
from ...core.recipe.units import Tile
from ...core.scene import Image
from ...core.scene.image import COLOURS

USUAL_SIDE, USUAL_OVERLAP, LARGEST_SIDE = 512, 15, 2048  # cells; percent; cells
USUAL_THRESHOLD = 0.5  # of a single channel


@dataclass(frozen=True)
class Deepness:
    """What Deepness does before and after the graph."""

    mean: tuple[float, ...]
    spread: tuple[float, ...]
    threshold: float | None  # on the graph's own scores, where the model states one

    def before(self, bands: np.ndarray) -> np.ndarray:
        """Standardise bytes of the shape (..., bands, rows, columns)."""
        mean, spread = np.array([self.mean, self.spread], np.float32)[..., None, None]
        return (bands / np.float32(255) - mean) / spread

    def after(self, scores: np.ndarray) -> np.ndarray:
        """Give probabilities as (classes, rows, columns), from the graph's probabilities or logits.

        One channel is a class above the threshold. Of several channels, the first wins wherever
        none reaches the threshold, as in Deepness.
        """
        scores = scores.reshape(-1, *scores.shape[-2:])
        are_logits = scores.min() < -1e-3 or scores.max() > 1 + 1e-3
        if len(scores) == 1:
            threshold = USUAL_THRESHOLD if self.threshold is None else self.threshold
            if are_logits:
                shares = (1 + np.tanh((scores - threshold) / 2)) / 2
            else:
                shares = np.interp(scores, [0, np.clip(threshold, 1e-3, 1 - 1e-3), 1], [0, 0.5, 1])
            return np.concatenate([1 - shares, shares])
        if self.threshold is not None:
            # Raised to the threshold, the first class wins without seeming certain.
            scores = scores.copy()
            scores[0, scores.max(axis=0) < self.threshold] = self.threshold
        scores = np.exp(scores - scores.max(axis=0)) if are_logits else scores.clip(1e-12)
        return scores / scores.sum(axis=0)


def _class_names(stored: Mapping[str, str]) -> dict[int, str]:
    """Give each channel's name. Deepness takes JSON, or a dictionary as Python prints it."""
    text = stored.get("class_names", stored.get("names", "{}"))
    try:
        names = json.loads(text)
    except json.JSONDecodeError:
        try:
            names = ast.literal_eval(text)  # reads constants, and runs nothing
        except (MemoryError, SyntaxError) as error:  # the first is for brackets nested too deep
            raise ValueError("the class names are neither JSON nor a Python literal") from error
    if isinstance(names, list):  # an entry for each output
        names = names[0]
    return {int(channel): str(name) for channel, name in names.items()}


def read_deepness(session: Any, name: str) -> tuple[Recipe, Deepness]:
    """Give the recipe and the adapter of a model. What is malformed raises a built-in error."""
    stored: Mapping[str, str] = session.get_modelmeta().custom_metadata_map

    def value(*keys: str, default: Any = None) -> Any:
        return next((json.loads(stored[key]) for key in keys if key in stored), default)

    if str(value("model_type")).casefold() != "segmentor" or value("resolution") is None:
        raise InputError(
            "'{name}' is a Deepness model, but only those for segmentation that state their "
            "resolution can be used.",
            name=name,
        )
    (given,), made = session.get_inputs(), session.get_outputs()[0]
    _, channels, rows, columns = given.shape
    side = rows
    if not isinstance(side, int):
        side = int(value("tile_size", "tiles_size", default=USUAL_SIDE))
    names = _class_names(stored)
    count = made.shape[1] if len(made.shape) == 4 else 1
    count = count if isinstance(count, int) else len(names)
    titles = [names.get(n, str(n)) for n in range(min(count, MAX_CLASSES))]
    if count == 1:
        titles = ["other", names[max(names)] if names else "1"]
    cell_size = float(value("resolution")) / 100
    overlap = float(value("tiles_overlap", default=USUAL_OVERLAP))
    for number, low, high in (
        (channels, 1, len(COLOURS)),
        (side, 8, LARGEST_SIDE),
        (columns if isinstance(columns, int) else side, side, side),
        (count, 1, MAX_CLASSES),
        (cell_size, 1e-3, MAX_CELL),
        (overlap, 0, 75),
    ):
        within(number, low, high)

    def by_band(key: str, default: float) -> tuple[float, ...]:
        values = restored(tuple[float, ...], value(key, default=[]))
        return (*values, *[default] * channels)[:channels]

    threshold = value("seg_thresh")
    if threshold is not None:
        threshold = restored(float, float(threshold))
    adapter = Deepness(
        by_band("standardization_mean", 0), by_band("standardization_std", 1), threshold
    )
    within(min(adapter.spread), 1e-9, np.inf)
    roles = COLOURS[:channels] if channels > 2 else tuple(f"band{n + 1}" for n in range(channels))
    context = int(side * overlap / 200)
    recipe = Recipe(
        cell_size,
        (Bands(roles),),
        tuple(map(MapClass, range(len(titles)), titles, colours_for(titles))),
        Tile(context=context, stride=side - 2 * context),
        tuple(TrainedBand(role, "uint8", 0, 255) for role in roles),
        on_image=True,
    )
    return recipe, adapter


def bands_for(image: Image, roles: tuple[str, ...]) -> Image:
    """Pick bands by colour if the image names them, and otherwise its first, as Deepness does."""
    colours = colours_of(image.roles)
    if set(roles) <= set(colours):
        return image.picked([colours.index(role) for role in roles])
    unknown = all(c == role or not is_telling(c) for c, role in zip(colours, roles, strict=False))
    if unknown and len(colours) >= len(roles):
        return replace(image.picked(range(len(roles))), roles=roles)
    return image
