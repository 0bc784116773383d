"""Building footprints from a model and its inputs."""

from functools import partial
from pathlib import Path

import numpy as np

from ...core.buildings.footprints.drawer import Sources
from ...core.buildings.footprints.drawing import Drawing
from ...core.buildings.footprints.evidence import Evidence
from ...core.buildings.footprints.footing import estimates_ground
from ...core.buildings.footprints.writer import FootprintWriter, TracedTile
from ...core.engine import Job
from ...core.errors import InputError, ParameterName
from ...core.geometry import Extent
from ...core.heights.surfaces import ground_under
from ...core.landcover.impervious import IMPERVIOUS_MASK
from ...core.legend import class_indices_in, class_key, is_mask
from ...core.scene import Inputs
from ..inference.tile import Prediction
from ..inference.tiled_run import TiledRun
from ..modelfile import Model

LOWEST_ROOF = 0.3  # m
# m by which the edges of roofs may be off, if they are found in an image
IMAGE_VAGUENESS, VAGUENESS_WITH_HEIGHTS = 1.0, 0.75


def extract_buildings(
    model: Model,
    inputs: Inputs,
    output: Path,
    job: Job,
    *,
    mask: Path | None = None,
    cityjson: Path | None = None,
    extent: Extent | None = None,
    drawing: Drawing | None = None,
    building_class: str = "",
) -> int:
    """Write the footprints to a GeoPackage, and return how many there are.

    With a model that uses no heights, the fields of heights are empty.
    """
    finding, finishing = job.stages({"Finding buildings": 5, "Drawing footprints": 1})
    run = TiledRun(model, inputs, extent, finding)
    # The writer ends a row of tiles at its last one, so that is kept even where it is empty.
    held = set(run.inputs.with_data(run.grid, run.tiles))
    run.tiles = [t for t in run.tiles if t in held or t.right == run.region.right]
    building = _building_class_indices(model, building_class)
    if cityjson and not run.inputs.heights:
        raise InputError("`cityjson` needs heights, and a model that uses them.")
    drawing = drawing or Drawing()
    if drawing.split and not model.capabilities.finds_walls:
        job.feedback.info(
            "The model '{name}' finds no party walls, so joined buildings stay one polygon unless "
            "`parcels` part them.",
            name=model.name,
        )
    trace = partial(_traced, building, run.inputs, run.grid.cell_size, drawing.split)
    vagueness = VAGUENESS_WITH_HEIGHTS if run.inputs.heights else IMAGE_VAGUENESS
    sources = Sources(
        estimated_ground=estimates_ground(run.inputs.heights),
        vagueness=vagueness if model.recipe.on_image else 0.0,
    )
    writer = FootprintWriter(
        output,
        run.grid,
        run.region,
        drawing,
        sources,
        run.job,
        mask=mask,
        cityjson=cityjson,
    )
    for _, traced in run.map(trace):
        writer.add(traced)
    writer.finish(finishing)
    return writer.count


def _building_class_indices(model: Model, named: str) -> list[int]:
    """Give the indices of the named classes, or else of those that sound like buildings."""
    classes = model.recipe.classes
    if named:
        return class_indices_in(named, classes, ParameterName("building_class"))
    if is_mask(classes) and classes != IMPERVIOUS_MASK:
        return [1]
    names = {"building", "buildings", "roof", "roofs"}
    if found := [index for index, each in enumerate(classes) if class_key(each.name) in names]:
        return found
    raise InputError(
        "Which class of the model '{name}' is buildings? Set `building_class` to one of: "
        "{classes}.",
        name=model.name,
        classes=", ".join(each.name for each in classes),
    )


def _traced(
    building: list[int], inputs: Inputs, cell_size: float, split: bool, prediction: Prediction
) -> TracedTile:
    """Find a tile's buildings, and keep what the model saw there."""
    found = np.isin(prediction.class_indices(), building)
    probability = np.where(prediction.valid, prediction.probabilities[building].sum(axis=0), np.nan)
    above = ground = None
    if heights := inputs.heights:
        above = np.where(prediction.valid, prediction.above_ground, np.nan)
        ground = ground_under(prediction.surface, above, heights)
        if (heights.is_above_ground or heights.terrain) and not inputs.patchy_heights:
            # The network has learnt to doubt the ground, since an estimate can ride up on a roof.
            is_flat = found & ~(above > LOWEST_ROOF)
            found[is_flat], probability[is_flat] = False, 0
    walls = None
    if split and prediction.walls is not None:
        walls = np.where(prediction.valid, prediction.walls, np.nan)
    evidence = Evidence(prediction.window, probability, walls, above, ground)
    return TracedTile.of(found, evidence, cell_size)
