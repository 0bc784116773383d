"""Whether inputs are of the kind that a model was trained on."""

from dataclasses import replace
from functools import partial

import numpy as np

from ..core.errors import InputError
from ..core.grid import Grid
from ..core.image import Image
from ..core.probe import probe
from ..core.recipe import Recipe, TrainedBand
from ..core.scene import Inputs, Layers
from ..core.window import Window
from .modelfile import Model

COARSEST = 8  # an input's cells may be this many times the model's
OTHER_SCALE = 3  # values this many times larger or smaller are in other units


def fitted_to(model: Model, inputs: Inputs) -> Inputs:
    """The inputs that the model needs, with the bands in its order."""
    recipe = model.recipe
    require_detail(inputs, recipe.cell_size)
    if not recipe.bands:
        return replace(inputs, image=None)
    roles = [band.role for band in recipe.bands]
    if inputs.image is None:
        raise InputError(
            "The model '{name}' also needs an image with the bands {roles}.",
            name=model.name,
            roles=", ".join(roles),
        )
    image = inputs.image.in_order(roles)
    for trained, found in zip(
        recipe.bands, band_ranges(image, inputs.grid, inputs.grid.window), strict=True
    ):
        larger, smaller = sorted((abs(trained.high), abs(found.high)), reverse=True)
        if trained.dtype != found.dtype and larger > OTHER_SCALE * smaller:
            raise InputError(
                "The model expects {expected} values up to about {high:.4g}, but '{name}' holds "
                "{found} values up to {found_high:.4g}. Rescale the image, or train on it.",
                expected=trained.dtype,
                high=trained.high,
                name=image.name,
                found=found.dtype,
                found_high=found.high,
            )
    return replace(inputs, image=image)


def require_detail(inputs: Inputs, cell_size: float) -> None:
    if inputs.grid.cell_size > COARSEST * cell_size * 1.01:
        raise InputError(
            "'{name}' has cells of {found:.3g} m, too coarse for a model at {size:.3g} m. "
            "The limit is {limit:.3g} m. Check its CRS, or use finer heights.",
            name=inputs.heights.surface.name,
            found=inputs.grid.cell_size,
            size=cell_size,
            limit=COARSEST * cell_size,
        )


def band_ranges(image: Image, grid: Grid, region: Window) -> tuple[TrainedBand, ...]:
    """Each band's type and usual values over the part of a region that the image covers."""
    own = image.rasters[0].grid
    grid, region = own, own.covering(grid, region) & own.window
    cells = probe(partial(image.read, grid), region)
    if not cells.size:
        raise InputError("'{name}' holds no data here.", name=image.name)
    ranges = np.percentile(cells, [0.05, 99.95], axis=1).T.tolist()
    return tuple(
        TrainedBand(role, band.dtype, low, high)
        for role, band, (low, high) in zip(image.roles, image.bands, ranges, strict=True)
    )


def unfamiliar_cells(recipe: Recipe, layers: Layers) -> float:
    """The share of valid cells with a band outside the range that the model saw."""
    if not recipe.bands or not layers.valid.any():
        return 0.0
    outside = np.zeros_like(layers.valid)
    for band, values in zip(recipe.bands, layers.image, strict=True):
        outside |= (values < band.low) | (values > band.high)
    return float(outside[layers.valid].mean())
