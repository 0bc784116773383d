"""Keep the results of a run whose outputs could not be put in place."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from uuid import uuid4


def keep_unpublished(
    results: list[tuple[str, Path]], targets: Sequence[Path], disk_is_full: bool
) -> Path | None:
    """Put (name, file) pairs into a new folder and give it, or None if there is no room anywhere.

    The folder lies beside the first target, or in the system's temporary folder. That of QGIS will
    not do, as it is deleted when QGIS closes.
    """
    parents = [Path(tempfile.gettempdir())]
    if targets:
        parents.insert(0, targets[0].absolute().parent)
    if disk_is_full:
        parents.reverse()
    for parent in parents:
        folder = parent / f"unpublished-{uuid4().hex[:8]}"
        try:
            _gather(results, folder)
            return folder
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
    return None


def _gather(files: list[tuple[str, Path]], folder: Path) -> None:
    """Put the files into a new folder under their names, and leave the originals as they are."""
    folder.mkdir()
    for index, (name, file) in enumerate(files):
        kept = folder / name
        if kept.exists():
            kept = folder / f"{index}_{name}"
        try:
            os.link(file, kept)  # this needs no space
        except FileNotFoundError:
            continue  # it could not be renamed back, which was reported
        except OSError:
            shutil.copy(file, kept)
