"""The publisher: outputs are made in the scratch folder, and put in place only on success."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from osgeo import gdal, ogr

from .engine import Job
from .errors import OutputError, close, written

DATABASES = (".gpkg", ".sqlite")
TABLE_FORMATS = {
    ".gpkg": "GPKG",
    ".sqlite": "SQLite",
    ".geojson": "GeoJSON",
    ".csv": "CSV",
    ".xlsx": "XLSX",
}
VECTOR_FORMATS = TABLE_FORMATS | {
    ".shp": "ESRI Shapefile",
    ".fgb": "FlatGeobuf",
    ".gml": "GML",
    ".kml": "KML",
}
LAYER_OPTIONS = {"ESRI Shapefile": ["ENCODING=UTF-8"], "SQLite": ["FID=fid", "LAUNDER=NO"]}
GEOTIFF = (".tif", ".tiff")
RASTER_SIDECARS = (".aux.xml", ".ovr", ".msk", ".vat.dbf")
SHAPEFILE_SIDECARS = (".prj", ".qpj", ".cpg", ".qix", ".sbn", ".sbx")


@dataclass(frozen=True)
class Place:
    """A file, or one layer in it."""

    path: Path
    layer: str | None = None

    def overlaps(self, other: Place) -> bool:
        if self.path.exists() and other.path.exists():
            same_file = self.path.samefile(other.path)
        else:
            same_file = self.path.resolve() == other.path.resolve()
        if self.layer and other.layer and self.path.suffix.lower() in DATABASES:
            return same_file and self.layer.casefold() == other.layer.casefold()
        return same_file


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
        _require_writable(destination, destination)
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
        _require_writable(place.path.parent, place.path)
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
                _copy_layer(source, place.path, place.layer)
            for destination, part in moves.items():
                part.replace(destination)
        finally:
            for part in moves.values():
                part.unlink(missing_ok=True)
        for sidecar in {each for file in moves for each in _sidecars(file)} - set(moves):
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
                _defuse_formulas(source)
            if path not in new_files:
                new_files[path] = self._staged_folder(path.parent) / path.name
            _copy_layer(source, new_files[path], place.layer)
        return databases


def _sidecars(file: Path) -> list[Path]:
    """What may lie beside an earlier file of this name, and would now be wrong."""
    if file.suffix.lower() in GEOTIFF:
        return [Path(f"{file}{ending}") for ending in RASTER_SIDECARS]
    return [file.with_suffix(ending) for ending in SHAPEFILE_SIDECARS if file.suffix == ".shp"]


def _require_writable(folder: Path, output: Path) -> None:
    existing = next(
        each for each in (folder.absolute(), *folder.absolute().parents) if each.exists()
    )
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise OutputError("'{path}' cannot be written. Choose another folder.", path=output)


def layer_names(path: Path) -> list[str]:
    """Of a vector file; none if it is missing or unreadable."""
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        return (
            [dataset.GetLayer(n).GetName() for n in range(dataset.GetLayerCount())]
            if dataset
            else []
        )


def _copy_layer(source: Path, destination: Path, name: str | None) -> None:
    if destination.exists():
        _replace_layer(source, destination, name)
        return
    driver = VECTOR_FORMATS[destination.suffix.lower()]
    if driver == "GPKG":
        shutil.move(source, destination)
        with written(gdal.OpenEx(str(destination), gdal.OF_VECTOR | gdal.OF_UPDATE)) as dataset:
            if dataset.GetLayer(0).GetGeomType() != ogr.wkbNone:
                dataset.ExecuteSQL(f"RECOMPUTE EXTENT ON {source.stem}")
                index = dataset.ExecuteSQL(f"SELECT CreateSpatialIndex('{source.stem}', 'geom')")
                dataset.ReleaseResultSet(index)
            dataset.GetLayer(0).Rename(name)
        return
    # The Arrow route takes a field named ogc_fid for its own.
    with (
        gdal.config_option("OGR2OGR_USE_ARROW_API", "NO"),
        gdal.OpenEx(str(source), gdal.OF_VECTOR) as given,
    ):
        crs = given.GetLayer(0).GetSpatialRef()
        # GeoJSON names a CRS only by its code, and is read as degrees without one.
        unnamed = driver == "GeoJSON" and crs and not (crs.IsLocal() or crs.GetAuthorityCode(None))
        converted = gdal.VectorTranslate(
            str(destination),
            given,
            format=driver,
            layerName=name,
            dstSRS="EPSG:4326" if unnamed else None,
            layerCreationOptions=LAYER_OPTIONS.get(driver, []),
        )
        close(converted)


def _replace_layer(source: Path, destination: Path, name: str | None) -> None:
    """In place, because QGIS may hold the file open, and in one transaction.

    ogr2ogr will not do: it deletes the earlier layer before its transaction begins.
    """
    with (
        gdal.OpenEx(str(source), gdal.OF_VECTOR) as given,
        written(gdal.OpenEx(str(destination), gdal.OF_VECTOR | gdal.OF_UPDATE)) as database,
    ):
        old = given.GetLayer(0)
        database.StartTransaction()
        try:
            new = database.CreateLayer(
                name, old.GetSpatialRef(), old.GetGeomType(), ["OVERWRITE=YES", "FID=fid"]
            )
            new.CreateFields(old.schema)
            for feature in old:
                copy = ogr.Feature(new.GetLayerDefn())
                copy.SetFrom(feature)
                new.CreateFeature(copy)
            new.SyncToDisk()
        except RuntimeError:
            database.RollbackTransaction()
            raise
        database.CommitTransaction()


def _defuse_formulas(source: Path) -> None:
    """A spreadsheet runs a CSV cell that starts like a formula, unless an apostrophe leads it."""
    with written(gdal.OpenEx(str(source), gdal.OF_VECTOR | gdal.OF_UPDATE)) as dataset:
        layer = dataset.GetLayer(0)
        texts = [place for place, field in enumerate(layer.schema) if field.type == ogr.OFTString]
        for feature in layer if texts else ():
            for place in texts:
                if (feature[place] or "").lstrip().startswith(("=", "+", "-", "@")):
                    feature[place] = f"'{feature[place]}"
                    layer.SetFeature(feature)
