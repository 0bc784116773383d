"""Which files a path stands for, so that no output replaces an input or another output."""

from __future__ import annotations

import html
import re
import sys
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal

from ..vectors.location import Location

DATABASES = (".gpkg", ".sqlite", ".db", ".sqlite3", ".spatialite")
GEOTIFF = (".tif", ".tiff")
VIRTUAL = (".vrt", ".ovf")
RASTER_SIDECARS = (".aux.xml", ".ovr", ".msk", ".vat.dbf")
SHAPEFILE_PARTS = (".shp", ".shx", ".dbf", ".prj", ".qpj", ".cpg", ".qix", ".sbn", ".sbx")
VECTOR_SIDECARS = {".shp": SHAPEFILE_PARTS, ".csv": (".csvt",), ".gml": (".xsd", ".gfs")}
CRS_IN_PRJ = (".csv", ".asc", ".xyz", ".bil", ".flt")
ARCHIVE_PREFIX = re.compile(r"(/vsi(zip|gzip|tar|7z|rar)/?\{?)+")


class Locations:
    """A set in which `in` finds any place that shares its data, by whatever path it is named."""

    def __init__(self, places: Iterable[Location] = ()) -> None:
        self._layers: dict[Hashable, set[str | None]] = {}  # by file; None is the whole of it
        for place in places:
            self.add(place)

    def add(self, place: Location) -> None:
        self._layers.setdefault(_file_identity(place.path), set()).add(_layer_key(place))

    def __contains__(self, place: Location) -> bool:
        taken = self._layers.get(_file_identity(place.path), set())
        if (layer := _layer_key(place)) is None:
            return bool(taken)
        return layer in taken or None in taken


def _layer_key(place: Location) -> str | None:
    if place.layer and place.path.suffix.lower() in DATABASES:
        return place.layer.casefold()
    return None


def _file_identity(path: Path) -> Hashable:
    """The same for every link to a file, and for any letter case where the disk ignores it."""
    try:
        status = path.stat()
        if status.st_ino:  # some network drives give every file the number 0
            return status.st_dev, status.st_ino
    except OSError:
        pass
    resolved = str(path.resolve())
    return resolved if sys.platform == "linux" else resolved.casefold()


def with_sidecars(path: Path) -> list[Path]:
    """The file, and what GDAL would read with it, which is wrong once the file is replaced."""
    suffix = path.suffix.lower()
    if suffix in GEOTIFF:
        stem, endings = path.name, list(RASTER_SIDECARS)
    else:
        stem, endings = path.stem, list(VECTOR_SIDECARS.get(suffix, ()))
    endings += [ending.upper() for ending in endings]
    return list(dict.fromkeys([path, *(path.with_name(stem + ending) for ending in endings)]))


def locations_read(inputs: Iterable[Location]) -> Iterator[Location]:
    """The inputs, and all that is read through them. Only VRTs are opened, never their tiles."""
    waiting, seen = list(inputs), set()
    while waiting:
        place = waiting.pop()
        if place in seen:
            continue
        seen.add(place)
        yield place
        path, suffix = place.path, place.path.suffix.lower()
        if archive := ARCHIVE_PREFIX.match(path.as_posix()):
            waiting += _archives(path.as_posix()[archive.end() :])
        elif suffix in VIRTUAL:
            waiting += _virtual_sources(path)
        elif place.layer and path.is_dir():  # GDAL opens a folder of such files as one dataset
            waiting += [Location(path / f"{place.layer}{ending}") for ending in (".shp", ".csv")]
        elif suffix in (".dbf", ".shx"):
            waiting.append(Location(path.with_suffix(".shp")))
        else:
            # A GeoTIFF's sidecars are not listed: only an output of its own name touches them.
            beside = with_sidecars(path)[1:] if suffix in VECTOR_SIDECARS else []
            # Beside a shapefile of the same name, such as an earlier output, it is that file's.
            if suffix in CRS_IN_PRJ and not path.with_suffix(".shp").exists():
                beside.append(path.with_suffix(".prj"))
            yield from map(Location, beside)


def _archives(member: str) -> list[Location]:
    """The file on disk that holds `member`, a path that leads through an archive."""
    member = member.replace("}", "")
    # A Path joins the two slashes that mark an absolute archive, so both readings are tried.
    folders = [*Path(member).parents, *Path("/", member).parents]
    return [
        Location(path) for path in (Path(member), Path("/", member), *folders) if path.is_file()
    ]


def _virtual_sources(path: Path) -> list[Location]:
    with _opened(path, gdal.OF_RASTER | gdal.OF_VECTOR) as dataset:
        files = [Path(file) for file in dataset.GetFileList() or ()] if dataset else []
    sources = []
    for file in files:
        layers = []
        if file.suffix.lower() in DATABASES and path.is_file():
            # The layers that the VRT does not mention stay free for outputs.
            text = html.unescape(path.read_text("utf-8", "replace")).casefold()
            layers = [Location(file, name) for name in layer_names(file) if name.casefold() in text]
        # Resolved, so that VRTs which name each other through '..' come to an end.
        sources += layers or [Location(file.resolve() if file.suffix.lower() in VIRTUAL else file)]
    return sources


def layer_names(path: Path) -> list[str]:
    """Of a vector file; none if it is missing or unreadable."""
    with _opened(path, gdal.OF_VECTOR) as dataset:
        count = dataset.GetLayerCount() if dataset else 0
        return [dataset.GetLayer(index).GetName() for index in range(count)]


@contextmanager
def _opened(path: Path, flags: int) -> Iterator[gdal.Dataset]:
    """Gives None for a file that GDAL cannot open."""
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        yield gdal.OpenEx(str(path), flags)
