"""Tell the roofs of halls from terraces, benches and plateaus, whatever their width.

Walls fall away from both. But those of a hall enclose it, and are straight with corners between.
"""

from typing import NamedTuple

import numpy as np
import scipy

from ..ops.filters import dilated, local_extreme
from .floors import Floors
from .rims import LOWEST_WALL, Rim, Runs

TIERS = 5  # how often the highest floors are lifted off, to see what encloses those below them
ENCLOSED, CORNER = 0.05, 0.15  # shares of a floor's area; a hall in a corner of the data has 0.25
SLIVER, SMALLEST_HALL, SMALL_HALL, LARGE_HALL = 400.0, 1500.0, 5000.0, 10_000.0  # m²
SMALLEST_LAND, LARGE_LAND = 1000.0, 5000.0  # m² of bare surface
PLATEAU = 20_000.0  # m²: a larger floor is land if its walls are crooked
CRISP = 0.55  # the share of a wall's height that it falls from one cell to the next
RING = 0.85  # the share of its rim where the blurred walls of a hall fall away
WALKABLE = 0.35  # m per m
TRENCH = 40.0  # m: the widest canal or cutting
WHOLE = 0.9  # the share of its outline that is seen of a floor which the data's edge does not cut
RISER = 0.7  # m: the least step between terraces
SLENDER = 30  # the least that a terrace's rim, squared, is of its area; a square gives 16
BARE, CLUTTER, TALL = 0.3, 2.0, 5.0  # m above a floor
OVERHANG = 10.0  # m that crowns reach over a roof
CHORDS = (10.0, 30.0)  # m: the shortest and longest that tell the direction of a wall
SECTOR = 7  # degrees within which chords have one direction
CORNERED, STRAIGHT, VERY_STRAIGHT = 0.03, 0.3, 0.5  # shares of chords; a circle has 0.04 each way


class Verdict(NamedTuple):
    """These masks tell what floors are. The few cells of a roof beside its walls are in none."""

    halls: np.ndarray  # surely the roof of a large building
    land: np.ndarray  # surely bare ground
    cornered: np.ndarray  # of any size and no land, with walls that fall away on two sides or more


def judge_floors(lowest: np.ndarray, cell_size: float) -> Verdict:
    """Tell halls from land in a coarse grid of heights in metres, with NaN for nodata."""
    floors = Floors.of(lowest, cell_size)
    above = lowest - floors.level
    area, bare = floors.area_of(floors.numbers > 0), floors.area_of(above < BARE)
    runs = Runs.of(floors)
    rim = Rim.of(runs, area > 0)
    is_raised = _are_raised(runs, rim, area)
    is_terrace = _are_terraces(rim, area, is_raised)

    is_whole, is_bare = rim.seen > WHOLE, bare > area / 2
    # A small floor that the data's edge cuts may well be a terrace behind retaining walls.
    is_doubtful = ~is_whole & (area < LARGE_HALL)
    may_be_roof = is_raised & ~_are_settled(floors, above, is_doubtful)
    may_be_roof &= ~(is_doubtful & _are_reached(rim, is_raised))
    is_walled = may_be_roof & (bare > area / 10) & _are_walled(rim, area, is_raised)
    # Where the outline says little, only a crisp wall tells a roof from a spur between steep banks.
    is_crisp = _are_crisp(rim)
    is_cornered = may_be_roof & is_crisp & ~is_terrace
    is_cornered &= rim.enclosed_area(rim.falls) > CORNER * area
    least_straight = np.where(is_terrace, VERY_STRAIGHT, STRAIGHT)
    is_straight = _are_straight(rim, above, is_walled, least_straight)
    is_plateau = is_walled & ~is_straight & (area > PLATEAU)

    is_ringed = rim.mean(rim.falls, area[rim.beyond] > SLIVER) > RING
    is_hall = is_walled & is_straight & (is_crisp | (is_ringed & (is_whole | (area > SMALL_HALL))))
    is_hall |= is_walled & ~is_plateau & is_cornered & is_whole & is_bare  # a tank or an arena
    # Beyond the data, land may go on across a trench. So some wall must fall to wider ground.
    across = _past_trenches(runs, rim, area)
    is_hall &= is_whole | (across.fallen > rim.fallen / 4)
    is_cut_off = _are_cut_off(across, is_hall)
    is_hall &= ~is_cut_off
    leans_on_hall = rim.share(rim.rises & is_hall[rim.beyond]) > 0.2
    is_hall |= leans_on_hall & is_cornered & is_bare & ~is_cut_off  # an annex of any size

    is_land = (~is_raised | is_cut_off | is_plateau) & (bare > SMALLEST_LAND)
    is_land = (is_land | (is_terrace & ~is_hall)) & (is_bare | (bare > LARGE_LAND))
    land = is_land[floors.numbers] & (above < BARE)
    # The brink and the face of a cliff belong to no floor.
    brink = local_extreme(np.where(land, lowest, np.nan), 2, np.fmax)
    land |= (floors.numbers == 0) & (above < BARE) & (lowest < brink + BARE)
    is_cornered &= ~is_land & (rim.share(_open_walls(rim)) > 0.6)
    return Verdict(is_hall[floors.numbers], land, is_cornered[floors.numbers])


def _are_raised(runs: Runs, rim: Rim, area: np.ndarray) -> np.ndarray:
    """Tell which floors have walls that fall away around them.

    An annex leans on a higher roof, so it is judged by what lies beyond that.
    """
    is_raised = np.zeros(len(area), bool)
    for tier in range(TIERS):
        if tier > 0:
            rim = Rim.of(runs, (area > 0) & ~is_raised)
        enclosed = rim.enclosed_area(rim.falls) > ENCLOSED * area
        enclosed &= (rim.share(rim.falls) > 0.3) & (rim.share(rim.rises) < 0.35)
        if not enclosed.any():
            break
        is_raised |= enclosed
    return is_raised


def _open_walls(rim: Rim) -> np.ndarray:
    """Mark where a wall falls away from the floor itself, and not behind something higher."""
    return rim.falls & (rim.crest < CLUTTER)


def _are_walled(rim: Rim, area: np.ndarray, is_raised: np.ndarray) -> np.ndarray:
    """Tell which raised floors end nearly everywhere at a wall of their own, or at another roof.

    A square or a field on a hilltop is raised too, but lies behind houses or woods.
    """
    is_open = rim.share(_open_walls(rim)) > np.where(area > LARGE_HALL, 0.2, 0.5)
    is_walled = is_raised & is_open & (area > SMALLEST_HALL)
    # Shaving lowers the upper edge of a sloping roof, so a small drop counts too.
    ends = rim.is_sheer & (rim.drop > RISER) & (rim.crest < CLUTTER)
    ends |= is_walled[rim.beyond] | (rim.rises & is_raised[rim.beyond])
    return is_walled & (
        rim.mean(ends, area[rim.beyond] > SLIVER) > np.where(rim.seen > WHOLE, 0.7, 0.8)
    )


def _are_crisp(rim: Rim) -> np.ndarray:
    """Tell whose walls mostly fall within a cell or two, as in a laser scan."""
    step = rim.steepest * rim.cell_size
    return rim.mean((step > CRISP * rim.drop) & (step > LOWEST_WALL * 1.2), rim.falls) > 0.5


def _are_settled(floors: Floors, above: np.ndarray, is_doubtful: np.ndarray) -> np.ndarray:
    """Tell on which floors houses or trees stand, as they do on a terrace or between quays.

    On a doubtful floor, a few low things with sheer sides are enough. Ridges are not sheer.
    """
    inner = ~dilated(floors.numbers == 0, round(OVERHANG / floors.cell_size))
    sheer = (above > CLUTTER) & dilated(above < RISER, 1)
    area, tall, sheer = (floors.area_of(inner & which) for which in (inner, above > TALL, sheer))
    return (tall > 0.06 * area) | (is_doubtful & (sheer > 0.01 * area))


def _are_reached(rim: Rim, is_raised: np.ndarray) -> np.ndarray:
    """Tell onto which floors one can walk from one that is not raised, as by a road or a bank."""
    return rim.share((rim.steepest < WALKABLE) & ~is_raised[rim.beyond]) > 0


def _past_trenches(runs: Runs, rim: Rim, area: np.ndarray) -> Rim:
    """Give the rim as it is if canals, cuttings and alleys are looked across."""
    is_trench = (rim.share(rim.rises) > 0.5) & (2 * area < TRENCH * rim.length)
    return Rim.of(runs, (area > 0) & ~is_trench)


def _are_cut_off(across: Rim, is_hall: np.ndarray) -> np.ndarray:
    """Tell which seeming halls only trenches part from land that is as high."""
    is_cut_off = np.zeros(len(is_hall), bool)
    for _ in range(2):
        to_land = (is_cut_off | ~is_hall)[across.beyond]
        is_cut_off = is_hall & (across.share(to_land & (np.abs(across.drop) < 1.2)) > 0.45)
    return is_cut_off


def _are_terraces(rim: Rim, area: np.ndarray, is_raised: np.ndarray) -> np.ndarray:
    """Tell which floors belong to a flight of three or more long treads, or end one at the top."""
    down, up = rim.drop > RISER, rim.drop < -RISER
    is_tread = (rim.share(down) > 0.2) & (rim.share(up) > 0.2) & (rim.length**2 > SLENDER * area)
    to_tread = is_tread[rim.beyond]
    in_flight = is_tread & (rim.share(to_tread & down) > 0.15) & (rim.share(to_tread & up) > 0.15)
    for _ in range(2):
        in_flight |= is_tread & (rim.share(in_flight[rim.beyond] & (down | up)) > 0.15)
    # A building on a tread is told from the top of the flight by a step unlike those below it.
    riser = rim.mean(rim.drop, down)
    is_last_step = down & in_flight[rim.beyond] & (rim.drop < 1.3 * riser[rim.beyond])
    return in_flight | (rim.share(is_last_step) > np.where(is_raised, 0.7, 0.4))


def _are_straight(rim: Rim, above: np.ndarray, asked: np.ndarray, least: np.ndarray) -> np.ndarray:
    """Tell which of the `asked` floors have walls that run in two directions, with a corner.

    `least` is the share of chords that each needs. Walls that trees mostly hide count as straight.
    """
    open_walls = _open_walls(rim)
    clear_walls = open_walls & (above[tuple(rim.cell)] < CLUTTER)
    is_straight = asked & (rim.share(clear_walls) < rim.share(open_walls) / 2)
    # Crowns make a wall look crooked, but the walls under gables are not clear either.
    for walls in (clear_walls, open_walls):
        places = np.flatnonzero(walls & (asked & ~is_straight)[rim.floor])
        floor, positions = rim.floor[places], rim.cell.T[places] * rim.cell_size
        for number in np.unique(floor):
            shares = _directions(positions[floor == number])
            shares = np.roll(shares, -shares.argmax())
            first, second = shares[0], shares[45:136].max()
            is_straight[number] = first + second > least[number] and second > CORNERED
    return is_straight


def _directions(positions: np.ndarray) -> np.ndarray:
    """Give the share of short chords between (n, 2) positions that run near each of 180 degrees."""
    pairs = scipy.spatial.KDTree(positions).query_pairs(CHORDS[1], output_type="ndarray")
    down, across = (positions[pairs[:, 0]] - positions[pairs[:, 1]]).T
    angles = np.arctan2(down, across)[np.hypot(down, across) > CHORDS[0]]
    counts = np.bincount(np.rint(np.degrees(angles)).astype(int) % 180, minlength=180)
    return scipy.ndimage.convolve1d(counts, np.ones(SECTOR), mode="wrap") / max(len(angles), 1)
