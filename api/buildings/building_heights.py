"""Heights for the footprints of a register."""

from pathlib import Path
from typing import Annotated

from ...core.errors import InputError
from ...core.scene import Inputs
from ...core.vectors import Layer
from ..groups.heights import HeightModels
from ..groups.points import PointClouds
from ..groups.scene import inputs_of
from ..operation import CRS, THREADS, operation
from ..parameters.inputs import Polygons
from ..parameters.outputs import LayerOutput
from ..run import Run
from .outlines import CityModel


@operation("Measure building heights", [CRS, THREADS], count="Buildings with heights")
def building_heights(
    *,
    run: Run,
    footprints: Annotated[Layer, Polygons("Footprints")],
    heights: HeightModels,
    clouds: PointClouds,
    output: Annotated[Path, LayerOutput("Buildings with heights", style="footprints")],
    cityjson: CityModel = None,
) -> None:
    """Gives any footprints their ground, eaves and ridge height, their volume and their storeys,
    from a surface model or from point clouds. Their own fields and geometries are kept.

    Example: choose your register and a DSM. For a 3D model of the town, choose a CityJSON file.
    """
    from ...core.buildings.footprints.register import extent_of, write_heights

    if clouds.are_given == heights.are_given:
        raise InputError("Give either `dsm` or `ndsm`, or else point clouds.")
    job, features = run.job, footprints.features(keep_fields=True)
    if clouds.are_given:
        from ...core.points.surfaces import heights_from

        gridding, job = job.stages({"Gridding the points": 5, "Measuring": 1})
        gridded = heights_from(clouds.open(heights.height_unit), gridding, extent_of(features))
        inputs = Inputs.of(gridded, other_crs=footprints.crs, feedback=run.feedback)
    else:
        inputs = inputs_of(run, heights, other_crs=footprints.crs)
    run.give(count=write_heights(features, inputs, output, job, cityjson))
