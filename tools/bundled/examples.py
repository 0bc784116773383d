"""Training examples. Each is written as a GeoTIFF and read as a user's DSM would be."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ...core.buildings.party_walls import party_walls
from ...core.engine import Job, start_job
from ...core.geometry import Grid, Window
from ...core.heights import Heights
from ...core.legend import BUILDING_MASK
from ...core.raster import Raster
from ...core.raster.scratch_rasters import to_scratch
from ...core.scene import Inputs
from ...core.synthetic.plan import generate_town
from ...core.synthetic.sensors import UNKNOWN, Survey, random_survey
from ...core.synthetic.site import STEP, Site, blurred, smooth_noise
from ...models.buildings.fcn import network_recipe
from ...models.networks.task import UNLABELLED
from .places import SOURCES, places
from .real import real_survey

RECIPE = network_recipe("compact", 0.5, BUILDING_MASK, returns=True)
CHIP = 512
SIDE = CHIP * RECIPE.cell_size


def example(data: Path, seed: int, *, generated: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """Give the features of one chip, and its labels of roofs and of party walls."""
    rng = np.random.default_rng(seed)
    limits = np.cumsum([source.share for source in SOURCES])
    position = len(SOURCES) if generated else np.searchsorted(limits, rng.random())
    if position < len(SOURCES):
        choices = places(data, SOURCES[position])
        survey, numbers = real_survey(choices[rng.integers(len(choices))], SIDE, rng)
        terrain = None
    else:
        site = generate_town(SIDE, rng)
        if rng.random() < 0.25:
            _lower(site, rng.uniform(0.6, 0.9))
        survey, numbers = random_survey(site), site.numbers
        survey = replace(survey, surface=_spoiled(survey, rng))
        terrain = _terrain(site) if rng.random() < 0.45 else None

    with start_job(threads=1) as job:
        heights = _heights(survey, terrain, rng, job)
        grid = heights.surface.grid.with_cell_size(RECIPE.cell_size)
        window = Window(0, 0, CHIP, CHIP)
        features, layers = RECIPE.compute(Inputs.of(heights).surveyed(grid, window, job), window)
        truth = np.where(survey.roofs == UNKNOWN, np.nan, survey.roofs)
        roofs = _saved(truth, survey.cell_size, job).read(grid, window)[0]
    # Four samples meet at a cell's centre. Chips are mirrored, so the choice of one has no bias.
    numbers = numbers[::2, ::2]
    classes = np.where(np.isnan(roofs), UNLABELLED, roofs >= 0.5)
    labels = np.where(layers.valid, [classes, party_walls(numbers, RECIPE.cell_size)], UNLABELLED)
    return features.astype(np.float16), labels.astype(np.int8)


def _terrain(site: Site) -> np.ndarray:
    """Give a site's DTM. Some ride up on crops and low roofs, so that no network leans on them."""
    if site.chance(0.75):
        return site.ground
    error = (site.noise(site.between(10, 50)) + 0.5).clip(0) * site.between(1, 4)
    covered = blurred(np.maximum(site.hard_surface, site.foliage) - site.ground, 3)
    return site.ground + np.minimum(covered, error)


def _heights(
    survey: Survey, terrain: np.ndarray | None, rng: np.random.Generator, job: Job
) -> Heights:
    """Write a survey as a user would give it: as a DSM, with any DTM, or as an nDSM."""
    dsm = _saved(survey.surface, survey.cell_size, job)
    dtm = None if terrain is None else _saved(terrain, STEP, job)
    if survey.returns is not None:
        return Heights(dsm, dtm, returns=_saved(survey.returns, survey.cell_size, job))
    if dtm and rng.random() < 0.3:
        above = survey.surface - dtm.read(dsm.grid, dsm.grid.window)[0]
        return Heights(_saved(above.clip(0), survey.cell_size, job), is_above_ground=True)
    return Heights(dsm, dtm)


def _lower(site: Site, share: float) -> None:
    """Make everything on the ground lower, as in the many towns of single-storey houses."""
    for layer in (site.ground, site.solid, site.foliage):
        layer *= share


def _saved(values: np.ndarray, cell_size: float, job: Job) -> Raster:
    """Write a square of cells, or several bands of one, to the scratch folder."""
    side = values.shape[-1]
    grid, bands = (
        Grid((1000, cell_size, 0, 1000, 0, -cell_size), side, side),
        values.size // side**2,
    )
    return to_scratch(lambda _: values, grid, [grid.window], job, bands)


def _spoiled(survey: Survey, rng: np.random.Generator) -> np.ndarray:
    """Rounded heights, spikes, holes, and the edges of a survey."""
    surface, cells = survey.surface.copy(), len(survey.surface)
    if rng.random() < 0.12:
        step = rng.choice([0.1, 0.1, 0.2, 0.25, 0.5, 1.0])
        surface = (surface / step).round() * step
    if rng.random() < 0.1:
        surface += (rng.random(surface.shape) < 2e-4) * rng.normal(0, 8, surface.shape)
    for size, share in ((1.5, 0.25), (15, 0.15)):
        if rng.random() < share:
            surface[smooth_noise(rng, cells, size / survey.cell_size) > rng.uniform(1.5, 3)] = (
                np.nan
            )
    if rng.random() < 0.4:
        rows, columns = np.indices(surface.shape) - rng.uniform(0.3, 0.7, (2, 1, 1)) * cells
        angle = rng.uniform(0, 2 * np.pi) * (rng.random() < 0.5)
        u = columns * np.cos(angle) + rows * np.sin(angle)
        v = rows * np.cos(angle) - columns * np.sin(angle)
        surface[(u > 0) & (v > 0)] = np.nan
    if rng.random() < 0.1:
        # Clipped to parcels, islands or a corridor: nodata says nothing about what is beside it.
        pattern = smooth_noise(rng, cells, rng.uniform(8, 60) / survey.cell_size)
        surface[
            (np.abs(pattern) if rng.random() < 0.5 else pattern + 1) > rng.uniform(0.1, 0.8)
        ] = np.nan
    return surface.astype(np.float32)
