"""The heights and storeys of Oosterdok's buildings against the 3DBAG."""

from pathlib import Path

import numpy as np
import shapely

from ..api import function_named
from ..core.engine import start_job
from ..core.vectors import LayerWriter, read_features
from ..core.vectors.wkb import MULTIPOLYGON
from .measure import heading, row


def _write_register(data: Path, path: Path) -> None:
    """One footprint for each building of the 3DBAG, with its volume and storeys."""
    parts = read_features(data / "oosterdok/parts.gpkg", keep_fields=True)
    shapes = shapely.make_valid(shapely.from_wkb(np.array(parts.geometries, object)))
    names = np.array(parts.required_column("identificatie"))
    columns = [parts.required_column(name) for name in ("b3_volume_lod22", "b3_bouwlagen")]
    with start_job() as job:
        fields = {"true_volume": float, "true_storeys": float}
        writer = LayerWriter(path, fields, parts.crs, job, MULTIPOLYGON)
        for name, first in zip(*np.unique(names, return_index=True), strict=True):
            footprint = shapely.union_all(shapes[names == name])
            writer.write([[column[first] for column in columns]], [footprint.wkb])
        writer.finish()


def height_errors(data: Path, folder: Path, *, with_dtm: bool) -> tuple[np.ndarray, np.ndarray]:
    """The error of each mean height in metres, and of the storeys where the 3DBAG has them."""
    register, output = folder / "3dbag.gpkg", folder / f"heights {with_dtm}.gpkg"
    if not register.exists():
        _write_register(data, register)
    function_named("building_heights")(
        footprints=register,
        dsm=data / "oosterdok/dsm.tif",
        dtm=data / "oosterdok/dtm.tif" if with_dtm else None,
        output=output,
    )
    found = read_features(output, keep_fields=True)
    area, volume, true_volume, storeys, true_storeys = (
        np.array(found.required_column(name), float)
        for name in ("area_m2", "volume_m3", "true_volume", "storeys", "true_storeys")
    )
    return (volume - true_volume) / area, (storeys - true_storeys)[~np.isnan(true_storeys)]


def report(data: Path, folder: Path) -> None:
    heading("Oosterdok", "Buildings", "Median error of mean height, m", "Storeys within one")
    for name, with_dtm in (("Without the DTM", False), ("With the DTM", True)):
        heights, storeys = height_errors(data, folder, with_dtm=with_dtm)
        error = np.median(np.nan_to_num(np.abs(heights), nan=np.inf))
        row(name, len(heights), f"{error:.2f}", f"{(np.abs(storeys) <= 1).sum()} of {len(storeys)}")
