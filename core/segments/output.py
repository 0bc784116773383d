"""Segments as a raster of numbers, and as polygons."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from ..engine import Job
from ..geometry import Extent, Grid, Window
from ..raster import RasterWriter
from ..scene import Inputs, Scene
from ..vectors import LayerWriter
from ..vectors.wkb import MULTIPOLYGON
from ..vectors.writing import without_clashes
from .numbering import Numbering
from .segmentation import Segmentation, Segments

TILE = 1024

PolygonRows = tuple[list[list[object]], list[bytes]]  # rows of fields, and their polygons


def segment_polygons(
    segments: Segments, kept: np.ndarray, grid: Grid, columns: Sequence[np.ndarray]
) -> PolygonRows:
    """Give the rows and polygons of the `kept` segments. A row has `columns`, and then the area."""
    if not kept.any():
        return [], []
    import shapely  # only polygons need these
    from skimage.measure import label

    from ..geometry.polygonize import outlines

    numbers = segments.painted(np.cumsum(kept) * kept)
    parts, count = label(numbers, connectivity=1, return_num=True)
    owners = np.zeros(count + 1, int)
    owners[parts] = numbers - 1
    order = np.argsort(owners[1:], kind="stable")
    polygons = shapely.transform(outlines(parts, count, segments.window), grid.to_map)
    shapes = shapely.multipolygons(polygons[order], indices=owners[1:][order])
    areas = segments.sizes[kept] * grid.cell_areas(segments.seeds[::-1, kept].T + 0.5)
    values = [*(column[kept].tolist() for column in columns), areas.round(3).tolist()]
    return [list(row) for row in zip(*values, strict=True)], shapely.to_wkb(shapes).tolist()


def write_polygons(
    path: Path, fields: Mapping[str, type], parts: Iterable[PolygonRows], crs: str, job: Job
) -> None:
    """Write what `drawn` gave for each tile as one layer, with `area_m2` after the `fields`."""
    writer = LayerWriter(path, {**fields, "area_m2": float}, crs, job, MULTIPOLYGON)
    for rows, shapes in parts:
        writer.write(rows, shapes)
    writer.finish()


def write_segments(
    inputs: Inputs,
    segmentation: Segmentation,
    path: Path,
    job: Job,
    *,
    polygons: Path | None = None,
    extent: Extent | None = None,
) -> int:
    """Write segments numbered from 1 in the reading order of their seeds, and give their count."""
    grid, region = inputs.grid, inputs.grid.window_of(extent)
    reading, segmenting, writing = job.stages(
        {"Reading": 1, "Segmenting": 15, "Writing": 40 if polygons else 4}
    )
    around = region.padded(2 * segmentation.rounds) & grid.window
    scene = inputs.surveyed(grid, around, reading)
    numbering = Numbering.of(segmentation, scene, around, TILE, segmenting)
    if numbering.count == 0:
        raise inputs.no_data()

    dtype = np.uint32 if numbering.count < 2**32 else np.uint64
    writer = RasterWriter(path, grid, region, job, names=["segment"], dtype=dtype, nodata=0)
    tiles, counts = region.tiles(job.tile_side(TILE)), []
    number = partial(_numbered, numbering, region, scene if polygons else None)
    results = writing.spread(number, tiles, 2**28)

    def parts() -> Iterable[PolygonRows]:
        """Write each tile of the raster, and yield its polygons."""
        for tile, (numbers, count, part) in zip(tiles, results, strict=True):
            writer.write(tile, numbers.astype(dtype))
            counts.append(count)
            yield part

    if polygons:
        bands = dict.fromkeys(inputs.images[0].roles, float)
        fields = {"segment": int, **without_clashes(bands, ["segment", "area_m2"])}
        write_polygons(polygons, fields, parts(), grid.crs, job)
    else:
        list(parts())
    writer.close()
    return sum(counts)


def _numbered(
    numbering: Numbering, region: Window, scene: Scene | None, tile: Window
) -> tuple[np.ndarray, int, PolygonRows]:
    """Give a tile's numbers, how many segments it owns, and their polygons if there is a scene."""
    segments, numbers = numbering.read(tile)
    owned = segments.owned_by(tile, region)
    part: PolygonRows = [], []
    if scene:
        bands = scene.read(segments.window).bands.values()
        part = segment_polygons(segments, owned, scene.grid, [numbers, *map(segments.mean, bands)])
    return segments.painted(numbers)[tile.within(segments.window)], int(owned.sum()), part
