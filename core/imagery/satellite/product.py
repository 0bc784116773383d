"""What all products have in common: files by name, bands with their scaling, and a cloud mask."""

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
    """The files of a product.

    They are looked up by name alone, so metadata cannot point at anything outside the product.
    """

    name: str
    paths: Mapping[str, list[str]]  # by file name in lower case

    @classmethod
    def of(cls, given: Path, *, deep: bool = True) -> Files:
        """List the files of a folder or an archive, and if `deep` those of its subfolders."""
        root = str(given)
        if not given.is_dir():
            root = f"{ARCHIVES[given.suffix.lower()]}{given.absolute()}"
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
    """A band whose values times `scale` plus `offset` are reflectance, radiance or kelvin."""

    name: str
    role: str
    files: tuple[str, ...]  # the finest first
    scale: float = 1
    offset: float = 0
    nodata: tuple[int, ...] = (0,)
    planck: tuple[float, float] | None = None  # K1 and K2, which turn radiance into kelvin


@dataclass(frozen=True)
class CloudRaster:
    """A product's quality raster, and the way to tell clouds from its codes."""

    raster: Raster
    is_cloud: Callable[[np.ndarray], np.ndarray]  # of whole numbers as (bands, rows, columns)


@dataclass(frozen=True)
class Product:
    """What a product's metadata says about its bands and clouds."""

    title: str
    bands: tuple[ProductBand, ...]
    usual: tuple[str, ...]  # the roles that are taken by default
    clouds: CloudRaster | Features | None


def text_of(path: str) -> bytes:
    """Read a metadata file, which may lie in an archive."""
    size = gdal.VSIStatL(path).size
    if size > MAX_METADATA:
        raise ValueError("the file is too large")
    file = gdal.VSIFOpenL(path, "rb")
    try:
        return bytes(gdal.VSIFReadL(1, size, file) or b"")
    finally:
        gdal.VSIFCloseL(file)


def xml_of(path: str) -> ElementTree.Element:
    """Parse a metadata file. Expat fetches nothing, and limits how far entities may expand."""
    return ElementTree.fromstring(text_of(path))  # nosec B314


def finite(text: str | None) -> float:
    """Read a finite number, or raise `ValueError`."""
    number = float(text or "")
    if not np.isfinite(number):
        raise ValueError(f"{text} is no number")
    return number


def unsupported(name: str) -> InputError:
    """Make the error for a file that is no product of a known kind."""
    return InputError(
        "'{name}' is no Sentinel-2 L1C or L2A product, nor one of Landsat 4 to 9 in Collection 2. "
        "Choose the archive, its folder, or its MTD_MSIL*.xml or *_MTL file.",
        name=name,
    )
