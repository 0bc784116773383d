"""Where to break traces into walls: the choice with the least misfit and the fewest walls.

Lengths are in grains. A misfit is a squared distance, summed along a wall.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .groups import is_first
from .plane import dot
from .traces import Moments, Traces

LONGEST = 8  # pieces, from one candidate to the next, in a wall; `tidied` joins what is longer
SECTION = 32  # pieces: a longer trace is solved in sections of about this many
CURVE = 0.35  # the share of the price of a wall that one on a curve pays


@dataclass(frozen=True)
class Style:
    """This says how much detail walls may have."""

    wall: float  # the misfit that one more wall must save
    skew: float  # the misfit that a long wall must save to leave the building's direction
    short: float  # a wall of this length must save twice as much to do so
    diagonal: float  # the share of that which a wall at 45 degrees must save
    jog: float  # parallel walls that are closer are one, and no wall is shorter
    noise: float  # a trace is never broken where it bends by less
    blur: float = 1.0  # how many times vaguer the edges are than those of a crisp mask

    def blurred(self, blur: float) -> "Style":
        """Give the style for edges that wobble and round their corners so many times as much.

        A misfit is a squared distance, so walls must save the square as much. A short diagonal is
        then more likely a rounded corner than a chamfer.
        """
        return replace(
            self,
            wall=self.wall * blur**2,
            skew=self.skew * blur**2,
            short=self.short * blur,
            diagonal=min(self.diagonal * blur**2, 1),
            jog=self.jog * blur,
            noise=self.noise / blur**0.5,  # a rounded corner needs more places to break at
            blur=blur,
        )

    def costs(
        self, moments: Moments, direction: np.ndarray, care: np.ndarray | float = 1.0
    ) -> tuple[np.ndarray, np.ndarray]:
        """Give the cost of each run as a wall that is square to the direction, and as a free one.

        A direction of 0 is none. With more `care`, walls are cheaper.
        """
        size = np.abs(moments.elongation)
        aligned = np.abs(dot(moments.elongation, direction * direction))
        shortness = (self.short / np.maximum(moments.weight, 0.1)) ** 2
        # A wall that is nearly square is seldom truly askew, but a chamfer is common.
        nearness = self.diagonal + (1 - self.diagonal) * (aligned / (size + 1e-9)) ** 2
        is_curve = direction == 0
        skew = np.where(is_curve, 0, self.skew * (1 + shortness) * nearness / np.sqrt(care))
        wall = self.wall * np.where(is_curve, CURVE * self.blur, 1) / care
        cost = moments.scatter / 2 + wall
        return cost - aligned / 2, cost - size / 2 + skew


def best_breaks(
    traces: Traces, candidates: np.ndarray, direction: np.ndarray, care: np.ndarray, style: Style
) -> np.ndarray:
    """Give the indices of the points at which walls start, by dynamic programming.

    They are among the `candidates`, which include both ends of every trace. `direction` and `care`
    have a value for each point.
    """
    pieces, nodes = traces.moments(candidates), traces[candidates]
    # Sections are solved side by side, so that a long trace takes few steps. They end where a long
    # piece begins, which is at a corner or within a straight wall.
    index = np.arange(len(candidates))
    section = (index - nodes.first[nodes.trace]) // SECTION
    is_sure = np.zeros(len(candidates), bool)
    is_sure[nodes.longest_steps(np.flatnonzero(is_first(section) | is_first(nodes.trace)))] = True
    is_sure &= section > 0
    is_sure[nodes.first] = is_sure[nodes.last] = True
    position = index - np.roll(np.maximum.accumulate(index * is_sure), 1)
    position[nodes.first] = 0

    costs = np.full((LONGEST, len(candidates)), np.inf)  # of the wall that ends at each candidate
    runs, way = pieces[:-1], np.abs(nodes.steps[:-1])
    for count in range(1, min(LONGEST, position.max()) + 1):
        middle = (candidates[:-count] + candidates[count:]) // 2
        cost = np.minimum(*style.costs(runs, direction[middle], care[middle]))
        # The two sides of a narrow wing lie near one line, but are no wall.
        chord = np.abs(nodes.points[count:] - nodes.points[:-count])
        cost += np.maximum(way - 1.5 * chord - 2, 0) ** 2
        np.copyto(costs[-count, count:], cost, where=position[count:] >= count)
        runs, way = runs[:-1] + pieces[count:-1], way[:-1] + np.abs(nodes.steps[count:-1])
    # Rounding makes ties fall alike, whatever else is in the arrays.
    back = _cheapest_steps(np.rint(costs.T * 1024), position, is_sure)

    is_start, reached = is_sure.copy(), np.flatnonzero(is_sure & (position > 0))
    while len(reached):
        reached = reached - back[reached]
        reached = reached[~is_sure[reached]]
        is_start[reached] = True
    is_start[nodes.last] = False
    return candidates[is_start]


def _cheapest_steps(costs: np.ndarray, position: np.ndarray, is_sure: np.ndarray) -> np.ndarray:
    """Give for each candidate how many pieces the last wall of the cheapest way to it has.

    `costs` is (candidates, LONGEST), with the longest wall first.
    """
    totals, back = np.zeros(LONGEST + len(position)), np.zeros(len(position), int)
    earlier, own = sliding_window_view(totals, LONGEST), totals[LONGEST:]
    order = np.argsort(position, kind="stable")
    for nodes in np.split(order, np.flatnonzero(is_first(position[order]))[1:])[1:]:
        ways = earlier[nodes] + costs[nodes]
        back[nodes] = LONGEST - ways.argmin(axis=1)
        own[nodes] = np.where(is_sure[nodes], 0, ways.min(axis=1))
    return back
