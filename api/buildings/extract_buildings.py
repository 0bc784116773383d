"""Building footprints from heights, with the bundled network or a model of the user's."""

from pathlib import Path
from typing import Annotated

from ...core.errors import InputError
from ...core.scene import Inputs
from ...models.modelfile import Model
from ..groups.heights import HeightModels
from ..groups.image import ImageFiles
from ..groups.points import PointClouds
from ..groups.scene import inputs_of
from ..groups.shared import OnlyExtent
from ..operation import TILED, operation
from ..parameters.inputs import ModelFile
from ..parameters.outputs import RasterOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice, Text
from ..run import Run
from .outlines import Buildings, CityModel, Outlines, ParcelLayer

BUILDINGS = "buildings"


@operation("Extract buildings", TILED, count="Number of buildings")
def extract_buildings(
    *,
    run: Run,
    heights: HeightModels,
    clouds: PointClouds,
    model: Annotated[Model | None, ModelFile("Model (empty: the bundled network)")] = None,
    split: Annotated[str, Choice("Split into", [BUILDINGS, "blocks"])] = BUILDINGS,
    parcels: ParcelLayer = None,
    image: Annotated[ImageFiles, ADVANCED],
    building_class: Annotated[str, Text("The model's class for buildings"), ADVANCED] = "",
    outlines: Annotated[Outlines, ADVANCED],
    extent: OnlyExtent = None,
    output: Buildings,
    mask: Annotated[Path | None, RasterOutput("Building mask")] = None,
    cityjson: CityModel = None,
) -> None:
    """Finds the buildings in a surface model or in point clouds, with no training data.

    Example: choose a DSM with cells of 0.1 to 2 m, or LAS/LAZ tiles, from LiDAR or photogrammetry,
    and run.

    Each footprint has straight walls, its area, its heights, its volume and the model's confidence.
    Joined houses are parted at their party walls, and along the boundaries of any parcels. The
    field 'block' tells which adjoin.

    If the result is poor in your town, train a model on some of its buildings with 'Train a network
    (FCN)' and choose it as the model here. A model that was trained on an image alone needs only
    the image, and leaves the fields of heights empty.
    """
    from ...models import buildings

    model = model or Model.open()
    sources = clouds.are_given + heights.are_given
    if sources > 1 or (not sources and model.recipe.needs_heights):
        raise InputError("Give either `dsm` or `ndsm`, or else point clouds.")
    if clouds.are_given:
        from ...core.points.surfaces import heights_from

        gridding, job = run.job.stages({"Gridding the points": 3, "Finding buildings": 1})
        images, cloud = image.read(), clouds.open(heights.height_unit)
        inputs = Inputs.of(heights_from(cloud, gridding, extent), *images)
    else:
        inputs, job = inputs_of(run, heights, image.read()), run.job
    count = buildings.extract_buildings(
        model,
        inputs,
        output,
        job,
        mask=mask,
        cityjson=cityjson,
        extent=extent,
        drawing=outlines.read(parcels, split=split == BUILDINGS),
        building_class=building_class,
    )
    run.give(count=count)
