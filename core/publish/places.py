"""Which files and layers a path stands for."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal

DATABASES = (".gpkg", ".sqlite")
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


def sidecars(file: Path) -> list[Path]:
    """What may lie beside an earlier file of this name, and would now be wrong."""
    if file.suffix.lower() in GEOTIFF:
        return [Path(f"{file}{ending}") for ending in RASTER_SIDECARS]
    return [file.with_suffix(ending) for ending in SHAPEFILE_SIDECARS if file.suffix == ".shp"]


def layer_names(path: Path) -> list[str]:
    """Of a vector file; none if it is missing or unreadable."""
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        return (
            [dataset.GetLayer(n).GetName() for n in range(dataset.GetLayerCount())]
            if dataset
            else []
        )
