"""The unit of a height raster: what is declared, and what its shapes allow."""

from dataclasses import replace

import numpy as np
import scipy

from ..engine import Feedback
from ..errors import InputError
from ..geometry.crs import spatial_reference, vertical_unit
from ..ops.filters import local_extreme
from ..raster import Raster
from ..raster.band import BAND_UNITS, HEIGHT_UNITS, SENTINELS
from .measures import share, standing_height, steps
from .nodata import HIGHEST, LOWEST
from .sample import thinned

UNIT_RATIOS = (1 / 0.3048, 10, 30.48, 100, 304.8, 1000)

TALLEST_TREE = 120.0  # m
TALLEST_SLENDER = 450.0  # m: no tower under 24 m wide is taller
TOWER = 45.0  # m: few houses and trees stand taller, and hardly any twice as tall
ROUGH = 1.5  # m: the median step between cells of streets and roofs is far smaller
CAR_HEIGHTS = (1.2, 2.1)  # m


def in_metres(raster: Raster, unit: str | None, feedback: Feedback) -> Raster:
    """The raster, scaled to metres. Its band's unit is empty if the unit was only assumed."""
    (band,) = raster.single_band().bands
    unit = unit or BAND_UNITS.get(band.unit.strip().lower())
    metres = HEIGHT_UNITS[unit] if unit else vertical_unit(raster.grid.crs)
    feedback.info(
        "Heights of '{name}' are read in units of {metres:.7g} m.", name=raster.name, metres=metres
    )
    reference = spatial_reference(raster.grid.crs)
    is_declared = unit or (reference is not None and reference.IsVertical())
    band = replace(
        band,
        unit="m" if is_declared else "",
        scale=band.scale * metres,
        offset=band.offset * metres,
        nodata=(*band.nodata, *((value, value) for value in SENTINELS)),
    )
    return replace(raster, bands=(band,))


def require_plausible_unit(raster: Raster, patches: np.ndarray, feedback: Feedback) -> None:
    """Refuse a raster from `in_metres` whose patches show what no place on Earth does."""
    beyond = (patches > HIGHEST) | (patches < LOWEST)
    if share(beyond, patches) > 0.2:
        raise InputError(
            "Heights of '{name}' would reach {height:.0f} m, which no land does. Set `height_unit` "
            "to their unit, or declare the raster's nodata value.",
            name=raster.name,
            height=np.median(patches[beyond]),
        )
    if raster.bands[0].unit:
        return
    cell_size = raster.grid.cell_size
    if wall := _impossible_wall(patches, cell_size):
        raise InputError(
            "'{name}' declares no unit, and would have houses or trees {height:.0f} m tall. It "
            "seems to be in centimetres or millimetres: set `height_unit`.",
            name=raster.name,
            height=wall,
        )
    _require_no_decimetres(raster, patches, feedback)
    cars = _car_heights(patches, cell_size)
    low, high = CAR_HEIGHTS
    in_feet = cars[(cars > low / HEIGHT_UNITS["feet"]) & (cars < high / HEIGHT_UNITS["feet"])]
    if len(in_feet) >= 12 and len(in_feet) > 0.5 * len(cars):
        raise InputError(
            "'{name}' declares no unit, and {count} objects with the outline of a car would be "
            "about {height:.1f} m tall. It seems to be in feet: set `height_unit`.",
            name=raster.name,
            count=len(in_feet),
            height=np.median(in_feet),
        )
    if len(in_feet) >= 5 and len(in_feet) > 2 * np.count_nonzero((cars > low) & (cars < high)):
        feedback.warn(
            "'{name}' declares no unit, and objects with the outline of a car would be about "
            "{height:.1f} m tall. If it is in feet, set `height_unit`.",
            name=raster.name,
            height=np.median(in_feet),
        )


def _require_no_decimetres(raster: Raster, patches: np.ndarray, feedback: Feedback) -> None:
    """Refuse whole numbers that show many narrow objects as tall as towers, with jagged tops.

    Pitched roofs and trees in decimetres are such objects. Flat roofs look like true towers.
    """
    patches, spacing = thinned(patches, raster.grid.cell_size, 1.0)
    if spacing > 2 or (patches % 1 > 0).any():
        return
    standing = standing_height(patches, spacing)
    is_tall = standing > TOWER
    if share(is_tall, patches) < 0.05:
        return
    height, on_tops = np.median(standing[is_tall]), steps(np.where(is_tall, patches, np.nan))
    is_jagged = share(on_tops > 2 * spacing, on_tops) > 0.3
    if is_jagged and share(standing > 2 * TOWER, patches) > 0.02 and np.median(steps(patches)) >= 1:
        raise InputError(
            "'{name}' declares no unit, and would have houses or trees {height:.0f} m tall. It "
            "seems to be in decimetres: set `height_unit`.",
            name=raster.name,
            height=height,
        )
    feedback.warn(
        "'{name}' declares no unit, and would have many narrow towers of about {height:.0f} m. If "
        "it is in decimetres, set `height_unit`.",
        name=raster.name,
        height=height,
    )


def _impossible_wall(patches: np.ndarray, cell_size: float) -> float:
    """The height in metres of walls that are too tall for such a scene, or else zero.

    Towers are tall, but stand among smooth streets and roofs. A forest is rough, but not tall.
    Cliffs are tall, but not slender.
    """
    patches, cell_size = thinned(patches, cell_size, 1.0)
    rises = steps(patches)
    if not rises.size or rises.max() < TALLEST_TREE:
        return 0.0
    typical, wall = np.percentile(rises, [50, 99.5])
    if typical > ROUGH * cell_size and wall > 1.5 * TALLEST_TREE * max(1, cell_size / 4):
        return float(wall)
    standing = standing_height(patches, cell_size)
    slender = standing > TALLEST_SLENDER
    # A lone cell is an echo from a bird or a cloud.
    slender[..., 1:] &= slender[..., :-1]
    if cell_size <= 8 and share(slender, patches) > 0.005:
        return float(np.median(standing[slender]))
    return 0.0


def _car_heights(patches: np.ndarray, cell_size: float) -> np.ndarray:
    """The heights of free-standing objects with a car's outline: the one yardstick in a DSM."""
    patches, cell_size = thinned(patches, cell_size, 0.5)
    if cell_size > 0.75:
        return np.empty(0)
    standing = standing_height(patches, cell_size, 4.0)
    # An outline at a share of the object's own height is the same in any unit.
    raised = (standing > 0.8) & (standing > 0.4 * local_extreme(standing, 2, np.fmax))
    within_patch = np.pad(
        scipy.ndimage.generate_binary_structure(2, 1)[None], [(1, 1), (0, 0), (0, 0)]
    )
    objects, _ = scipy.ndimage.label(raised, within_patch)
    labels = objects[raised] - 1
    counts = np.bincount(labels)
    rows, columns = (
        each - (np.bincount(labels, each) / counts)[labels] for each in np.nonzero(raised)[1:]
    )
    down, across, skew = (
        np.bincount(labels, product) / counts for product in (rows**2, columns**2, rows * columns)
    )
    # A rectangle's side is the root of 12 times the variance along that principal axis.
    mean, spread = (down + across) / 2, np.hypot((down - across) / 2, skew)
    width, length = np.sqrt(12 * np.stack([mean - spread, mean + spread]) + 1) * cell_size
    areas = counts * cell_size**2
    is_car = (areas > 5) & (areas < 13) & (areas > 0.85 * width * length) & (length > 1.7 * width)
    is_car &= (width > 1.5) & (width < 2.8) & (length > 3.5) & (length < 5.8)
    heights = standing[raised][is_car[labels]]
    labels = labels[is_car[labels]]
    return np.array([np.percentile(heights[labels == car], 80) for car in np.flatnonzero(is_car)])


def unit_ratio(first: np.ndarray, second: np.ndarray) -> float:
    """The ratio of two units by which the first heights exceed the second at the same places.

    Differences between places are compared, so the datums do not matter. It is 1 unless most of
    them agree on another ratio.
    """
    known = ~np.isnan(first + second)
    heights = np.stack([first[known], second[known]])
    rises = heights - np.random.default_rng(0).permutation(heights, axis=1)
    rises = rises[:, np.abs(rises).max(axis=0) > 2]
    if rises.shape[1] < 20:
        return 1.0
    with np.errstate(divide="ignore"):
        ratios = rises[0] / rises[1]
    for ratio in (*UNIT_RATIOS, *(1 / each for each in UNIT_RATIOS)):
        errors = ratios / ratio - 1
        if np.mean(np.abs(errors) < 0.25) > 0.55 and abs(np.median(errors)) < 0.05:
            return ratio
    return 1.0
