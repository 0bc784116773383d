"""Footprints from a building mask."""

from typing import Annotated

from ...core.legend import MAX_CODE
from ...core.raster import Raster
from ...core.raster.missing_crs import require_overlap
from ..groups.heights import HeightModels
from ..groups.scene import inputs_of
from ..groups.shared import OnlyExtent
from ..operation import TILED, operation
from ..parameters.inputs import RasterInput
from ..parameters.signature import ADVANCED
from ..parameters.values import Whole
from ..run import Run
from .outlines import Buildings, Outlines, ParcelLayer


@operation("Draw footprints", TILED, count="Number of buildings")
def footprints(
    *,
    run: Run,
    mask: Annotated[Raster, RasterInput("Building mask")],
    heights: HeightModels,
    parcels: ParcelLayer = None,
    value: Annotated[
        int | None, Whole("Value of buildings (empty: 1 in a mask)", -MAX_CODE, MAX_CODE), ADVANCED
    ] = None,
    outlines: Annotated[Outlines, ADVANCED],
    extent: OnlyExtent = None,
    output: Buildings,
) -> None:
    """Turns a building mask into polygons with straight walls and right angles. Diagonals, curves
    and courtyards are kept. Where no such outline fits, the field 'regular' is false and the
    outline follows the cells.

    Example: choose the class map of a trained model, and the DSM to get each building's ground,
    eaves and ridge height, its volume and its storeys. With parcels, a row of houses is cut into
    single ones.
    """
    from ...core.buildings.footprints.masks import mask_to_footprints

    inputs = inputs_of(run, heights, other_crs=mask.grid.crs) if heights.are_given else None
    mask = run.located(mask, inputs.grid.crs if inputs else "")
    if inputs:
        require_overlap(inputs.lead, mask)
    drawing, job = outlines.read(parcels), run.job
    count = mask_to_footprints(mask, inputs, output, drawing, job, value=value, extent=extent)
    run.give(count=count)
