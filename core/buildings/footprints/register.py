"""Heights for footprints that the user gives."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import shapely

from ...engine import Job
from ...errors import InputError
from ...geometry import Extent, Grid
from ...heights.surfaces import ground_under
from ...scene import Inputs, Scene
from ...vectors import Features
from ...vectors.shapes import box_of, polygons_of, window_around
from ...vectors.writing import without_clashes, write_beside
from .batches import BATCH_BYTES, SQUARE, View, batch_keys
from .evidence import margin_cells
from .footing import estimates_ground
from .measures import HEIGHT_FIELDS, Relief, areas_of, measured
from .solids import CityWriter

CITY_BATCH = 20_000  # buildings


@dataclass(frozen=True)
class Parts:
    """The single polygons of footprints in cell coordinates, each measured on its own."""

    polygons: np.ndarray
    owners: np.ndarray  # the footprint of each, in rising order
    fields: dict[str, np.ndarray]

    def by_footprint(self, count: int) -> dict[str, np.ndarray]:
        """Give the fields of `count` footprints.

        One of several parts has the sum of their areas and volumes, their highest ridge, and
        otherwise the fields of the largest by volume.
        """
        area, volume = self.fields["area_m2"], self.fields["volume_m3"]
        fields = {name: np.full(count, np.nan) for name in self.fields}
        order = np.lexsort((-np.nan_to_num(volume, nan=-1), self.owners))
        owners, first = np.unique(self.owners[order], return_index=True)
        if not len(owners):
            return fields
        for name, values in self.fields.items():
            fields[name][owners] = values[order[first]]
        fields["area_m2"][owners] = np.add.reduceat(area, first).round(4)
        fields["ridge_m"][owners] = np.fmax.reduceat(self.fields["ridge_m"], first)
        volumes = np.add.reduceat(np.nan_to_num(volume), first).round(1)
        fields["volume_m3"][owners] = np.where(np.isnan(volume[order[first]]), np.nan, volumes)
        return fields


def extent_of(footprints: Features) -> Extent | None:
    """Give the extent of the whole layer, so that a selection is measured as that would be."""
    geometries = np.array((footprints.whole or footprints).geometries, object)
    corners = shapely.bounds(shapely.from_wkb(geometries, on_invalid="ignore")).reshape(-1, 2)
    corners = corners[np.isfinite(corners).all(axis=1)]
    if not len(corners):
        return None
    (west, south), (east, north) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    return Extent(west, south, east, north, footprints.crs)


def write_heights(
    footprints: Features, inputs: Inputs, output: Path, job: Job, cityjson: Path | None = None
) -> int:
    """Write the footprints with their own fields and ours, and give how many have heights."""
    surveying, measuring = job.stages({"Finding the ground": 1, "Measuring": 1})
    grid, count = inputs.grid, len(footprints.geometries)
    footprints = replace(footprints, crs=footprints.crs or grid.crs)
    shapes = polygons_of(grid, footprints, job.feedback)
    polygons, owners = shapely.get_parts(shapes, return_index=True)
    parts = Parts(polygons, owners, _measured(polygons, inputs, surveying, measuring))
    fields = parts.by_footprint(count)
    is_known = ~np.isnan(fields["height_m"])
    if missed := np.count_nonzero(~is_known & ~shapely.is_missing(shapes)):
        if footprints.whole is None and not shapely.intersects(shapes, box_of(grid.window)).any():
            raise InputError(
                "'{name}' does not overlap '{main}'. Check the layers and their CRS.",
                name=footprints.name,
                main=inputs.lead.name,
            )
        job.feedback.warn(
            "{count} footprints lie where there are no heights, so their fields are empty.",
            count=missed,
        )
    kinds = {"area_m2": float} | HEIGHT_FIELDS
    ours = {name: (kind, fields[name].tolist()) for name, kind in kinds.items()}
    write_beside(output, footprints, ours, job)
    if cityjson:
        _write_solids(cityjson, footprints, ours, parts, grid, job)
    return int(is_known.sum())


def _write_solids(
    path: Path,
    footprints: Features,
    ours: dict[str, tuple[type, list[float]]],
    parts: Parts,
    grid: Grid,
    job: Job,
) -> None:
    """Write each footprint as a building, with the attributes that it has in the layer."""
    city = CityWriter(path, grid, footprints.crs, job)
    fields = without_clashes(footprints.fields, ours) | {n: kind for n, (kind, _) in ours.items()}
    for start in range(0, len(footprints.geometries), CITY_BATCH):
        job.stop_if_cancelled()
        stop = start + CITY_BATCH
        added = zip(*(values[start:stop] for _, values in ours.values()), strict=True)
        rows = [(*own, *new) for own, new in zip(footprints.rows[start:stop], added, strict=True)]
        here = slice(*np.searchsorted(parts.owners, [start, stop]))
        measures = {name: values[here] for name, values in parts.fields.items()}
        city.write(fields, rows, parts.polygons[here], parts.owners[here] - start, measures)
    city.finish()


def _measured(
    polygons: np.ndarray, inputs: Inputs, surveying: Job, measuring: Job
) -> dict[str, np.ndarray]:
    """Give the area and the `HEIGHT_FIELDS` of single polygons in cell coordinates."""
    grid = inputs.grid
    areas = areas_of(polygons, grid)
    fields = {"area_m2": areas.round(4)} | measured(polygons, areas, None)
    on_grid = np.flatnonzero(shapely.intersects(polygons, box_of(grid.window)))
    if not len(on_grid):
        return fields
    around = window_around(polygons[on_grid]).padded(margin_cells(grid.cell_size))
    scene = inputs.surveyed(grid, around & grid.window, surveying)
    batch_of = np.unique(batch_keys(polygons[on_grid]), axis=0, return_inverse=True)[1].ravel()
    batches = np.split(on_grid[np.argsort(batch_of)], np.bincount(batch_of).cumsum()[:-1])
    results = measuring.map(partial(_of_batch, scene, polygons, areas), batches, BATCH_BYTES)
    for batch, result in zip(batches, results, strict=True):
        for name, values in result.items():
            fields[name][batch] = values
    return fields


def _of_batch(
    scene: Scene, polygons: np.ndarray, areas: np.ndarray, batch: np.ndarray
) -> dict[str, np.ndarray]:
    view = View.around(polygons[batch], scene.grid.cell_size)
    return measured(view.inward(polygons[batch]), areas[batch], _relief(scene, view))


def _relief(scene: Scene, view: View) -> Relief:
    """Read the heights in a view, a tile at a time."""
    window, step = view.window, view.step
    middles = slice(step // 2, None, step)
    above, ground = np.full((2, *window.shape), np.nan, np.float32)
    for tile in (window & scene.grid.window.coarsened(step)).tiles(max(1, SQUARE // step)):
        layers = scene.read(tile.scaled(step)).cropped((..., middles, middles))
        above[tile.within(window)] = layers.above_ground
        ground[tile.within(window)] = ground_under(
            layers.surface, layers.above_ground, scene.heights
        )
    cell_size = scene.grid.cell_size * step
    return Relief(window, cell_size, above, ground, estimates_ground(scene.heights))
