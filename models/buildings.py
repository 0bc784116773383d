"""Building footprints from heights and a model."""

from functools import partial
from pathlib import Path

import numpy as np

from ..core.classes import class_key, is_mask
from ..core.engine import Job
from ..core.errors import InputError
from ..core.footprints.drawing import Drawing
from ..core.footprints.regions import Regions
from ..core.footprints.writer import FootprintWriter
from ..core.grid import Extent
from ..core.scene import Inputs
from .modelfile import Model
from .prediction import Mapping, Prediction

LOWEST_ROOF = 0.3  # m


def extract_buildings(
    model: Model,
    inputs: Inputs,
    output: Path,
    job: Job,
    *,
    mask: Path | None = None,
    extent: Extent | None = None,
    drawing: Drawing | None = None,
    building_class: str = "",
) -> int:
    """Write the footprints to a GeoPackage, and return how many there are."""
    ground_is_given = inputs.heights.is_above_ground or inputs.heights.terrain is not None
    trace = partial(_traced, _building_place(model, building_class), ground_is_given)
    mapping = Mapping(model, inputs, extent, job)
    writer = FootprintWriter(
        output, mask, mapping.grid, mapping.region, drawing or Drawing(), mapping.job
    )
    for tile, (places, regions) in mapping.map(trace):
        writer.add(tile, places, regions)
    writer.finish()
    return writer.count


def _building_place(model: Model, name: str) -> int:
    classes = model.recipe.classes
    if not name and is_mask(classes):
        return 1
    wanted = {class_key(name)} if name else {"building", "buildings", "roof", "roofs"}
    for place, each in enumerate(classes):
        if wanted & {class_key(each.name), each.value}:
            return place
    raise InputError(
        "Which class of the model '{name}' is buildings? Set BUILDING_CLASS to one of: {classes}.",
        name=model.name,
        classes=", ".join(each.name for each in classes),
    )


def _traced(
    building: int, ground_is_given: bool, prediction: Prediction
) -> tuple[np.ndarray, Regions]:
    found = prediction.places() == building
    if ground_is_given:
        # The network has learnt to doubt the ground, since an estimate can ride up on a roof.
        found &= prediction.above_ground > LOWEST_ROOF
    confidence = prediction.probabilities[building]
    regions = Regions.trace(
        found, prediction.window, confidence, prediction.ground, prediction.above_ground
    )
    return found.view(np.int8) - ~prediction.valid, regions
