"""Training examples. Each is written as a GeoTIFF and read as a user's DSM would be."""

from pathlib import Path

import numpy as np

from ...core.engine import Job, start_job
from ...core.geometry import Grid, Window
from ...core.heights import Heights
from ...core.legend import BUILDING_MASK
from ...core.raster import Raster, RasterWriter
from ...core.scene import Inputs
from ...core.synthetic.plan import generate_town
from ...core.synthetic.sensors import UNKNOWN, Survey, random_survey
from ...core.synthetic.site import STEP, Site, blurred, smooth_noise
from ...models.buildings.fcn import network_recipe
from ...models.networks.task import UNLABELLED
from .real import real_survey

RECIPE = network_recipe("compact", 0.5, BUILDING_MASK)
CHIP = 512
SIDE = CHIP * RECIPE.cell_size
SOURCES = {"generated": 0.78, "delft": 0.12, "montpellier": 0.06, "la_rochelle": 0.04}


def example(data: Path, seed: int, *, generated: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """The features and labels of one chip."""
    rng = np.random.default_rng(seed)
    source = "generated" if generated else rng.choice(list(SOURCES), p=list(SOURCES.values()))
    ground = None
    if source == "generated":
        site = generate_town(SIDE, rng)
        if rng.random() < 0.25:
            _lower(site, rng.uniform(0.6, 0.9))
        survey, ground = random_survey(site), site.ground
    else:
        survey = real_survey(data, source, SIDE, rng)
    surface = _spoiled(survey, rng) if source == "generated" else survey.surface

    with start_job(threads=1) as job:
        dsm = _saved(surface, survey.cell_size, job)
        heights = Heights(dsm)
        if ground is not None and rng.random() < 0.35:
            if rng.random() < 0.4:
                # Estimates ride up on crops and low roofs, so the network must not lean on them.
                error = smooth_noise(rng, len(ground), rng.uniform(10, 50) / STEP)
                covered = blurred(np.maximum(site.hard_surface, site.foliage) - ground, 3)
                ground = ground + np.minimum(covered, (error + 0.5).clip(0) * rng.uniform(1, 4))
            heights = Heights(dsm, _saved(ground, STEP, job))
            if heights.terrain and rng.random() < 0.4:
                above = surface - heights.terrain.read(dsm.grid, dsm.grid.window)[0]
                heights = Heights(
                    _saved(above.clip(0), survey.cell_size, job), is_above_ground=True
                )
        grid, window = dsm.grid.with_cell_size(RECIPE.cell_size), Window(0, 0, CHIP, CHIP)
        features, layers = RECIPE.compute(Inputs.of(heights).surveyed(grid, window, job), window)
        truth = np.where(survey.roofs == UNKNOWN, np.nan, survey.roofs)
        roofs = _saved(truth, survey.cell_size, job).read(grid, window)[0]
    labels = np.where(layers.valid & ~np.isnan(roofs), roofs >= 0.5, UNLABELLED)
    return features.astype(np.float16), labels.astype(np.int16)


def _lower(site: Site, share: float) -> None:
    """Make everything on the ground lower, as in the many towns of single-storey houses."""
    for layer in (site.ground, site.solid, site.foliage):
        layer *= share


def _saved(values: np.ndarray, cell_size: float, job: Job) -> Raster:
    grid = Grid((1000, cell_size, 0, 1000, 0, -cell_size), *values.shape[::-1])
    writer = RasterWriter(job.scratch_path(".tif"), grid, grid.window, job, scratch=True)
    writer.write(grid.window, values)
    return writer.finish()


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
