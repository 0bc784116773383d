"""Take the noise out of fitted walls: tiny jogs, notches, spikes and zigzags.

Lengths are in grains. Where walls were fitted with more care, finer detail stays.
"""

from dataclasses import replace

import numpy as np

from .plane import cross, dot
from .regularity import HAIRPIN, SHORT, SLIVER, SPIKE
from .traces import Moments
from .walls import Walls

NOTCH = 6.0  # the least area that a step in a wall adds or takes away
KINK = np.deg2rad(4)  # so slight a bend must save more than a wall costs
GOLDEN = 0.6180339887  # its multiples spread evenly between whole numbers


def tidied(walls: Walls) -> Walls:
    """Join and drop walls, until no more are noise."""
    while (fewer := _without_short(_joined(walls))) is not walls:
        walls = fewer
    return walls


def _joined(walls: Walls) -> Walls:
    """Join walls to the one before, where that costs less or only noise parts them."""
    before, moments, heading = walls.previous, walls.moments, walls.heading
    both, cost = moments + moments[before], np.minimum(*walls.costs)
    longer = np.where(moments.weight > moments.weight[before], np.arange(len(before)), before)
    together = np.minimum(*walls.style.costs(both, walls.direction[longer], walls.care[longer]))
    loss = together - cost - cost[before]

    apart = np.abs(cross(heading, moments.centre - moments.centre[before]))
    in_line = (np.abs(heading - heading[before]) < 1e-6) & (apart < walls.style.jog)
    is_kink = (dot(heading, heading[before]) > np.cos(KINK)) & (walls.step == 0)
    in_line |= is_kink & (loss < walls.style.skew)
    notch = walls.step * np.minimum(walls.length, walls.length[before])
    is_notch = (walls.step > 0) & (notch < NOTCH * walls.style.blur / walls.care)
    wanted = walls.is_joined & (dot(heading, heading[before]) > 0)
    gone = _chosen(walls, wanted & (in_line | is_notch | (loss < 0)), loss)
    if not gone.any():
        return walls
    sums, direction = moments.sums.copy(), walls.direction.copy()
    sums[:, before[gone]] = both.sums[:, gone]
    direction[before[gone]] = walls.direction[longer[gone]]
    return replace(walls, moments=Moments(sums), direction=direction).without(gone)


def _without_short(walls: Walls) -> Walls:
    """Drop the short walls that are noise. Their neighbours then meet at the middle of each."""
    before, after, heading = walls.previous, walls.following, walls.heading
    is_joined, goes_on = walls.is_joined, walls.is_joined[after]
    least = walls.style.jog / np.sqrt(walls.care)
    length, step = walls.length / least, walls.step / least

    line_before = np.where(step > 0, step, np.where(is_joined, length[before], np.inf))
    line_after = np.where(step[after] > 0, step[after], np.where(goes_on, length[after], np.inf))
    is_zigzag = (length < SHORT) & (np.minimum(line_before, line_after) < SHORT)
    is_tip = is_joined & (dot(heading, heading[before]) < np.cos(HAIRPIN)) & (step < SLIVER)
    is_spike = (is_tip | is_tip[after]) & (length < SPIKE)
    # A wall across a narrow tip, or between parallel ones, becomes a step and is judged as one.
    turn = np.where(is_joined & goes_on, dot(heading[before], heading[after]), 0)
    is_step = (turn < np.cos(HAIRPIN)) & (length < SLIVER)
    is_step |= (turn > 1 - 1e-9) & (length**2 < NOTCH)

    gone = _chosen(walls, (length < 1) | is_zigzag | is_spike | is_step, walls.length)
    if not gone.any():
        return walls
    joint = walls.joint.copy()
    middle = np.where(is_joined, (joint + walls.far_joint) / 2, joint)
    joint[after[gone & goes_on]] = middle[gone & goes_on]
    start, inner = walls.start.copy(), np.flatnonzero(gone & (after > np.arange(len(after))))
    start[inner + 1] = (start[inner] + start[inner + 1] + 1) // 2
    return replace(walls, joint=joint, start=start).without(gone)


def _chosen(walls: Walls, wanted: np.ndarray, rank: np.ndarray) -> np.ndarray:
    """Choose walls to remove, by their rank: no two neighbours, and none that a trace needs."""
    # Near equals are shuffled, or the parts of a long wall would go one at a time.
    shuffle = (walls.start - walls.traces.first[walls.trace]) * GOLDEN % 1
    rank = np.where(wanted, np.rint(4 * rank + GOLDEN) + shuffle, np.inf)
    chosen = (rank < rank[walls.previous]) & (rank <= rank[walls.following])
    fewest = 3 if walls.closed else 1
    return chosen & (np.bincount(walls.trace, ~chosen) >= fewest)[walls.trace]
