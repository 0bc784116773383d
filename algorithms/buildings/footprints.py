"""Footprints from a building mask."""

from typing import Any

from ...core.engine import Job
from ...core.legend import MAX_CODE
from ...core.raster.missing_crs import located, require_overlap
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class Footprints(Algorithm):
    TITLE = "Draw footprints"
    HELP = (
        "Turns a building mask into polygons with straight walls and right angles. Diagonals, "
        "curves and courtyards are kept. Where no such outline fits, the field 'regular' is false "
        "and the outline follows the cells.\n"
        "Example: choose the class map of a trained model, and the DSM to get each building's "
        "ground, eaves and ridge height, its volume and its storeys."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.raster("MASK", "Building mask", optional=False),
            *parameters.heights(),
            *parameters.advanced(
                parameters.number(
                    "VALUE", "Value of buildings (empty: 1 in a mask)", None, -MAX_CODE, MAX_CODE
                )
            ),
            *parameters.drawing(),
            *parameters.tiling(),
            *parameters.buildings_output(),
        ]

    def plan(self, arguments: Arguments) -> Work:
        mask = arguments.required_raster("MASK")
        inputs = arguments.inputs(mask.grid.crs) if arguments.has("DSM", "DTM", "NDSM") else None
        mask = located(
            mask, [arguments.crs(), inputs.grid.crs if inputs else ""], arguments.feedback
        )
        if inputs:
            require_overlap(inputs.lead, mask)
        drawing, value, extent = arguments.drawing(), arguments.number("VALUE"), arguments.extent()

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.buildings.footprints.masks import mask_to_footprints

            output = outputs.layer("OUTPUT", style="footprints")
            outputs.results["COUNT"] = mask_to_footprints(
                mask, inputs, output, drawing, job, value=value, extent=extent
            )

        return work
