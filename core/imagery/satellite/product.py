"""What every product is to us: files by name, bands with their scaling, and a mask of clouds."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree  # nosec B405

import numpy as np
from osgeo import gdal

from ...errors import InputError
from ...raster import Raster
from ...vectors import Features

ARCHIVES = {".zip": "/vsizip/", ".tar": "/vsitar/", ".gz": "/vsitar/", ".tgz": "/vsitar/"}
MAX_METADATA = 2**24  # bytes


@dataclass(frozen=True)
class Files:
    """Looked up by name alone, so metadata cannot point us at anything outside the product."""

    name: str
    paths: Mapping[str, list[str]]  # by file name in lower case

    @classmethod
    def of(cls, given: Path, *, deep: bool = True) -> Files:
        root = (
            str(given) if given.is_dir() else f"{ARCHIVES[given.suffix.lower()]}{given.absolute()}"
        )
        entries = (gdal.ReadDirRecursive(root) if deep else gdal.ReadDir(root)) or ()
        paths: dict[str, list[str]] = {}
        for entry in sorted(entries):
            paths.setdefault(PurePosixPath(entry).name.lower(), []).append(f"{root}/{entry}")
        return cls(given.name, paths)

    def path(self, name: str) -> str | None:
        found = self.paths.get(PurePosixPath(name).name.lower())
        return found[0] if found else None

    def raster(self, name: str) -> Raster | None:
        path = self.path(name)
        return Raster.open(path) if path else None


@dataclass(frozen=True)
class ProductBand:
    name: str
    role: str
    files: tuple[str, ...]  # the finest first
    scale: float
    offset: float
    nodata: tuple[int, ...] = (0,)
    planck: tuple[float, float] | None = None  # K1 and K2, which turn radiance into kelvin


@dataclass(frozen=True)
class CloudRaster:
    raster: Raster
    is_cloud: Callable[[np.ndarray], np.ndarray]  # of whole numbers as (bands, rows, columns)


@dataclass(frozen=True)
class Product:
    title: str
    bands: tuple[ProductBand, ...]
    usual: tuple[str, ...]  # the roles that are taken by default
    clouds: CloudRaster | Features | None


def text_of(path: str) -> bytes:
    if gdal.VSIStatL(path).size > MAX_METADATA:
        raise ValueError("the file is too large")
    file = gdal.VSIFOpenL(path, "rb")
    try:
        return bytes(gdal.VSIFReadL(1, gdal.VSIStatL(path).size, file) or b"")
    finally:
        gdal.VSIFCloseL(file)


def xml_of(path: str) -> ElementTree.Element:
    """Expat fetches nothing, and limits how far entities may expand."""
    return ElementTree.fromstring(text_of(path))  # nosec B314


def finite(text: str | None) -> float:
    number = float(text or "")
    if not np.isfinite(number):
        raise ValueError(f"{text} is no number")
    return number


def unsupported(name: str) -> InputError:
    return InputError(
        "'{name}' is no Sentinel-2 L1C or L2A product, nor one of Landsat 4 to 9 in Collection 2. "
        "Choose the archive, its folder, or its MTD_MSIL*.xml or *_MTL file.",
        name=name,
    )
