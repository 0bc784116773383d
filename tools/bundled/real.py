"""Real places, gridded anew for every example so that no two look alike."""

import math
from dataclasses import replace

import numpy as np
from scipy import ndimage

from ...core.ops.filters import local_mean
from ...core.ops.gaps import bridge_gaps
from ...core.synthetic.sensors import Survey, highest_points, with_returns
from ...core.synthetic.site import STEP, smooth_noise
from .places import Place

CELL_SIZES = (0.3, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.7, 1, 1, 2)  # m, each as likely


def real_survey(place: Place, side: float, rng: np.random.Generator) -> tuple[Survey, np.ndarray]:
    """Give a part of a place: turned, stretched, thinned, tilted, and perhaps smoothed.

    Beside the survey comes the number of the building on each sample, as in a `Site`.
    """
    scan, density = place.scan, place.density
    low, high = scan.points.min(axis=1), scan.points.max(axis=1)
    slack = (high - low - 0.7 * side).clip(0) / 2
    centre = (low + high) / 2 + rng.uniform(-1, 1, 3) * slack
    finest = 0.9 / math.sqrt(density) if density else 0.5
    cell_size = float(rng.choice([size for size in CELL_SIZES if size >= finest]))
    share = 1.0
    if density and rng.random() < 0.45:
        share = rng.uniform(1, 5) / cell_size**2 / density
    near = (np.abs(scan.points[:2] - centre[:2, None]) < side).all(axis=0)
    scan = scan[near & (rng.random(len(near)) < share)]

    angle, stretch = rng.uniform(0, math.tau), np.exp(rng.normal(0, [0.1, 0.1, 0.15]))
    cos, sin = math.cos(angle), math.sin(angle)
    turn = np.array([[cos, -sin], [sin, cos]]) * stretch[:2]
    if not density and rng.random() < 0.4:
        turn, centre = np.eye(2), centre.round()  # the DSM's own cells, with their own grain
    moved = scan.points - centre[:, None]
    scan = replace(scan, points=np.vstack([turn @ moved[:2] + side / 2, moved[2] * stretch[2]]))
    cells = int(side / cell_size)
    survey = highest_points(scan, cell_size, cells, 2)

    if density and cell_size >= 0.5 and rng.random() < 0.45:
        hit = highest_points(scan, cell_size, cells, 0).surface
        bridged = bridge_gaps(hit, np.isnan(hit) & ~np.isnan(survey.surface), extend=True)
        survey = with_returns(replace(survey, surface=bridged), scan)
    elif rng.random() < 0.25:
        survey = replace(survey, surface=_as_if_photographed(survey.surface, cell_size, rng))
    if rng.random() < 0.35:
        hills = smooth_noise(rng, cells, 80 / cell_size) * rng.uniform(0, 5)
        survey = replace(survey, surface=survey.surface + hills)
        if survey.returns is not None:
            survey.returns[0] += hills
    return survey, _numbers(place, centre[:2], turn, side)


def _numbers(place: Place, centre: np.ndarray, turn: np.ndarray, side: float) -> np.ndarray:
    samples = round(side / STEP)
    if place.register is None:
        return np.zeros((samples, samples), np.int32)
    numbers, grid = place.register
    offsets = (np.indices((samples, samples))[::-1].reshape(2, -1) + 0.5) * STEP - side / 2
    x, y = np.linalg.inv(turn) @ offsets + centre[:, None]
    west, size, _, north, _, _ = grid.transform
    at = np.stack([north - y, x - west]) / size - 0.5
    return ndimage.map_coordinates(numbers, at, order=0).reshape(samples, samples)


def _as_if_photographed(
    surface: np.ndarray, cell_size: float, rng: np.random.Generator
) -> np.ndarray:
    missing = np.isnan(surface)
    whole = np.nan_to_num(
        np.where(missing, local_mean(surface, 4), surface), nan=np.nanmin(surface)
    )
    closed = ndimage.median_filter(ndimage.grey_closing(whole, 2), 3) if cell_size < 1 else whole
    soft = ndimage.gaussian_filter(closed, rng.uniform(0.15, 0.7) / cell_size)
    soft += smooth_noise(rng, len(surface), 1 / cell_size) * rng.uniform(0, 0.08)
    return np.where(missing, np.nan, soft)
