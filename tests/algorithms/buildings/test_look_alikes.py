"""Plain scenes, unlike the generated towns, that the bundled network must read rightly."""

import numpy as np
import pytest

from geodata import column, write_raster
from toolbox import run

SOUTH, EAST = np.indices((240, 240)) * 0.5 + 0.25  # m


def within(west, north, east, south):
    return (west < EAST) & (east > EAST) & (north < SOUTH) & (south > SOUTH)


def areas(heights, folder):
    noise = np.random.default_rng(0).normal(10, 0.03, heights.shape)
    dsm = write_raster(folder / "dsm.tif", (heights + noise).astype(np.float32))
    return column(run("extractbuildings", DSM=dsm, OUTPUT=folder / "a.gpkg")["OUTPUT"], "area_m2")


def ship():
    """A barge with a pointed bow and a wheelhouse, beside a quay. Water has no data."""
    bow = ((EAST - 75) / 15).clip(0) ** 2
    hull = within(25, 0, 90, 120) & (np.abs(SOUTH - 57) < 4.5 * (1 - bow))
    deck = 0.5 + 1.2 * within(38, 54, 74, 60) + 4 * within(28, 54, 34, 60)
    return np.where(SOUTH < 50, 0, np.where(hull, deck, np.nan))


def containers():
    """Two blocks of stacks, one to three containers high."""
    tiers = np.random.default_rng(1).integers(1, 4, (10, 50))
    stacks = 2.6 * tiers[(EAST // 13).astype(int), (SOUTH // 3).astype(int)]
    is_box = (EAST % 13 < 12.2) & (SOUTH % 3 < 2.45)
    return stacks * is_box * (within(26, 21, 91, 39) | within(26, 60, 91, 78))


def bridge():
    """A road with parapets on an embankment, and 6 m above a river that has no data."""
    aside, is_river = np.abs(SOUTH - 60), np.abs(EAST - 60) < 22
    deck = 6.0 + ((aside > 6.5) & is_river)
    return np.where(aside < 7, deck, np.where(is_river, np.nan, (10.2 - 0.6 * aside).clip(0)))


@pytest.mark.parametrize("scene", [ship, containers, bridge])
def test_it_is_no_building(scene, tmp_path):
    assert sum(areas(scene(), tmp_path)) < 40


@pytest.mark.parametrize(("span", "count", "length"), [(8, 3, 36), (12, 5, 40), (6, 8, 70)])
def test_a_hall_with_several_ridges_is_one(span, count, length, tmp_path):
    ridges = 6 + 0.4 * (span / 2 - np.abs((EAST - 30) % span - span / 2))
    found = areas(ridges * within(30, 30, 30 + span * count, 30 + length), tmp_path)
    assert found == pytest.approx([span * count * length], rel=0.03)


def test_a_flat_roof_at_the_edge_of_the_data_is_whole(tmp_path):
    assert areas(5.0 * within(0, 50, 10, 62), tmp_path) == pytest.approx([120], rel=0.05)
