"""Heights as users bring them. Each kind goes through the bundled network and a pixel model."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsRasterLayer, QgsRasterRange

from urbanfabric.core.raster import retile

from geodata import NORTH, WEST, about, f1, read_layer, read_raster, transform, warp, write_raster
from toolbox import logged, refused, run

FOOT = 1200 / 3937
HOLE = np.s_[60:150, 100:160]


@pytest.fixture(scope="module", params=["extractbuildings", "applymodel"])
def mask_of(request, elm_model):
    def mask(**parameters):
        if request.param == "applymodel":
            return read_raster(run("applymodel", MODEL=elm_model, **parameters)["OUTPUT"])
        return read_raster(run("extractbuildings", MASK="TEMPORARY_OUTPUT", **parameters)["MASK"])

    return mask


@pytest.fixture(scope="module")
def clean(mask_of, village):
    mask = mask_of(DSM=village.dsm)
    assert f1(mask, village.mask) > 0.97
    return mask


def assert_same(mask, expected):
    """Rounding may tip a cell whose probability is a half."""
    assert mask.shape == expected.shape
    assert (mask != expected).sum() <= 5


@pytest.mark.parametrize("offset", [-430, 3000])
def test_absolute_height_changes_nothing(mask_of, clean, village, tmp_path, offset):
    assert_same(mask_of(DSM=write_raster(tmp_path / "a.tif", village.heights + offset)), clean)


@pytest.mark.parametrize("parameters", [{"TILE_SIZE": 64}, {"TILE_SIZE": 100, "THREADS": 1}])
def test_tile_size_and_threads_change_nothing(mask_of, clean, village, parameters):
    np.testing.assert_array_equal(mask_of(DSM=village.dsm, **parameters), clean)


def test_an_extent_is_a_cut_out_of_the_whole_map(mask_of, clean, village):
    extent = f"{WEST + 20.5},{WEST + 100},{NORTH - 80},{NORTH - 11.5} [EPSG:32631]"
    np.testing.assert_array_equal(mask_of(DSM=village.dsm, EXTENT=extent), clean[23:160, 41:200])


@pytest.mark.parametrize(
    ("value", "declared"),
    [
        (np.nan, None),
        (np.inf, None),
        (-9.2e18, -9.2e18),
        (-9999, None),
        (-3.4e38, None),
        (0, 0),
        (-32767, None),
    ],
)
def test_nodata_in_every_spelling(mask_of, village, tmp_path, value, declared):
    heights, truth = village.heights.copy(), village.mask.copy()
    heights[HOLE], heights[:, :8], truth[HOLE], truth[:, :8] = value, value, 255, 255
    mask = mask_of(DSM=write_raster(tmp_path / "a.tif", heights, nodata=declared))
    np.testing.assert_array_equal(mask == 255, truth == 255)
    assert f1(mask, truth) > 0.97
    assert ((mask == 1) & (truth == 0))[55:155, 95:165].sum() < 10


@pytest.mark.parametrize("kind", ["mask", "alpha", "layer"])
def test_nodata_that_is_not_in_the_band(mask_of, village, tmp_path, kind, strict_gdal):
    heights = (village.heights * 100).astype(np.uint16)
    heights[HOLE] = 7
    opaque = np.where(heights == 7, 0, 65535).astype(np.uint16)
    if kind == "alpha":
        dsm = write_raster(tmp_path / "a.tif", np.stack([heights, opaque]), options=["ALPHA=YES"])
    else:
        dsm = write_raster(tmp_path / "a.tif", heights)
    if kind == "mask":
        with gdal.Open(dsm, gdal.GA_Update) as dataset:
            dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
            dataset.GetRasterBand(1).GetMaskBand().WriteArray(opaque.astype(np.uint8))
    if kind == "layer":
        dsm = QgsRasterLayer(str(dsm))
        dsm.dataProvider().setUserNoDataValue(1, [QgsRasterRange(np.nan, 7)])
    mask = mask_of(DSM=dsm, HEIGHT_UNIT="Centimetres")
    np.testing.assert_array_equal(mask == 255, heights == 7)
    assert f1(mask, np.where(heights == 7, 255, village.mask)) > 0.97


@pytest.mark.parametrize("cell", [0.25, 0.5, 1])
def test_a_small_hole_in_a_roof_is_filled_and_one_in_the_ground_is_not(
    mask_of, village, tmp_path, cell
):
    heights = village.heights.copy()
    heights[18:26, 18:26] = heights[4:10, 50:56] = np.nan
    source = write_raster(tmp_path / "a.tif", heights, nodata=np.nan)
    dsm = warp(tmp_path / "b.tif", source, xRes=cell, yRes=cell, resampleAlg="bilinear")
    mask, missing = mask_of(DSM=dsm), np.isnan(read_raster(dsm))
    split = round(6 / cell)
    assert (mask[split:][missing[split:]] == 1).all()
    np.testing.assert_array_equal(mask[:split] == 255, missing[:split])


def test_feet_are_read_from_the_crs_or_the_parameter(mask_of, clean, village, tmp_path):
    place = transform(0.5 / FOOT, 1_000_000, 200_000)
    in_feet = write_raster(
        tmp_path / "a.tif", village.heights / np.float32(FOOT), place, "EPSG:2263"
    )
    assert_same(mask_of(DSM=in_feet), clean)
    mixed = write_raster(tmp_path / "b.tif", village.heights, place, "EPSG:2263")
    assert_same(mask_of(DSM=mixed, HEIGHT_UNIT="metres"), clean)
    compound = write_raster(tmp_path / "c.tif", village.heights, place, "EPSG:2263+5703")
    assert_same(mask_of(DSM=compound), clean)


def test_band_scale_and_offset_are_honoured(mask_of, clean, village, tmp_path, strict_gdal):
    dsm = write_raster(tmp_path / "a.tif", np.round((village.heights - 5) * 1000).astype(np.uint16))
    with gdal.Open(dsm, gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetScale(0.001)
        dataset.GetRasterBand(1).SetOffset(5)
    assert_same(mask_of(DSM=dsm), clean)


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:2263"])
def test_areas_and_heights_are_true_metres_in_any_crs(village, tmp_path, crs):
    if crs == "EPSG:2263":
        place = transform(0.5 / FOOT, 1_000_000, 200_000)
        dsm = write_raster(tmp_path / "a.tif", village.heights / np.float32(FOOT), place, crs)
    else:
        dsm = warp(
            tmp_path / "a.tif", village.dsm, dstSRS=crs, dstNodata=-9999, width=700, height=500
        )
    results, log = logged("extractbuildings", DSM=dsm, OUTPUT=tmp_path / "a.gpkg")
    rows = read_layer(results["OUTPUT"])
    assert len(rows) == len(village.houses)
    assert sum(row["area_m2"] for row in rows) == pytest.approx(village.mask.sum() / 4, rel=0.04)
    heights = [
        np.median((village.heights - village.ground)[t:b, le:r]) for t, le, b, r in village.houses
    ]
    # The gables rise in steps of 0.35 m, and on other cells the median may lie on the next.
    assert sorted(row["height_m"] for row in rows) == pytest.approx(sorted(heights), abs=0.4)
    assert f"units of {'0.3048006' if crs == 'EPSG:2263' else 1} m" in log


def test_south_up_rotated_vrt_and_odd_paths(mask_of, clean, village, tmp_path, strict_gdal):
    south_up = write_raster(
        tmp_path / "a.tif", village.heights[::-1], (WEST, 0.5, 0, NORTH - 115, 0, 0.5)
    )
    assert_same(mask_of(DSM=south_up), clean)
    rotated = write_raster(
        tmp_path / "b [ü] 建物.tif", village.heights, (WEST, 0.4, 0.3, NORTH, 0.3, -0.4)
    )
    assert_same(mask_of(DSM=rotated), clean)
    halves = [
        write_raster(tmp_path / "w.tif", village.heights[:, :140]),
        write_raster(tmp_path / "e.tif", village.heights[:, 140:], transform(west=WEST + 70)),
    ]
    gdal.BuildVRT(tmp_path / "all.vrt", halves).Close()
    assert_same(mask_of(DSM=tmp_path / "all.vrt"), clean)


def test_a_wide_striped_raster_is_retiled_with_the_same_result(
    mask_of, clean, village, monkeypatch
):
    monkeypatch.setattr(retile, "NARROW", 100)
    np.testing.assert_array_equal(mask_of(DSM=village.dsm), clean)


@pytest.mark.parametrize("shape", [(1, 1), (3, 300), (17, 5)])
def test_every_cell_of_a_tiny_raster_is_mapped(mask_of, village, tmp_path, shape):
    mask = mask_of(DSM=write_raster(tmp_path / "a.tif", village.heights[: shape[0], : shape[1]]))
    np.testing.assert_array_equal(mask, np.zeros(shape))


def test_a_dtm_on_another_grid_with_holes_or_an_ndsm(mask_of, village, tmp_path):
    holed = write_raster(
        tmp_path / "h.tif", np.where(village.mask, -9999, village.ground), nodata=-9999
    )
    foreign = warp(tmp_path / "w.tif", village.dtm, dstSRS="EPSG:4326", dstNodata=-9999, width=60)
    for parameters in (
        {"DSM": village.dsm, "DTM": holed},
        {"DSM": village.dsm, "DTM": foreign},
        {"NDSM": write_raster(tmp_path / "n.tif", village.heights - village.ground)},
    ):
        mask = mask_of(**parameters)
        assert (mask != 255).all()
        assert f1(mask, village.mask) > 0.97


def test_a_missing_crs_comes_from_the_parameter_the_layer_or_the_other_inputs(village, tmp_path):
    bare = write_raster(tmp_path / "a.tif", village.heights, crs=None)
    layer = QgsRasterLayer(str(bare))
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32631"))
    for parameters in (
        {"DSM": bare, "CRS": "EPSG:32631"},
        {"DSM": layer},
        {"DSM": bare, "DTM": village.dtm},
    ):
        results = run("extractbuildings", MASK="TEMPORARY_OUTPUT", **parameters)
        assert results["OUTPUT"].crs().authid() == "EPSG:32631"
        assert about(results["MASK"])["stac"]["proj:epsg"] == 32631
    results, log = logged("extractbuildings", DSM=bare)
    assert results["COUNT"] == len(village.houses)
    assert "taken as metres" in log


def test_heights_that_cannot_be_used_are_refused(mask_of, village, tmp_path):
    def raster(name, values=village.heights, *place, **options):
        return write_raster(tmp_path / f"{name}.tif", values, *place, **options)

    cut = raster("cut")
    cut.write_bytes(cut.read_bytes()[:100_000])
    web = QgsRasterLayer(f"type=xyz&url=file://{tmp_path}/{{z}}/{{x}}/{{y}}.png", "tiles", "wms")
    for message, parameters in (
        ("'cut' cannot be read", {"DSM": cut}),
        ("'tiles' is a web", {"DSM": web}),
        ("'photo' has 3 bands", {"DSM": raster("photo", village.bands[:3])}),
        (
            "could be degrees",
            {"DSM": raster("bare", village.heights, transform(1e-5, 4, 52), None)},
        ),
        ("'coarse' has cells of 30 m", {"DSM": raster("coarse", village.heights, transform(30))}),
        ("'empty' has no cell", {"DSM": raster("empty", village.heights * np.nan)}),
        (
            "'far' does not overlap",
            {"DSM": village.dsm, "DTM": raster("far", village.ground, transform(west=4e5))},
        ),
        ("either DSM or NDSM", {}),
        ("either DSM or NDSM", {"DSM": village.dsm, "NDSM": village.dsm}),
        ("extent lies outside", {"DSM": village.dsm, "EXTENT": "0,1,0,1"}),
        ("HEIGHT_UNIT cannot be 'yards'", {"DSM": village.dsm, "HEIGHT_UNIT": "yards"}),
    ):
        with refused(message, tmp_path):
            mask_of(**parameters)


def test_a_dsm_finer_than_its_points_still_gives_whole_buildings(village, tmp_path):
    empty = np.random.default_rng(0).random(village.heights.shape) < 0.6
    dsm = write_raster(tmp_path / "a.tif", np.where(empty, np.nan, village.heights))
    results = run("extractbuildings", DSM=dsm, MASK="TEMPORARY_OUTPUT")
    assert results["COUNT"] == len(village.houses)
    assert f1(read_raster(results["MASK"]), village.mask) > 0.93


@pytest.mark.parametrize("flaw", ["pits", "zero collar", "partial dtm", "ascii grid", "local crs"])
def test_flaws_that_must_not_change_the_heights_of_buildings(village, tmp_path, flaw, strict_gdal):
    rows, columns = np.indices(village.heights.shape)
    lift = (50 + 0.04 * columns).astype(np.float32)
    heights, parameters = village.heights + lift, {}
    if flaw == "pits":
        heights[3::41, 5::37] -= 15 * (village.cover[3::41, 5::37] == 0)
    if flaw == "zero collar":
        heights[(rows < 6) | (columns > 300) | (rows > 222) | (columns < 5)] = 0
    dsm = write_raster(tmp_path / "a.tif", heights)
    if flaw == "partial dtm":
        parameters["DTM"] = write_raster(tmp_path / "t.tif", (village.ground + lift)[:, :90])
    if flaw == "ascii grid":
        gdal.Translate(dsm := tmp_path / "a.asc", tmp_path / "a.tif").Close()
    if flaw == "local crs":
        dsm = write_raster(tmp_path / "b.tif", heights, crs='LOCAL_CS["site",UNIT["metre",1]]')
        parameters["DTM"] = write_raster(tmp_path / "t.tif", village.ground + lift)
    found = read_layer(
        run("extractbuildings", DSM=dsm, OUTPUT=tmp_path / "a.gpkg", **parameters)["OUTPUT"]
    )
    true = [
        np.median((village.heights - village.ground)[t:b, le:r]) for t, le, b, r in village.houses
    ]
    assert sorted(row["height_m"] for row in found) == pytest.approx(sorted(true), abs=0.4)


def test_mixed_up_heights_are_refused(village, tmp_path):
    lifted = write_raster(tmp_path / "a.tif", village.heights + 45)
    for parameters in (
        {"DSM": village.dtm, "DTM": village.dsm},
        {"NDSM": lifted},
        {"DSM": lifted, "DTM": village.dtm},
    ):
        with refused("not mixed up"):
            run("extractbuildings", **parameters)


@pytest.mark.parametrize(("cell", "height"), [(1, 6), (1, 30), (0.1, 12), (2, 12)])
def test_a_plain_box_on_ground_at_exactly_zero(tmp_path, cell, height):
    heights = np.zeros((round(60 / cell),) * 2, np.float32)
    heights[round(20 / cell) : round(30 / cell), round(24 / cell) : round(34 / cell)] = height
    dsm = write_raster(tmp_path / "a.tif", heights, transform(cell))
    (row,) = read_layer(run("extractbuildings", DSM=dsm, OUTPUT=tmp_path / "a.gpkg")["OUTPUT"])
    assert (row["area_m2"], row["height_m"]) == pytest.approx((100, height), rel=0.02)


def test_a_pit_dug_since_the_dtm_was_made_is_no_mix_up(village, tmp_path):
    dug = village.ground.copy()
    dug[:20, :30] -= 5
    assert (
        run("extractbuildings", DSM=write_raster(tmp_path / "a.tif", dug), DTM=village.dtm)["COUNT"]
        == 0
    )
