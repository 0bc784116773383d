"""The publisher: outputs are made in the scratch folder, and put in place only on success."""

from __future__ import annotations

import shutil
from collections.abc import Iterable
from pathlib import Path
from uuid import uuid4

from ..engine import Job
from ..errors import OutputError
from .files import require_writable
from .formats import TABLE_FORMATS, VECTOR_FORMATS, copy_layer, defuse_formulas
from .places import DATABASES, GEOTIFF, Place, layer_names, sidecars


class Publisher:
    def __init__(self, job: Job, inputs: Iterable[Place] = ()) -> None:
        self.job = job
        self.taken = list(inputs)
        self.folders: list[tuple[Path, Path]] = []  # staged, and where its files go
        self.layers: list[tuple[Path, Place]] = []
        self.foreign: set[Path] = set()

    def file(self, destination: Path) -> Path:
        """Where to write a file. Whatever is written beside it is published with it."""
        self._claim(Place(destination))
        return self._staged_folder(destination.parent) / destination.name

    def raster(self, destination: Path) -> Path:
        if destination.suffix.lower() not in GEOTIFF:
            raise OutputError(
                "Rasters are written as GeoTIFF. Give '{name}' the ending .tif.",
                name=destination.name,
            )
        return self.file(destination)

    def layer(self, destination: Path, name: str | None = None, *, table: bool = False) -> Path:
        """Where to write a GeoPackage of one layer, which is converted when it is published."""
        place, suffix = Place(destination, name or destination.stem), destination.suffix.lower()
        endings = TABLE_FORMATS if table else VECTOR_FORMATS
        if suffix not in endings:
            raise OutputError(
                "'{name}' cannot be written. Give it one of the endings {endings}.",
                name=destination.name,
                endings=", ".join(endings),
            )
        self._claim(place)
        if suffix not in DATABASES and len(layer_names(destination)) > 1:
            raise OutputError(
                "'{name}' holds several layers, which would be lost. Choose a new file.",
                name=destination.name,
            )
        self.layers.append((self.job.scratch_path(".gpkg"), place))
        return self.layers[-1][0]

    def folder(self, destination: Path, names: Iterable[str] = (), marker: str = "") -> Path:
        """For these files. With a `marker`, files are replaced only if that one is among them."""
        require_writable(destination, destination)
        for name in names:
            self._claim(Place(destination / name))
        if marker and not (destination / marker).exists():
            self.foreign.add(destination)
        return self._staged_folder(destination)

    def _staged_folder(self, destination: Path) -> Path:
        staged = self.job.scratch_path()
        staged.mkdir()
        self.folders.append((staged, destination))
        return staged

    def _claim(self, place: Place) -> None:
        if any(place.overlaps(other) for other in self.taken):
            raise OutputError(
                "'{path}' is also an input or another output. Choose a different file.",
                path=place.path,
            )
        if place.path.is_dir():
            raise OutputError("'{path}' is a folder. Give a file name.", path=place.path)
        require_writable(place.path.parent, place.path)
        self.taken.append(place)

    def commit(self) -> None:
        """Whatever can fail for lack of space comes first; the renames that follow need none."""
        databases = self._convert_layers()
        moves: dict[Path, Path] = {}
        try:
            for staged, folder in self.folders:
                folder.mkdir(parents=True, exist_ok=True)
                for file in sorted(filter(Path.is_file, staged.rglob("*"))):
                    target = folder / file.relative_to(staged)
                    if folder in self.foreign and target.exists():
                        raise OutputError(
                            "'{path}' would be lost. Choose an empty folder.", path=target
                        )
                    target.parent.mkdir(exist_ok=True)
                    moves[target] = target.with_name(f".{uuid4().hex}.part")
                    shutil.move(file, moves[target])
            for source, place in databases:
                copy_layer(source, place.path, place.layer)
            for destination, part in moves.items():
                part.replace(destination)
        finally:
            for part in moves.values():
                part.unlink(missing_ok=True)
        for sidecar in {each for file in moves for each in sidecars(file)} - set(moves):
            sidecar.unlink(missing_ok=True)

    def _convert_layers(self) -> list[tuple[Path, Place]]:
        """Stage the layers that make new files, and return those that go into existing ones."""
        databases = []
        new_files: dict[Path, Path] = {}
        for source, place in self.layers:
            path, suffix = place.path, place.path.suffix.lower()
            if suffix in DATABASES and path.exists() and path.stat().st_size:
                databases.append((source, place))
                continue
            if suffix == ".csv":
                defuse_formulas(source)
            if path not in new_files:
                new_files[path] = self._staged_folder(path.parent) / path.name
            copy_layer(source, new_files[path], place.layer)
        return databases
