"""The publisher: outputs are made in the scratch folder, and put in place only on success."""

import re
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
    """Puts all outputs of a run in place at `commit`, or else none.

    Each other method checks a destination before the work starts, and gives the path in the
    scratch folder to write to.
    """

    def __init__(self, job: Job, inputs: Iterable[Location] = ()) -> None:
        self.job = job
        self._inputs = list(inputs)
        self._claimed = Locations()
        self._overwritten: list[Location] = []  # the outputs that exist already
        self._folders: list[tuple[Path, Path]] = []  # staged, and where its files go
        self._foreign: set[Path] = set()  # folders in which no file may be replaced
        self._files: dict[Path, Path] = {}  # by their targets: where the new files lie
        # The rest is by staged GeoPackage.
        self._layers: dict[Path, Location] = {}
        self._geometry_columns: dict[Path, str] = {}  # of the layers that go into databases
        self._deliveries: dict[Path, tuple[str, Delivery]] = {}

    def protect(self, inputs: Iterable[Location]) -> None:
        """Keep more inputs from being replaced, also by the outputs that are claimed already."""
        self._inputs += inputs
        self.__dict__.pop("_read", None)  # which is cached
        for location in self._overwritten:
            self._require_no_input(location)

    def withdraw(self, staged: Path) -> None:
        """Give up an output to which nothing was written. An earlier one stays as it is."""
        self._deliveries.pop(staged, None)
        self._layers.pop(staged, None)

    def file(self, destination: Path) -> Path:
        """Stage a file. Whatever is written beside it is published with it."""
        self._claim_file(destination)
        require_writable_folder(destination.parent, destination)
        return self._staged_folder(destination.parent) / destination.name

    def raster(self, destination: Path) -> Path:
        """Stage a GeoTIFF."""
        if destination.suffix.lower() not in GEOTIFF:
            raise OutputError(
                "Rasters are written as GeoTIFF. Give '{name}' the ending .tif.",
                name=destination.name,
            )
        return self.file(destination)

    def layer(self, destination: Path, name: str | None = None, *, table: bool = False) -> Path:
        """Stage a GeoPackage of one layer, which is converted when it is published."""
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
        return self._staged_layer(destination, name)

    @gdal_exceptions()
    def database_layer(self, destination: Path, name: str, geometry_column: str = "") -> Path:
        """Stage a layer for a GeoPackage, or else for an SQLite file of any ending."""
        self._claim(Location(destination, name))
        if destination.exists():
            require_unlocked(destination, self.job)
        staged = self._staged_layer(destination, name)
        self._geometry_columns[staged] = geometry_column
        return staged

    def delivered_layer(self, name: str, delivery: Delivery) -> Path:
        """Stage a layer for a target that is no file, such as a table on a database server."""
        staged = self.job.scratch_path(".gpkg")
        self._deliveries[staged] = name, delivery
        return staged

    def folder(self, destination: Path, names: Iterable[str] = (), marker: str = "") -> Path:
        """Stage a folder for the files `names`.

        With a `marker`, files are replaced only in a destination that has a file of that name.
        """
        require_writable_folder(destination, destination)
        for name in names:
            self._claim_file(destination / name)
        if marker and not (destination / marker).exists():
            self._foreign.add(destination)
        return self._staged_folder(destination)

    def _staged_layer(self, destination: Path, name: str) -> Path:
        require_writable_folder(destination.parent, destination)
        staged = self.job.scratch_path(".gpkg")
        self._layers[staged] = Location(destination, name)
        return staged

    def _staged_folder(self, destination: Path) -> Path:
        staged = self.job.scratch_path()
        staged.mkdir()
        self._folders.append((staged, destination))
        return staged

    @cached_property
    def _read(self) -> Locations:
        """Find all that the inputs read. It is needed only if an output exists already."""
        return Locations(locations_read(self._inputs))

    def _require_no_input(self, location: Location) -> None:
        if location.path.exists() and location in self._read:
            raise _taken(location.path)

    def _claim(self, *locations: Location) -> None:
        for location in locations:
            self._require_no_input(location)
            if location in self._claimed:
                raise _taken(location.path)
        for location in locations:
            self._claimed.add(location)
            if location.path.exists():
                self._overwritten.append(location)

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
        """Turn the layers that go into files of their own into those files."""
        for staged, location in list(self._layers.items()):
            if staged not in self._geometry_columns:
                folder = self.job.scratch_path()
                folder.mkdir()
                convert(staged, folder / location.path.name, str(location.layer), self.job)
                self._files |= {location.path.with_name(f.name): f for f in folder.iterdir()}
                del self._layers[staged]

    def _databases(self) -> list[Database]:
        """Group the layers by file, in one order for all runs so that no two await each other."""
        databases: dict[Path, Database] = {}
        for staged, location in self._layers.items():
            path, name = location.path.resolve(), str(location.layer)
            database = databases.setdefault(path, Database(path, self.job))
            database.layers[name] = staged
            database.geometry_columns[name] = self._geometry_columns[staged]
        return [databases[path] for path in sorted(databases)]

    def _publish(self) -> None:
        """Do first what takes time or space, and last what is hardest to take back."""
        databases = self._databases()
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
        """Keep the results in a new folder and give it, or None if there is no room anywhere."""
        results = [(target.name, file) for target, file in self._files.items()]
        layers = {staged: str(location.layer) for staged, location in self._layers.items()}
        layers |= {staged: name for staged, (name, _) in self._deliveries.items()}
        for staged, name in layers.items():
            results.append((re.sub(r"\W", "_", name) + ".gpkg", staged))
            if not is_disk_full(error):
                with suppress(RuntimeError):  # the rows are what matters
                    finish_geopackage(staged, name)
        targets = [*self._files, *(location.path for location in self._layers.values())]
        return keep_unpublished(results, targets, is_disk_full(error))


def _taken(path: Path) -> OutputError:
    return OutputError(
        "'{path}' is also an input or another output. Choose a different file.", path=path
    )
