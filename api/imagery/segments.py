"""Cut an image into segments."""

from pathlib import Path
from typing import Annotated

from ...core.segments.segmentation import Segmentation
from ..groups.image import ImageFiles, Segmenting
from ..groups.shared import OnlyExtent
from ..operation import TILED, operation
from ..parameters.outputs import LayerOutput, RasterOutput
from ..run import Run


@operation("Segments", TILED, count="Number of segments")
def segments(
    *,
    run: Run,
    image: ImageFiles,
    segmenting: Segmenting,
    extent: OnlyExtent = None,
    output: Annotated[Path, RasterOutput("Segments")],
    polygons: Annotated[Path | None, LayerOutput("Segment polygons")] = None,
) -> None:
    """Cuts an image into small patches of like colour. They grow from the calmest cells, or from a
    lattice with SLIC. The raster numbers them, and the polygons carry their means.

    Example: choose an orthophoto. A larger band width gives larger segments.
    """
    from ...core.segments.output import write_segments

    inputs = image.alone()
    segmentation = Segmentation.of(inputs.images[0], **segmenting.read())
    count = write_segments(inputs, segmentation, output, run.job, polygons=polygons, extent=extent)
    run.give(count=count)
