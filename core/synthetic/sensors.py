"""Survey a site as a laser scanner, a camera or a city model would, with their flaws."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..ops.gaps import bridge_gaps
from .site import STEP, Cover, Site, blurred

UNKNOWN = -1

# Red, green, blue and near infrared.
SPECTRA = {
    Cover.PAVED: (135, 133, 130, 110),
    Cover.BUILDING: (170, 100, 80, 125),
    Cover.TREE: (55, 95, 50, 190),
    Cover.GRASS: (110, 145, 75, 175),
    Cover.WATER: (45, 70, 95, 25),
}


@dataclass(frozen=True)
class Survey:
    """A DSM with NaN for nodata, and its truth: 1 roof, 0 none, or `UNKNOWN`.

    A roof under a tree is unknown, unless there are `returns` as in `Heights`, which can see it.
    """

    cell_size: float
    surface: np.ndarray
    roofs: np.ndarray
    returns: np.ndarray | None = None


@dataclass(frozen=True)
class Scan:
    """The returns of a laser scan."""

    points: np.ndarray  # (3, returns)
    roofs: np.ndarray  # the truth of each, as in `Survey`
    is_last: np.ndarray  # of its pulse

    def __getitem__(self, chosen: np.ndarray) -> "Scan":
        return Scan(self.points[:, chosen], self.roofs[chosen], self.is_last[chosen])

    def in_cells(self, cell_size: float, side: int) -> tuple["Scan", np.ndarray]:
        """Give the returns that lie on a square of so many cells, and the cell of each."""
        columns, rows = (self.points[:2] // cell_size).astype(int)
        kept = (columns >= 0) & (columns < side) & (rows >= 0) & (rows < side)
        return self[kept], rows[kept] * side + columns[kept]


def _roofs(site: Site) -> np.ndarray:
    built = site.cover == Cover.BUILDING
    return np.where(built & (site.foliage > site.solid), UNKNOWN, built).astype(np.int8)


def highest_points(scan: Scan, cell_size: float, side: int, reach: int) -> Survey:
    """Grid a scan by its highest points. Empty cells within `reach` take after the nearest."""
    scan, cells = scan.in_cells(cell_size, side)
    heights = scan.points[2].astype(np.float32)
    surface = np.full((side, side), -np.inf, np.float32)
    np.maximum.at(surface.ravel(), cells, heights)
    truth = np.full((side, side), UNKNOWN, np.int8)
    highest = heights == surface.ravel()[cells]
    truth.ravel()[cells[highest]] = scan.roofs[highest]
    distance, nearest = ndimage.distance_transform_edt(np.isinf(surface), return_indices=True)
    surface = np.where(distance <= reach, surface[tuple(nearest)], np.float32(np.nan))
    return Survey(cell_size, surface, truth[tuple(nearest)])


def with_returns(survey: Survey, scan: Scan) -> Survey:
    """Add what the returns of a survey's scan tell, and the roofs that they hit under trees."""
    side = len(survey.surface)
    scan, cells = scan.in_cells(survey.cell_size, side)
    last = np.full(side**2, np.nan, np.float32)
    np.fmin.at(last, cells[scan.is_last], scan.points[2, scan.is_last].astype(np.float32))
    every, passing, on_roof, on_other = (
        np.bincount(cells, chosen, side**2).reshape(side, side)
        for chosen in (None, ~scan.is_last, scan.roofs == 1, scan.is_last & (scan.roofs == 0))
    )
    # A cell between hits on a roof may be roof too, though a crown stopped every pulse in it.
    among_roofs = ndimage.binary_closing((on_roof > 0) | (survey.roofs == 1), np.ones((3, 3)))
    roofs = np.where(among_roofs & (survey.roofs == 0) & (passing > 0), UNKNOWN, survey.roofs)
    roofs[on_roof > on_other] = 1
    with np.errstate(invalid="ignore"):
        returns = np.stack([last.reshape(side, side), passing / every]).astype(np.float32)
    return Survey(survey.cell_size, survey.surface, roofs, returns)


def pulses(site: Site, density: float) -> Scan:
    """Scan a site with `density` pulses per m².

    Pulses pass into or through foliage, split at eaves, and return seldom from water.
    """
    rng, count = site.rng, int(site.side * density**0.5)
    positions = np.indices((count, count), np.float32).reshape(2, -1) + 0.5
    positions += rng.standard_normal(positions.shape, np.float32) * site.log_between(0.15, 1.5)
    positions = (positions * (site.side / count)) % site.side
    columns, rows = np.minimum((positions / STEP).astype(int), site.samples - 1)
    at = rows * site.samples + columns

    surface = site.hard_surface
    hard, leaves, cover = surface.take(at), site.foliage.take(at), site.cover.take(at)
    leaves -= rng.standard_exponential(len(at), np.float32) * site.log_between(0.04, 1.6)
    clumps = 1 + 0.6 * site.grain[2.0].take(at)
    # Clipped hedges, shrubs and evergreens stop a pulse as a roof does.
    is_dense = (leaves - hard < site.between(0, 6)) | (site.noise(12).take(at) > site.between(0, 2))
    clumps *= np.where(is_dense, site.log_between(0.01, 1), 1)
    in_leaves = (leaves > hard) & (rng.random(len(at)) > site.log_between(0.01, 0.65) * clumps)
    heights = np.where(in_leaves, leaves, hard)
    roofs = np.where(in_leaves, _roofs(site).take(at), cover == Cover.BUILDING)
    is_water = (cover == Cover.WATER) & (hard <= site.ground.take(at))
    returned = in_leaves | ~is_water | (rng.random(len(at)) < site.between(-1, 0.6))

    # What is left of a pulse goes on down through a crown, or past an edge.
    beside = (at + rng.choice([-1, 1, -site.samples, site.samples], len(at))) % surface.size
    below = np.where(in_leaves, at, beside)
    drop = heights - surface.take(below)
    going_on = np.where(in_leaves, site.log_between(0.15, 1) * clumps, site.between(0.1, 0.8))
    passes = (drop > site.between(0.8, 2.5)) & (rng.random(len(at)) < going_on) & returned
    is_caught = (in_leaves & (rng.random(len(at)) < site.between(0.05, 0.6)))[passes]
    drop = drop[passes] * np.where(is_caught, rng.uniform(0.2, 0.9, len(is_caught)), 1)
    built = site.cover.take(below[passes]) == Cover.BUILDING
    first = np.vstack([positions, heights])[:, returned]
    second = np.vstack([positions[:, passes], heights[passes] - drop])
    points = np.hstack([first, second], dtype=np.float32)
    points[2] += rng.standard_normal(points.shape[1], np.float32) * site.log_between(0.008, 0.07)
    roofs = np.append(roofs[returned], np.where(is_caught & built, UNKNOWN, built))
    return Scan(points, roofs, np.append(~passes[returned], np.ones(len(built), bool)))


def laser_scan(site: Site, cell_size: float) -> Survey:
    """Survey a site by laser. Cells that no pulse hits are filled in one of three ways."""
    density = min(16, site.log_between(0.5, 7) / cell_size**2)
    scan, cells = pulses(site, density), int(site.side / cell_size)
    keeps_returns = cell_size >= 0.5 and site.chance(0.55)
    filling = site.one_of({"nearest": 3, "linear": 2, "none": density * cell_size**2 > 1.5})
    reach = 0 if filling == "none" else int(2 / (cell_size * density**0.5)) + 2
    survey = highest_points(scan, cell_size, cells, reach)
    if filling == "linear" or keeps_returns:
        hit = highest_points(scan, cell_size, cells, 0).surface
        bridged = bridge_gaps(hit, np.isnan(hit) & ~np.isnan(survey.surface), extend=True)
        survey = Survey(cell_size, bridged, survey.roofs)
    return with_returns(survey, scan) if keeps_returns else survey


def image_matching(site: Site, cell_size: float) -> Survey:
    """Survey a site by camera, which bridges narrow gaps, frays edges and guesses at water."""
    surface = np.maximum(site.hard_surface, site.foliage)
    if site.chance(0.65):
        # Leaves match poorly, so crowns come out smooth while keeping their edges.
        leafy, softness = site.foliage > site.hard_surface, site.log_between(0.3, 1.4)
        share = np.maximum(blurred(leafy.astype(np.float32), softness), 1e-6)
        surface = np.where(leafy, blurred(surface * leafy, softness) / share, surface)
    coarseness = site.log_between(0.1, 0.9) * max(1, cell_size)
    gap = 1 + 2 * round(site.between(0, 1.5) * coarseness / STEP)
    occluded = site.noise(4) > site.between(-1.5, 1)
    surface = np.where(occluded, ndimage.grey_closing(surface, gap), surface)
    fraying = coarseness * site.between(0.05, 0.45) / STEP
    shifts = fraying * np.array([site.noise(site.log_between(0.5, 2)) for _ in range(2)])
    sources = np.indices(surface.shape) + shifts.round().astype(int)
    surface = surface[tuple(sources.clip(0, site.samples - 1))]
    soft = blurred(surface, coarseness * site.between(0.3, 1))
    ramps = np.clip(site.noise(8) + site.between(-1.5, 0.8), 0, 1)
    soft += ramps * (np.maximum(blurred(surface, 1.6 * coarseness), soft) - soft)
    patchiness = np.exp(site.between(0, 0.6) * site.noise(20)) + 6 * (site.cover == Cover.WATER)
    for size in (max(coarseness, site.between(0.3, 1)), site.between(1.5, 5)):
        soft += site.noise(size) * patchiness * site.log_between(0.012, 0.2) * coarseness**0.4
    return _sampled(soft, _roofs(site), cell_size)


def city_model(site: Site, cell_size: float) -> Survey:
    """Rasterise exact roofs over a terrain model, with trees from a canopy model."""
    built = site.cover == Cover.BUILDING
    trees = ndimage.grey_dilation(site.foliage, site.one_of({1: 1, 3: 1}))
    crowns = np.maximum(site.ground, trees)
    crowns = np.where(trees > site.ground + 2, blurred(crowns, site.between(0, 0.7)), site.ground)
    return _sampled(np.where(built, site.hard_surface, crowns), built.astype(np.int8), cell_size)


def _sampled(surface: np.ndarray, roofs: np.ndarray, cell_size: float) -> Survey:
    """Take a site's samples at the centres of cells of this size."""
    cells = int(len(surface) * STEP / cell_size)
    centres = ((np.arange(cells) + 0.5) * cell_size / STEP).astype(int)
    at = np.ix_(centres, centres)
    return Survey(cell_size, surface[at].astype(np.float32), roofs[at])


def random_survey(site: Site) -> Survey:
    """Survey a site with any sensor, at any of the usual cell sizes."""
    cell_size = site.one_of({0.25: 1.5, site.between(0.3, 0.9): 2, 0.5: 3, 1.0: 3, 2.0: 0.8})
    sensor = site.one_of({laser_scan: 5.2, image_matching: 4, city_model: 0.8})
    return sensor(site, cell_size)


def visible_cover(site: Site) -> np.ndarray:
    """Give the land cover that is seen from above, where trees hide what is under them."""
    return np.where(site.foliage > site.hard_surface, Cover.TREE, site.cover)


def orthophoto(site: Site, step: int) -> np.ndarray:
    """Give shaded and noisy bytes of the `SPECTRA` at every `step` samples: (4, rows, columns)."""
    cells = np.s_[::step, ::step]
    down, across = np.gradient(np.maximum(site.hard_surface, site.foliage)[cells], step * STEP)
    light = 1 + 0.3 * np.tanh(across + down) + 0.05 * site.grain[4.0][cells]
    spectra = np.array(list(SPECTRA.values())).T[:, visible_cover(site)[cells] - 1]
    return (spectra * light + site.rng.normal(0, 5, spectra.shape)).clip(1, 254).astype(np.uint8)
