"""Made-up halls, and landforms that look like them, with their exact ground."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

Shape = Callable[[np.ndarray, np.ndarray], np.ndarray]  # of metres east and south of the middle


@dataclass(frozen=True)
class Landform:
    """Heights in metres on a square grid of 1 m."""

    ground: np.ndarray
    surface: np.ndarray  # NaN for nodata
    built: np.ndarray

    def blurred(self, sigma: float) -> "Landform":
        """With the soft walls of photogrammetry."""
        return replace(self, surface=ndimage.gaussian_filter(self.surface, sigma, mode="nearest"))

    def points(self, density: float) -> tuple[np.ndarray, np.ndarray, tuple[np.ndarray, ...]]:
        """Random positions east and south of the corner where there is data, and their cells."""
        side = len(self.surface)
        x, y = np.random.default_rng(0).uniform(0, side - 0.01, (2, int(density * side**2)))
        kept = ~np.isnan(self.surface[y.astype(int), x.astype(int)])
        return x[kept], y[kept], (y[kept].astype(int), x[kept].astype(int))

    def without(self, gap: Shape) -> "Landform":
        missing = gap(*_positions(len(self.ground)))
        return Landform(self.ground, np.where(missing, np.nan, self.surface), self.built & ~missing)

    def with_trees(self, where: Shape, count: int) -> "Landform":
        """With crowns 8 to 16 m wide, whose trunks stand on the ground."""
        rng, surface = np.random.default_rng(0), self.surface.copy()
        spots = np.argwhere(where(*_positions(len(surface))) & ~self.built)
        for row, column in spots[rng.integers(len(spots), size=count)]:
            near = np.s_[max(row - 8, 0) : row + 9, max(column - 8, 0) : column + 9]
            down, across = np.indices(surface[near].shape)
            distance = np.hypot(down - min(row, 8), across - min(column, 8)) / rng.uniform(4, 8)
            crown = rng.uniform(9, 20) * (1 - 0.4 * distance**2) + rng.normal(0, 0.4, down.shape)
            crown = np.where(distance < 1, self.ground[row, column] + crown, -np.inf)
            surface[near] = np.maximum(surface[near], crown)
        return Landform(self.ground, surface, self.built & (surface == self.surface))


def _positions(side: int) -> tuple[np.ndarray, np.ndarray]:
    south, east = np.indices((side, side)) - side / 2 + 0.5
    return east, south


def turned(x: np.ndarray, y: np.ndarray, angle: float) -> tuple[np.ndarray, np.ndarray]:
    return x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)


def box(x: np.ndarray, y: np.ndarray, length: float, width: float) -> np.ndarray:
    return (np.abs(x) < length / 2) & (np.abs(y) < width / 2)


def level(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return 0 * x


def land(side: int, terrain: Shape, things: Shape = level) -> Landform:
    """Terrain, and on it things of the given height that are not scored as buildings."""
    x, y = _positions(side)
    ground = 30 + terrain(x, y)
    noise = np.random.default_rng(0).normal(0, 0.03, x.shape)
    return Landform(ground, ground + things(x, y) + noise, np.zeros(x.shape, bool))


def hall(
    side: int, roof: Shape, angle: float = 0, terrain: Shape = level, ramp: Shape = level
) -> Landform:
    """A building whose `roof` is measured from the highest ground under it, and is 0 beside it."""
    site = land(side, terrain, lambda x, y: ramp(*turned(x, y, angle)))
    height = roof(*turned(*_positions(side), angle))
    built = height > 0
    top = site.ground[built].max() + height + site.surface - site.ground
    return Landform(site.ground, np.where(built, top, site.surface), built)


def flat(length: float, width: float, height: float, east: float = 0, south: float = 0) -> Shape:
    return lambda x, y: height * box(x - east, y - south, length, width)


def _ridged(span: float, rise: float) -> Shape:
    return lambda x, y: box(x, y, 300, 240) * (4 + rise * np.abs(x % span / span * 2 - 1))


def _saw_toothed(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return box(x, y, 300, 240) * (5 + 3 * (x % 9) / 9)


def _with_parapet_and_skylights(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    parapet, skylights = ~box(x, y, 298, 238), (x % 12 < 4) & (y % 30 < 22)
    return box(x, y, 300, 240) * (3 + 1.0 * (parapet | skylights))


def _l_shaped(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return 4.0 * (box(x, y, 380, 380) & ((x < 20) | (y < 20)))


def _with_annexes(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    parts = flat(240, 240, 9), flat(120, 200, 3.5, 150), flat(60, 16, 15, 0, 128), flat(90, 90, 20)
    return np.max([part(x, y) for part in (*parts, flat(20, 100, 3, -130))], axis=0)


def _ramps(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Two ramps up to a roof 4 m high, one along a wall and one square to it, and a dock."""
    along = box(x, y - 124, 60, 8) * np.minimum((x + 30) / 12, 4)
    square = box(x - 170, y, 40, 12) * (190 - x) / 10
    return along + square + 1.2 * box(x + 153, y, 6, 200)


def _hills(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return 1.5 * np.sin(x / 170) + np.cos(y / 140)


def _tilted(east: float, south: float) -> Shape:
    return lambda x, y: east * x + south * y


HALLS: dict[str, Callable[[], Landform]] = {
    "100 m, 3 m high": lambda: hall(260, flat(100, 100, 3)),
    "200 m, 10 m high": lambda: hall(360, flat(200, 200, 10)),
    "400 m, 3 m high": lambda: hall(480, flat(400, 400, 3)),
    "400 m, turned": lambda: hall(620, flat(400, 400, 3), 0.6),
    "400 m, soft walls": lambda: hall(620, flat(400, 400, 3), 0.8).blurred(1.5),
    "8 m high, very soft walls": lambda: hall(440, flat(300, 240, 8), 0.2).blurred(2.5),
    "narrow ridges": lambda: hall(440, _ridged(20, 3), 0.3),
    "wide ridges": lambda: hall(440, _ridged(60, 8), 0.3),
    "saw teeth": lambda: hall(440, _saw_toothed, 1.1),
    "parapet and skylights": lambda: hall(440, _with_parapet_and_skylights, 0.1),
    "L-shaped": lambda: hall(560, _l_shaped, 0.4),
    "annexes": lambda: hall(520, _with_annexes, 0.5),
    "ramps": lambda: hall(480, flat(300, 240, 4), 0.25, ramp=_ramps),
    "trees against it": lambda: hall(440, flat(300, 240, 4), 0.4).with_trees(
        lambda x, y: box(*turned(x, y, 0.4), 330, 270), 160
    ),
    "on a slope of 3 %": lambda: hall(520, flat(400, 300, 3), 0.2, _tilted(0.02, 0.022)),
    "on a slope of 20 %": lambda: hall(360, flat(240, 120, 3), 0.1, _tilted(0, 0.2)),
    "on rolling ground": lambda: hall(440, flat(300, 240, 4), 0.7, _hills),
    "small, at the edge": lambda: hall(160, flat(60, 80, 10, 0, 80)),
    "at the edge": lambda: hall(480, flat(400, 500, 3, 0, 200)),
    "turned, at the edge": lambda: hall(480, flat(400, 400, 4, 170, 170), 0.7),
    "in a corner": lambda: hall(400, flat(600, 400, 3, 200, 200)),
    "in a corner, on a slope": lambda: hall(
        400, flat(500, 400, 4, 200, 200), 0, _tilted(0.02, 0.01)
    ),
    "ridges, at the edge": lambda: hall(440, _ridged(60, 8)).without(lambda x, y: y > 90),
    "cut by nodata": lambda: hall(480, flat(400, 400, 4)).without(lambda x, y: x + 0.4 * y > 90),
    "holes and shadows": lambda: hall(440, flat(300, 240, 4)).without(
        lambda x, y: (box(x - 3, y - 3, 306, 246) & ~box(x, y, 300, 240)) | box(x - 40, y, 50, 70)
    ),
}


def _stairs(distance: np.ndarray, tread: float, riser: float, most: int = 99) -> np.ndarray:
    return riser * np.clip(np.floor(distance / tread), 0, most)


def _wavy_radius(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    angle = np.arctan2(y, x)
    return np.hypot(x, y) * (1 + 0.1 * np.sin(3 * angle) + 0.06 * np.cos(5 * angle + 1))


def _bank(inside: np.ndarray, height: float, slope: float) -> np.ndarray:
    return np.clip(inside * slope, 0, height)


def _houses(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return 8.0 * ((x % 24 < 12) & (np.abs(y % 30 - 15) < 5))


LANDFORMS: dict[str, Callable[[], Landform]] = {
    "round quarry": lambda: land(400, lambda x, y: -_stairs(150 - np.hypot(x, y), 25, 10, 5)),
    "square quarry": lambda: land(
        400, lambda x, y: -_stairs(180 - np.abs(turned(x, y, 0.3)).max(axis=0), 18, 8, 6)
    ),
    "quarry at the edge": lambda: land(
        400, lambda x, y: -_stairs(260 - _wavy_radius(x - 150, y), 20, 12, 7)
    ),
    "straight terraces": lambda: land(400, lambda x, y: _stairs(turned(x, y, 0.4)[1] + 300, 30, 3)),
    "narrow terraces": lambda: land(
        400, lambda x, y: _stairs(y + 300 + 25 * np.sin(x / 60), 12, 2)
    ),
    "terraced hill": lambda: land(500, lambda x, y: _stairs(220 - _wavy_radius(x, y), 22, 2.5, 8)),
    "round plateau": lambda: land(440, lambda x, y: 12.0 * (np.hypot(x, y) < 110)),
    "crooked plateau": lambda: land(500, lambda x, y: _bank(150 - _wavy_radius(x, y), 20, 4)),
    "platform with banks": lambda: land(
        400, lambda x, y: _bank(np.minimum(130 - np.abs(x), 80 - np.abs(y)), 6, 0.6)
    ),
    "embankment": lambda: land(400, lambda x, y: _bank(22 - np.abs(turned(x, y, 0.5)[1]), 7, 0.6)),
    "cliff near the edge": lambda: land(300, lambda x, y: 8.0 * (y + 0.1 * x > 90)),
    "quay": lambda: land(400, lambda x, y: 4.0 * ((y > 130) | box(x, y - 100, 70, 160))),
    "island between quays": lambda: land(
        440, flat(330, 240, 5), lambda x, y: _houses(x, y) * box(x, y, 310, 220)
    ),
    "cutting": lambda: land(240, lambda x, y: -7.0 * (np.abs(turned(x, y, 0.2)[1]) < 12)),
    "mountain town": lambda: land(400, lambda x, y: _stairs(y + 210, 30, 7), _houses),
}
