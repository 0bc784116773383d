"""The recipe of a model of climate zones: which columns belong to which source."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from ...core.errors import InputError
from ...core.features import (
    Bands,
    ColourSurroundings,
    Contrasts,
    Feature,
    Indices,
    Presence,
    Surroundings,
)
from ...core.features.spectral import NEED_REFLECTANCE, band_positions
from ...core.imagery.index_maps import is_reflectance
from ...core.raster.band_names import band_key, extra_key
from ...core.recipe import Recipe
from ...core.recipe.units import Block, Pixel
from ...core.scene import Image, Inputs
from ..training.training_set import MOST_SURROUNDED, image_recipe

INDICES = ("NDVI", "EVI", "MNDWI", "NDBI", "NBAI", "BRBA", "BSI")
PATCH, SMALLEST_PATCH = 320.0, 9  # m; cells
FINEST_FOR_PATCHES, FINEST_FOR_STATISTICS = 10, 5  # cells to a side of the map's
AROUND = (0, 1)  # of the map's cells. Wider statistics learn places rather than zones


@dataclass(frozen=True)
class Source:
    """An image or an extra layer, and its features."""

    name: str
    features: Sequence[Feature]
    presence: Feature | None = None
    indices: Feature | None = None


@dataclass(frozen=True)
class Design:
    """A recipe, and the sources that its features come from."""

    recipe: Recipe
    images: Sequence[Source]
    extras: Sequence[Source]

    @classmethod
    def of(cls, inputs: Inputs, size: float, *, patches: bool, indices: bool) -> Design:
        """Give a network `patches` of bands, and other classifiers statistics around each cell.

        `size` is the map's cell size in metres. Features are computed on a whole fraction of that.
        """
        recipe = image_recipe(inputs, size)
        unit = _unit(size, size / inputs.grid.cell_size, patches)
        stride = unit.stride
        radii = tuple(filter(None, (cells * stride + stride // 2 for cells in AROUND)))

        def features(keys: tuple[str, ...]) -> list[Feature]:
            if patches:
                return [Bands(keys)]
            if stride == 1:
                return [Bands(keys), Surroundings(keys, radii)]
            return [Surroundings(keys, radii)]

        images = []
        for number, image in enumerate(inputs.images, 1):
            keys = tuple(band_key(role, number) for role in image.roles)
            names = _possible_indices(image) if indices else ()
            of_indices = Indices(image.roles, names, number) if names else None
            some = tuple(band_key(role, number) for role in image.spaced_roles(MOST_SURROUNDED))
            own = features(keys)
            if not patches:
                own += [Contrasts(some), ColourSurroundings(some, radii, number)]
            own = [feature for feature in own if feature.columns]
            images.append(Source(image.name, own, Presence(keys[:1]), of_indices))
        extras = []
        for number, extra in enumerate(recipe.extras, 1):
            keys = tuple(extra_key(number, n + 1) for n in range(len(extra.columns)))
            own = features(keys)
            if extra.is_raster:
                own.append(Presence(keys[:1]))
            extras.append(Source(extra.name, own))
        every = (f for s in (*images, *extras) for f in (*s.features, s.indices, s.presence) if f)
        recipe = replace(recipe, cell_size=size / stride, unit=unit, features=tuple(every))
        return cls(recipe, images, extras)

    def require_indices(self) -> None:
        for image in self.images:
            if image.indices is None:
                raise InputError(
                    "`indices` need to know the bands of '{name}'. Name them in order in `bands`.",
                    name=image.name,
                )

    def columns(
        self, image: Source, extras: Sequence[Source], *, indices: bool = True
    ) -> list[int]:
        """Give the columns of one member of an ensemble. The last tells if its image has data."""
        features = [f for source in (image, *extras) for f in source.features]
        features += filter(None, (image.indices if indices else None, image.presence))
        # Not by name: a band that is called "brightness" shares its name with the bands' mean.
        widths = (len(feature.columns) for feature in self.recipe.features)
        first_of = dict(zip(self.recipe.features, accumulate(widths, initial=0), strict=False))
        return [first_of[f] + offset for f in features for offset in range(len(f.columns))]


def _unit(size: float, ratio: float, patches: bool) -> Pixel:
    """Give the unit of a map whose cells, of `size` metres, span `ratio` cells of the image."""
    if not patches:  # an odd stride has a middle cell
        return Pixel(int(np.clip(2 * round((ratio - 1) / 2) + 1, 1, FINEST_FOR_STATISTICS)))
    stride = int(np.clip(round(ratio), 1, FINEST_FOR_PATCHES))
    side = np.clip(PATCH / size * stride, SMALLEST_PATCH, 64)
    return Block(stride=stride, context=max(1, round((side - stride) / 2)))


def _possible_indices(image: Image) -> tuple[str, ...]:
    return tuple(
        name
        for name in INDICES
        if band_positions(name, image.roles)
        and (name not in NEED_REFLECTANCE or is_reflectance(image, name))
    )
