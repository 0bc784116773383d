"""One raster of reflectance from a downloaded product."""

from pathlib import Path
from typing import Annotated

from ..groups.shared import Resolution, ShownExtent
from ..operation import THREADS, TILE_SIZE, operation
from ..parameters.inputs import FileOrFolder
from ..parameters.outputs import RasterOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Flag, Text
from ..run import Run


@operation("Stack a satellite product", [THREADS, TILE_SIZE])
def satellite_stack(
    *,
    run: Run,
    product: Annotated[Path, FileOrFolder("Product: its archive or metadata file")],
    bands: Annotated[
        str, Text("Bands to take, such as B04,B08 or red,nir (empty: the usual)")
    ] = "",
    resolution: Resolution = None,
    extent: ShownExtent = None,
    mask_clouds: Annotated[bool, Flag("Mask clouds"), ADVANCED] = True,
    output: Annotated[Path, RasterOutput("Reflectance", style="colour")],
) -> None:
    """Turns a Sentinel-2 (L1C or L2A) or Landsat Collection 2 download into one raster of
    reflectance with named bands. Clouds and their shadows become nodata.

    Example: choose the ZIP or TAR file as you downloaded it, or the MTD_MSIL2A.xml or MTL file in
    its folder, and draw an extent around your city.
    """
    from ...core.imagery.satellite.stack import open_product, write_stack

    opened, files = open_product(product)
    paths = [files.path(name) for band in opened.bands for name in band.files]
    run.protect(*(Path(path) for path in paths if path))
    write_stack(
        opened,
        files,
        output,
        run.job,
        wanted=bands,
        resolution=resolution,
        extent=extent,
        mask_clouds=mask_clouds,
    )
