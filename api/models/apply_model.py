"""Map new inputs with a trained model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from ...core.raster import Raster
from ...models.modelfile import Model
from ..groups.heights import OptionalHeights
from ..groups.image import ImageFiles, several_images
from ..groups.labels import MapCorrections
from ..groups.scene import inputs_of
from ..groups.shared import Agreement, ExtraLayers, OnlyExtent, Probability, WrfMap, either
from ..operation import TILED, operation
from ..parameters.inputs import ModelFile, Rasters
from ..parameters.outputs import RasterOutput
from ..parameters.signature import ADVANCED
from ..run import Run


@operation("Apply a model", TILED)
def apply_model(
    *,
    run: Run,
    model: Annotated[Model, ModelFile("Model")],
    image: ImageFiles,
    heights: OptionalHeights,
    images: Annotated[
        Sequence[Raster], Rasters("Several images, for climate zones"), ADVANCED
    ] = (),
    extra: Annotated[ExtraLayers, ADVANCED] = (),
    corrections: Annotated[MapCorrections, ADVANCED],
    extent: OnlyExtent = None,
    output: Annotated[Path, RasterOutput("Class map")],
    probability: Probability = None,
    agreement: Annotated[Agreement, ADVANCED] = None,
    wrf: Annotated[WrfMap, ADVANCED] = None,
) -> None:
    """Maps classes with a model file from any of the training algorithms.

    Example: choose the model that you trained on one district, and the image or DSM of the whole
    town. Give what the model was trained with; 'Describe a model' tells.
    """
    from ...models.climate.wrf import WrfWriter
    from ...models.inference.products import writers_of
    from ...models.inference.writers import write_maps

    either(images=images, image=image.is_given, required=False)
    given = several_images(images, image.bands, run) if images else image.read()
    inputs = inputs_of(run, heights, given, extra)
    writers = writers_of(model, output, probability, agreement)
    if wrf:
        writers.append(WrfWriter.of(model, wrf, run.job))
    write_maps(model, inputs, writers, run.job, extent, corrections.read())
