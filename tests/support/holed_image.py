"""The cells of a small image with a hole, and pictures with a colour table."""

import numpy as np
from osgeo import gdal

from geodata import WEST, transform, write_raster

ROWS, COLUMNS = np.indices((300, 400))
BANDS = np.random.default_rng(0).integers(20, 230, (5, 300, 400)).astype(np.uint8)


def block(top, left, bottom, right):
    return (top <= ROWS) & (bottom > ROWS) & (left <= COLUMNS) & (right > COLUMNS)


HOLE, NOTHING = block(100, 150, 140, 190), block(0, 0, 0, 0)


def paletted(path, codes, entries, west=WEST):
    table = gdal.ColorTable()
    for code, entry in enumerate(entries):
        table.SetColorEntry(code, entry)
    source = write_raster("/vsimem/codes.tif", codes, transform(0.5, west))
    with gdal.Translate("", source, format="MEM") as dataset:
        dataset.GetRasterBand(1).SetColorTable(table)
        gdal.GetDriverByName("PNG").CreateCopy(str(path), dataset).Close()
    gdal.Unlink(source)
    return path
