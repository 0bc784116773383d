"""The four workflows, on the sample town."""

from collections import Counter

import numpy as np
import pytest
import shapely

from geodata import column, read_layer, read_raster, warp, write_layer, write_rows
from toolbox import run


@pytest.fixture
def points(town, tmp_path):
    (tmp_path / "points").mkdir()
    (tmp_path / "points/a.laz").symlink_to(town / "points.laz")
    return tmp_path / "points"


def test_point_cloud_to_register_changes(town, points, tmp_path):
    given = {"POINTS_FOLDER": points, "REGISTER": town / "register.gpkg"}
    made = run("pointstochanges", **given, changes=tmp_path / "c.gpkg")
    rows = read_layer(made["changes"])
    found = Counter(row["status"] for row in rows)
    assert [row["status"] for row in rows if row["number"]][-3:] == ["demolished"] * 3
    assert all(row["shape"].area > 9 for row in rows if row["status"] == "demolished")
    assert found["new"] >= 3
    assert found["unchanged"] > found.total() / 2


def test_orthophoto_to_parcel_fees(town, tmp_path):
    made = run(
        "orthophototofees",
        IMAGE=town / "image.tif",
        LABELS=town / "samples.gpkg",
        FIELD="cover",
        IMPERVIOUS="paved,building",
        PARCELS=town / "parcels.gpkg",
        UNIT_AREA=100,
        RATE=2,
        parcels_with_fees=tmp_path / "f.gpkg",
    )
    cover, rows = read_raster(town / "landcover.tif"), read_layer(made["parcels_with_fees"])
    fees, roofs, low, high = (
        sum(row[name] for row in rows) for name in ("fee", "roof_m2", "imp_lo_m2", "imp_hi_m2")
    )
    sealed = np.isin(cover, (1, 2)).sum() / 4
    assert fees == pytest.approx(2 * sealed / 100, rel=0.03)
    assert roofs == pytest.approx((cover == 2).sum() / 4, rel=0.05)
    assert 0.75 * sealed < low < sealed < high < 1.25 * sealed


def test_orthophoto_to_statements_with_no_labels(town, tmp_path):
    corner = (420_000, 6_199_920, 420_080, 6_200_000)
    image = warp(tmp_path / "image.tif", town / "image.tif", outputBounds=corner)
    appeal = shapely.box(420_000, 6_199_990, 420_010, 6_200_000)
    rows = [{"shape": shapely.box(*corner) - appeal, "apn": "A"}, {"shape": appeal, "apn": "B"}]
    made = run(
        "orthophototofees",
        IMAGE=image,
        BANDS="red,green,blue,nir",
        PARCELS=write_rows(tmp_path / "parcels.gpkg", rows, "EPSG:32631"),
        KEY="apn",
        TIERS="Small: 150=1; Large: inf=3",
        RATE="2,50",
        CORRECTIONS=write_layer(tmp_path / "c.gpkg", [appeal], ["building"], "EPSG:32631"),
        CORRECTION_FIELD="class",
        parcels_with_fees=tmp_path / "f.gpkg",
        statements=tmp_path / "statements",
        report=tmp_path / "report.html",
    )
    rest, corrected = read_layer(made["parcels_with_fees"])
    sealed = (read_raster(town / "landcover.tif")[:160, :160] <= 2).sum() / 4
    assert rest["imp_lo_m2"] < sealed < rest["imp_hi_m2"]
    assert (corrected["roof_m2"], corrected["tier"], corrected["fee"]) == (100, "Small", 2.5)
    assert made["statements"] == str(tmp_path / "statements")
    assert "Corrections applied" in (tmp_path / "statements/statement_B.html").read_text("utf-8")
    assert "Fees: 10.00." in (tmp_path / "report.html").read_text("utf-8")


def test_three_sources_to_building_use(town, points, tmp_path):
    made = run(
        "sourcestouse",
        FOOTPRINTS=town / "buildings.gpkg",
        FIELD="use",
        KEY="number",
        PHOTOS=town / "photos",
        IMAGE=town / "image.tif",
        POINTS_FOLDER=points,
        building_use=tmp_path / "u.gpkg",
    )
    rows = read_layer(made["building_use"])
    assert max(row["sources"] for row in rows) == 3
    assert np.mean([row["class"] == row["true_use"] for row in rows if not row["use"]]) > 0.7


def test_satellite_products_to_climate_zones(town):
    given = {"LABELS": town / "zones.gpkg", "FIELD": "lcz", "map_for_wrf": "TEMPORARY_OUTPUT"}
    product = next(town.glob("landsat/*MTL*"))
    made = run("productstozones", PRODUCT=product, SECOND=product, **given)
    zones = set(np.unique(read_raster(made["map_for_wrf"]))) - {0}
    assert len(zones) == len(set(column(given["LABELS"], "lcz")))
