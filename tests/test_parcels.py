"""Impervious area and fees for parcels."""

import hypothesis
import numpy as np
import pytest
import shapely
from hypothesis import strategies as st
from pyproj import Geod

from urbanfabric.core.edges import Edges
from urbanfabric.core.parcels.sharing import shared_ground
from urbanfabric.core.parcels.tariff import Tariff
from urbanfabric.core.window import Window

from geodata import NORTH, WEST, box, column, read_layer, write_layer, write_raster, write_rows
from toolbox import refused, run

pytestmark = pytest.mark.usefixtures("qgis")
coordinate = st.integers(-12, 60).map(lambda quarters: quarters / 4) | st.floats(-3, 15, width=16)
polygons = st.lists(st.tuples(coordinate, coordinate), min_size=3, max_size=7).map(
    lambda points: shapely.make_valid(shapely.Polygon(points)).buffer(0)
)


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


@hypothesis.given(st.lists(polygons, min_size=1, max_size=3), st.integers(2, 12))
def test_sums_equal_exact_intersection_with_every_cell(shapes, side):
    whole, shapes = Window(0, 0, 10, 12), np.array(shapes)
    values = np.random.default_rng(0).random(whole.shape, np.float32)
    rows, columns = np.indices(whole.shape)
    cells = shapely.box(columns, rows, columns + 1, rows + 1)
    parts = shapely.area(shapely.intersection(shapes[:, None, None], cells))
    sums = sum(
        Edges.of(shapes).sums([values[tile.within(whole)]], tile, len(shapes))
        for tile in whole.tiles(side)
    )
    np.testing.assert_allclose(sums, [parts.sum((1, 2)), (parts * values).sum((1, 2))], atol=1e-4)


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


@pytest.mark.parametrize("seed", range(6))
def test_shared_faces_are_exactly_what_is_claimed_more_than_once(job, seed):
    rng = np.random.default_rng(seed)
    shapes = shapely.buffer(shapely.points(rng.random((40, 2)) * 300), rng.uniform(8, 25, 40), 2)
    shapes = np.concatenate([shapes, shapes[:3], [shapely.box(0, 400, 90, 400.6)] * 2])
    shared = shared_ground(shapes, Edges.of(shapes), 1.0, job)
    twice = shapely.area(shared.faces) @ (np.bincount(shared.face_of) - 1)
    assert shapely.area(shapes).sum() - twice == pytest.approx(
        shapely.union_all(shapes).area, abs=1
    )


@pytest.mark.parametrize(
    ("tariff", "expected"),
    [
        (Tariff(100), [0, 0.04, 1, 1.49, 1.5]),
        (Tariff(100, rounding="up"), [0, 1, 1, 2, 2]),
        (Tariff(100, rounding="nearest"), [0, 0, 1, 1, 2]),
        (Tariff(100, rounding="down", step=0.1, minimum=0.5), [0, 0.5, 1, 1.4, 1.5]),
        (Tariff(100, tiers=((10, 0), (100, 0.7))), [0, 0, 0.7, 1.49, 1.5]),
        (Tariff(tiers=((100, 1), (500, 3))), [0, 1, 1, 3, 3]),
    ],
)
def test_units(tariff, expected):
    assert tariff.units(np.array([0, 4, 100, 149, 150])).tolist() == expected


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
