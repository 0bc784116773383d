"""Which files a path stands for, so that no output replaces an input or another output."""

import html
import re
import sys
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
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
    """A set in which `in` finds any location that shares its data, by whatever path it is named."""

    def __init__(self, locations: Iterable[Location] = ()) -> None:
        self._layers: dict[Hashable, set[str | None]] = {}  # by file; None is the whole of it
        for location in locations:
            self.add(location)

    def add(self, location: Location) -> None:
        self._layers.setdefault(_file_identity(location.path), set()).add(_layer_key(location))

    def __contains__(self, location: Location) -> bool:
        taken = self._layers.get(_file_identity(location.path), set())
        if (layer := _layer_key(location)) is None:
            return bool(taken)
        return layer in taken or None in taken


def _layer_key(location: Location) -> str | None:
    """Give the name of a layer that can be replaced alone, or None for a whole file."""
    if location.layer and location.path.suffix.lower() in DATABASES:
        return location.layer.casefold()
    return None


def _file_identity(path: Path) -> Hashable:
    """Give a key that all links to a file share, and all letter cases if the disk ignores case."""
    with suppress(OSError):
        status = path.stat()
        if status.st_ino:  # some network drives give every file the number 0
            return status.st_dev, status.st_ino
    resolved = str(path.resolve())
    return resolved if sys.platform == "linux" else resolved.casefold()


def with_sidecars(path: Path) -> list[Path]:
    """Give the file and what GDAL would read with it, which is stale once the file is replaced."""
    suffix = path.suffix.lower()
    if suffix in GEOTIFF:
        stem, endings = path.name, list(RASTER_SIDECARS)
    else:
        stem, endings = path.stem, list(VECTOR_SIDECARS.get(suffix, ()))
    endings += [ending.upper() for ending in endings]
    return list(dict.fromkeys([path, *(path.with_name(stem + ending) for ending in endings)]))


def locations_read(inputs: Iterable[Location]) -> Iterator[Location]:
    """Yield the inputs and all that is read through them. VRTs are opened, never their tiles."""
    waiting, seen = list(inputs), set()
    while waiting:
        location = waiting.pop()
        if location in seen:
            continue
        seen.add(location)
        yield location
        path, suffix = location.path, location.path.suffix.lower()
        if archive := ARCHIVE_PREFIX.match(path.as_posix()):
            waiting += _archives(path.as_posix()[archive.end() :])
        elif suffix in VIRTUAL:
            waiting += _virtual_sources(path)
        elif location.layer and path.is_dir():  # GDAL opens a folder of such files as one dataset
            waiting += [Location(path / f"{location.layer}{ending}") for ending in (".shp", ".csv")]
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
    """Find the file on disk that holds `member`, a path that leads through an archive."""
    member = member.replace("}", "")
    # A Path joins the two slashes that mark an absolute archive, so both readings are tried.
    relative, absolute = Path(member), Path("/", member)
    paths = (relative, absolute, *relative.parents, *absolute.parents)
    return [Location(path) for path in paths if path.is_file()]


def _virtual_sources(path: Path) -> list[Location]:
    """List the files, or the layers of databases, that a VRT reads."""
    with _opened(path, gdal.OF_RASTER | gdal.OF_VECTOR) as dataset:
        files = dataset.GetFileList() if dataset else None
    sources = []
    for file in map(Path, files or ()):
        layers = []
        if file.suffix.lower() in DATABASES and path.is_file():
            # The layers that the VRT does not mention stay free for outputs.
            text = html.unescape(path.read_text("utf-8", "replace")).casefold()
            layers = [Location(file, name) for name in layer_names(file) if name.casefold() in text]
        # Resolved, so that VRTs which name each other through '..' come to an end.
        sources += layers or [Location(file.resolve() if file.suffix.lower() in VIRTUAL else file)]
    return sources


def layer_names(path: Path) -> list[str]:
    """List the layers of a vector file. One that is missing or unreadable has none."""
    with _opened(path, gdal.OF_VECTOR) as dataset:
        count = dataset.GetLayerCount() if dataset else 0
        return [dataset.GetLayer(index).GetName() for index in range(count)]


@contextmanager
def _opened(path: Path, flags: int) -> Iterator[gdal.Dataset]:
    """Open a file quietly, and give None if GDAL cannot."""
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        yield gdal.OpenEx(str(path), flags)
