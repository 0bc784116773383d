"""The unit of a height raster: what is declared, and what its shapes allow."""

from dataclasses import replace

import numpy as np
import scipy

from ..engine import Feedback
from ..errors import InputError
from ..geometry.crs import declared_vertical_unit, vertical_unit
from ..ops.filters import local_extreme
from ..raster import Raster
from ..raster.band import HEIGHT_UNITS, SENTINELS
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
    """Scale a raster to metres. The unit of its band is left empty if it was only assumed."""
    (band,) = raster.single_band().bands
    unit = unit or band.height_unit
    metres = HEIGHT_UNITS[unit] if unit else vertical_unit(raster.grid.crs)
    feedback.info(
        "Heights of '{name}' are read in units of {metres:.7g} m.", name=raster.name, metres=metres
    )
    is_declared = unit or declared_vertical_unit(raster.grid.crs)
    band = replace(band.times(metres).with_nodata(SENTINELS), unit="m" if is_declared else "")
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
    if wall := _impossible_wall(patches, raster.grid.cell_size):
        raise InputError(
            "'{name}' declares no unit, and would have houses or trees {height:.0f} m tall. It "
            "seems to be in decimetres, centimetres or millimetres: set `height_unit`.",
            name=raster.name,
            height=wall,
        )
    _require_no_decimetres(raster, patches, feedback)
    _require_no_feet(raster, patches, feedback)


def _require_no_feet(raster: Raster, patches: np.ndarray, feedback: Feedback) -> None:
    """Refuse a raster in which most cars are as tall as they would be in feet."""
    cars = _car_heights(patches, raster.grid.cell_size)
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
    """Give the height in metres of walls that are too tall for such a scene, or else zero.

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
    """Give the heights of free-standing objects with a car's outline, a DSM's one yardstick."""
    patches, cell_size = thinned(patches, cell_size, 0.5)
    if cell_size > 0.75:
        return np.empty(0)
    standing = standing_height(patches, cell_size, 4.0)
    # An outline at a share of the object's own height is the same in any unit.
    raised = (standing > 0.8) & (standing > 0.4 * local_extreme(standing, 2, np.fmax))
    within_patch = np.zeros((3, 3, 3), bool)
    within_patch[1] = scipy.ndimage.generate_binary_structure(2, 1)
    labels = scipy.ndimage.label(raised, within_patch)[0][raised] - 1
    counts = np.bincount(labels)

    def means(values: np.ndarray) -> np.ndarray:
        return np.bincount(labels, values) / counts

    rows, columns = (each - means(each)[labels] for each in np.nonzero(raised)[1:])
    down, across, skew = means(rows**2), means(columns**2), means(rows * columns)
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
    """Give the ratio of two units by which the first heights exceed the second, cell for cell.

    Differences between cells are compared, so the datums do not matter. The ratio is 1 unless most
    of them agree on another.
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
