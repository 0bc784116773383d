"""The rasters that are made from a cloud: surface, terrain and what follows from them."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

import numpy as np

from ..engine import Job
from ..features.morphometry import aspect_of, normals_of, slope_of
from ..geometry import Extent, Window
from ..heights import Heights
from ..ops.filters import local_slopes
from ..raster import Raster, RasterWriter
from .cloud import Cloud
from .gridded import LAYERS, PULSES, GriddedCloud, GridRequest
from .index import COLOURS

TILE = 1024
WIDEST_HALL = 400  # m: an extent on its roof must still see its walls
BANDS = {
    "dsm": ["surface"],
    "dtm": ["terrain"],
    "ndsm": ["height above ground"],
    "slope": ["slope"],
    "aspect": ["aspect"],
    "normals": ["nx", "ny"],
    "colour": list(COLOURS),
    "returns": list(LAYERS[PULSES]),
}


def write_surfaces(request: GridRequest, paths: Mapping[str, Path], job: Job) -> None:
    """Write the rasters of `BANDS` that have a path, if the points have what it takes."""
    gridding, writing = job.stages({"Gridding the points": 3, "Writing": 1})
    attributes: tuple[str, ...] = COLOURS if "colour" in paths else ()
    if "returns" in paths:
        attributes = PULSES
    terrain = "dtm" in paths or "ndsm" in paths
    gridded = GriddedCloud.of(request, gridding, attributes, terrain=terrain)
    names = list(paths)
    if "colour" in paths and not any(gridded.index.brightest.values()):
        job.feedback.warn("'{name}' has no colours, so no image is made.", name=request.cloud.name)
        names.remove("colour")
    if "returns" in paths and not gridded.index.with_returns:
        names.remove("returns")
    writers = [_writer(name, paths[name], gridded, job) for name in names]
    tiles = gridded.tiles(job.tile_side(TILE))
    derive = partial(_derived, gridded, names)
    for tile, arrays in zip(tiles, writing.spread(derive, tiles, 2**28), strict=True):
        for writer, values in zip(writers, arrays, strict=True):
            writer.write(tile, values)
    for writer in writers:
        writer.close()


def _writer(name: str, path: Path, gridded: GriddedCloud, job: Job) -> RasterWriter:
    if name == "colour":
        return RasterWriter.for_image(path, gridded.grid, gridded.region, job, COLOURS)
    unit = "m" if name in ("dsm", "dtm", "ndsm") else ""
    return RasterWriter(path, gridded.grid, gridded.region, job, names=BANDS[name], unit=unit)


def _derived(gridded: GriddedCloud, names: list[str], tile: Window) -> list[np.ndarray]:
    """Give a tile of each of the named rasters."""
    layers = gridded.read(tile.padded(1))
    made = {"dsm": layers["top"]}
    if "ground" in layers:
        made |= {"dtm": layers["ground"], "ndsm": (layers["top"] - layers["ground"]).clip(0)}
    if wanted := set(names) & {"slope", "aspect", "normals"}:
        gradient = local_slopes(layers["top"]) / gridded.grid.cell_size
        functions = {"slope": slope_of, "aspect": aspect_of, "normals": normals_of}
        made |= {name: functions[name](gradient) for name in wanted}
    if "colour" in names:
        levels = np.stack([layers[each] for each in COLOURS]).clip(1, 255)
        made["colour"] = np.nan_to_num(levels).astype(np.uint8)
    if "returns" in names:
        made["returns"] = np.stack([layers[each] for each in BANDS["returns"]])
    return [made[name][..., 1:-1, 1:-1] for name in names]


def heights_from(cloud: Cloud, job: Job, extent: Extent | None = None) -> Heights:
    """Make a DSM, a DTM and any returns in the scratch folder, from the files near the extent."""
    paths = {name: job.scratch_path(".tif") for name in ("dsm", "dtm", "returns")}
    write_surfaces(GridRequest(cloud.near(extent, WIDEST_HALL)), paths, job)
    made = {name: Raster.open(path, cloud.name) for name, path in paths.items() if path.exists()}
    return Heights(made["dsm"], made["dtm"], returns=made.get("returns"))
