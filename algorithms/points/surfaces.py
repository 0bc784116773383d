"""Height models and an image from a cloud."""

from typing import Any

from ...core.engine import Job
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs

RASTERS = {
    "DSM": "Surface model (DSM)",
    "DTM": "Terrain model (DTM)",
    "NDSM": "Height above ground (nDSM)",
    "SLOPE": "Slope",
    "ASPECT": "Aspect",
    "NORMALS": "Normals (Nx, Ny)",
    "COLOUR": "Image from the points' colours",
}


class Surfaces(Algorithm):
    TITLE = "Make surfaces"
    HELP = (
        "Grids point clouds into a DSM without pits, a DTM, and what follows from them. The DTM "
        "comes from the points of class 2; files that have none are filtered first. Water and "
        "ground that was not surveyed stay nodata.\n"
        "Example: choose all tiles of a survey, and tick the DTM and the nDSM too."
    )

    def declare(self) -> list[Any]:
        rasters = [
            parameters.raster_output(name, title, optional=name != "DSM")
            for name, title in RASTERS.items()
        ]
        return [*parameters.gridded_points(), *rasters]

    def plan(self, arguments: Arguments) -> Work:
        open_cloud, gridding = arguments.cloud(), arguments.gridding()

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.points.surfaces import write_surfaces

            paths = {
                name.lower(): path for name in RASTERS if (path := outputs.optional_raster(name))
            }
            for name in paths.keys() - write_surfaces(open_cloud(job), paths, job, **gridding):
                outputs.withdraw(name.upper())

        return work
