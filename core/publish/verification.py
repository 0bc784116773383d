"""Read back what GDAL wrote: on a full disk several of its writers fail without saying so.

Reports, models and point clouds need no check, as they are written through Python's own files,
which raise.
"""

import shutil
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from math import ceil
from pathlib import Path
from xml.parsers import expat

from osgeo import gdal

from ..errors import OutputError
from .locations import GEOTIFF

UNREADABLE = (RuntimeError, EOFError, expat.ExpatError, zipfile.BadZipFile, zlib.error)


def verify_file(path: Path) -> None:
    """Raise unless a GeoTIFF, or the sidecar that holds its legend, is whole."""
    if path.suffix.lower() in GEOTIFF:
        _require(path, lambda: _holds_its_blocks(path))
    elif path.name.endswith(".aux.xml"):
        _require(path, lambda: bool(_xml_elements(path)))


def verify_layer(path: Path, name: str, feature_count: int) -> None:
    """Raise unless a vector file, alone in its folder with its parts, holds all its features."""
    _require(path, lambda: _holds_features(path, name, feature_count))


def _require(path: Path, is_whole: Callable[[], bool]) -> None:
    with suppress(*UNREADABLE), gdal.quiet_errors():
        if is_whole():
            return
    raise OutputError(
        "'{name}' was not written completely. The temporary folder has {free:,} MB of free space.",
        name=path.name,
        free=shutil.disk_usage(path.parent).free // 10**6,
    )


def _holds_its_blocks(path: Path) -> bool:
    """Tell whether every block ends within the file. Decoding them would take as long as a run."""
    file_size = path.stat().st_size
    with gdal.OpenEx(str(path), gdal.OF_RASTER) as dataset:
        bands = [dataset.GetRasterBand(index + 1) for index in range(dataset.RasterCount)]
        bands += [band.GetOverview(n) for band in bands for n in range(band.GetOverviewCount())]
        for band in bands:
            width, height = band.GetBlockSize()
            for x, y in product(range(ceil(band.XSize / width)), range(ceil(band.YSize / height))):
                offset = band.GetMetadataItem(f"BLOCK_OFFSET_{x}_{y}", "TIFF")
                size = band.GetMetadataItem(f"BLOCK_SIZE_{x}_{y}", "TIFF")
                if int(offset or 0) + int(size or 0) > file_size:
                    return False
    return True


def _holds_features(path: Path, name: str, count: int) -> bool:
    """Tell whether a file has `count` features, by the cheapest check that its format allows."""
    suffix = path.suffix.lower()
    if not all(part.stat().st_size for part in path.parent.iterdir()):
        return False
    if suffix == ".kml":
        return _xml_elements(path)["Placemark"] == count
    if suffix == ".gml":
        _xml_elements(path.with_suffix(".xsd"))
        return _xml_elements(path)["ogr:featureMember"] == count
    if suffix == ".csv":
        return _csv_records(path) == count + 1
    if suffix == ".xlsx":
        with zipfile.ZipFile(path) as workbook:
            return workbook.testzip() is None
    with gdal.OpenEx(str(path), gdal.OF_VECTOR) as dataset:
        # SQLite lists no table without geometry, but finds it by its name.
        layer = dataset.GetLayerByName(name) if suffix == ".sqlite" else dataset.GetLayer(0)
        if layer is None or layer.GetFeatureCount() != count:
            return False
        if suffix == ".shp" and path.with_suffix(".prj").exists() and not layer.GetSpatialRef():
            return False
        if suffix in (".shp", ".fgb") and count:  # their counts come from a header
            layer.SetNextByIndex(count - 1)
            return layer.GetNextFeature() is not None
        return True


def _xml_elements(path: Path) -> Counter[str]:
    """Count each kind of element, and raise if the file is cut short."""
    elements: Counter[str] = Counter()

    def count(name: str) -> None:
        elements[name] += 1

    parser = expat.ParserCreate()
    parser.EndElementHandler = count
    with path.open("rb") as file:
        parser.ParseFile(file)
    return elements


def _csv_records(path: Path) -> int:
    """Count the records that are whole, which end in a line break outside quotes."""
    records, quotes = 0, 0
    with path.open("rb") as file:
        for line in file:
            quotes += line.count(b'"')
            if quotes % 2 == 0 and line.endswith(b"\n"):
                records += 1
    return records
