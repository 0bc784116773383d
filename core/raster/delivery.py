"""Find the raster tiles in a delivery: a folder or an archive, with whatever else came in it."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from osgeo import gdal

from ..errors import InputError, gdal_exceptions
from .band_names import is_telling, role_of
from .reading import NotGeoreferencedError, Raster

# A file with one of these endings must open. GDAL is asked about any that is in no list here.
RASTERS = (
    *(".tif", ".tiff", ".jp2", ".j2k", ".img", ".asc", ".xyz", ".ecw", ".sid", ".bil", ".bip"),
    *(".bsq", ".flt", ".dem", ".hgt", ".grd", ".sdat", ".nc", ".rst"),
)
PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".bmp", ".webp")  # tiles, or only previews
NO_TILES = (  # sidecars, documents, points, vectors and models
    ".ovr", ".msk", ".aux", ".rrd", ".hdr", ".prj", ".stx", ".sta", ".clr", ".enp", ".sgrd",
    ".tfw", ".tifw", ".jgw", ".jpgw", ".pgw", ".pngw", ".j2w", ".blw", ".wld", ".adf", ".rdc",
    ".xml", ".json", ".htm", ".html", ".pdf", ".qml", ".qgs", ".qgz", ".las", ".laz", ".onnx",
    ".kml", ".kmz", ".dwg", ".dxf", ".shp", ".shx", ".dbf", ".cpg", ".gpkg-wal", ".gpkg-shm",
)  # fmt: skip
ARCHIVES = {".zip": "/vsizip/", ".tar": "/vsitar/", ".tgz": "/vsitar/", ".tar.gz": "/vsitar/"}
UNREADABLE_ARCHIVES = (
    ".7z", ".rar", ".bz2", ".tbz", ".tbz2", ".xz", ".txz", ".zst", ".tzst", ".lz", ".lz4", ".lzma",
    ".z", ".zipx", ".cab", ".iso",
)  # fmt: skip
TEXT_GRIDS = ("XYZ", "AAIGrid")
LARGEST_TABLE = 2**16  # bytes: a larger text file of nothing but numbers is a tile, not metadata


@gdal_exceptions()
@gdal.config_option("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO")
def tiles_in(source: Path) -> tuple[list[Raster], list[str]]:
    """Give the tiles in order of name, and the names of the files that are left out.

    Every file that may be a tile is used, named as left out, or refused.
    """
    root = source.absolute()
    files = dict(_files_in_folder(root) if root.is_dir() else _unpacked(str(root), root.name))
    candidates = {name: path for name, path in sorted(files.items()) if _may_be_tile(name)}
    rasters, failures = [], []
    for name, path in candidates.items():
        ending = _ending(name)
        # A packed file whose content lies beside it is only a copy.
        if ending in UNREADABLE_ARCHIVES and name[: -len(ending)] not in files:
            raise _unlisted(name)
        if ending not in (*RASTERS, *PICTURES) and not _driver_of(path):
            continue
        try:
            rasters.append(Raster.open(path, name))
        except InputError as error:
            failures.append((name, path, error))
    for name, path, failure in failures:
        if _is_lost_tile(name, path, failure, rasters):
            raise failure
    if not rasters:
        raise InputError("'{path}' holds no raster tiles.", path=source)
    tiles = _without_copies(_without_results(_without_vrts_of_tiles(rasters)))
    left_out = candidates.keys() - {tile.name for tile in tiles}
    return tiles, sorted(name for name in left_out if _ending(name) != ".gpkg")


def _files_in_folder(folder: Path) -> Iterator[tuple[str, str]]:
    """Yield the name within the folder, and the path for GDAL, of each file at any depth."""

    def refuse(error: OSError) -> None:
        raise _unlisted(str(error.filename))

    seen = set()
    for parent, subfolders, files in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := Path(parent).resolve()) in seen:
            subfolders.clear()
            continue
        seen.add(real)
        subfolders[:] = sorted(name for name in subfolders if not _is_hidden(name))
        for file in files:
            path = Path(parent, file)
            yield from _unpacked(str(path), path.relative_to(folder).as_posix())


def _unpacked(path: str, name: str) -> Iterator[tuple[str, str]]:
    """Yield the name and path of each file in an archive, or else of the file itself."""
    if _is_hidden(PurePosixPath(name).name):
        return
    prefix = next((ARCHIVES[end] for end in ARCHIVES if name.lower().endswith(end)), None)
    if prefix is None:
        yield name, path
        return
    root = f"{prefix}{{{path}}}" if path.startswith("/vsi") else prefix + path
    try:
        entries = gdal.ReadDirRecursive(root)
    except RuntimeError as error:
        raise _unlisted(name) from error
    if not entries:
        raise _unlisted(name)
    for entry in entries:
        if not entry.endswith("/") and not any(map(_is_hidden, PurePosixPath(entry).parts)):
            yield from _unpacked(f"{root}/{entry}", f"{name}/{entry}")


def _unlisted(name: str) -> InputError:
    return InputError(
        "The files in '{name}' cannot be listed, and tiles may be among them. Unpack it or copy "
        "it again, or move it out of the folder.",
        name=name,
    )


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "@eaDir", "Thumbs.db", "desktop.ini")


def _ending(name: str) -> str:
    """Give the ending of a file's name in lower case, before any `.gz`."""
    return PurePosixPath(name.lower().removesuffix(".gz")).suffix


def _stem(name: str) -> str:
    return name.lower().removesuffix(".gz").removesuffix(_ending(name))


def _driver_of(path: str) -> str:
    """Give the name of the GDAL driver that takes the file for a raster, or else nothing."""
    unpacked = f"/vsigzip/{path}" if path.lower().endswith(".gz") else path
    try:
        driver = gdal.IdentifyDriverEx(unpacked, gdal.OF_RASTER)
    except RuntimeError:
        return ""
    return driver.ShortName if driver else ""


def _may_be_tile(name: str) -> bool:
    """Tell whether the name of a file, packed or not, allows that it holds a tile."""
    if _ending(name) in UNREADABLE_ARCHIVES:
        name = _stem(name)
    # An Esri grid is a folder of .adf files, which is opened by its header.
    return _ending(name) not in NO_TILES or name.lower().endswith("hdr.adf")


def _is_lost_tile(name: str, path: str, error: InputError, rasters: list[Raster]) -> bool:
    """Tell whether a file that did not open is a tile, as opposed to a preview or a table."""
    ending = _ending(name)
    lacks_georeference = isinstance(error, NotGeoreferencedError)
    if lacks_georeference and any(path in raster.files for raster in rasters):
        return False  # a VRT georeferences it
    if ending in RASTERS or not rasters:
        return True
    alike = [raster for raster in rasters if _ending(raster.name) == ending]
    if ending not in PICTURES:
        driver = _driver_of(path)
        if driver in TEXT_GRIDS:
            return bool(alike) or gdal.VSIStatL(path).size > LARGEST_TABLE
        return driver not in ("GPKG", "VRT", "SQLite", "OpenFileGDB")
    if not lacks_georeference:
        return bool(alike)
    # A picture as large as the tiles has lost its world file, unless it is named after one.
    if any(_stem(raster.name) == _stem(name) for raster in rasters):
        return False
    with gdal.OpenEx(path, gdal.OF_RASTER) as picture:
        size = (picture.RasterYSize, picture.RasterXSize)
    return any(raster.grid.window.shape == size for raster in rasters)


def _without_vrts_of_tiles(rasters: list[Raster]) -> list[Raster]:
    """Leave out each VRT that reads tiles which are there themselves."""
    tile_names = {Path(raster.path).name for raster in rasters if raster.driver != "VRT"}
    return [
        raster
        for raster in rasters
        if raster.driver != "VRT" or tile_names.isdisjoint(Path(file).name for file in raster.files)
    ]


def _without_results(rasters: list[Raster]) -> list[Raster]:
    """Leave out what this program wrote among the tiles of another raster.

    The folder is taken to be about its heights or images, or else about the maps that lie highest
    in it. A raster of ours is one more of those tiles if it lies beside them and is of their kind.
    """

    def rank(raster: Raster) -> tuple[bool, bool, int]:
        return _is_derived(raster), _ending(raster.name) in PICTURES, raster.name.count("/")

    best = min(map(rank, rasters))
    leading = [raster for raster in rasters if rank(raster) == best]

    def is_result(raster: Raster) -> bool:
        if not raster.is_ours or rank(raster) == best:
            return False
        if _is_derived(raster) and _band_names(raster) != _band_names(leading[0]):
            return True
        return any(_shows(raster, tile) or _shows(tile, raster) for tile in leading)

    return [raster for raster in rasters if not is_result(raster)]


def _band_names(raster: Raster) -> list[str]:
    return [band.description for band in raster.bands]


def _is_derived(raster: Raster) -> bool:
    """Tell whether it is a map of ours, such as an index or classes, and no heights or image."""
    is_image = all(is_telling(role_of(name)) for name in _band_names(raster) if name)
    return raster.is_ours and not is_image and not raster.bands[0].unit


def _without_copies(rasters: list[Raster]) -> list[Raster]:
    """Leave out what shows other tiles again: a coarse preview, or a tile in a second format."""
    coarse_size = 1.5 * min(raster.grid.cell_size for raster in rasters)
    fine = [raster for raster in rasters if raster.grid.cell_size < coarse_size]
    best_format: dict[str, Raster] = {}
    for raster in sorted(rasters, key=lambda r: (_ending(r.name) not in RASTERS, r.is_sequential)):
        best_format.setdefault(_stem(raster.name), raster)

    def is_copy(raster: Raster) -> bool:
        best = best_format[_stem(raster.name)]
        if best is not raster and _shows(raster, best):
            return True
        is_coarse = raster.grid.cell_size >= coarse_size and _ending(raster.name) not in RASTERS
        return is_coarse and any(_shows(raster, tile) for tile in fine)

    return [raster for raster in rasters if not is_copy(raster)]


def _shows(copy: Raster, tile: Raster) -> bool:
    """Tell whether a raster covers most of a tile, and so more than a neighbour's overlap."""
    window = tile.grid.window
    return 2 * (tile.grid.covering(copy.grid, copy.grid.window) & window).cells > window.cells
