"""What a change rests on. Boxes are (top, left, bottom, right) in metres."""

import re
from itertools import pairwise

import numpy as np
import pytest
import shapely
from shapely import affinity

import urbanfabric

import geodata
from geodata import NORTH, WEST, read_layer, write_layer, write_raster, write_rows

DOWN, ACROSS = np.indices((440, 440)) / 2 + 0.25  # m to the middle of each cell


def box(*sides):
    return geodata.box(*sides, cell=1)


def under(shapes):
    return shapely.contains_xy(shapely.union_all(shapes), WEST + ACROSS, NORTH - DOWN)


HOUSES = [
    box(top, left, top + 12, left + 10) for top in range(20, 200, 30) for left in range(20, 200, 30)
]
PLOT = HOUSES[14]
OTHERS = HOUSES[:14] + HOUSES[15:]
NOISE = np.random.default_rng(0).normal(size=DOWN.shape)
ON_PLOT, GARDEN = under(PLOT), under(PLOT.buffer(25)) & ~under(HOUSES)


@pytest.fixture
def compare(tmp_path):
    def compared(detected, register, heights, **options):
        if detected and isinstance(detected[0], dict):
            detected = write_rows(tmp_path / "detected.gpkg", detected)
        else:
            detected = write_layer(tmp_path / "detected.gpkg", detected)
        results = urbanfabric.building_changes(
            detected=detected,
            register=write_layer(tmp_path / "register.gpkg", register),
            dsm=write_raster(tmp_path / "dsm.tif", heights.astype(np.float32)),
            output=tmp_path / "changes.gpkg",
            **options,
        )
        return read_layer(results["output"]), results

    return compared


def changed(rows):
    return {
        number: row["reason"] or row["status"]
        for number, row in enumerate(rows)
        if row["status"] != "unchanged"
    }


@pytest.mark.parametrize("slope", [0, 0.25])
@pytest.mark.parametrize(
    ("remains", "expected"),
    [
        pytest.param(0, "demolished", id="nothing"),
        pytest.param(ON_PLOT * (0.9 + 0.4 * NOISE), "demolished", id="rubble"),
        pytest.param(ON_PLOT * (ACROSS % 3 < 2) * (DOWN % 7 < 5) * 1.5, "demolished", id="cars"),
        pytest.param(ON_PLOT * (DOWN % 6 < 2) * (3 + NOISE), "demolished", id="shrubs"),
        pytest.param(ON_PLOT * (DOWN > 83) * (9 + NOISE), "demolished", id="young trees"),
        pytest.param(ON_PLOT * -3, "demolished", id="pit"),
        pytest.param(ON_PLOT * 2.3, "something stands", id="low roof"),
        pytest.param(ON_PLOT * (DOWN % 12 < 6) * 6, "something stands", id="half a roof"),
        pytest.param(under(PLOT.buffer(4)) * (12 + NOISE), "something stands", id="crown"),
        pytest.param(ON_PLOT * 4 + GARDEN * (12 + NOISE), "something stands", id="in a wood"),
        pytest.param(np.where(ON_PLOT, np.nan, 0), "not surveyed", id="nodata"),
    ],
)
def test_an_undetected_house_is_demolished_only_if_its_plot_is_clear(
    compare, slope, remains, expected
):
    rows, _ = compare(OTHERS, HOUSES, 300 + slope * ACROSS + 7 * under(OTHERS) + remains)
    assert changed(rows) == {14: expected}


@pytest.mark.parametrize(("wing", "expected"), [(0, "reduced"), (3, "something stands")])
def test_a_missing_wing_is_lost_only_if_it_is_gone(compare, wing, expected):
    found = [*OTHERS, box(80, 80, 87, 90)]
    rows, _ = compare(found, HOUSES, np.maximum(7 * under(found), wing * ON_PLOT))
    assert changed(rows) == {14: expected}
    assert rows[14]["shape"].area == pytest.approx(120 if wing else 70)


def test_rubble_that_was_detected_is_neither_the_rest_of_a_house_nor_a_new_one(compare):
    heap = box(80, 80, 86, 90)
    rows, _ = compare([*OTHERS, heap], HOUSES, 7 * under(OTHERS) + 1.2 * under(heap))
    assert changed(rows) == {14: "demolished"}


def test_a_house_on_the_plot_of_a_demolished_hall_is_new(compare):
    hall = box(66, 66, 105, 105)
    rows, _ = compare(HOUSES, [hall, *OTHERS], 7 * under(HOUSES))
    assert changed(rows) == {0: "demolished", 36: "new"}


def test_the_middle_of_a_hall_is_not_taken_for_ground(compare):
    hall = box(20, 20, 200, 200)
    rows, _ = compare([hall - box(70, 70, 150, 150)], [hall], 8 * under(hall))
    assert changed(rows) == {0: "something stands"}


@pytest.mark.parametrize("shift", [(0, 0), (3, 3), (-7.3, 0.6), (0.6, -0.4)])
def test_a_shift_of_the_register_is_removed_and_reported(compare, shift):
    town = [affinity.rotate(house, 17 * number) for number, house in enumerate(HOUSES)]
    standing = town[:14] + town[15:]
    register = [affinity.translate(house, *shift) for house in town]
    roofs = [house.buffer(0.5, join_style="mitre") for house in standing]
    rows, results = compare(roofs, register[:20] + register[21:], 7 * under(roofs))
    assert (results["shift_east"], results["shift_north"]) == pytest.approx(shift, abs=0.1)
    assert changed(rows) == {14: "demolished", 35: "new"}
    assert rows[0]["shape"].equals(register[0])
    assert rows[35]["shape"].centroid.distance(register[20].centroid) < 0.15


def test_one_rebuilt_house_is_no_shift(compare):
    moved = affinity.translate(PLOT, 6)
    rows, results = compare([moved], [PLOT], 7 * under(moved))
    assert (results["shift_east"], rows[0]["change_m2"]) == (0, 2 * 72)


@pytest.mark.parametrize("uncovered", [range(24, 36), [21, 22, 23, 27, 28, 29, 33, 34, 35]])
def test_ground_that_the_detection_never_covered_is_not_assessed(compare, tmp_path, uncovered):
    standing = [house for number, house in enumerate(HOUSES) if number not in (7, 34)]
    found = [house for house in standing if HOUSES.index(house) not in uncovered]
    rows, _ = compare(found, HOUSES, 7 * under(standing), report=tmp_path / "r.html")
    verdicts = changed(rows)
    assert verdicts.pop(7) == "demolished"
    assert verdicts.keys() == set(uncovered)
    assert {rows[number]["status"] for number in uncovered} == {"not assessable"}
    assert verdicts[34] == "beyond the detection"


def test_a_quarter_that_was_pulled_down_is_not_taken_for_uncovered(compare):
    rows, _ = compare(HOUSES[:24], HOUSES, 7 * under(HOUSES[:24]))
    assert changed(rows) == dict.fromkeys(range(24, 36), "demolished")


def test_an_extent_limits_what_is_assessed(compare):
    extent = f"{WEST},{WEST + 220},{NORTH - 130},{NORTH}"
    rows, _ = compare(HOUSES[:24], HOUSES, 7 * under(HOUSES[:24]), extent=extent)
    assert changed(rows) == dict.fromkeys(range(24, 36), "not surveyed")


def test_completeness_counts_what_stands_undetected_however_small(compare, tmp_path):
    register = [*HOUSES, *(box(36, left, 39, left + 3) for left in (20, 80, 140))]
    compare(OTHERS, register, 7 * under(register), report=tmp_path / "r.html")
    shares = re.findall(r">([\d.]+)%<", (tmp_path / "r.html").read_text("utf-8"))
    assert shares == ["0.0", f"{3500 / 36:.1f}", "100.0", f"{3500 / 39:.1f}", "100.0"]


def test_other_cuts_are_no_change_and_new_houses_in_a_row_are_rows(compare):
    terrace = [box(36, left, 46, left + 6) for left in range(20, 80, 6)]
    cuts = [20, 29, 34, 47, 52, 66, 78.5, 86, 92, 98]  # the last three houses are new
    found = [
        {"shape": box(36, left, 46, right), "height_m": 9.0 + number, "confidence": number / 10}
        for number, (left, right) in enumerate(pairwise(cuts))
    ]
    found += [{"shape": house, "height_m": 7.0, "confidence": 1.0} for house in HOUSES]
    heights = 7 * under([each["shape"] for each in found])
    rows, _ = compare(found, terrace + HOUSES, heights)
    assert changed(rows) == dict.fromkeys((46, 47, 48), "new")
    assert [(row["change_m2"], row["height_m"], row["confidence"]) for row in rows[46:]] == [
        (60, 15, 0.6),
        (60, 16, 0.7),
        (60, 17, 0.8),
    ]


def test_a_new_house_in_a_block_has_its_own_height_and_duplicates_count_once(compare):
    terrace = [box(36, left, 46, left + 6) for left in (20, 26, 38)]
    block, free = box(36, 20, 46, 44), box(96, 80, 106, 90)
    found = [{"shape": each, "height_m": 7.0} for each in (block, free, free, *HOUSES)]
    heights = 7 * under([block, free, *HOUSES]) + 4 * under(box(36, 32, 46, 38))
    rows, _ = compare(found, terrace + HOUSES, heights)
    assert [(row["status"], row["change_m2"], row["height_m"]) for row in rows[39:]] == [
        ("new", 60, 11),
        ("new", 100, 7),
    ]


def test_a_new_house_that_is_cut_down_the_middle_is_one_row(compare):
    neighbours = [box(36, 20, 46, 28), box(36, 36, 46, 44)]
    found = [box(36, 20, 46, 32), box(36, 32, 46, 44), *HOUSES]
    rows, _ = compare(found, neighbours + HOUSES, 7 * under(found))
    assert changed(rows) == {38: "new"}
    assert rows[38]["shape"].equals(box(36, 28, 46, 36))


@pytest.mark.parametrize("angle", [0, 33])
@pytest.mark.parametrize("as_block", [False, True])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param([10, 10, 10, 10], [10, 14, 14, 10], id="side by side"),
        pytest.param([10, 12, 10, 10], [15, 15, 15, 10], id="on a stepped wall"),
        pytest.param([15, 10, 15, 10], [15, 14, 15, 10], id="in a recess"),
        pytest.param([15, 10, 10, 10], [15, 14, 10, 10], id="beside a longer house"),
    ],
)
def test_extensions_in_a_terrace_go_to_their_own_houses(compare, before, after, as_block, angle):
    def terrace(depths):
        houses = [box(50, 50 + 6 * n, 50 + depth, 56 + 6 * n) for n, depth in enumerate(depths)]
        return [affinity.rotate(house, angle, (WEST + 60, NORTH - 60)) for house in houses]

    found = [shapely.union_all(terrace(after), grid_size=1e-6)] if as_block else terrace(after)
    rows, _ = compare(found, terrace(before), 7 * under(found))
    assert changed(rows) == {n: "extended" for n in range(4) if after[n] > before[n]}
    for row, house in zip(rows, terrace(after), strict=True):
        assert row["shape"].hausdorff_distance(house) < 0.02


def test_a_house_that_was_detected_behind_two_others_is_new(compare):
    terrace, behind = [box(64, 64, 74, 70), box(64, 70, 74, 76)], box(74, 65, 79, 75)
    found = [*HOUSES, *terrace, behind]
    rows, _ = compare(found, found[:-1], 7 * under(found))
    assert changed(rows) == {38: "new"}


@pytest.mark.parametrize(("wing", "expected"), [(0, {0: "reduced"}), (8, {})])
def test_a_large_loss_counts_however_large_the_hall(compare, wing, expected):
    hall, rest = box(20, 20, 100, 120), box(20, 20, 100, 112)
    rows, _ = compare([rest], [hall], np.maximum(8 * under(rest), wing * under(hall)))
    assert changed(rows) == expected
    assert rows[0]["change_m2"] == (0 if wing else 640)


@pytest.mark.parametrize(
    ("gone", "standing"),
    [
        pytest.param(box(80, 80, 120, 120), box(80, 120, 120, 128), id="a wing of a hall"),
        pytest.param(box(10, 10, 18, 18), box(200, 200, 206, 206), id="a part far away"),
    ],
)
def test_a_building_of_which_an_undetected_part_stands_is_not_demolished(compare, gone, standing):
    rows, _ = compare(HOUSES[1:2], [HOUSES[1], gone | standing], 7 * under([HOUSES[1], standing]))
    assert changed(rows) == {1: "something stands"}
