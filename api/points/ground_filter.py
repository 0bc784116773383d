"""Mark the ground points of a cloud."""

from pathlib import Path
from typing import Annotated

from ...core.points.cloth import Cloth
from ...core.points.morphological import Morphological
from ...models.options import AUTOMATIC
from ..groups.points import PointClouds
from ..groups.shared import HeightUnit
from ..operation import CRS, SCHEDULER, SHARED_FOLDER, THREADS, operation
from ..parameters.outputs import FolderOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice, Flag, Metres, Whole
from ..run import Run


@operation(
    "Find ground points",
    [CRS, THREADS, SCHEDULER, SHARED_FOLDER],
    ground_points="Number of ground points",
)
def ground_filter(
    *,
    run: Run,
    clouds: PointClouds,
    method: Annotated[str, Choice("Method", ["morphological", "cloth"])] = "morphological",
    threshold: Annotated[
        float | None, Metres("Furthest from the ground (empty: automatic)", 0.01, 10), ADVANCED
    ] = None,
    cloth_size: Annotated[
        float, Metres("Cloth: distance between particles", 0.1, 10), ADVANCED
    ] = Cloth.cell_size,
    rigidness: Annotated[
        int, Whole("Cloth: rigidness, 1 for steep to 3 for flat land", 1, 3), ADVANCED
    ] = Cloth.rigidness,
    slope_handling: Annotated[bool, Flag("Cloth: follow steep slopes"), ADVANCED] = Cloth.slopes,
    height_unit: HeightUnit = AUTOMATIC,
    output: Annotated[Path, FolderOutput("Folder")],
) -> None:
    """Writes each file again with its ground points in class 2 and its low outliers in class 7.
    Existing ground classes are not used. Neighbouring tiles are filtered as one.

    Example: choose a folder of LAZ tiles and an empty folder for the output. The morphological
    method is the more accurate; the cloth is the cloth simulation filter.
    """
    from ...core.points.filtering import filter_ground, output_names, without_earlier_output

    finder: Morphological | Cloth = Morphological(threshold or Morphological.threshold)
    if method == "cloth":
        finder = Cloth(cloth_size, threshold or Cloth.threshold, rigidness, slope_handling)
    cloud, paths = clouds.open(height_unit), [file.path for file in clouds.files]
    earlier = {path for path in paths if path.parent.resolve() == output.resolve()}
    if earlier and clouds.points_folder:
        cloud = without_earlier_output(cloud, output, run.feedback)
        paths = [path for path in paths if path not in earlier]
    run.protect(*paths)
    folder = run.publisher.folder(output, output_names(cloud))
    run.give(ground_points=filter_ground(cloud, finder, folder, run.job))
