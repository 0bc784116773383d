"""Land cover from an orthophoto, with no labels."""

from pathlib import Path
from typing import Annotated

from ..groups.heights import OptionalHeights
from ..groups.image import ImageFiles
from ..groups.labels import MapCorrections
from ..groups.scene import inputs_of
from ..groups.shared import OnlyExtent, Probability
from ..operation import TILED, operation
from ..parameters.outputs import RasterOutput
from ..parameters.signature import ADVANCED
from ..run import Run


@operation("Map land cover from an orthophoto", TILED)
def land_cover(
    *,
    run: Run,
    image: ImageFiles,
    heights: OptionalHeights,
    corrections: Annotated[MapCorrections, ADVANCED],
    extent: OnlyExtent = None,
    output: Annotated[Path, RasterOutput("Land cover")],
    probability: Probability = None,
) -> None:
    """Maps building, paved, bare, low vegetation, tree and water, with no training data.

    Example: choose an orthophoto or a satellite image with red, green and blue, in cells of 0.05 to
    0.6 m, and run. If you have heights of the same years, give them too: they make the buildings
    and the trees surer.

    For other classes, or where the map is wrong in your town, draw a few samples and use 'Classify
    land cover by pixel', which builds on the same network.
    """
    from ...models.inference.products import writers_of
    from ...models.inference.writers import write_maps
    from ...models.landcover.ready import ready_model

    inputs = inputs_of(run, heights, image.read(required=True), on_image=True)
    model = ready_model(inputs)
    writers = writers_of(model, output, probability)
    write_maps(model, inputs, writers, run.job, extent, corrections.read())
