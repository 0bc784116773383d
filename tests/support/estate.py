"""A small estate to bill: ten plots of 20 x 20 m in a row, in cells of 0.5 m."""

from itertools import count

import numpy as np

from urbanfabric.core.engine import start_job
from urbanfabric.core.geometry import Grid
from urbanfabric.core.geometry.crs import wkt
from urbanfabric.core.legend import MapClass
from urbanfabric.core.raster import ClassMapWriter

from geodata import CRS, box, read_layer, transform, write_raster, write_rows
from toolbox import run

NAMES = ("building", "paved", "bare", "low vegetation", "tree", "water")
BUILDING, PAVED, BARE, LAWN, TREE, WATER = range(1, 7)


def plot(number, plots=1):
    return box(0, 40 * number, 40, 40 * (number + plots))


class Estate:
    """Each plot has a house of 100 m² and a drive of 20 m², until a test changes `cover`."""

    def __init__(self, folder):
        self.folder, self.numbers = folder, count()
        one = np.full((40, 40), LAWN)
        one[4:24, 4:24], one[24:34, 4:12] = BUILDING, PAVED
        self.cover = np.tile(one, 10)

    def path(self, ending):
        return self.folder / f"file{next(self.numbers)}{ending}"

    def raster(self, values, **options):
        return write_raster(self.path(".tif"), values, **options)

    def mask(self):
        values = np.where(self.cover > 0, self.cover <= PAVED, 255).astype(np.uint8)
        return self.raster(values, nodata=255)

    def landcover(self, names=NAMES):
        grid, path = Grid(transform(), 400, 40, wkt(CRS)), self.path(".tif")
        classes = [MapClass(value, name, "#000000") for value, name in enumerate(names, 1)]
        with start_job() as job:
            writer = ClassMapWriter(path, grid, grid.window, job, classes)
            writer.write(grid.window, self.cover - 1)
            writer.close()
        return path

    def chances(self):
        """The probability of a map that is sure."""
        return (self.cover <= PAVED).astype(np.float32)

    def layer(self, rows):
        rows = [each if isinstance(each, dict) else {"shape": each} for each in rows]
        return write_rows(self.path(".gpkg"), rows)

    def bill(self, parcels, **parameters):
        """The rows of the output, whose path is then `last`."""
        layer = self.layer(parcels) if isinstance(parcels, list) else parcels
        given = {"MASK": self.mask(), "PARCELS": layer, "OUTPUT": self.path(".gpkg")}
        self.last = run("parcelimpervious", **given | parameters)["OUTPUT"]
        return read_layer(self.last)


def values(rows, *fields):
    """One field of each row, or a tuple of several."""
    return [tuple(row[name] for name in fields) if fields[1:] else row[fields[0]] for row in rows]
