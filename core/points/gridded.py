"""A cloud on a grid: what its points say of each cell, with pits removed and small gaps filled."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..engine import Job
from ..geometry import Extent, Grid, Window
from ..ops.filters import neighbours, surround
from ..ops.gaps import bridge_gaps, covered, fill_reach
from ..ops.outliers import REACH, deep_pits
from ..raster import Raster
from ..raster.scratch_rasters import to_scratch
from .cloud import Cloud
from .epochs import require_one_survey
from .files import WATER
from .ground import HALO, TILE
from .index import COLOURS, PointIndex, Points, chosen
from .terrain import terrain_model

PULSES = ("return_number", "number_of_returns")
RETURNS = (*PULSES, "intensity")
# The layers that each set of attributes gives.
LAYERS = {
    (): (),
    COLOURS: COLOURS,
    PULSES: ("last", "passing"),
    RETURNS: ("first", "last", "intensity"),
}
PIT, PIT_CELLS = 0.5, 4  # m below the cells around; the most cells of 5 x 5 that are as low
SPIKE = 30.0  # m above all neighbours
CELL_SIZES = {0.5: 0.5, 1.0: 1.2, 2.0: math.inf}  # m: each suits points up to so far apart
GAP = 5  # point spacings: narrower gaps are chance, and wider ones are real


@dataclass(frozen=True)
class GridRequest:
    """This is a cloud, and the grid that it is to fill."""

    cloud: Cloud
    resolution: float | None = None  # m; by default to suit the points
    extent: Extent | None = None
    refilter: bool = False  # whether the ground is found anew even where points are classified


@dataclass(frozen=True)
class GriddedCloud:
    """These are the raw cells of a cloud in the scratch folder, which `read` cleans and fills."""

    index: PointIndex
    grid: Grid
    region: Window
    spacing: float  # m, in the sparsest part
    layers: tuple[str, ...]  # the bands of `cells`
    cells: Raster
    terrain: Raster | None

    @classmethod
    def of(
        cls, request: GridRequest, job: Job, attributes: tuple[str, ...] = (), *, terrain: bool
    ) -> GriddedCloud:
        """Grid a cloud, with the `LAYERS` of any `attributes`."""
        reading, gathering, grounding = job.stages(
            {"Reading": 8, "Gridding the points": 3, "Making the terrain": 9}
        )
        columns = ["classification", *attributes]
        index = PointIndex.of(request.cloud.near(request.extent, round(HALO)), columns, reading)
        require_one_survey(index)
        spacings = index.spacings()
        spacing = float(np.median(spacings))
        suited = min(size for size, widest in CELL_SIZES.items() if spacing <= widest)
        resolution = request.resolution or suited
        job.feedback.info(
            "Points lie about {spacing:.2g} m apart. Cells are {size:g} m.",
            spacing=spacing,
            size=resolution,
        )
        grid = index.grid(resolution)
        layers = ("top", "water", *LAYERS[attributes])
        gather = partial(_gathered, index, grid, columns, layers)
        cells = to_scratch(gather, grid, index.tiles(grid, TILE), gathering, len(layers))
        ground = None
        if terrain:
            ground = terrain_model(index, resolution, grounding, refilter=request.refilter)
        region = grid.window_of(request.extent)
        return cls(index, grid, region, spacings.max(), layers, cells, ground)

    def tiles(self, side: int) -> list[Window]:
        """Give the tiles of our region that are near points."""
        return self.index.tiles(self.grid, side, self.region)

    def read(self, window: Window) -> dict[str, np.ndarray]:
        """Give each layer, and the `ground`. All are NaN over water and unsurveyed land."""
        size, gap = self.grid.cell_size, GAP * self.spacing
        padded = window.padded(fill_reach(size, gap) + math.ceil(REACH / size))
        raw = dict(zip(self.layers, self.cells.read(self.grid, padded), strict=True))
        top, water = raw["top"], raw.pop("water") > 0
        layers = {}
        if "passing" in raw:  # these tell of single pulses, so their gaps stay
            layers = {name: raw.pop(name)[window.within(padded)] for name in LAYERS[PULSES]}
        measured = ~(np.isnan(top) | _pits_and_spikes(top) | deep_pits(top, size, padded))
        surveyed = covered(measured, size, gap)
        if water.any():
            surveyed &= measured | ~covered(water, size, gap)
        for name, values in raw.items():
            values[~measured] = np.nan
            filled = bridge_gaps(values, surveyed & np.isnan(values), extend=True)
            layers[name] = filled[window.within(padded)]
        if self.terrain is not None:
            ground = self.terrain.read(self.grid, window)[0]
            layers["ground"] = np.where(np.isnan(layers["top"]), np.nan, ground)
        return layers


def _gathered(
    index: PointIndex, grid: Grid, columns: Sequence[str], names: Sequence[str], window: Window
) -> np.ndarray:
    """Give the named layers of a window as (layers, rows, columns), straight from the points."""
    layers = {name: np.full(window.cells, -np.inf, np.float32) for name in names}
    sums = np.zeros((2, window.cells))  # of the layer that is a mean, and of its points
    for chunk, points in index.within(grid, window, columns):
        is_water = points["classification"] == WATER
        layers["water"][points["cell"][is_water]] = 1
        points = chosen(points, ~is_water)
        np.maximum.at(layers["top"], points["cell"], points["z"])
        if "red" in layers and (brightest := index.brightest[chunk.file]):
            highest = chosen(points, points["z"] == layers["top"][points["cell"]])
            shift = 8 if brightest > 255 else 0  # from 16 bits to 8
            for colour in COLOURS:
                layers[colour][highest["cell"]] = highest[colour] >> shift
        if "first" in layers or ("passing" in layers and chunk.file in index.with_returns):
            _add_returns(points, layers, sums)
    if "last" in layers:
        layers["last"] *= -1
        with np.errstate(invalid="ignore"):
            layers["passing" if "passing" in layers else "intensity"][:] = sums[0] / sums[1]
    return np.stack(list(layers.values())).reshape(-1, *window.shape)  # the infinite is nodata


def _add_returns(points: Points, layers: dict[str, np.ndarray], sums: np.ndarray) -> None:
    """Note each cell's lowest last return, with its sign turned, and sum the layer that is a mean.

    That is the share of returns that are not last, or else the intensity of first ones, of which
    the highest is then noted too. A return number of 0 counts as the only one.
    """
    number = points["return_number"]
    is_last = (number >= points["number_of_returns"]) | (number == 0)
    np.maximum.at(layers["last"], points["cell"][is_last], -points["z"][is_last])
    cells, values = points["cell"], ~is_last
    if "first" in layers:
        first = chosen(points, number <= 1)
        cells, values = first["cell"], first["intensity"]
        np.maximum.at(layers["first"], cells, first["z"])
    for total, weights in zip(sums, (values, None), strict=True):
        total += np.bincount(cells, weights, len(total))


def _pits_and_spikes(top: np.ndarray) -> np.ndarray:
    """Find spikes, and pits: a few cells among higher ones. An alley is as narrow, but longer."""
    ceiling, around = top + PIT, neighbours(top)
    pits = reduce(np.add, ((neighbour > ceiling).view(np.int8) for neighbour in around)) >= 4
    wider = sliding_window_view(surround(top, 2, np.nan), (5, 5))[pits]
    pits[pits] = (wider < ceiling[pits, None, None]).sum(axis=(1, 2)) <= PIT_CELLS
    return pits | (top > reduce(np.fmax, around) + SPIKE)
