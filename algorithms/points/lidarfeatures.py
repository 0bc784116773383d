"""The LiDAR features for building use."""

from typing import Any

from ...core.engine import Job
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class LidarFeatures(Algorithm):
    TITLE = "Make LiDAR features"
    HELP = (
        "Writes 13 named bands of statistics over 3 x 3 cells: of the first and last returns' "
        "heights above the ground, the intensity, the slope and the nDSM. A cloud without last "
        "returns or intensity gets fewer bands, and the log says which are left out.\n"
        "Example: choose the tiles of a survey and a cell size of 1 m."
    )

    def declare(self) -> list[Any]:
        return [
            *parameters.gridded_points(),
            parameters.raster_output("OUTPUT", "Features", optional=False),
        ]

    def plan(self, arguments: Arguments) -> Work:
        open_cloud, gridding = arguments.cloud(), arguments.gridding()

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.points.statistics import write_lidar_features

            write_lidar_features(open_cloud(job), outputs.raster("OUTPUT"), job, **gridding)

        return work
