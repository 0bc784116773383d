"""Tiles of known rasters, in every format and packing."""

import gzip
import zipfile

import numpy as np
from osgeo import gdal

from geodata import WEST, transform, write_raster

SIDE = 20
RANDOM = np.random.default_rng(0)
HEIGHTS = (RANDOM.integers(200, 300, (SIDE, 12 * SIDE)) / 4).astype(np.float32)
BANDS = RANDOM.integers(1, 255, (4, SIDE, 4 * SIDE)).astype(np.uint8)


def part(values, position):
    return values[..., position * SIDE : (position + 1) * SIDE].copy()


def tile(path, values, position, driver=None, **options):
    """A tile of 1 m cells at this position in a row of tiles."""
    path.parent.mkdir(parents=True, exist_ok=True)
    corner = transform(1, WEST + position * SIDE)
    if driver is None:
        return write_raster(path, values, corner, **options)
    source = write_raster("/vsimem/tile.tif", values, corner, **options)
    world = ["WORLDFILE=YES"] if driver in ("JPEG", "PNG") else []
    with gdal.config_option("GDAL_PAM_ENABLED", "NO"):
        gdal.Translate(str(path), source, format=driver, creationOptions=world).Close()
    gdal.Unlink(source)
    return path


def packed(archive, *files):
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as opened:
        for file in files:
            opened.write(file, f"data/{file.name}")
            file.unlink()
    return archive


def gzipped(file):
    file.with_name(f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes()))
    file.unlink()


def cells(raster):
    return raster.read(raster.grid, raster.grid.window)


def write_delivery(folder):
    """HEIGHTS in twelve tiles of every kind, among files that are no tiles."""

    def write(name, position, driver=None):
        return tile(folder / name, part(HEIGHTS, position), position, driver)

    plain = write("a.tif", 0)
    write("deep/er/B.TIFF", 1)
    write("c.xyz", 2, "XYZ")
    write("d.ASC", 3, "AAIGrid")
    gzipped(write("e.xyz", 4, "XYZ"))
    gzipped(write("f.tif", 5))
    packed(folder / "[ü] two.ZIP", write("g.tif", 6), write("h.xyz", 7, "XYZ"))
    packed(folder / "outer.zip", packed(folder / "inner.zip", write("i.tif", 8)))
    write("j.txt", 9, "XYZ")
    write("k.flt", 10, "EHdr")
    write("l.img", 11, "HFA")

    write("a.xyz", 0, "XYZ")
    with gdal.Open(str(plain)) as dataset:
        dataset.BuildOverviews("NEAREST", [2])
    gdal.BuildVRT(str(folder / "all.vrt"), [str(plain)]).Close()
    tile(folder / "a.png", part(BANDS[:3], 0), 0, "PNG")
    tile(folder / "logo.jpg", BANDS[:3, :8, :8], 0, "JPEG").with_suffix(".wld").unlink()
    for name in ("readme.txt", "a.xml", "._a.tif", "k.stx"):
        (folder / name).write_text("Heights, flown in spring")
    (folder / "index.csv").write_text("tile;year\na;2021\n")
    return folder
