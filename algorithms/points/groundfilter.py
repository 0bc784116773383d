"""Mark the ground points of a cloud."""

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterFolderDestination

from ...core.engine import Job
from ...core.points.cloth import Cloth
from ...core.points.morphological import Morphological
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..messages import tr
from ..outputs import Outputs


class GroundFilter(Algorithm):
    TITLE = "Find ground points"
    HELP = (
        "Writes each file again with its ground points in class 2 and its low outliers in "
        "class 7. Existing ground classes are not used. Neighbouring tiles are filtered as one.\n"
        "Example: choose a folder of LAZ tiles and an empty folder for the output. The "
        "morphological method is the more accurate; the cloth is the cloth simulation filter."
    )

    def declare(self) -> list[Any]:
        return [
            *parameters.points(),
            parameters.choice("METHOD", "Method", ["morphological", "cloth"]),
            *parameters.advanced(
                parameters.metres(
                    "THRESHOLD", "Furthest from the ground (empty: automatic)", None, 0.01, 10
                ),
                parameters.metres(
                    "CLOTH_SIZE", "Cloth: distance between particles", Cloth.cell_size, 0.1, 10
                ),
                parameters.number(
                    "RIGIDNESS",
                    "Cloth: rigidness, 1 for steep to 3 for flat land",
                    Cloth.rigidness,
                    1,
                    3,
                ),
                parameters.flag("SLOPE_HANDLING", "Cloth: follow steep slopes", Cloth.slopes),
            ),
            *parameters.units(),
            *parameters.threads(),
            *parameters.cluster(),
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder")),
            QgsProcessingOutputNumber("GROUND_POINTS", tr("Number of ground points")),
        ]

    def plan(self, arguments: Arguments) -> Work:
        open_cloud, threshold = arguments.cloud(), arguments.number("THRESHOLD")
        method: Morphological | Cloth = Morphological(threshold or Morphological.threshold)
        if arguments.choice("METHOD") == "cloth":
            method = Cloth(
                arguments.number("CLOTH_SIZE"),
                threshold or Cloth.threshold,
                int(arguments.number("RIGIDNESS")),
                arguments.flag("SLOPE_HANDLING"),
            )

        earlier = _output_among_inputs(arguments)
        if earlier:  # `without_earlier_output` protects the files there that are really read
            arguments.sources[:] = [
                each for each in arguments.sources if each.path.parent.resolve() != earlier
            ]

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.points.filtering import filter_ground, output_names, without_earlier_output

            cloud = open_cloud(job)
            if earlier:
                cloud = without_earlier_output(cloud, earlier, job.feedback)
            folder = outputs.folder("OUTPUT", output_names(cloud))
            outputs.results["GROUND_POINTS"] = filter_ground(cloud, method, folder, job)

        return work


def _output_among_inputs(arguments: Arguments) -> Path | None:
    """The output folder, if it exists as a subfolder of the folder of tiles."""
    if not (arguments.has("POINTS_FOLDER") and arguments.has("OUTPUT")):
        return None
    output = arguments.algorithm.parameterAsFileOutput(
        arguments.parameters, "OUTPUT", arguments.context
    )
    output, tiles = Path(output).resolve(), Path(arguments.text("POINTS_FOLDER")).resolve()
    return output if output.is_dir() and tiles in output.parents else None
