"""Impervious area and fees for parcels."""

import numpy as np
import pytest
import shapely
from pyproj import Geod

from urbanfabric.core.geometry.coverage import Edges
from urbanfabric.core.landcover.parcels.sharing import shared_ground

from geodata import NORTH, WEST, box, column, read_layer, write_layer, write_raster, write_rows
from toolbox import refused, run, selection


@pytest.fixture
def bills(tmp_path):
    """Cells of 0.5 m: the left half is impervious, and the last 20 rows are unobserved."""
    mask = np.zeros((100, 100), np.uint8)
    mask[:, :50], mask[80:] = 1, 255
    mask = write_raster(tmp_path / "mask.tif", mask, nodata=255)

    def of(parcels, **parameters):
        rows = [each if isinstance(each, dict) else {"shape": each} for each in parcels]
        given = {"MASK": mask, "PARCELS": write_rows(tmp_path / "parcels.gpkg", rows)}
        results = run("parcelimpervious", **given | parameters, OUTPUT=tmp_path / "bills.gpkg")
        return read_layer(results["OUTPUT"])

    return of


def test_parcels_in_another_crs_agree_with_intersection(village, tmp_path):
    rng, town = np.random.default_rng(0), box(0, 0, 230, 310)
    seeds = shapely.multipoints([WEST, NORTH] + rng.random((60, 2)) * [155, -115])
    parcels = shapely.intersection(shapely.get_parts(shapely.voronoi_polygons(seeds)), town)
    parcels = shapely.difference(parcels, shapely.buffer(seeds, 2))
    layer = write_layer(tmp_path / "a.gpkg", parcels, to_crs="EPSG:4326")
    given = {"MASK": village.truth, "PARCELS": layer, "TILE_SIZE": 64}
    rows = read_layer(run("parcelimpervious", **given, OUTPUT=tmp_path / "b.gpkg")["OUTPUT"])
    roofs = shapely.union_all([box(*each) for each in village.houses])
    expected = shapely.area(shapely.intersection(parcels, roofs))
    for field in ("imp_m2", "billed_m2"):
        np.testing.assert_allclose([row[field] for row in rows], expected, 1e-4, 2e-3)
    assert {(row["units"], row["fee"], row["review"]) for row in rows} == {(None, None, False)}


@pytest.mark.parametrize(
    ("crs", "place"),
    [("EPSG:3857", (1e6, 8, 0, 7.97e6, 0, -8)), ("EPSG:4326", (9, 1e-4, 0, 58, 0, -1e-4))],
)
def test_areas_are_true_where_the_crs_distorts_them(tmp_path, crs, place):
    mask = write_raster(tmp_path / "a.tif", np.ones((2000, 2000), np.uint8), place, crs)
    parcel = shapely.box(9.0412, 57.9811, 9.0519, 57.9877)
    layer = write_layer(tmp_path / "a.gpkg", [parcel], crs="EPSG:4326")
    true = abs(Geod(ellps="WGS84").geometry_area_perimeter(parcel)[0])
    for unit, field, factor in (
        ("square metres", "imp_m2", 1),
        ("Square Feet", "imp_ft2", 10.76391),
    ):
        given = {"MASK": mask, "PARCELS": layer, "AREA_UNIT": unit, "OUTPUT": tmp_path / "b.gpkg"}
        (area,) = column(run("parcelimpervious", **given)["OUTPUT"], field)
        assert area == pytest.approx(true * factor, rel=1e-4)


def test_what_was_not_observed_is_neither_billed_nor_pervious(bills):
    half, outside, none, open_ground = bills(
        [box(60, 40, 100, 60), box(0, -30, 10, -10), None, box(0, 60, 20, 80)], UNIT_AREA=10, RATE=3
    )
    fields = ("imp_m2", "imp_pct", "unobs_pct", "billed_m2", "units", "fee", "review")
    assert [half[name] for name in fields] == [50, 50, 50, 50, 5, 15, True]
    assert [outside[name] for name in fields] == [None, None, 100, 0, None, None, True]
    assert [none[name] for name in fields] == [None] * 6 + [True]
    assert [open_ground[name] for name in fields] == [0, 0, 0, 0, 0, 0, False]


def test_shared_ground_is_billed_once(bills):
    plot, shares = box(0, 0, 20, 20), ["1/2", "0,3", "20 %"]
    rows = [{"shape": plot, "share": share} for share in shares]
    rows += [{"shape": box(40, left, 60, left + 20), "share": None} for left in (0, 10, 30)]
    equal, weighted = bills(rows), bills(rows, SHARE="share")
    assert [row["imp_m2"] for row in equal] == [100] * 6
    assert [row["billed_m2"] for row in equal] == [33.333] * 3 + [75, 75, 100]
    assert [row["billed_m2"] for row in weighted] == [50, 30, 20, 75, 75, 100]
    assert [row["review"] for row in weighted] == [False] * 3 + [True, True, False]
    with refused("share holds 'half'"):
        bills([{"shape": plot, "share": "half"}], SHARE="share")


def test_a_tariff_as_it_is_typed(bills):
    parcels = [box(0, 0, 10, 10), box(20, 0, 60, 30)]
    rows = bills(parcels, TIERS="200 = 1; 50=0,5", UNIT_AREA=130, ROUNDING="up", RATE=10.01)
    assert [(row["units"], row["fee"]) for row in rows] == [(0.5, 5.01), (3, 30.03)]
    for message, given in (
        ("needs UNIT_AREA or TIERS", {"RATE": 5}),
        ("above the last of the TIERS", {"TIERS": "50=1"}),
        ("TIERS holds '50'", {"TIERS": "50"}),
    ):
        with refused(message):
            bills(parcels, **given)


def test_classes_need_runoff_factors(village, bills):
    given = {
        "IMAGE": village.image,
        "LABELS": village.labels,
        "FIELD": "class",
        "FEATURES": "bands",
    }
    cover = run(
        "pixelclassifier", **given, CLASSIFIER="maximum likelihood", OUTPUT="TEMPORARY_OUTPUT"
    )
    town = {"parcels": [box(0, 0, 230, 310)], "MASK": cover["OUTPUT"]}
    (row,) = bills(**town, RUNOFF="Roof=0.9, lawn=0.1, 3=0")
    assert row["imp_m2"] == pytest.approx(np.array([0.1, 0.9, 0])[village.cover].sum() / 4, 1e-5)
    for message, factors in (
        ("no mask of 0 and 1", None),
        ("no factor for the class 'Tree'", "roof=1;lawn=0"),
        ("'road', which is no class", "road=1"),
        ("number from 0 to 1", "roof=90;lawn=0;tree=0"),
        ("the class 'Roof' two factors", "roof=0.9;lawn=0;tree=0;roof=0.1"),
        ("the class 'Tree' two factors", "roof=0.9;lawn=0;tree=0;3=0.1"),
    ):
        with refused(message):
            bills(**town, RUNOFF=factors)


def test_uncertain_parcels_are_flagged_and_fields_are_kept(bills, tmp_path):
    probability = np.full((100, 100), 0.99, np.float32)
    probability[:10] = 0.6
    rows = [{"shape": box(top, 0, top + 20, 20), "FEE": "old", "name": "=1+1"} for top in (0, 30)]
    made = bills(rows, PROBABILITY=write_raster(tmp_path / "p.tif", probability))
    assert [(row["unsure_pct"], row["review"]) for row in made] == [(50, True), (0, False)]
    assert (made[0]["src_FEE"], made[0]["name"], made[0]["shape"]) == (
        "old",
        "=1+1",
        rows[0]["shape"],
    )
    with refused("No parcel"):
        bills([box(-50, -50, -40, -40)])


def test_a_sliver_pays_no_minimum_and_a_comma_is_never_guessed(bills):
    parcels = [box(0, 49.99, 10, 70), box(20, 0, 40, 40), box(85, 0, 95, 10)]
    rows = bills(parcels, TIERS="50=1; inf=3", RATE=10)
    assert [(row["fee"], row["imp_m2"]) for row in rows] == [(0, 0.025), (30, 200), (None, None)]
    with refused("thousands or decimals"):
        bills(parcels, TIERS="1,000=1; 5000=2")


def test_half_a_cent_under_runoff_factors_is_rounded_up(tmp_path):
    mask = write_raster(tmp_path / "wide.tif", np.full((200, 1000), 2, np.uint8))
    parcels = write_layer(tmp_path / "a.gpkg", [box(0, 900, 200, 1000)])
    given = {"MASK": mask, "PARCELS": parcels, "RUNOFF": "2=0.7", "UNIT_AREA": 100_000}
    made = run("parcelimpervious", **given, RATE=143)
    assert (made["BILLED_AREA"], made["TOTAL_FEE"]) == (3500, 5.01)


@pytest.mark.parametrize(
    "tariff",
    [
        {"TIERS": "100=2; 300=1; inf=3"},
        {"TIERS": "100=1; 300=4", "UNIT_AREA": 100},
        {"TIERS": "150=1.2", "UNIT_AREA": 100, "ROUNDING": "down"},
    ],
)
def test_more_paving_never_costs_less(bills, tariff):
    with refused("more paving would cost less"):
        bills([box(0, 0, 10, 10)], **tariff)


@pytest.mark.parametrize(
    ("shares", "billed", "review"),
    [
        (["875/10,000", "9,125/10,000"], [8.75, 91.25], False),
        (["25%", "75"], [25, 75], False),
        (["25%", "0,75"], [25, 75], False),
        (["25%", "3"], [50, 50], True),
        (["10%", "30%"], [25, 75], True),
        (["25%"], [100], True),
        (["33.333", "66.667"], [33.333, 66.667], False),
        (["12,500", "87,500"], [12.5, 87.5], False),
    ],
)
def test_shares_as_they_are_typed(bills, shares, billed, review):
    rows = bills([{"shape": box(0, 0, 20, 20), "share": each} for each in shares], SHARE="share")
    assert [(row["billed_m2"], row["review"]) for row in rows] == [(m2, review) for m2 in billed]


def test_an_ambiguous_share_is_refused_only_where_it_matters(bills):
    rows = [{"shape": box(0, 0, 20, 20), "share": each} for each in ("12.500", "87.500")]
    rows += [{"shape": box(40, 0, 60, 20), "share": each} for each in ("1", "3")]
    assert [row["billed_m2"] for row in bills(rows, SHARE="share")] == [12.5, 87.5, 25, 75]
    rows[2]["share"] = "1.000"
    with refused("holds '1.000', whose mark could be for thousands or decimals"):
        bills(rows, SHARE="share")


def test_a_selected_flat_pays_what_it_pays_in_the_whole_layer(bills, tmp_path):
    flats = [{"shape": box(0, 0, 20, 20), "share": share} for share in (1, 2, 3, 4)]
    layer = write_rows(tmp_path / "flats.gpkg", [*flats, {"shape": box(0, 10, 20, 30), "share": 5}])
    whole = bills([None], PARCELS=layer, SHARE="share", UNIT_AREA=10, RATE=1)
    with selection(layer, [2, 5]) as chosen:
        assert bills([None], PARCELS=chosen, SHARE="share", UNIT_AREA=10, RATE=1) == whole[1::3]


@pytest.mark.parametrize("jitter", [0.02, 0.3])
def test_flats_that_were_traced_one_by_one_share_one_plot(bills, job, jitter):
    rng, corners = np.random.default_rng(0), shapely.get_coordinates(box(10, 5, 50, 45))[:4]
    flats = shapely.polygons(corners + rng.normal(0, jitter, (200, 4, 2)))
    assert len(shared_ground(flats, Edges.of(flats), 1.0, job).faces) < 10
    rows = bills(list(flats))
    np.testing.assert_allclose([row["billed_m2"] for row in rows], 400 / 200, rtol=0.01)
    assert {row["review"] for row in rows} == {jitter > 0.15}


@pytest.mark.parametrize("flats", [12, 60])
@pytest.mark.parametrize(
    ("other", "own_m2", "shared_m2"),
    [
        (box(10, 5, 50, 50), 50, 400),
        (box(10, 0, 50, 40), 50, 350),
        (box(10, 5, 50, 45) - box(14, 9, 46, 41), 0, 144),
    ],
)
def test_another_parcel_is_no_part_of_a_stack(bills, flats, other, own_m2, shared_m2):
    stack = [box(10, 5 + 0.001 * n, 50, 45 + 0.001 * n) for n in range(flats)]
    *_, row = rows = bills([*stack, other])
    assert row["billed_m2"] == pytest.approx(own_m2 + shared_m2 / (flats + 1), abs=0.35)
    assert not any(row["review"] for row in rows)


def test_another_parcel_keeps_its_own_ground_beside_a_roughly_traced_stack(bills):
    rng, corners = np.random.default_rng(0), shapely.get_coordinates(box(10, 5, 70, 44))[:4]
    flats = shapely.polygons(corners + rng.normal(0, 0.15, (100, 4, 2)))
    *_, row = bills([*flats, box(10, 5, 70, 50)])
    assert (row["billed_m2"], row["review"]) == (pytest.approx(90 + 585 / 101, abs=5), True)


def test_narrow_strips_side_by_side_are_not_one_plot(bills):
    rows = bills([box(0, 10, 80, 10.25), box(0, 10.25, 80, 10.5), box(0, 10, 80, 10.5)])
    assert [row["billed_m2"] for row in rows] == [2.5, 2.5, 5]


def test_flats_pay_however_small_their_part_of_the_roof(bills):
    rows = bills([box(0, 0, 4, 4)] * 20, UNIT_AREA=1, RATE=2)
    assert {(row["billed_m2"], row["fee"]) for row in rows} == {(0.2, 0.4)}
