"""Footprints raised to solids with flat roofs (LoD1), as a CityJSON file.

The file is of version 1.1, which the tools for both that and 2.0 read.
"""

from __future__ import annotations

import json
import math
import shutil
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from ...engine import Job
from ...geometry import Grid
from ...geometry.crs import (
    horizontal_crs,
    linear_unit,
    spatial_reference,
    transform_points,
    vertical_unit,
    with_code,
)

SCALE = 0.001  # of the CRS's unit: vertices are whole numbers of this
LOWEST = 0.1  # m: nothing lower gets a solid
SURFACES = [{"type": kind} for kind in ("GroundSurface", "RoofSurface", "WallSurface")]


class CityWriter:
    """This takes buildings a batch at a time, in the cell coordinates of a grid.

    The file is in `crs`. CityJSON needs an EPSG code, and solids need lengths, so any other CRS
    gives way to the UTM zone.
    """

    def __init__(self, path: Path, grid: Grid, crs: str, job: Job) -> None:
        self.grid, self.crs, self.code = grid, *_registered(crs, grid)
        if self.code and self.crs == f"EPSG:{self.code}" != crs:
            job.feedback.info("The CityJSON file is in EPSG:{code}.", code=self.code)
        self.origin = np.floor(self._on_the_map(np.array([[grid.width, grid.height]]) / 2)[0])
        self.count, self.vertex_count = 0, 0
        self.lowest, self.highest = np.full(3, np.inf), np.full(3, -np.inf)
        self.file = job.resources.enter_context(path.open("w", encoding="utf-8"))
        # The vertices follow all objects, so they wait in a file of their own.
        self.vertices = job.resources.enter_context(job.scratch_path().open("w+", encoding="utf-8"))
        self.file.write('{"type":"CityJSON","version":"1.1","CityObjects":{')

    def _on_the_map(self, cells: np.ndarray) -> np.ndarray:
        return transform_points(self.grid.to_map(cells), self.grid.crs, self.crs)

    def write(
        self,
        fields: Mapping[str, type],
        rows: Iterable[Sequence[Any]],
        polygons: np.ndarray,
        owners: np.ndarray,
        measures: Mapping[str, np.ndarray],
    ) -> None:
        """Append a building for each row of attributes.

        Each of the `polygons` is a part of the row that `owners` gives, and has `ground_m` and
        `height_m` among its `measures`. A building with no height is written without a solid.
        """
        standing = np.flatnonzero(measures["height_m"] >= LOWEST)
        in_steps = shapely.transform(
            polygons[standing], lambda cells: (self._on_the_map(cells) - self.origin) / SCALE
        )
        floors, source = _snapped(in_steps)
        chosen = standing[source]
        ground = np.nan_to_num(measures["ground_m"][chosen])  # an nDSM stands on zero
        levels = np.array([ground, ground + measures["height_m"][chosen]])
        solids = self._solids(floors, levels / vertical_unit(self.crs) / SCALE)
        solids_of: dict[int, list[dict[str, Any]]] = {}
        for owner, solid in zip(owners[chosen].tolist(), solids, strict=True):
            solids_of.setdefault(owner, []).append(solid)
        for index, row in enumerate(rows):
            pairs = zip(fields.items(), row, strict=True)
            attributes = {name: _plain(value, kind) for (name, kind), value in pairs}
            objects = _objects(f"building-{self.count + 1}", attributes, solids_of.get(index, []))
            self.file.write((",\n" if self.count else "\n") + _text(objects)[1:-1])
            self.count += 1

    def _solids(self, floors: np.ndarray, levels: np.ndarray) -> list[dict[str, Any]]:
        """Give the solids between `levels`, of (2, floors), and write their vertices."""
        if not len(floors):
            return []
        rings, floor_of = shapely.get_rings(floors, return_index=True)
        is_shell = np.diff(floor_of, prepend=-1) > 0
        rings = np.where(shapely.is_ccw(rings) == is_shell, rings, shapely.reverse(rings))
        points, ring_of = shapely.get_coordinates(rings, return_index=True)
        corners = np.concatenate([np.column_stack([points, z[floor_of[ring_of]]]) for z in levels])
        vertices, indices = np.unique(np.rint(corners).astype(int), axis=0, return_inverse=True)
        feet, tops = (indices.reshape(2, -1) + self.vertex_count).tolist()
        self.vertices.write(("," if self.vertex_count else "") + _text(vertices.tolist())[1:-1])
        self.vertex_count += len(vertices)
        self.lowest = np.minimum(self.lowest, vertices.min(axis=0))
        self.highest = np.maximum(self.highest, vertices.max(axis=0))
        outlines: list[list[tuple[list[int], list[int]]]] = [[] for _ in floors]
        start = 0
        for floor, end in zip(
            floor_of.tolist(), np.bincount(ring_of).cumsum().tolist(), strict=True
        ):
            outlines[floor].append((feet[start:end], tops[start:end]))
            start = end
        return [_solid(each) for each in outlines]

    def finish(self) -> None:
        """Write the vertices and the CRS, and close the file."""
        self.file.write('\n},"vertices":[')
        self.vertices.seek(0)
        shutil.copyfileobj(self.vertices, self.file)
        translate = np.append(self.origin, 0)
        metadata: dict[str, Any] = {}
        if self.code:
            metadata["referenceSystem"] = f"https://www.opengis.net/def/crs/EPSG/0/{self.code}"
        if self.vertex_count:
            extent = np.array([self.lowest, self.highest]) * SCALE + translate
            metadata["geographicalExtent"] = extent.round(3).ravel().tolist()
        transform = {"scale": [SCALE] * 3, "translate": translate.tolist()}
        self.file.write("],\n" + _text({"transform": transform, "metadata": metadata})[1:] + "\n")
        self.file.close()


def _registered(crs: str, grid: Grid) -> tuple[str, str]:
    """Give the CRS to write in, and its EPSG code, which is empty if it has no place on Earth."""
    reference = spatial_reference(crs)
    if reference is None or not (reference.IsProjected() or reference.IsGeographic()):
        return crs, ""
    if linear_unit(crs) is not None:
        for spelling in (crs, with_code(horizontal_crs(crs))):
            known = spatial_reference(spelling)
            if known is not None and known.GetAuthorityName(None) == "EPSG":
                return crs, known.GetAuthorityCode(None)
    centre = grid.to_map(np.array([[grid.width, grid.height]]) / 2)
    longitude, latitude = transform_points(centre, grid.crs or crs, "EPSG:4326")[0]
    code = (32601 if latitude >= 0 else 32701) + int((longitude + 180) // 6) % 60
    return f"EPSG:{code}", str(code)


def _snapped(polygons: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give valid polygons with whole coordinates, and the index of the one that each comes from."""
    polygons = shapely.set_precision(shapely.make_valid(polygons), 1)
    # A courtyard that touches the outline would leave the solid an edge between four walls.
    pinched = ~shapely.is_simple(shapely.boundary(polygons))
    polygons[pinched] = shapely.buffer(polygons[pinched], -3, join_style="mitre")
    parts, source = shapely.get_parts(polygons, return_index=True)
    has_area = shapely.area(parts) > 0
    return parts[has_area], source[has_area]


def _solid(rings: Sequence[tuple[list[int], list[int]]]) -> dict[str, Any]:
    """Give a solid whose faces run anticlockwise as seen from outside.

    Each closed ring has its vertices on the ground and at the roof, and the inside on its left.
    """
    ground = [feet[:0:-1] for feet, _ in rings]
    roof = [tops[:-1] for _, tops in rings]
    walls = [
        [[feet[corner], feet[corner + 1], tops[corner + 1], tops[corner]]]
        for feet, tops in rings
        for corner in range(len(feet) - 1)
    ]
    return {
        "type": "Solid",
        "lod": "1",
        "boundaries": [[ground, roof, *walls]],
        "semantics": {"surfaces": SURFACES, "values": [[0, 1, *[2] * len(walls)]]},
    }


def _objects(
    name: str, attributes: Mapping[str, Any], solids: Sequence[dict[str, Any]]
) -> dict[str, Any]:
    """Give a building by its name, and its parts if it has several solids."""
    building = {"type": "Building", "attributes": attributes}
    if len(solids) < 2:
        return {name: building | {"geometry": solids}}
    parts = {
        f"{name}-{number}": {"type": "BuildingPart", "parents": [name], "geometry": [solid]}
        for number, solid in enumerate(solids, 1)
    }
    return {name: building | {"children": list(parts)}} | parts


def _plain(value: Any, kind: type) -> Any:
    """Give a field's value as JSON holds it."""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return kind(value) if kind in (int, bool) and isinstance(value, int | float) else value


def _text(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=str)
