"""A shortcut for 8-bit images: where a class depends on a cell's colour alone, it is remembered."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.geometry import Window
from ...core.recipe import Recipe
from ...core.scene import Layers, Scene
from ..modelfile.compatibility import unfamiliar_cells
from ..modelfile.session import Runner
from .tile import Prediction, most_probable

# An odd factor shuffles 32 bits without loss. The high ones are a slot, and the low ones its tag.
SHUFFLE, TAG_BITS = np.uint32(0x9E3779B1), 7
TAG, FILLED = np.uint32(2**TAG_BITS - 1), np.uint16(2**15)


def goes_by_colour(recipe: Recipe, scene: Scene) -> bool:
    """Tell whether a cell's class depends on nothing but up to four bytes of one image."""
    if recipe.inputs != ["image"] or not recipe.is_per_cell or recipe.unit.step > 1:
        return False
    image = scene.images[0]
    return (
        len(scene.images) == 1
        and len(image.bands) <= 4
        and all(band.is_plain_byte for band in image.bands)
        and all(raster.grid.upright() == scene.grid for raster in image.rasters)
    )


@dataclass(frozen=True)
class ColourPredictor:
    """A function from a window to its classes, which asks the graph only about new colours."""

    run: Runner
    recipe: Recipe
    scene: Scene

    @cached_property
    def table(self) -> np.ndarray:
        """Each slot holds a tag and a class in one word, so threads can share it with no lock."""
        return np.zeros(2 ** (32 - TAG_BITS), np.uint16)

    def __reduce__(self) -> tuple[type, tuple[Runner, Recipe, Scene]]:
        return ColourPredictor, (self.run, self.recipe, self.scene)

    def __call__(self, window: Window) -> Prediction:
        layers = self.scene.read(window)
        colours = np.zeros((*window.shape, 4), np.uint8)
        with np.errstate(invalid="ignore"):  # nodata may take any colour
            for channel, band in enumerate(layers.bands.values()):
                colours[..., channel] = band
        packed = colours.view(np.uint32).ravel()
        slots, tags = _slots(packed)
        winners = self.table.take(slots) ^ tags
        unknown = np.flatnonzero((winners > 255) & layers.valid.ravel())
        if len(unknown):
            new, which = np.unique(packed[unknown], return_inverse=True)
            classes = self._classes(new)
            slots, tags = _slots(new)
            self.table[slots] = tags | classes
            winners[unknown] = classes[which]
        return Prediction(
            window,
            np.empty(0),
            layers.surface,
            layers.above_ground,
            layers.valid,
            unfamiliar_cells(self.recipe, layers),
            winners=winners.view(np.int16).reshape(window.shape),
        )

    def _classes(self, packed: np.ndarray) -> np.ndarray:
        """Give the class index of colours whose four bytes are packed into one word."""
        levels = packed.view(np.uint8).reshape(1, -1, 4).astype(np.float32)
        bands = {band.key: levels[..., channel] for channel, band in enumerate(self.recipe.bands)}
        layers = Layers.of_bands(self.recipe.cell_size, bands, np.ones((1, len(packed)), bool))
        features = np.empty((len(self.recipe.columns), 1, len(packed)), np.float32)
        self.recipe.fill(features, layers, (..., slice(None), slice(None)))
        return most_probable(self.run.rows(features[:, 0].T).T).view(np.uint16)


def _slots(packed: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give the slot of each colour in the table, and the high byte that marks it there."""
    shuffled = packed * SHUFFLE
    return shuffled >> TAG_BITS, (shuffled & TAG).astype(np.uint16) << 8 | FILLED
