"""The LiDAR features for building use."""

from pathlib import Path
from typing import Annotated

from ..operation import TILED, operation
from ..parameters.outputs import RasterOutput
from ..run import Run
from .gridding import Gridding


@operation("Make LiDAR features", TILED)
def lidar_features(
    *, run: Run, gridding: Gridding, output: Annotated[Path, RasterOutput("Features")]
) -> None:
    """Writes 13 named bands of statistics over 3 x 3 cells: of the first and last returns' heights
    above the ground, the intensity, the slope and the nDSM. A cloud without last returns or
    intensity gets fewer bands, and the log says which are left out.

    Example: choose the tiles of a survey and a cell size of 1 m.
    """
    from ...core.points.statistics import write_lidar_features

    write_lidar_features(gridding.read(), output, run.job)
