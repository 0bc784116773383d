"""Survey a site as a laser scanner, a camera or a city model would, with their flaws."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..ops.gaps import bridge_gaps
from .site import STEP, Cover, Site, blurred

UNKNOWN = -1


@dataclass(frozen=True)
class Survey:
    """A DSM with NaN for nodata, and its truth: 1 roof, 0 none, `UNKNOWN` under a tree."""

    cell_size: float
    surface: np.ndarray
    roofs: np.ndarray


def _roofs(site: Site) -> np.ndarray:
    built = site.cover == Cover.BUILDING
    return np.where(built & (site.foliage > site.solid), UNKNOWN, built).astype(np.int8)


def highest_points(
    points: np.ndarray, roofs: np.ndarray, cell_size: float, shape: tuple[int, int], reach: int
) -> Survey:
    """Grid (x, y, z) points by their highest. Empty cells within `reach` take after the nearest."""
    columns, rows = (points[:2] // cell_size).astype(int)
    kept = (columns >= 0) & (columns < shape[1]) & (rows >= 0) & (rows < shape[0])
    cells, heights = rows[kept] * shape[1] + columns[kept], points[2, kept].astype(np.float32)
    surface = np.full(shape, -np.inf, np.float32)
    np.maximum.at(surface.ravel(), cells, heights)
    truth = np.full(shape, UNKNOWN, np.int8)
    highest = heights == surface.ravel()[cells]
    truth.ravel()[cells[highest]] = roofs[kept][highest]
    distance, nearest = ndimage.distance_transform_edt(np.isinf(surface), return_indices=True)
    surface = np.where(distance <= reach, surface[tuple(nearest)], np.float32(np.nan))
    return Survey(cell_size, surface, truth[tuple(nearest)])


def pulses(site: Site, density: float) -> tuple[np.ndarray, np.ndarray]:
    """Give `density` points per m² as (3, points), and their truth as in `Survey`.

    Pulses pass into or through foliage, and water returns few.
    """
    rng, count = site.rng, int(site.side * density**0.5)
    positions = np.indices((count, count), np.float32).reshape(2, -1) + 0.5
    positions += rng.standard_normal(positions.shape, np.float32) * site.log_between(0.15, 1.5)
    positions = (positions * (site.side / count)) % site.side
    columns, rows = np.minimum((positions / STEP).astype(int), site.samples - 1)
    at = rows * site.samples + columns

    hard, leaves, cover = site.hard_surface.take(at), site.foliage.take(at), site.cover.take(at)
    leaves -= rng.standard_exponential(len(at), np.float32) * site.log_between(0.04, 1.6)
    clumps = 1 + 0.6 * site.grain[2.0].take(at)
    in_leaves = (leaves > hard) & (rng.random(len(at)) > site.log_between(0.01, 0.65) * clumps)
    heights = np.where(in_leaves, leaves, hard)
    heights += rng.standard_normal(len(at), np.float32) * site.log_between(0.008, 0.07)
    roofs = np.where(in_leaves, _roofs(site).take(at), cover == Cover.BUILDING)
    returned = in_leaves | (cover != Cover.WATER) | (rng.random(len(at)) < site.between(-1, 0.6))
    return np.vstack([positions, heights])[:, returned], roofs[returned]


def laser_scan(site: Site, cell_size: float) -> Survey:
    """Survey a site by laser. Cells that no pulse hits are filled in one of three ways."""
    density = min(16, site.log_between(0.5, 6) / cell_size**2)
    points, roofs = pulses(site, density)
    cells = int(site.side / cell_size)
    filling = site.one_of({"nearest": 3, "linear": 2, "none": density * cell_size**2 > 1.5})
    reach = 0 if filling == "none" else int(2 / (cell_size * density**0.5)) + 2
    survey = highest_points(points, roofs, cell_size, (cells, cells), reach)
    if filling != "linear":
        return survey
    hit = highest_points(points, roofs, cell_size, (cells, cells), 0).surface
    bridged = bridge_gaps(hit, np.isnan(hit) & ~np.isnan(survey.surface), extend=True)
    return Survey(cell_size, bridged, survey.roofs)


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
    sensor = site.one_of({laser_scan: 4.5, image_matching: 4.5, city_model: 1})
    return sensor(site, cell_size)
