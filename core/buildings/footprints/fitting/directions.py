"""The directions that a building's walls are square to. Each wing may have its own.

Lengths are in grains. A direction is a complex number of size 1, and 0 is none, as on a curve.
"""

import numpy as np
from scipy import ndimage

from .groups import following_in, previous_in, summed
from .plane import cross, unit
from .traces import Moments, Traces

ROUGH = 1.3  # how far a trace may stray from the rough walls that vote
WINGS, BINS = 6, 45  # directions that are voted for in one polygon; bins over a right angle
LONG = 12.0  # a shorter wall is fitted too loosely to have a direction of its own
AGREES = 6.0  # the misfit that a wall may gain by being turned onto a direction, if it is short
CURVE = np.deg2rad((4, 62))  # bends of this size, one after another, are a curve
SHORTEST_ARC = 4.0  # if the walls between them are this long
BULGE = 0.05  # and their middle half stands out by this much
ROUNDING = 12.0  # the radius up to which a bend may be a corner, for each step of blur above 1


def directions_along(
    traces: Traces, candidates: np.ndarray, polygon: np.ndarray, widths: np.ndarray, blur: float
) -> np.ndarray:
    """Give the direction at each point of some rings.

    Their corners are among the `candidates`. `polygon` and `widths` have a value for each ring.
    The more `blur` the edges have, the longer a wall must be to leave its building's direction.
    """
    start = candidates[traces[candidates].simplified(np.minimum(ROUGH, widths))]
    start = np.setdiff1d(start, traces.last)
    moments, ring = traces.moments(start), traces.trace[start]
    bulges = _middle_halves(traces, start) - moments.centre
    is_curve = _is_curve(traces.points[start], bulges, ring, blur)
    direction, support, main = _voted(moments, polygon[ring], ~is_curve, blur)
    direction = _spread(direction, support, main, moments, ring)
    return np.repeat(np.where(is_curve, 0, direction), np.diff(start, append=len(traces.points)))


def _middle_halves(traces: Traces, start: np.ndarray) -> np.ndarray:
    """Give the centre of the middle half of each run."""
    stop = traces.stops(start)
    quarter = (stop - start) // 4
    first, end = start + quarter, stop - quarter + 1
    bounds = np.column_stack([first, end]).ravel()
    return np.add.reduceat(np.append(traces.points, 0), bounds)[::2] / (end - first)


def _is_curve(corners: np.ndarray, bulges: np.ndarray, ring: np.ndarray, blur: float) -> np.ndarray:
    """Tell which walls lie in a run of gentle bends that all turn the way that they bulge."""
    following, previous = following_in(ring), previous_in(ring)
    chords = corners[following] - corners
    bends = np.angle(chords * chords[previous].conj())
    gentle = np.sign(bends) * ((np.abs(bends) > CURVE[0]) & (np.abs(bends) < CURVE[1]))
    between = (gentle != 0) & (gentle == gentle[following]) & (np.abs(chords) > SHORTEST_ARC)
    is_arc = between & (gentle * cross(bulges, unit(chords)) > BULGE)
    # An arc's length is its radius times the angle by which it turns.
    is_arc &= np.abs(chords) >= ROUNDING * (blur - 1) * np.abs(bends + bends[following]) / 2
    is_curve = between & (is_arc[previous].astype(int) + is_arc + is_arc[following] >= 2)
    # Where a curve tightens or ends, the rough walls are too short to show it.
    return is_curve | ((np.abs(chords) < 1.5 * LONG) & (is_curve[previous] | is_curve[following]))


def _voted(
    moments: Moments, polygon: np.ndarray, is_free: np.ndarray, blur: float
) -> tuple[np.ndarray, ...]:
    """Give each wall's direction, the length of the walls that share it, and its polygon's first.

    Walls vote by the square of their length. Headings are raised to the fourth power, so that walls
    at right angles vote alike.
    """
    length, fourfold, count = moments.weight, unit(moments.elongation) ** 2, polygon[-1] + 1
    # The offset keeps the headings of the grid and its diagonals off the edges of the bins.
    bins = (np.angle(fourfold) / (2 * np.pi) * BINS + 0.123).round().astype(int) % BINS
    is_long, leeway = length > LONG * blur, AGREES * blur**3 * (1 + length / 120)
    direction, support = fourfold**0.25, length * is_long
    is_free = is_free.copy()
    for rank in range(WINGS):
        votes = length**2 * (is_free & (is_long | (rank == 0)))
        if rank and not votes.any():
            break
        tally = np.bincount(polygon * BINS + bins, votes, count * BINS).reshape(count, BINS)
        peak = ndimage.gaussian_filter1d(tally, 1.5 * blur, mode="wrap").round(6).argmax(axis=1)
        votes *= np.abs((bins - peak[polygon] + BINS // 2) % BINS - BINS // 2) <= 2 * blur
        sums = summed(polygon, votes * fourfold, count)
        winner = (unit(sums) ** 0.25)[polygon]
        agrees = moments.misfit(winner) - moments.misfit() < leeway
        agrees &= is_free & (sums != 0)[polygon]
        shared = np.bincount(polygon, length * agrees, count)[polygon]
        if rank == 0:
            main = winner
        direction = np.where(agrees, winner, direction)
        support = np.where(agrees, shared * is_long, support)
        is_free &= ~agrees
    return direction, support, main


def _spread(
    direction: np.ndarray, support: np.ndarray, main: np.ndarray, moments: Moments, ring: np.ndarray
) -> np.ndarray:
    """Give the short walls the direction of the long one before or after them."""
    is_long = support > 0
    chosen, best = np.where(is_long, direction, main), np.where(is_long, np.inf, 0)
    for neighbour in (previous_in(ring), following_in(ring)):
        # By doubling the step, a long wall is found among the next 64.
        nearest = np.where(is_long, np.arange(len(ring)), neighbour)
        way = np.where(is_long, 0, moments.weight)
        for _ in range(6):
            nearest, way = nearest[nearest], way + way[nearest]
        pull = np.sqrt(support[nearest]) / (way + LONG)
        chosen, best = np.where(pull > best, direction[nearest], chosen), np.maximum(pull, best)
    return chosen
