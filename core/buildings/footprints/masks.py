"""Footprints from any mask of buildings."""

from functools import partial
from pathlib import Path

import numpy as np

from ...engine import Job
from ...errors import InputError
from ...geometry import Extent, Grid, Window
from ...heights.surfaces import ground_under
from ...raster import Raster
from ...raster.retile import retiled
from ...scene import Inputs, Scene
from .drawer import Sources
from .drawing import Drawing
from .evidence import Evidence
from .footing import estimates_ground
from .writer import FootprintWriter, TracedTile

TILE = 1024


def mask_to_footprints(
    mask: Raster,
    inputs: Inputs | None,
    output: Path,
    drawing: Drawing,
    job: Job,
    *,
    value: int | None = None,
    extent: Extent | None = None,
) -> int:
    """Write the footprints of the cells of `value`, and give their number.

    Without a value, the raster must hold only 0 and 1. Any `inputs` give the heights.
    """
    reading, surveying, tracing, finishing = job.stages(
        {"Reading": 1, "Finding the ground": 5, "Finding buildings": 7, "Drawing footprints": 7}
    )
    grid = mask.grid.upright()
    region = grid.window_of(extent)
    mask = retiled(mask.single_band(), grid, region, reading)
    scene = inputs.surveyed(grid, region, surveying) if inputs else None
    sources = Sources(
        is_mask=True, estimated_ground=estimates_ground(inputs.heights if inputs else None)
    )
    writer = FootprintWriter(output, grid, region, drawing, sources, job)
    tiles = region.tiles(job.tile_side(TILE))
    for traced in tracing.map(partial(_traced, mask, value, scene, grid), tiles, 2**27):
        writer.add(traced)
    writer.finish(finishing)
    return writer.count


def _traced(
    mask: Raster, value: int | None, scene: Scene | None, grid: Grid, tile: Window
) -> TracedTile:
    """Read a tile of the mask, and the heights under it."""
    codes = mask.read(grid, tile, codes=True)[0]
    found = codes == (1 if value is None else value)
    if value is None and (others := codes[~(found | (codes == 0) | np.isnan(codes))]).size:
        raise InputError(
            "'{name}' holds {found:g}, so it is no mask of 0 and 1. Set the buildings' `value`.",
            name=mask.name,
            found=others[0],
        )
    probability = np.where(np.isnan(codes), np.float32(np.nan), found)
    above = ground = None
    if scene:
        layers = scene.read(tile)
        above = layers.above_ground
        ground = ground_under(layers.surface, above, scene.heights)
    return TracedTile.of(found, Evidence(tile, probability, None, above, ground), grid.cell_size)
