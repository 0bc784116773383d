"""Where a roof ends, finer than a cell, by the probabilities and the step in height."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ....geometry.coverage import spans
from ..evidence import Evidence
from .plane import cross, dot, stretched
from .traces import Traces
from .walls import Walls

DEPTHS = np.array([[1.5], [0.5], [-0.5], [-1.5]])  # of the cells that are looked at, inwards
LOWEST_STEP = 2.0  # m: a lower one says nothing about a wall
STEP_ODDS = 2.5  # the top of a step is so much likelier a roof, and its foot so much less
FURTHEST, SHIFTS = 0.4, 16  # a wall is shifted by up to so many cells, in so many steps


@dataclass(frozen=True)
class RoofEdges:
    """These are rings along cell edges, with a point for each cell edge.

    Points are in grains, from their ring's origin.
    """

    corners: Traces  # where each cell edge begins
    edges: Traces  # where the roof ends, on the line through the cells on either side
    roof: np.ndarray  # (4, points): the probability of a roof in those cells, at the `DEPTHS`
    scale: np.ndarray  # grains in a cell, along x and y

    @classmethod
    def along(
        cls, rings: Traces, evidence: Evidence | None, scale: np.ndarray, furthest: float
    ) -> RoofEdges:
        """Look across rings in cell coordinates. The origin of each is its first point.

        The roof's edge is kept within `furthest` cells of the ring.
        """
        corners = _cell_corners(rings)
        middles, inwards = corners.points + corners.steps / 2, 1j * corners.steps
        if evidence is None:
            roof = np.repeat((DEPTHS > 0).astype(np.float32), len(middles), axis=1)
        else:
            roof = _roof(middles + inwards / 2, inwards, evidence)
        # The roof reaches out by what there is of it outside, less what lacks inside.
        edges = middles - inwards * (roof.sum(axis=0) - 2).clip(-furthest, furthest)
        edges[corners.last] = edges[corners.first]
        origins = rings.points[rings.first][corners.trace]
        corners, edges = (
            Traces(stretched(points - origins, scale), corners.trace)
            for points in (corners.points, edges)
        )
        return cls(corners, edges, roof, scale)

    def __getitem__(self, chosen: np.ndarray) -> RoofEdges:
        edges = self.edges[chosen]
        corners = Traces(self.corners.points[chosen], edges.trace)
        return RoofEdges(corners, edges, self.roof.compress(chosen, axis=1), self.scale)

    def reordered(self, order: np.ndarray) -> RoofEdges:
        """Give the same rings with their points in another order."""
        corners, edges = (
            Traces(each.points[order], each.trace) for each in (self.corners, self.edges)
        )
        return RoofEdges(corners, edges, self.roof.take(order, axis=1), self.scale)

    def best_shifts(self, walls: Walls) -> np.ndarray:
        """Give how far inwards each wall best parts the cells of the roof from the others.

        Least squares is drawn towards bumps and dents, and this is not.
        """
        wall, steps, (wide, high) = walls.of_points, self.corners.steps, self.scale
        heading, span = walls.heading[wall], FURTHEST * self.scale.min()
        # Each cell is counted once: along rows or along columns, whichever cross the wall better.
        inwards = 1j * steps
        if wide != high:
            inwards = stretched(inwards, (wide / high, high / wide))
        facing = cross(heading, inwards)
        used = np.flatnonzero(facing > np.abs(cross(heading, steps)))
        wall, facing = wall[used], facing[used]
        middles = self.corners.points[used] + steps[used] / 2 - walls.moments.centre[wall]
        depth = dot(1j * heading[used], middles)
        # Only the cell that is nearest to the wall can change sides.
        cell = np.rint(1.5 + depth / facing + 1e-6).clip(0, 3).astype(int)
        depth += DEPTHS.take(cell) * facing
        step = np.floor((depth / span + 1) * SHIFTS / 2 + 1e-6).astype(int) + 1
        gains = (self.roof[cell, used] - 0.5) * ((step > 0) & (step <= SHIFTS))
        places = wall * (SHIFTS + 1) + step.clip(0, SHIFTS)
        losses = np.bincount(places, gains, len(walls.start) * (SHIFTS + 1))
        shifts = np.linspace(-span, span, SHIFTS + 1)
        losses = losses.reshape(-1, SHIFTS + 1).cumsum(axis=1)
        # Where the cells leave a choice, a wall stays as it was fitted.
        losses += 0.1 * walls.moments.weight[:, None] * shifts**2
        return shifts[losses.round(6).argmin(axis=1)]


def _cell_corners(rings: Traces) -> Traces:
    """Give every corner of a cell along rings that follow cell edges."""
    counts = np.ceil(np.abs(rings.steps) - 1e-6).astype(int)
    counts[rings.last] = 1
    side, position = spans(counts)
    heading = rings.steps * (1 / np.maximum(counts, 1))
    return Traces(rings.points[side] + heading[side] * position, rings.trace[side])


def _roof(centres: np.ndarray, inwards: np.ndarray, evidence: Evidence) -> np.ndarray:
    """Give the probability of a roof at the `DEPTHS`, from the centres of a block's outer cells."""
    window = evidence.window
    rows = (centres.imag - window.top).astype(int)
    columns = (centres.real - window.left).astype(int)
    stride = (inwards.imag * window.width + inwards.real).astype(int)
    cells = rows * window.width + columns + stride * np.arange(1, -3, -1)[:, None]
    roof = evidence.probability.take(cells, mode="clip")
    # Where something has overruled the probability, or there is none, the mask holds.
    roof[1][~(roof[1] >= 0.5)], roof[2][~(roof[2] <= 0.5)] = 1, 0
    roof[0], roof[3] = np.fmax(roof[0], roof[1]), np.fmin(roof[3], roof[2])
    if evidence.above_ground is None:
        return roof
    heights = evidence.above_ground.take(cells, mode="clip")
    top, foot = np.fmax(heights[0], heights[1]), np.fmin(heights[2], heights[3])
    level = (heights - foot) / np.fmax(top - foot, LOWEST_STEP)
    # Eaves are lower than the roof behind them, so halfway up is as good as the top.
    vote = (4 * level - 1).clip(-1, 1) * (top - foot > LOWEST_STEP)
    vote[np.isnan(vote)] = 0
    # As odds are multiplied, a mask's 0 and 1 stay as they are.
    weighted = roof * np.exp(vote * np.float32(np.log(STEP_ODDS)))
    return weighted / (weighted + (1 - roof))
