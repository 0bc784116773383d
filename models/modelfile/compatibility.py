"""Whether inputs are of the kind that a model was trained on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from ...core.errors import InputError
from ...core.geometry import Grid, Window
from ...core.raster import Raster
from ...core.recipe import Recipe, TrainedBand, TrainedExtra
from ...core.scene import Image, Inputs, Layers
from ...core.scene.extras import Extra, Overlay, columns_of
from .deepness import bands_for
from .format import Model

COARSEST = 8  # an input's cells may be this many times the model's
OTHER_SCALE = 3  # values this many times larger or smaller are in other units
ALIKE = 0.05  # an image whose cells differ less than this from the model's is not resampled
CHECKED_ROWS = 4  # every so many rows are compared with the trained range

Named = TypeVar("Named", bound=Image | Extra)


def fitted_to(model: Model, inputs: Inputs | None, *, of_buildings: bool = False) -> Inputs:
    """The inputs that the model needs, with bands and extra layers in its order."""
    recipe, inputs = model.recipe, inputs or Inputs(None)
    if recipe.is_of_buildings and not of_buildings:
        raise InputError(
            "'{name}' is a model of building use. Use it in 'Predict building use'.",
            name=model.name,
        )
    if recipe.needs_heights and inputs.heights is None:
        raise InputError("The model '{name}' needs heights. Give `dsm` or `ndsm`.", name=model.name)
    if recipe.bands and not inputs.images:
        raise InputError(
            "The model '{name}' needs an image with the bands {roles}.",
            name=model.name,
            roles=", ".join(recipe.roles()),
        )
    sources = [recipe.sources(number + 1) for number in range(recipe.image_count)]
    inputs = replace(inputs, images=_by_name(inputs.images, list(map(", ".join, sources))))
    if recipe.bands and len(inputs.images) != recipe.image_count:
        raise InputError(
            "The model '{name}' expects {expected} images, but {found} are given.",
            name=model.name,
            expected=recipe.image_count,
            found=len(inputs.images),
        )
    images = tuple(
        _in_order_of_files(image, names, recipe.roles(number))
        for number, (image, names) in enumerate(zip(inputs.images, sources, strict=False), 1)
    )
    images = tuple(bands_for(each, recipe.roles()) for each in images) if model.adapter else images
    inputs = Inputs(
        inputs.heights if recipe.needs_heights else None,
        tuple(image.in_order(recipe.roles(n)) for n, image in enumerate(images, 1)),
        _extras_for(model, inputs.extras),
        recipe.on_image,
        recipe.has_patchy_extras,
    )
    if not _is_per_cell(recipe):
        require_detail(inputs, recipe.cell_size)
    for trained, found in zip(
        recipe.bands, bands_of(inputs.images, inputs.grid, inputs.grid.window), strict=True
    ):
        larger, smaller = sorted((abs(trained.high), abs(found.high)), reverse=True)
        other_type = trained.dtype != found.dtype and larger > OTHER_SCALE * smaller
        if other_type or (larger > 100 * smaller > 0 and found.dtype != "uint8"):
            raise InputError(
                "The model expects {expected} values up to about {high:.4g}, but '{name}' holds "
                "{found} values up to {found_high:.4g}. Rescale the image, or train on it.",
                expected=trained.dtype,
                high=trained.high,
                name=inputs.images[found.image - 1].name,
                found=found.dtype,
                found_high=found.high,
            )
    return inputs


def _by_name(given: tuple[Named, ...], names: Sequence[str]) -> tuple[Named, ...]:
    """Those that have the names from training, if all are there; otherwise all, in order."""
    found = [each for name in names for each in given if each.name == name]
    return tuple(found) if names and [each.name for each in found] == list(names) else given


def _in_order_of_files(image: Image, names: Sequence[str], roles: Sequence[str]) -> Image:
    """Where neither the model nor the files say what the bands show, the files' names do."""
    are_nameless = all(role.startswith("band") for role in (*roles, *image.labels))
    if len(names) != len(image.rasters) or not are_nameless:
        return image
    return replace(image, rasters=_by_name(image.rasters, names))


def _extras_for(model: Model, given: tuple[Extra, ...]) -> tuple[Extra, ...]:
    wanted = model.recipe.extras
    given = _by_name(given, [each.name for each in wanted])
    if wanted and list(map(_kind, wanted)) != [_kind(each) for each in extras_of(given)]:
        raise InputError(
            "The model '{name}' expects as `extra`: {expected}. Given are: {found}.",
            name=model.name,
            expected=_listed(wanted),
            found=_listed(extras_of(given)),
        )
    return tuple(
        replace(extra, trained=trained.columns) if isinstance(extra, Overlay) else extra
        for extra, trained in zip(given, wanted, strict=False)
    )


def _kind(extra: TrainedExtra) -> int:
    return len(extra.columns) if extra.is_raster else 0


def _listed(extras: tuple[TrainedExtra, ...]) -> str:
    return "; ".join(f"{each.name} ({', '.join(each.columns)})" for each in extras) or "-"


def extras_of(extras: Sequence[Extra]) -> tuple[TrainedExtra, ...]:
    return tuple(TrainedExtra(e.name, isinstance(e, Raster), columns_of(e)) for e in extras)


def _is_per_cell(recipe: Recipe) -> bool:
    return not recipe.needs_heights and recipe.unit == "pixel" and not recipe.reach


def working_grid(given: Grid, recipe: Recipe) -> Grid:
    """The grid that features are computed on."""
    if recipe.step > 1:
        blocks = given.with_cell_size(recipe.cell_size * recipe.step)
        return blocks.stretched(1 / recipe.step, 1 / recipe.step)
    alike = all(abs(side / recipe.cell_size - 1) < ALIKE for side in given.cell_sides)
    free = _is_per_cell(recipe) and not recipe.smoothing
    if recipe.on_image and not recipe.map_cell_size and (alike or free):
        return given
    return given.with_cell_size(recipe.cell_size)


def require_detail(inputs: Inputs, cell_size: float) -> None:
    if inputs.grid.cell_size > COARSEST * cell_size * 1.01:
        raise InputError(
            "'{name}' has cells of {found:.3g} m, too coarse for a model at {size:.3g} m. "
            "The limit is {limit:.3g} m. Check its CRS, or use finer data.",
            name=inputs.lead.name,
            found=inputs.grid.cell_size,
            size=cell_size,
            limit=COARSEST * cell_size,
        )


def bands_of(images: Sequence[Image], grid: Grid, region: Window) -> tuple[TrainedBand, ...]:
    """Each band's type and usual values, over the part of a region that its image covers."""
    return tuple(
        band
        for number, image in enumerate(images, 1)
        for band in _ranges(image, number, grid, region)
    )


def _ranges(image: Image, number: int, grid: Grid, region: Window) -> list[TrainedBand]:
    own = image.finest.grid
    region = own.covering(grid, region) & own.window
    cells = image.usual_cells(region) if region.cells else np.empty(0)
    if not cells.size:
        raise InputError("'{name}' holds no data here.", name=image.name)
    bands = [(raster.name, band) for raster in image.rasters for band in raster.bands]
    ranges = np.percentile(cells, [0.05, 99.95], axis=1).T.tolist()
    return [
        TrainedBand(role, band.dtype, low, high, number, name)
        for role, (name, band), (low, high) in zip(image.roles, bands, ranges, strict=True)
    ]


def unfamiliar_cells(recipe: Recipe, layers: Layers) -> float:
    """The share of valid cells with a band outside the range that the model saw."""
    layers = layers.cropped((..., slice(None, None, CHECKED_ROWS), slice(None)))
    if not recipe.bands or not layers.valid.any():
        return 0.0
    outside = np.zeros_like(layers.valid)
    for band in recipe.bands:
        outside |= (layers.bands[band.key] < band.low) | (layers.bands[band.key] > band.high)
    return np.count_nonzero(outside & layers.valid) / np.count_nonzero(layers.valid)
