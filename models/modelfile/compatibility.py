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
from ...core.scene.photo import as_photo
from .deepness import bands_for
from .format import Model

COARSEST = 8  # an input's cells may be this many times the model's
COARSEST_PHOTO = 0.65  # m: in larger cells, the network for orthophotos loses houses
OTHER_SCALE = 3  # values this many times larger or smaller are in other units
ALIKE = 0.05  # an image whose cells differ less than this from the model's is not resampled
CHECKED_ROWS = 4  # every so many rows are compared with the trained range

Named = TypeVar("Named", bound=Image | Extra)


def fitted_to(model: Model, inputs: Inputs | None) -> Inputs:
    """Give the inputs that the model needs, with bands and extra layers in its order."""
    recipe, inputs = model.recipe, inputs or Inputs(None)
    if recipe.needs_heights and inputs.heights is None:
        raise InputError("The model '{name}' needs heights. Give `dsm` or `ndsm`.", name=model.name)
    inputs = Inputs(
        inputs.heights if recipe.needs_heights else None,
        _images_for(model, inputs.images) if recipe.bands else (),
        _extras_for(model, inputs.extras),
        recipe.on_image,
        recipe.has_patchy_extras,
        recipe.patchy_heights,
    )
    if recipe.as_photo:
        _require_fine_photo(inputs.images[0])
        return inputs
    if not recipe.is_per_cell:
        require_detail(inputs, recipe.cell_size)
    _require_same_scale(recipe, inputs)
    return inputs


def _images_for(model: Model, given: tuple[Image, ...]) -> tuple[Image, ...]:
    recipe = model.recipe
    if not given:
        raise InputError(
            "The model '{name}' needs an image with the bands {roles}.",
            name=model.name,
            roles=", ".join(recipe.roles()),
        )
    if recipe.as_photo and len(given) == 1:
        return (as_photo(given[0]),)
    given = _by_name(given, [", ".join(recipe.sources(n + 1)) for n in range(recipe.image_count)])
    if len(given) != recipe.image_count:
        raise InputError(
            "The model '{name}' expects {expected} images, but {found} are given.",
            name=model.name,
            expected=recipe.image_count,
            found=len(given),
        )
    images = []
    for number, image in enumerate(given, 1):
        roles = recipe.roles(number)
        image = _in_order_of_files(image, recipe.sources(number), roles)
        if model.adapter:
            image = bands_for(image, roles)
        images.append(image.in_order(roles))
    return tuple(images)


def _require_fine_photo(image: Image) -> None:
    if image.grid.cell_size > COARSEST_PHOTO:
        raise InputError(
            "'{name}' has cells of {found:.3g} m, too coarse for the network for orthophotos. The "
            "limit is {limit:.3g} m. Check its CRS, use a finer image, or draw samples for "
            "'Classify land cover by pixel'.",
            name=image.name,
            found=image.grid.cell_size,
            limit=COARSEST_PHOTO,
        )


def _require_same_scale(recipe: Recipe, inputs: Inputs) -> None:
    """Refuse bands whose values are in other units than those in training."""
    bands = bands_of(inputs.images, inputs.grid, inputs.grid.window)
    for trained, found in zip(recipe.bands, bands, strict=True):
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


def _by_name(given: tuple[Named, ...], names: Sequence[str]) -> tuple[Named, ...]:
    """Give those that have the names from training if all are there, and otherwise all."""
    found = [each for name in names for each in given if each.name == name]
    return tuple(found) if names and [each.name for each in found] == list(names) else given


def _in_order_of_files(image: Image, names: Sequence[str], roles: Sequence[str]) -> Image:
    """Order band files by their names, where nothing else says what the bands show."""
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
    """Describe extra layers as a recipe notes them."""
    return tuple(TrainedExtra(e.name, isinstance(e, Raster), columns_of(e)) for e in extras)


def working_grid(given: Grid, recipe: Recipe, *, smoothed: bool = False) -> Grid:
    """Give the grid that features are computed on, for inputs on the `given` one."""
    step = recipe.unit.step
    if step > 1:
        return given.with_cell_size(recipe.classified_cell_size).stretched(1 / step, 1 / step)
    alike = all(abs(side / recipe.cell_size - 1) < ALIKE for side in given.cell_sides)
    weighs_networks = recipe.as_photo and bool(recipe.opinions)  # which have grids of their own
    free = (recipe.is_per_cell or weighs_networks) and not smoothed  # any cell size will do
    if recipe.on_image and not recipe.map_cell_size and (alike or free):
        return given
    return given.with_cell_size(recipe.cell_size)


def require_detail(inputs: Inputs, cell_size: float) -> None:
    """Refuse inputs that are too coarse for a model of this cell size in metres."""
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
    """Give each band's type and usual values, over the part of a region that its image covers."""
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
    """Give the share of valid cells with a band outside the range that the model saw."""
    layers = layers.cropped((..., slice(None, None, CHECKED_ROWS), slice(None)))
    if not recipe.bands or not layers.valid.any():
        return 0.0
    outside = np.zeros_like(layers.valid)
    for band in recipe.bands:
        outside |= (layers.bands[band.key] < band.low) | (layers.bands[band.key] > band.high)
    return np.count_nonzero(outside & layers.valid) / np.count_nonzero(layers.valid)
