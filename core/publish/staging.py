"""The publisher: outputs are made in the scratch folder, and put in place only on success."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import cached_property
from pathlib import Path

from ..engine import Job
from ..errors import OutputError, UnpublishedError, gdal_exceptions, is_disk_full
from .databases import Database, require_unlocked
from .files import bring_beside, require_replaceable, require_writable_folder, swapped
from .formats import TABLE_FORMATS, VECTOR_FORMATS, convert, finish_geopackage
from .locations import (
    DATABASES,
    GEOTIFF,
    Location,
    Locations,
    layer_names,
    locations_read,
    with_sidecars,
)
from .unpublished import keep_unpublished
from .verification import verify_file

# Writes a staged GeoPackage elsewhere when it is entered, and takes that back if its block fails.
Delivery = Callable[[Path], AbstractContextManager[object]]


class Publisher:
    """Its methods check a destination before the work starts, and give the path to write to."""

    def __init__(self, job: Job, inputs: Iterable[Location] = ()) -> None:
        self.job = job
        self._inputs = list(inputs)
        self._claimed = Locations()
        self._overwritten: list[Location] = []  # the outputs that exist already
        self._folders: list[tuple[Path, Path]] = []  # staged, and where its files go
        self._foreign: set[Path] = set()  # folders in which no file may be replaced
        self._layers: dict[Path, Location] = {}  # by their staged GeoPackages
        self._databases: dict[Path, Database] = {}
        self._deliveries: dict[Path, tuple[str, Delivery]] = {}  # by staged GeoPackage too
        self._files: dict[Path, Path] = {}  # by their targets: where the new files lie
        self._converted: set[Path] = set()  # the staged layers that are among those files

    def protect(self, inputs: Iterable[Location]) -> None:
        """Keep more inputs from being replaced, also by the outputs that are claimed already."""
        self._inputs += inputs
        self.__dict__.pop("_read", None)
        for location in self._overwritten:
            self._require_no_input(location)

    def withdraw(self, staged: Path) -> None:
        """Give up an output to which nothing was written. An earlier one stays as it is."""
        self._deliveries.pop(staged, None)
        if location := self._layers.pop(staged, None):
            path = location.path.resolve()
            if database := self._databases.get(path):
                del database.layers[str(location.layer)]
                if not database.layers:
                    del self._databases[path]

    def file(self, destination: Path) -> Path:
        """Where to write a file. Whatever is written beside it is published with it."""
        self._claim_file(destination)
        require_writable_folder(destination.parent, destination)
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
        name, suffix = name or destination.stem, destination.suffix.lower()
        endings = TABLE_FORMATS if table else VECTOR_FORMATS
        if suffix not in endings:
            raise OutputError(
                "'{name}' cannot be written. Give it one of the endings {endings}.",
                name=destination.name,
                endings=", ".join(endings),
            )
        if suffix in DATABASES:
            return self.database_layer(destination, name)
        self._claim_file(destination)
        if suffix in (".kml", ".xlsx", ".gml") and len(layer_names(destination)) > 1:
            raise OutputError(
                "'{name}' holds several layers, which would be lost. Choose a new file.",
                name=destination.name,
            )
        require_writable_folder(destination.parent, destination)
        staged = self.job.scratch_path(".gpkg")
        self._layers[staged] = Location(destination, name)
        return staged

    @gdal_exceptions()
    def database_layer(self, destination: Path, name: str, geometry_column: str = "") -> Path:
        """As `layer`, in a GeoPackage or else in an SQLite file of any ending."""
        self._claim(Location(destination, name))
        if destination.exists():
            require_unlocked(destination, self.job)
        require_writable_folder(destination.parent, destination)
        staged = self.job.scratch_path(".gpkg")
        self._layers[staged] = Location(destination, name)
        path = destination.resolve()
        database = self._databases.setdefault(path, Database(path, self.job))
        database.layers[name], database.geometry_columns[name] = staged, geometry_column
        return staged

    def delivered_layer(self, name: str, delivery: Delivery) -> Path:
        """As `layer`, for a target that is no file, such as a table on a database server."""
        staged = self.job.scratch_path(".gpkg")
        self._deliveries[staged] = name, delivery
        return staged

    def folder(self, destination: Path, names: Iterable[str] = (), marker: str = "") -> Path:
        """For these files. With a `marker`, files are replaced only if that one is among them."""
        require_writable_folder(destination, destination)
        for name in names:
            self._claim_file(destination / name)
        if marker and not (destination / marker).exists():
            self._foreign.add(destination)
        return self._staged_folder(destination)

    def _staged_folder(self, destination: Path) -> Path:
        staged = self.job.scratch_path()
        staged.mkdir()
        self._folders.append((staged, destination))
        return staged

    @cached_property
    def _read(self) -> Locations:
        """Worked out only if an output exists already: a new file can be no input."""
        return Locations(locations_read(self._inputs))

    def _require_no_input(self, place: Location) -> None:
        if place.path.exists() and place in self._read:
            raise _taken(place.path)

    def _claim(self, *places: Location) -> None:
        for place in places:
            self._require_no_input(place)
            if place in self._claimed:
                raise _taken(place.path)
        for place in places:
            self._claimed.add(place)
            if place.path.exists():
                self._overwritten.append(place)

    def _claim_file(self, path: Path) -> None:
        paths = with_sidecars(path)
        self._claim(*map(Location, paths))
        for existing in filter(Path.exists, paths):
            require_replaceable(existing)

    @gdal_exceptions()
    def commit(self) -> None:
        """Put every output in place, or else none, and then keep the results elsewhere."""
        for staged, folder in self._folders:
            for file in sorted(filter(Path.is_file, staged.rglob("*"))):
                target = folder / file.relative_to(staged)
                if folder in self._foreign and target.exists():
                    raise OutputError(
                        "'{path}' would be lost. Choose an empty folder.", path=target
                    )
                for path in with_sidecars(target):
                    self._require_no_input(Location(path))
                verify_file(file)
                self._files[target] = file
        try:
            self._convert_layers()
            self._publish()
        except (OutputError, OSError, RuntimeError) as error:
            if (kept := self._keep_results(error)) is None:
                raise
            raise UnpublishedError(error, kept) from error
        finally:
            for file in self._files.values():
                with suppress(OSError):
                    file.unlink()

    def _convert_layers(self) -> None:
        """Stage the layers that are files of their own."""
        in_databases = {path for each in self._databases.values() for path in each.layers.values()}
        for source, place in self._layers.items():
            if source in in_databases:
                continue
            folder = self.job.scratch_path()
            folder.mkdir()
            convert(source, folder / place.path.name, str(place.layer), self.job)
            self._files |= {place.path.with_name(file.name): file for file in folder.iterdir()}
            self._converted.add(source)

    def _publish(self) -> None:
        """What takes time or space comes first, and what is hardest to take back comes last."""
        # All runs lock databases in one order, so that no two wait for each other.
        databases = [self._databases[path] for path in sorted(self._databases)]
        with ExitStack() as steps:
            for target, file in self._files.items():
                self._files[target] = bring_beside(file, target)
            for database in databases:
                steps.callback(database.close)
                database.prepare(revertible=database is not databases[-1])
            earlier = [path for target in self._files for path in with_sidecars(target)]
            for path in filter(Path.exists, earlier):
                require_replaceable(path)
            for staged, (_, delivery) in self._deliveries.items():
                steps.enter_context(delivery(staged))
            steps.enter_context(swapped(self._files, earlier, self.job.feedback))
            with ExitStack() as undo:
                for database in databases:
                    database.commit()
                    undo.callback(database.revert)
                undo.pop_all()

    def _keep_results(self, error: Exception) -> Path | None:
        """Move the results to a new folder and return it, or None if there is no room anywhere."""
        results = [(target.name, file) for target, file in self._files.items()]
        layers = {source: str(place.layer) for source, place in self._layers.items()}
        layers |= {source: name for source, (name, _) in self._deliveries.items()}
        for source, name in layers.items():
            if source not in self._converted:
                results.append((f"{''.join(c if c.isalnum() else '_' for c in name)}.gpkg", source))
                if not is_disk_full(error):
                    with suppress(RuntimeError):  # the rows are what matters
                        finish_geopackage(source, name)
        targets = [*self._files, *(location.path for location in self._layers.values())]
        return keep_unpublished(results, targets, is_disk_full(error))


def _taken(path: Path) -> OutputError:
    return OutputError(
        "'{path}' is also an input or another output. Choose a different file.", path=path
    )
