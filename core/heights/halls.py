"""Tell the roofs of halls from terraces, benches and plateaus, whatever their width.

Walls fall away from both. But those of a hall enclose it, and are straight with corners between.
"""

import numpy as np
import scipy

from ..ops.filters import dilated, local_extreme
from .floors import Floors
from .rims import Rim, Runs

TIERS = 5  # how often the highest floors are lifted off, to see what encloses those below them
ENCLOSED = 0.05  # the least share of a floor's area; a hall in a corner of the data gives 0.25
SLIVER, SMALLEST_HALL, LARGE_HALL = 400.0, 1500.0, 10_000.0  # m²
SMALLEST_LAND, LARGE_LAND = 1000.0, 5000.0  # m² of bare surface
PLATEAU = 20_000.0  # m²: a larger floor is land if its walls are crooked
TRENCH = 40.0  # m: the widest canal or cutting
RISER = 0.7  # m: the least step between terraces
SLENDER = 30  # the least that a terrace's rim, squared, is of its area; a square gives 16
BARE, CLUTTER, TALL = 0.3, 2.0, 5.0  # m above a floor
OVERHANG = 10.0  # m that crowns reach over a roof
CHORDS = (10.0, 30.0)  # m: the shortest and longest that tell the direction of a wall
SECTOR = 7  # degrees within which chords have one direction
CORNERED, STRAIGHT, VERY_STRAIGHT = 0.03, 0.3, 0.5  # shares of chords; a circle has 0.04 each way


def halls_and_land(lowest: np.ndarray, cell_size: float) -> tuple[np.ndarray, np.ndarray]:
    """Mark the cells that are surely on the roof of a hall, and those that are surely land.

    `lowest` is a coarse grid of heights in metres, with NaN for nodata. Small and rough things are
    neither, and nor are the few cells of a roof beside its walls.
    """
    floors = Floors.of(lowest, cell_size)
    above = lowest - floors.level
    area, bare = floors.area_of(floors.numbers > 0), floors.area_of(above < BARE)
    runs = Runs.of(floors)
    rim = Rim.of(runs, area > 0)
    is_raised = _are_raised(runs, rim, area)
    is_terrace = _are_terraces(rim, area, is_raised)

    is_walled = (
        _are_walled(rim, area, is_raised) & (bare > area / 10) & ~_are_settled(floors, above)
    )
    is_hall = _are_straight(rim, above, is_walled, np.where(is_terrace, VERY_STRAIGHT, STRAIGHT))
    is_plateau = is_walled & ~is_hall & (area > PLATEAU)
    # A tank or an arena is round, so a smaller floor need only be seen to end all around.
    is_hall |= is_walled & ~is_plateau & ~is_terrace & (rim.seen > 0.9) & (bare > area / 2)
    is_raised &= ~_are_cut_off(runs, rim, area, is_raised)
    is_hall &= is_raised

    is_land = ((~is_raised | is_plateau) & (bare > SMALLEST_LAND)) | (is_terrace & ~is_hall)
    is_land &= (bare > area / 2) | (bare > LARGE_LAND)
    land = is_land[floors.numbers] & (above < BARE)
    # The brink and the face of a cliff belong to no floor.
    brink = local_extreme(np.where(land, lowest, np.nan), 2, np.fmax)
    land |= (floors.numbers == 0) & (above < BARE) & (lowest < brink + BARE)
    return is_hall[floors.numbers], land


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
    ends = (rim.drop > RISER) & (rim.crest < CLUTTER)
    ends |= is_walled[rim.beyond] | (rim.rises & is_raised[rim.beyond])
    return is_walled & (rim.mean(ends, area[rim.beyond] > SLIVER) > 0.7)


def _are_settled(floors: Floors, above: np.ndarray) -> np.ndarray:
    """Tell on which floors houses or trees stand, as they do on an island between quays."""
    inner = ~dilated(floors.numbers == 0, round(OVERHANG / floors.cell_size))
    return floors.area_of(inner & (above > TALL)) > 0.06 * floors.area_of(inner)


def _are_cut_off(runs: Runs, rim: Rim, area: np.ndarray, is_raised: np.ndarray) -> np.ndarray:
    """Tell which floors only canals or cuttings part from land that is as high."""
    is_trench = (rim.share(rim.rises) > 0.5) & (2 * area < TRENCH * rim.length)
    across = Rim.of(runs, (area > 0) & ~is_trench)
    return across.share((np.abs(across.drop) < 1) & ~is_raised[across.beyond]) > 0.5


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
