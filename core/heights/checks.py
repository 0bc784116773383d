"""Refuse height rasters that are not what they are given as, or that do not fit each other."""

from dataclasses import replace
from itertools import compress

import numpy as np

from ..engine import Feedback
from ..errors import InputError
from ..ops.filters import local_mean, surround, window_extreme
from ..raster import Raster
from .ground import WIDEST_BUILDING
from .measures import (
    BLOCK,
    WALL,
    block_cells,
    block_floors,
    built_blocks,
    level_cells,
    object_share,
    planar_cells,
    share,
    steps,
    wall_share,
)
from .nodata import within_limits, without_fill
from .sample import patch_windows, sample_patches, thinned
from .seams import require_one_datum, require_one_unit
from .units import TALLEST_TREE, require_plausible_unit, unit_ratio

SPACING = 1.0  # m between the cells that are judged
HIGHEST_CANOPY = 60.0  # m: the gaps of any forest reach lower
CONTACT = 1.0  # m: a surface this near the terrain lies on it
FEW_OBJECTS = 0.002  # the share of the cells that are walls of free-standing objects


def checked_surface(raster: Raster, feedback: Feedback) -> Raster:
    """Give a DSM or DTM from `in_metres` without its undeclared nodata, or refuse its unit."""
    return _checked(raster, feedback)[0]


def _checked(
    raster: Raster, feedback: Feedback, *, is_above_ground: bool = False
) -> tuple[Raster, np.ndarray, float]:
    """Give the checked raster, its patches, and the metres between their cells."""
    raster, patches = without_fill(raster, feedback, is_above_ground=is_above_ground)
    require_one_unit(raster)
    require_plausible_unit(raster, patches, feedback)
    return within_limits(raster, patches), *thinned(patches, raster.grid.cell_size, SPACING)


def checked_dsm(raster: Raster, feedback: Feedback) -> Raster:
    """Check a DSM as `checked_surface` does, and warn if it looks like a DTM.

    A DTM cannot be told from a DSM of open country, so it is not refused.
    """
    raster, patches, spacing = _checked(raster, feedback)
    if spacing < 5 and wall_share(patches) < 0.01 and object_share(patches, spacing) < 0.001:
        feedback.warn(
            "A sample of '{name}' shows next to no wall or tree. Unless this is open country, it "
            "is a terrain model (DTM), and holds no buildings.",
            name=raster.name,
        )
    return raster


def checked_ndsm(raster: Raster, feedback: Feedback) -> Raster:
    """Check an nDSM as `checked_surface` does, and refuse it unless its ground is at zero."""
    raster, above, spacing = _checked(raster, feedback, is_above_ground=True)
    if _ground_is_off(above, spacing, raster) or _ground_wanders(above, spacing):
        low, high = np.nanpercentile(block_floors(above, spacing), [10, 75])
        raise InputError(
            "The ground in '{name}' lies at about {low:.1f} to {high:.1f} m, but in an nDSM it is "
            "at 0. Check that `dsm` and `ndsm` are not mixed up: give a surface model as `dsm`.",
            name=raster.name,
            low=low,
            high=high,
        )
    return raster


def require_terrain_under(surface: Raster, terrain: Raster) -> None:
    """Refuse a DTM that is not the ground of this DSM. Both are checked rasters."""
    patches = sample_patches([surface, terrain])
    (top, ground), spacing = thinned(patches, surface.grid.cell_size, SPACING)
    above = top - ground
    floors = block_floors(above, spacing)
    ratio = unit_ratio(block_floors(top, spacing), block_floors(ground, spacing))
    if ratio != 1:
        raise _units_differ(surface, terrain, ratio)
    if _holds_objects(top, ground, spacing):
        raise InputError(
            "The DTM '{terrain}' is no bare ground: it has {in_terrain:.1%} of walls and tree "
            "edges, and the DSM '{surface}' {in_surface:.1%}. Check that `dsm`, `dtm` and `ndsm` "
            "are not mixed up, or leave the DTM out.",
            terrain=terrain.name,
            surface=surface.name,
            in_terrain=wall_share(ground),
            in_surface=wall_share(top),
        )
    if _ground_is_off(above, spacing, surface):
        raise InputError(
            "The ground in the DSM '{surface}' lies about {offset:+.1f} m from the DTM "
            "'{terrain}'. Check that they are not mixed up, and have the same unit and datum, or "
            "leave the DTM out.",
            surface=surface.name,
            terrain=terrain.name,
            offset=np.nanmedian(floors),
        )
    is_suspect = map(_is_lifted_or_sunk, floors.reshape(len(above), -1))
    require_one_datum(
        surface, terrain, list(compress(patch_windows([surface, terrain]), is_suspect))
    )


def checked_earlier(earlier: Raster, surface: Raster, feedback: Feedback) -> Raster:
    """Check an earlier survey from `in_metres`, and give it in the unit of `surface`."""
    earlier, _ = without_fill(earlier, feedback)
    (band,), (surface_band,) = earlier.bands, surface.bands
    ratio = unit_ratio(*sample_patches([surface, earlier])[..., ::3, ::3])
    # Of two rasters that declare nothing, the one with the smaller numbers is in metres.
    if ratio != 1 and not band.unit and (ratio < 1 or surface_band.unit):
        feedback.warn(
            "Differences of height in '{name}' are {ratio:.4g} times those in '{other}'. It is "
            "taken to be in another unit, and converted.",
            name=earlier.name,
            other=surface.name,
            ratio=1 / ratio,
        )
        earlier = replace(earlier, bands=(band.times(ratio),))
    elif ratio != 1:
        raise _units_differ(surface, earlier, ratio)
    return checked_surface(earlier, feedback)


def _units_differ(surface: Raster, other: Raster, ratio: float) -> InputError:
    return InputError(
        "Differences of height in '{name}' are {ratio:.4g} times those in '{other}', so their "
        "units differ. `height_unit` applies to both: convert one with the raster calculator, or "
        "leave '{other}' out.",
        name=surface.name,
        other=other.name,
        ratio=ratio,
    )


def _holds_objects(top: np.ndarray, ground: np.ndarray, spacing: float) -> bool:
    """Tell whether the DTM has the DSM's objects: it is a DSM or an nDSM, or they are swapped."""
    above = top - ground
    over, under = share(above > WALL, above), share(above < -WALL, above)
    walls, objects = wall_share(ground), object_share(ground, spacing)
    if max(walls, objects) < FEW_OBJECTS or walls < 0.5 * wall_share(top):
        return False
    if share(above == 0, above) > 0.999 or under > 0.02 + 10 * over:
        return True
    # Crags are free-standing too, but they do not rise from gentle ground.
    side = max(2, round(BLOCK / 2 / spacing))
    lows = window_extreme(surround(ground, side // 2, np.nan), side, np.fmin)[:, ::side, ::side]
    slopes = steps(lows) / (side * spacing)
    if objects < FEW_OBJECTS or share(slopes < 0.1, slopes) < 0.4:
        return False
    return over < 3 * under or object_share(above, spacing) < 0.1 * objects


def _ground_is_off(above: np.ndarray, spacing: float, surface: Raster) -> bool:
    """Tell whether the ground in these heights above ground lies under or over zero."""
    floors = block_floors(above, spacing)
    if np.isnan(floors).all():
        return False
    offset = np.nanmedian(floors)
    # Tides and pits part the DSM from the DTM too, but nothing stands on them.
    is_built = built_blocks(above, spacing)
    judged = is_built if is_built.any() else ~np.isnan(floors)
    if offset < -CONTACT:
        # A coarse DTM in the mountains errs both ways, and most often by little.
        at_zero = share(np.abs(above) < CONTACT / 2, above)
        is_shifted = share(np.abs(above - offset) < CONTACT / 2, above) > at_zero
        is_buried = share(above < -CONTACT, above) > 0.7
        return (is_shifted or is_buried) and bool(np.mean(floors[judged] < -CONTACT) > 0.7)
    # A small offset must not be hidden by water that lies a little under the DTM.
    on_ground = np.abs(above) < min(CONTACT, max(CONTACT / 2, offset / 4))
    grounded = block_cells(on_ground, spacing).max(axis=1)
    if offset < CONTACT or (share(on_ground, above) > 0.01 and grounded[judged].mean() > 0.1):
        return False
    extent = max(surface.grid.window.shape) * surface.grid.cell_size
    return not _may_hide_ground(above, floors, spacing, extent)


def _is_lifted_or_sunk(floors: np.ndarray) -> bool:
    """Tell whether many floors of a patch lie at one height off zero, as a hall's roof does too."""
    off = floors[np.abs(floors) > CONTACT]
    return off.size > 0 and share(np.abs(off - np.median(off)) < CONTACT / 2, floors) > 0.4


def _may_hide_ground(above: np.ndarray, floors: np.ndarray, spacing: float, extent: float) -> bool:
    """Tell whether heights that never reach zero may be a roof, a forest, or objects alone."""
    if extent < WIDEST_BUILDING and share(built_blocks(above, spacing), floors) < 0.25:
        return bool(np.nanmin(floors) < TALLEST_TREE)
    if np.nanmin(floors) > HIGHEST_CANOPY:
        return False
    if _is_objects_alone(above, spacing):
        return True
    has_roofs = share(planar_cells(above), above) > 0.2 and wall_share(above) > 0.01
    return not has_roofs and share(level_cells(local_mean(above, 1), spacing), above) < 0.1


def _is_objects_alone(above: np.ndarray, spacing: float) -> bool:
    """Tell whether the ground was made nodata, so that few blocks are whole and some are low."""
    floors = block_floors(above, spacing)
    is_whole = np.isfinite(block_cells(above, spacing)).mean(axis=1) > 0.9
    return share(is_whole, floors) < 0.4 and bool(0 < np.nanmin(floors) < 4 * WALL)


def _ground_wanders(above: np.ndarray, spacing: float) -> bool:
    """Tell whether streets and yards keep near zero but not at it, as in a DSM of low land."""
    # Only the ground beside houses and trees counts, since fields carry crops.
    is_built = built_blocks(above, spacing)
    low = np.where(level_cells(above, spacing) & (np.abs(above) < WALL), above, np.nan)
    blocks = block_cells(low, spacing)
    blocks = blocks[is_built & (np.isfinite(blocks).mean(axis=1) > 0.05)]
    if len(blocks) < max(10, 0.05 * is_built.sum()) or _is_objects_alone(above, spacing):
        return False
    grounds = np.nanmedian(blocks, axis=1)
    lower, middle, upper = np.percentile(grounds, [10, 50, 90])
    # An nDSM from photographs can be a metre off, and is most often cut at zero.
    if np.nanmin(above) == 0:
        return middle > 1.5
    return np.mean(np.abs(grounds) < 0.25) < 0.6 and (upper - lower > 0.4 or abs(middle) > CONTACT)
