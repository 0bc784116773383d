"""One raster of reflectance from a downloaded product."""

from pathlib import Path
from typing import Any

from ...core.engine import Job
from ...core.publish import Location
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class SatelliteStack(Algorithm):
    TITLE = "Stack a satellite product"
    HELP = (
        "Turns a Sentinel-2 (L1C or L2A) or Landsat Collection 2 download into one raster of "
        "reflectance with named bands. Clouds and their shadows become nodata.\n"
        "Example: choose the ZIP or TAR file as you downloaded it, or the MTD_MSIL2A.xml or MTL "
        "file in its folder, and draw an extent around your city."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.file("PRODUCT", "Product: its archive or metadata file"),
            parameters.text(
                "BANDS", "Bands to take, such as B04,B08 or red,nir (empty: the usual)"
            ),
            parameters.resolution(),
            parameters.extent(),
            *parameters.advanced(parameters.flag("MASK_CLOUDS", "Mask clouds", True)),
            *parameters.tiles(),
            parameters.raster_output("OUTPUT", "Reflectance", optional=False),
        ]

    def plan(self, arguments: Arguments) -> Work:
        given = arguments.required_path("PRODUCT", folder=True)
        options = {
            "wanted": arguments.text("BANDS"),
            "resolution": arguments.number("RESOLUTION"),
            "extent": arguments.extent(),
            "mask_clouds": arguments.flag("MASK_CLOUDS"),
        }

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.imagery.satellite.stack import open_product, write_stack

            product, files = open_product(given)
            names = [name for band in product.bands for name in band.files]
            outputs.publisher.taken += [Location(Path(p)) for p in map(files.path, names) if p]
            write_stack(product, files, outputs.raster("OUTPUT", style="colour"), job, **options)

        return work
