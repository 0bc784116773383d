"""Whether the heights show a plot cleared, or something standing on it.

The ground is taken from open land around each plot, never from under a building of either layer.
So it cannot climb the very roof that is in question, and only the plots in doubt are read.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ...engine import Job
from .overlays import grown
from .survey import Survey, in_batches, points_in, rectangles

RIM = 0.75  # m of a plot that are left out, since a neighbour's wall or eaves may be there
RINGS = np.array([2, 4, 6, 9, 13, 19, 27, 40, 60])  # m from a plot, where ground is looked for
PER_SIDE = 7  # points on each side of a ring
SMOOTH = 0.15  # m of bend, up to which a cell is ground or roof rather than foliage
FEWEST_GROUND = 6  # points
OPEN_QUANTILE = 0.3  # of open land: above the ground are cars and sheds, below it ditches and water
OPEN_SHARE, ON_PLANE = 0.4, 0.3  # land is open if this share of it is so many metres from a plane
HIDDEN_QUANTILE = 0.04
LOWEST_ROOF = 1.8  # m: cars and rubble stay under it
CLEARED = 0.75  # the share of a plot that is lower than any roof, whatever the rest is
STANDING_ROOF = 50.0  # m²: but so much smooth roof is a building, however large the plot
OVERGROWN, STRAY_ROOF = 0.5, 0.1  # or this share, if no more than that of the plot is like a roof
SMALLEST_OVERGROWN = 30.0  # m²: the roof of a shed is all edges, and as rough as a shrub
# Under trees, a glimpse of bare ground is enough if the rest is crowns.
GLIMPSE, BARE = 0.04, 1.0  # the share of the plot, and its greatest height in metres
CROWN_BEND, SMOOTH_IN_CROWNS = 0.4, 0.2  # the median in metres, and the share that may be smooth


@dataclass(frozen=True)
class Findings:
    """What the survey shows on each of some plots."""

    observed: np.ndarray  # the share that was surveyed
    cleared: np.ndarray  # whether it is mostly ground. Without heights, it is taken to be
    vacant: np.ndarray  # that, or crowns with ground between them, so that no one roof fills it
    height: np.ndarray  # the median above the ground in metres, or NaN

    @property
    def is_bare(self) -> np.ndarray:
        """Tell which plots are so plainly ground that even a detection on them is wrong."""
        return self.cleared & (self.height < LOWEST_ROOF) & (self.observed > CLEARED)

    def __getitem__(self, chosen: slice) -> Findings:
        return Findings(
            self.observed[chosen], self.cleared[chosen], self.vacant[chosen], self.height[chosen]
        )


@dataclass(frozen=True)
class Evidence:
    """A survey, with the shapes under which it does not show the ground."""

    survey: Survey
    buildings: Sequence[shapely.STRtree]

    def on(self, plots: np.ndarray, job: Job) -> Findings:
        """Look at plots, which are shapes in metres."""
        observed, cleared, vacant, height = in_batches(self._inspected, plots, 4, job)
        return Findings(observed, cleared > 0, vacant > 0, height)

    def _inspected(self, plots: np.ndarray) -> np.ndarray:
        """Give the fields of `Findings` as (4, plots)."""
        insides = grown(plots, -RIM)
        points, plot = points_in(np.where(shapely.area(insides) < 1, plots, insides))
        seen, count = self.survey.reaches(points), len(plots)
        if self.survey.surface is None:
            observed = np.bincount(plot, seen) / np.bincount(plot)
            return np.array([observed, *np.ones((2, count)), np.full(count, np.nan)])

        centres, offsets = _rings_around(plots)
        around = (centres[:, None] + offsets).reshape(-1, 2)
        sampled = self.survey.heights(self.survey.surface, np.vstack([points, around]))
        (heights, bends), (land, _) = np.split(sampled, [len(points)], axis=1)
        land[~self._is_open(around, ~np.isnan(land))] = np.nan
        planes, is_hidden = _ground_planes(offsets, land.reshape(count, -1))
        level, east, south = planes[plot].T
        across, down = (points - centres[plot]).T
        above = heights - (level + east * across + south * down)

        seen &= ~np.isnan(heights)
        # A hollow in open land is a building pit, but one among crowns may well be a roof.
        is_sunk = is_hidden[plot] & (above < -LOWEST_ROOF)
        verdicts = _verdicts(
            np.where(is_sunk, np.inf, above), bends, plot, seen, shapely.area(plots)
        )
        observed = np.bincount(plot, seen) / np.bincount(plot)
        return np.array([observed, *verdicts, _medians(above, plot)])

    def _is_open(self, points: np.ndarray, has_height: np.ndarray) -> np.ndarray:
        """Tell which of the (n, 2) points have a height and lie on no building."""
        is_open = has_height.copy()
        for tree in self.buildings:
            asked = np.flatnonzero(is_open)
            is_open[asked[tree.query(shapely.points(points[asked]), "intersects")[0]]] = False
        return is_open


def _verdicts(
    above: np.ndarray, bends: np.ndarray, plot: np.ndarray, seen: np.ndarray, areas: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Tell which plots are cleared and which are vacant, from the points that were `seen`."""

    def share(condition: np.ndarray) -> np.ndarray:
        return np.bincount(plot, seen & condition) / np.maximum(np.bincount(plot, seen), 1)

    is_high, is_large = above >= LOWEST_ROOF, areas >= SMALLEST_OVERGROWN
    low, like_roof = share(above < LOWEST_ROOF), share(is_high & (bends <= SMOOTH))
    cleared = (low >= CLEARED) | (is_large & (low >= OVERGROWN) & (like_roof <= STRAY_ROOF))
    is_rough = _medians(np.where(is_high, bends, np.nan), plot) >= CROWN_BEND
    under_crowns = is_large & is_rough & (like_roof <= SMOOTH_IN_CROWNS)
    cleared &= like_roof * areas < STANDING_ROOF
    return cleared, cleared | (under_crowns & (share(above < BARE) >= GLIMPSE))


def _rings_around(plots: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give each plot's centre as (plots, 2), and offsets from it as (plots, points, 2).

    The points lie on rectangles around the plot, ring after ring.
    """
    corner, *sides = rectangles(plots)
    steps, ones = np.linspace(-1, 1, PER_SIDE, endpoint=False), np.ones(PER_SIDE)
    square = np.hstack([[steps, -ones], [ones, steps], [-steps, ones], [-ones, -steps]])
    distances = np.repeat(RINGS, 4 * PER_SIDE)[:, None]
    offsets = np.zeros((len(plots), len(distances), 2))
    for side, along in zip(sides, np.tile(square, len(RINGS)), strict=True):
        direction = side / np.linalg.norm(side, axis=2, keepdims=True)
        offsets += along[:, None] * (side / 2 + distances * direction)
    return (corner + sum(sides) / 2)[:, 0], offsets


def _ground_planes(offsets: np.ndarray, heights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Fit the ground around each plot, in which nearer points count for more.

    `heights` are (plots, points), with NaN off the open land. The planes are (plots, 3): the level
    at the centre and the slopes along x and y, or NaN where too little land is open. With them
    comes whether the ground is mostly hidden.
    """
    known = ~np.isnan(heights)
    enough = known.sum(axis=1) >= FEWEST_GROUND
    nearness = known[enough] / np.repeat(RINGS, 4 * PER_SIDE) ** 1.5
    nearness /= nearness.sum(axis=1, keepdims=True)
    terms = np.concatenate([np.ones_like(offsets[enough, :, :1]), offsets[enough]], axis=2)
    values = np.nan_to_num(heights[enough])
    fitted, residuals = _quantile_planes(terms, values, nearness, OPEN_QUANTILE)
    # Crowns and shrubs make no plane. Among them the ground is only the very lowest points.
    hidden = (nearness * (np.abs(residuals) < ON_PLANE)).sum(axis=1) < OPEN_SHARE
    fitted[hidden], _ = _quantile_planes(
        terms[hidden], values[hidden], nearness[hidden], HIDDEN_QUANTILE
    )
    planes, is_hidden = np.full((len(heights), 3), np.nan), ~enough
    planes[enough], is_hidden[enough] = fitted, hidden
    return planes, is_hidden


def _quantile_planes(
    terms: np.ndarray, values: np.ndarray, shares: np.ndarray, quantile: float
) -> tuple[np.ndarray, np.ndarray]:
    """Give the planes under which a `quantile` of the points lies, and the points' residuals.

    `terms` are 1, x and y as (plots, points, 3), and `shares` are the weights of the points. This
    is a quantile regression, solved by reweighted least squares.
    """
    # Land on one side only tells no slope, and is then taken as level.
    levelling = np.diag([0, 10 * quantile, 10 * quantile])
    weights = shares
    for _ in range(25):
        weighted = (terms * weights[..., None]).swapaxes(1, 2)
        fitted = np.linalg.solve(weighted @ terms + levelling, weighted @ values[..., None])
        residuals = values - (terms @ fitted)[..., 0]
        pull = np.where(residuals > 0, quantile, 1 - quantile)
        weights = shares * pull / np.maximum(np.abs(residuals), 0.1)
    return fitted[..., 0], residuals


def _medians(values: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Give the median of each group without its NaN, or NaN if it has nothing else."""
    sizes, known = np.bincount(groups), np.bincount(groups, ~np.isnan(values)).astype(int)
    return values[np.lexsort((values, groups))][np.cumsum(sizes) - sizes + known // 2]
