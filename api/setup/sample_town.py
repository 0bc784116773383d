"""Data to try the algorithms on."""

from pathlib import Path
from typing import Annotated

from ..operation import SEED, operation
from ..parameters.outputs import FolderOutput
from ..run import Run


@operation("Make a sample town", [SEED])
def sample_town(*, run: Run, output: Annotated[Path, FolderOutput("Folder")]) -> None:
    """Writes an invented town to try the algorithms on: heights, an image, and the true buildings
    and land cover.

    Example: run this, then 'Extract buildings' on its dsm.tif. The bundled network was trained on
    towns like it, so scores on it say nothing about real accuracy.
    """
    from ...core.synthetic.sample import NOTE, write_sample_town

    write_sample_town(run.publisher.folder(output, marker=NOTE), run.job)
