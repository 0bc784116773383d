"""Targets that are layers of a GeoPackage or an SQLite file, which may hold others.

An existing file is changed in place and in one transaction, because QGIS or another run may have it
open. It is never opened but through SQLite: closing any other handle would drop this process's
locks on it.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from osgeo import gdal, ogr

from ..engine import Job
from ..engine.job import POLL_SECONDS
from ..errors import OutputError, close, written
from .files import bring_beside, require_not_read_only
from .formats import convert
from .locations import layer_names

# How long another writer may take, in seconds. Finished work is worth the longer wait.
PATIENCE_BEFORE_WORK, PATIENCE_AFTER_WORK = 5, 60


def require_unlocked(path: Path, job: Job) -> None:
    """Raise unless an existing database takes a layer. Having it open in QGIS is no obstacle."""
    require_not_read_only(path)

    def lock() -> None:
        with written(_opened_for_update(path)) as dataset:
            dataset.ReleaseResultSet(dataset.ExecuteSQL("PRAGMA busy_timeout = 200"))
            # Behind a comment, GDAL passes these to SQLite rather than acting on them itself.
            dataset.ExecuteSQL("/**/ BEGIN EXCLUSIVE")
            dataset.ExecuteSQL("/**/ ROLLBACK")

    try:
        if _has_content(path):
            _when_unlocked(lock, path, job, PATIENCE_BEFORE_WORK)
    except RuntimeError as error:
        raise OutputError(
            "'{path}' cannot be opened to take a layer. Choose a different file. ({cause})",
            path=path,
            cause=error,
        ) from error


class Database:
    """The layers that go into one file. Others see nothing of them until `commit`."""

    def __init__(self, path: Path, job: Job) -> None:
        self.path, self.job = path, job
        self.layers: dict[str, Path] = {}  # staged GeoPackages, by the names they are to have
        self.geometry_columns: dict[str, str] = {}  # by layer, where one was asked for
        self._part: Path | None = None  # the whole file, if it is a new one
        self._dataset: gdal.Dataset = None  # of an existing one, in its transaction
        self._earlier: dict[str, Path] = {}  # copies of the layers that are replaced
        self._is_new = self._revertible = False

    def prepare(self, *, revertible: bool) -> None:
        """Do all the writing. `revertible` also copies the earlier layers, for `revert`."""
        self._revertible = revertible
        if _has_content(self.path):
            _when_unlocked(self._write, self.path, self.job, PATIENCE_AFTER_WORK)
            return
        ending = ".gpkg" if self.path.suffix.lower() == ".gpkg" else ".sqlite"
        staged = self.job.scratch_path() / f"{self.path.stem}{ending}"
        staged.parent.mkdir()
        (first_name, first_source), *others = self.layers.items()
        convert(first_source, staged, first_name, self.job)
        if others:
            with written(_opened_for_update(staged)) as dataset:
                dataset.StartTransaction()
                for name, source in others:
                    _copy_staged(source, dataset, name)
                dataset.CommitTransaction()
        self._part = bring_beside(staged, self.path)

    def _write(self) -> None:
        """Copy the layers into the existing file, in a transaction that is left open."""
        self._dataset = _opened_for_update(self.path)
        try:
            self._dataset.StartTransaction()
            # Writing first takes the lock. Drivers hide some of the errors that come later.
            table = f"t{uuid4().hex}"
            self._dataset.ExecuteSQL(f"CREATE TABLE {table} (a)")
            self._dataset.ExecuteSQL(f"DROP TABLE IF EXISTS {table}")
            for name, source in self.layers.items():
                if self._revertible and self._dataset.GetLayerByName(name) is not None:
                    self._earlier[name] = self._copy_of(name)
                _copy_staged(source, self._dataset, name, self.geometry_columns.get(name))
        except BaseException:
            self.close()
            raise

    def _copy_of(self, name: str) -> Path:
        copy = self.job.scratch_path(".gpkg")
        # The Arrow route takes a field named ogc_fid for its own.
        with gdal.config_option("OGR2OGR_USE_ARROW_API", "NO"):
            earlier = gdal.VectorTranslate(
                str(copy), self._dataset, layers=[name], layerName="earlier"
            )
            close(earlier)
        return copy

    def commit(self) -> None:
        """Put the new file in place, or else commit the transaction on the existing one."""
        if self._part:
            self._is_new = _create(self.path, self._part)
            if self._is_new:
                return
        _when_unlocked(self._commit_transaction, self.path, self.job, PATIENCE_AFTER_WORK)

    def _commit_transaction(self) -> None:
        # There is none if another run has made the file meanwhile, or a reader foiled a commit.
        if self._dataset is None:
            self._write()
        try:
            self._dataset.CommitTransaction()
        except RuntimeError:
            self.close()
            raise

    def revert(self) -> None:
        """Take back a commit, as is needed when that of another file fails."""
        self.close()
        try:
            if self._is_new and len(layer_names(self.path)) == len(self.layers):
                self.path.unlink()
                return
            with written(_opened_for_update(self.path)) as dataset:
                dataset.StartTransaction()
                for name in self.layers:
                    if name in self._earlier:
                        _copy_staged(self._earlier[name], dataset, name)
                    else:
                        dataset.DeleteLayer(dataset.GetLayerByName(name).GetName())
                dataset.CommitTransaction()
        except (OSError, RuntimeError) as error:
            self.job.feedback.warn(
                "'{path}' has taken its new layers, and could not be changed back. ({cause})",
                path=self.path,
                cause=error,
            )

    def close(self) -> None:
        """Drop whatever was not committed."""
        dataset, self._dataset = self._dataset, None
        if dataset is not None:
            with suppress(RuntimeError), gdal.quiet_errors():  # there may be no transaction left
                dataset.RollbackTransaction()
            with suppress(RuntimeError):
                close(dataset)
        if self._part:
            self._part.unlink(missing_ok=True)


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _opened_for_update(path: Path) -> gdal.Dataset:
    flags = gdal.OF_VECTOR | gdal.OF_UPDATE
    return gdal.OpenEx(str(path), flags, allowed_drivers=["GPKG", "SQLite"])


def _when_unlocked(attempt: Callable[[], None], path: Path, job: Job, patience: float) -> None:
    """Repeat an attempt while the database is locked, for up to `patience` seconds."""
    deadline = time.monotonic() + patience
    while True:
        try:
            with gdal.quiet_errors():
                return attempt()
        except RuntimeError as error:
            if "is locked" not in str(error):
                raise
            if time.monotonic() > deadline:
                raise OutputError(
                    "'{path}' is locked by a program that is using it. Save or discard the edits "
                    "there, or choose a different file.",
                    path=path,
                ) from error
        job.stop_if_cancelled()
        time.sleep(POLL_SECONDS)


def _create(path: Path, part: Path) -> bool:
    """Give `part` the name `path`, unless a database has it."""
    if path.exists() and not _has_content(path):
        path.unlink(missing_ok=True)
    try:
        os.link(part, path)  # unlike a rename, it never replaces a file
    except OSError:
        if path.exists():
            return False
        part.rename(path)  # the disk has no links
    # SQLite must not meet a file of two names.
    part.unlink(missing_ok=True)
    return True


def _copy_staged(
    source: Path, database: gdal.Dataset, name: str, geometry_column: str | None = None
) -> None:
    """Replace or add a layer.

    ogr2ogr will not do: it deletes the earlier layer before its transaction begins.
    """
    with gdal.OpenEx(str(source), gdal.OF_VECTOR) as dataset:
        staged = dataset.GetLayer(0)
        column = geometry_column or staged.GetGeometryColumn() or "geom"
        options = ["OVERWRITE=YES", f"FID={staged.GetFIDColumn()}", f"GEOMETRY_NAME={column}"]
        first_name = name
        # Asking for it also makes the SQLite driver aware of a table without geometry.
        earlier = database.GetLayerByName(name)
        if database.GetDriver().ShortName == "SQLite":
            options.append("LAUNDER=NO")
        elif not name[0].isalnum() or name.startswith("gpkg"):
            # GDAL creates no layer of such a name, but renames one to it.
            first_name = f"t{uuid4().hex}"
            if earlier is not None:
                database.DeleteLayer(earlier.GetName())
        layer = database.CreateLayer(
            first_name, staged.GetSpatialRef(), staged.GetGeomType(), options
        )
        layer.CreateFields(staged.schema)
        for feature in staged:
            copy = ogr.Feature(layer.GetLayerDefn())
            copy.SetFrom(feature)
            copy.SetFID(feature.GetFID())
            layer.CreateFeature(copy)
        layer.SyncToDisk()
        if first_name != name:
            layer.Rename(name)
