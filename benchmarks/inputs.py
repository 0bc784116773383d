"""Large inputs from real data. Every copy is changed, so that repetition flatters no cache."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal, gdal_array

from ..core.engine import start_job
from ..core.geometry import Grid, Window
from ..core.geometry.crs import wkt
from ..core.vectors import LayerWriter
from ..core.vectors.wkb import POINT, POLYGON

PATCH, PLACE, CRS = 512, (600_000, 0.2, 0, 6_600_000, 0, -0.2), "EPSG:2154"
CLASSES, SEALED = (1, 3, 4, 5, 6, 7, 10), (1, 3)  # of FLAIR
SCALES = {"uint8": 1, "uint16": 40, "float32": 1 / 255}


@dataclass(frozen=True)
class Flair:
    """The nine patches, laid side by side again and again. Files are made once."""

    data: Path
    folder: Path

    def _patches(self, kind: str) -> list[np.ndarray]:
        return [gdal_array.LoadFile(str(p)) for p in sorted(self.data.glob(f"flair/*_{kind}.tif"))]

    def _mosaic(
        self, name: str, side: int, patches: list[np.ndarray], dtype: str, tiled: bool = True
    ) -> Path:
        path, is_image = self.folder / f"{name}_{side}.tif", patches[0].ndim == 3
        if path.exists():
            return path
        options = ["COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS"]
        options += [f"TILED={'YES' if tiled else 'NO'}", "PHOTOMETRIC=MINISBLACK"]
        kind = gdal_array.NumericTypeCodeToGDALTypeCode(np.dtype(dtype))
        with gdal.GetDriverByName("GTiff").Create(
            str(path), side, side, 1 + 3 * is_image, kind, options
        ) as big:
            big.SetGeoTransform(PLACE)
            big.SetProjection(wkt(CRS))
            for number, role in enumerate(("red", "green", "blue", "nir") * is_image, 1):
                big.GetRasterBand(number).SetDescription(role)
            for strip in Window(0, 0, side, side).tiles(PATCH, side):
                row = strip.top // PATCH
                parts = [patches[row % 3 * 3 + column % 3] for column in range(-(-side // PATCH))]
                if is_image:
                    parts = [
                        _changed(part, row, column, dtype) for column, part in enumerate(parts)
                    ]
                big.WriteArray(np.concatenate(parts, -1)[..., : strip.height, :side], 0, strip.top)
                big.FlushCache()
        return path

    def image(self, side: int, dtype: str = "uint8", *, tiled: bool = True) -> Path:
        """Smaller ones are the top left corner of larger ones."""
        return self._mosaic(f"{dtype}_{tiled}", side, self._patches("rgbn"), dtype, tiled)

    def labels(self, side: int) -> Path:
        return self._mosaic("labels", side, self._patches("label"), "uint8")

    def shifted(self, side: int, cells: int) -> Path:
        """The labels as another source might map them."""
        moved = [np.roll(patch, cells, (0, 1)) for patch in self._patches("label")]
        return self._mosaic(f"shifted_{cells}", side, moved, "uint8")

    def mask(self, side: int) -> Path:
        sealed = [np.isin(patch, SEALED).astype(np.uint8) for patch in self._patches("label")]
        return self._mosaic("mask", side, sealed, "uint8")

    def heights(self, side: int) -> Path:
        metres = [patch * np.float32(0.2) for patch in self._patches("ndsm_u8")]
        return self._mosaic("heights", side, metres, "float32")

    def points(self, each: int = 1000) -> Path:
        """So many of each of seven classes, on the first nine patches."""
        labels, rng = gdal_array.LoadFile(str(self.labels(3 * PATCH))), np.random.default_rng(0)
        cells = np.vstack(
            [rng.choice(np.argwhere(labels == c), each, replace=False) for c in CLASSES]
        )
        shapes = shapely.points(Grid(PLACE, 1, 1).to_map(cells[:, ::-1] + 0.5))
        return self.layer(f"points_{each}", shapes, labels[tuple(cells.T)].tolist(), POINT)

    def parcels(self, count: int, side: int) -> Path:
        """Four-sided parcels that share their corners, turned against the cells."""
        across, rng = round(count**0.5), np.random.default_rng(0)
        lattice = np.indices((across + 1, across + 1)).T + rng.uniform(
            -0.3, 0.3, (across + 1, across + 1, 2)
        )
        turn = np.array([[0.92, 0.07], [-0.07, 0.92]])
        corners = ((lattice / across - 0.5) @ turn + 0.5) * side * [0.2, -0.2] + PLACE[::3]
        rings = np.stack(
            [corners[:-1, :-1], corners[1:, :-1], corners[1:, 1:], corners[:-1, 1:]], 2
        )
        shapes = shapely.polygons(rings.reshape(-1, 4, 2))
        return self.layer(
            f"parcels_{count}_{side}", shapes, rng.integers(4, size=len(shapes)).tolist(), POLYGON
        )

    def layer(self, name: str, shapes: np.ndarray, codes: list[int], kind: int) -> Path:
        path = self.folder / f"{name}.gpkg"
        if not path.exists():
            with start_job() as job:
                writer = LayerWriter(path, {"code": int}, CRS, job, kind)
                writer.write(([code] for code in codes), shapely.to_wkb(shapes))
                writer.finish()
        return path


def _changed(patch: np.ndarray, row: int, column: int, dtype: str) -> np.ndarray:
    """The first nine stay as they are. Finer types also get noise in the digits that they add."""
    rng, values = np.random.default_rng([row, column]), patch.astype(np.float32)
    if max(row, column) > 2:
        values *= (rng.uniform(0.9, 1.1) * rng.uniform(0.97, 1.03, (4, 1, 1))).astype(np.float32)
        values += rng.uniform(-3, 3, (4, 1, 1)).astype(np.float32)
    if dtype != "uint8":
        values += rng.random(values.shape, np.float32)
    return (values.clip(0, 255) * np.float32(SCALES[dtype])).astype(dtype)
