"""Where the clouds of a delivery lie: in folders, their subfolders, and ZIP files."""

from __future__ import annotations

import os
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from ..engine import Job
from ..errors import InputError

CLOUDS, ZIP = (".las", ".laz"), ".zip"
OTHER_CLOUDS = (".zlas", ".e57", ".las.gz", ".laz.gz", ".las.7z", ".laz.7z")
MAYBE_CLOUDS = (".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".ply", ".pts", ".xyz")
SYSTEM_FOLDERS = ("__MACOSX", "$RECYCLE.BIN", "System Volume Information", "lost+found")
COPY_BYTES = 2**22


@dataclass(frozen=True, order=True)
class Source:
    """A file on disk, or a member of that ZIP file. Each further member lies in the one before."""

    file: Path
    members: tuple[str, ...] = ()

    @property
    def path(self) -> Path:
        """Give the path as a file manager shows it, with ZIP files as folders."""
        return self.file.joinpath(*(name.replace("\\", "/").lstrip("/") for name in self.members))

    def has_ending(self, endings: str | tuple[str, ...]) -> bool:
        return self.path.name.lower().endswith(endings)

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        with ExitStack() as stack:
            stream: IO[bytes] = stack.enter_context(self.file.open("rb"))
            for member in self.members:
                with self._unzipping():
                    archive = stack.enter_context(ZipFile(stream))
                    stream = stack.enter_context(archive.open(member))
            yield stream

    def contents(self) -> list[Source]:
        """List the file itself, or for a ZIP file all that is or may be a cloud in it."""
        if not self.has_ending(ZIP):
            return [self]
        with self._unzipping(), self.opened() as stream, ZipFile(stream) as archive:
            names = sorted(filter(_is_wanted, archive.namelist()))
        members = (Source(self.file, (*self.members, name)) for name in names)
        return [source for member in members for source in member.contents()]

    def unpacked(self, job: Job) -> Path:
        """Copy it to the scratch folder, since a ZIP's member can be read only from its start."""
        copy = job.scratch_path()
        with self.opened() as stream, copy.open("wb") as target:
            while True:
                job.stop_if_cancelled()
                with self._unzipping():
                    block = stream.read(COPY_BYTES)
                if not block:
                    return copy
                target.write(block)

    @contextmanager
    def _unzipping(self) -> Iterator[None]:
        try:
            yield
        except (BadZipFile, EOFError, OSError, RuntimeError, zlib.error) as error:
            raise InputError(
                "'{name}' cannot be unzipped. Unzip it yourself, or if it is damaged, copy it "
                "again. ({cause})",
                name=self.file.name,
                cause=str(error),
            ) from error


def files_under(folder: Path) -> list[Path]:
    """List the files that may hold clouds, in a folder and its subfolders, linked ones too."""
    found, visited = [], set()
    for parent, folders, names in os.walk(folder, onerror=_unlisted, followlinks=True):
        if Path(parent).resolve() in visited:
            folders.clear()
            continue
        visited.add(Path(parent).resolve())
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        found += [Path(parent, name).absolute() for name in sorted(names) if _is_wanted(name)]
    if not found:
        raise InputError("There are no points. Choose LAS or LAZ files, or a folder of them.")
    return found


def _unlisted(error: OSError) -> None:
    raise InputError(
        "The folder '{path}' cannot be listed, so tiles could be missed. Check its permissions.",
        path=error.filename,
    ) from error


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name not in (".", "..")) or name in SYSTEM_FOLDERS


def _is_wanted(name: str) -> bool:
    endings = (*CLOUDS, ZIP, *OTHER_CLOUDS, *MAYBE_CLOUDS)
    return name.lower().endswith(endings) and not any(map(_is_hidden, name.split("/")))
