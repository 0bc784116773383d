"""The four workflows, on the sample town."""

from collections import Counter

import numpy as np
import pytest

from geodata import column, read_layer, read_raster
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
    assert 0.85 * sealed < low < sealed < high < 1.15 * sealed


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
