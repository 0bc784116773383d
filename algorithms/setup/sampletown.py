"""Data to try the algorithms on."""

from typing import Any

from qgis.core import QgsProcessingParameterFolderDestination

from ...core.engine import Job
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..messages import tr
from ..outputs import Outputs


class SampleTown(Algorithm):
    TITLE = "Make a sample town"
    HELP = (
        "Writes an invented town to try the algorithms on: heights, an image, and the true "
        "buildings and land cover.\n"
        "Example: run this, then 'Extract buildings' on its dsm.tif. The bundled network was "
        "trained on towns like it, so scores on it say nothing about real accuracy."
    )

    def declare(self) -> list[Any]:
        return [
            *parameters.advanced(parameters.seed()),
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder")),
        ]

    def plan(self, arguments: Arguments) -> Work:
        def work(job: Job, outputs: Outputs) -> None:
            from ...core.synthetic.sample import NOTE, write_sample_town

            write_sample_town(outputs.folder("OUTPUT", marker=NOTE), job)

        return work
