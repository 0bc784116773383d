"""Blocks are split along party walls, even faulty ones, and nowhere else."""

import numpy as np
import pytest
import scipy

from urbanfabric.core.buildings.footprints.evidence import Evidence
from urbanfabric.core.buildings.footprints.splitting import SMALLEST, split_blocks
from urbanfabric.core.buildings.party_walls import party_walls
from urbanfabric.core.geometry import Window


def split(built, walls, heights=None):
    evidence = Evidence(Window(0, 0, *built.shape), built.astype(np.float32), walls, heights)
    return split_blocks(scipy.ndimage.label(built)[0], evidence, 0.5)


def terrace(angle):
    """Six houses of 6 x 12 m, numbered from 1."""
    rows, columns = np.indices((100, 100)) - 49.5
    along = columns * np.cos(angle) + rows * np.sin(angle)
    across = rows * np.cos(angle) - columns * np.sin(angle)
    return np.where((abs(along) < 36) & (abs(across) < 12), along // 12 + 4, 0).astype(int)


@pytest.mark.parametrize("seed", range(8))
def test_a_wall_with_a_gap_still_parts_two_houses(seed):
    rng = np.random.default_rng(seed)
    houses = terrace(rng.uniform(0, np.pi))
    walls = 0.9 * (party_walls(houses, 0.5) == 1).astype(np.float32)
    rows, columns = np.indices(houses.shape)
    walls[np.hypot(rows - 49.5, columns - 49.5) < 2] = 0
    found = split(houses > 0, walls + rng.uniform(0, 0.05, walls.shape).astype(np.float32))
    assert len(np.unique(found)) == 7
    for house in range(1, 7):
        assert np.bincount(found[houses == house]).max() > 0.9 * (houses == house).sum()


def test_faint_ridges_leave_a_hall_whole():
    hall = terrace(0.3)
    found = split(hall > 0, 0.25 * (party_walls(hall, 0.5) == 1).astype(np.float32))
    assert len(np.unique(found[hall > 0])) == 1


@pytest.mark.parametrize(
    ("depth", "height", "step", "count"),
    [
        pytest.param(24, 6, 0, 3, id="houses"),
        pytest.param(60, 6, 1, 3, id="large houses"),
        pytest.param(60, 15, 0, 1, id="aisles"),
        pytest.param(100, 4, 2, 1, id="factory"),
        pytest.param(100, 18, 2, 3, id="flats"),
    ],
)
def test_halls_stay_whole_whatever_lies_between_their_roofs(depth, height, step, count):
    parts = np.pad(np.repeat([[1, 2, 3]], 16, axis=1).repeat(depth, axis=0), 4)
    walls = (party_walls(parts, 0.5) == 1).astype(np.float32)
    found = split(parts > 0, walls, (height + step * parts).astype(np.float32))
    assert len(np.unique(found[parts > 0])) == count


@pytest.mark.parametrize("seed", range(8))
def test_any_walls_give_connected_buildings_that_fill_their_blocks(seed):
    noise = np.random.default_rng(seed).normal(size=(2, 120, 120))
    built = scipy.ndimage.gaussian_filter(noise[0], 4) > 0
    walls = np.exp(-((scipy.ndimage.gaussian_filter(noise[1], 3) / 0.03) ** 2)).astype(np.float32)
    found, blocks = split(built, walls), scipy.ndimage.label(built)[0]
    np.testing.assert_array_equal(found > 0, built)
    assert len(np.unique(found)) > blocks.max() + 1
    for number in np.unique(found[built]):
        cells = found == number
        assert scipy.ndimage.label(cells)[1] == 1
        is_whole_block = cells.sum() == (blocks == blocks[cells][0]).sum()
        assert is_whole_block or cells.sum() / 4 >= SMALLEST
