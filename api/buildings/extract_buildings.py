"""Building footprints from heights or an image, with the ready networks or a user's model."""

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
    image: ImageFiles,
    model: Annotated[Model | None, ModelFile("Model (empty: the ready networks)")] = None,
    split: Annotated[str, Choice("Split into", [BUILDINGS, "blocks"])] = BUILDINGS,
    parcels: ParcelLayer = None,
    building_class: Annotated[str, Text("The model's classes for buildings"), ADVANCED] = "",
    outlines: Annotated[Outlines, ADVANCED],
    extent: OnlyExtent = None,
    output: Buildings,
    mask: Annotated[Path | None, RasterOutput("Building mask")] = None,
    cityjson: CityModel = None,
) -> None:
    """Finds the buildings in a surface model, in point clouds or in an orthophoto, with no training
    data. Given both heights and an orthophoto, it weighs the two.

    Example: choose a DSM with cells of 0.1 to 2 m, or LAS/LAZ tiles, or an orthophoto with cells of
    0.05 to 0.6 m, and run.

    Each footprint has straight walls, its area, its heights, its volume and the model's confidence.
    Joined houses are parted at their party walls, and along the boundaries of any parcels. The
    field 'block' tells which adjoin.

    If the result is poor in your town, train a model on some of its buildings with 'Train a network
    (FCN)' and choose it as the model here. With an image alone, the fields of heights stay empty.
    """
    from ...models import buildings

    sources = clouds.are_given + heights.are_given
    if sources > 1 or (not sources and model and model.recipe.needs_heights):
        raise InputError("Give either `dsm` or `ndsm`, or else point clouds.")
    if not (sources or image.is_given):
        raise InputError("Give either `dsm` or `ndsm`, or point clouds, or an `image`.")
    if clouds.are_given:
        from ...core.points.surfaces import heights_from

        gridding, job = run.job.stages({"Gridding the points": 3, "Finding buildings": 1})
        images, cloud = image.read(), clouds.open(heights.height_unit)
        inputs = Inputs.of(heights_from(cloud, gridding, extent), *images)
    else:
        inputs, job = inputs_of(run, heights, image.read()), run.job
    if model is None and inputs.images:
        from ...models.landcover.ready import ready_model  # heights alone do without onnx

        model = ready_model(inputs)
    count = buildings.extract_buildings(
        model or Model.open(),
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
