"""Targets that are whole files: moved into their folder first, then swapped in by renaming."""

import os
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from ..engine import Feedback
from ..errors import OutputError


def hidden_beside(path: Path, ending: str = ".part") -> Path:
    """Give a new hidden name in the folder of `path`."""
    return path.with_name(f".{uuid4().hex}{ending}")


def require_writable_folder(folder: Path, output: Path) -> None:
    """Refuse a folder that takes no file. `os.access` would ignore Windows' access lists."""
    folder = folder.absolute()
    existing = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    trial = hidden_beside(existing / output.name)
    try:
        trial.touch(exist_ok=False)
        trial.unlink()
    except OSError as error:
        raise OutputError(
            "'{path}' cannot be written. Choose another folder. ({cause})",
            path=output,
            cause=error.strerror,
        ) from error


def require_not_read_only(path: Path) -> None:
    """Refuse a file that is marked read-only, or that we may not write."""
    # An administrator passes `os.access`, and renaming would get past the mark as well.
    anyone_writes = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
    if not (path.stat().st_mode & anyone_writes and os.access(path, os.W_OK)):
        raise OutputError(
            "'{path}' is read-only. Allow writing to it, or choose a different file.", path=path
        )


def require_replaceable(path: Path) -> None:
    """Refuse a target that is a folder, is read-only, or is open in a program on Windows."""
    if path.is_dir():
        raise OutputError("'{path}' is a folder. Give a file name.", path=path)
    require_not_read_only(path)
    try:
        path.rename(path)  # this changes nothing, but fails while the file is open
    except PermissionError as error:
        raise OutputError(
            "'{path}' is in use, so it cannot be replaced. Remove its layer from QGIS and close it "
            "in other programs, or choose a different file.",
            path=path,
        ) from error


def bring_beside(staged: Path, target: Path) -> Path:
    """Move a file to a hidden name in the target's folder, and return that path.

    It gets the permissions and the group of the file that it replaces, or else those of any new
    file in that folder.
    """
    target.parent.mkdir(parents=True, exist_ok=True)
    part, replaces = hidden_beside(target), target.exists()
    try:
        part.touch(exist_ok=False)
        if replaces and hasattr(os, "chown"):
            earlier = target.stat()
            with suppress(OSError):  # some disks have no permissions
                shutil.copymode(target, part)
            for owner in ((-1, earlier.st_gid), (earlier.st_uid, -1)):
                with suppress(OSError):  # only an administrator may give a file away
                    os.chown(part, *owner)
        # A renamed file keeps the access rights of the scratch folder; a copy takes its folder's.
        if os.name == "posix" and _disk_and_rights(staged) == _disk_and_rights(part):
            staged.replace(part)
        else:
            shutil.copyfile(staged, part)
            if replaces:  # a network drive may report a full disk only here
                with part.open("r+b") as file:
                    os.fsync(file.fileno())
            staged.unlink()
    except BaseException:
        part.unlink(missing_ok=True)
        raise
    return part


def _disk_and_rights(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_dev, status.st_mode, status.st_uid, status.st_gid


@contextmanager
def swapped(parts: dict[Path, Path], earlier: Iterable[Path], feedback: Feedback) -> Iterator[None]:
    """Set the `earlier` files aside, and rename each part to its target, which is its key.

    If that fails, or the `with` block does, every file gets its name back.
    """
    set_aside = []
    with ExitStack() as undo:
        for path in filter(os.path.lexists, earlier):
            set_aside.append(hidden_beside(path, f".{path.suffix.lstrip('.')}.old"))
            path.replace(set_aside[-1])
            undo.callback(_rename_back, set_aside[-1], path, feedback)
        for target, part in parts.items():
            part.replace(target)
            undo.callback(_rename_back, target, part, feedback)
        yield
        undo.pop_all()
    for path in set_aside:
        with suppress(OSError):  # the outputs are in place, so the run has not failed
            path.unlink()


def _rename_back(path: Path, original: Path, feedback: Feedback) -> None:
    try:
        path.replace(original)
    except OSError as error:
        feedback.warn(
            "'{path}' could not be renamed back to '{original}'. Rename it yourself. ({cause})",
            path=path,
            original=original,
            cause=error.strerror,
        )
