"""The parameters of point clouds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from ..parameters.inputs import CloudFolder, CloudPath, Clouds
from ..run import Run
from .shared import chosen, either

if TYPE_CHECKING:
    from ...core.points.cloud import Cloud


@dataclass(frozen=True, kw_only=True)
class PointClouds:
    """Files of points, or a folder of them."""

    run: Run
    points: Annotated[Sequence[CloudPath], Clouds("Point clouds (LAS, LAZ, COPC or ZIP)")] = ()
    points_folder: Annotated[Sequence[CloudPath], CloudFolder("Or a folder of them")] = ()

    @property
    def are_given(self) -> bool:
        return bool(self.points or self.points_folder)

    @property
    def files(self) -> Sequence[CloudPath]:
        return either(points=self.points, points_folder=self.points_folder)

    def open(self, height_unit: str) -> "Cloud":
        """Read the header of every file."""
        from ...core.points.cloud import Cloud, PointFile

        run = self.run
        run.share([str(file.path) for file in self.files])
        job = run.job.without_progress()
        opened = list(job.map(lambda file: PointFile.open(file.path, file.crs), self.files))
        picked = [file.path for file in self.files if not file.in_folder]
        unit = chosen(height_unit)
        return Cloud.of(opened, crs=run.crs, height_unit=unit, picked=picked, feedback=run.feedback)
