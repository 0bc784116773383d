"""Indices, and satellite products."""

import shutil
import tarfile
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from geodata import COLOURS, GREY, about, read_raster, transform, write_raster
from satellite_products import LANDSAT, NEW, OLD, product
from toolbox import contents, logged, refused, run

SIX = ("blue", "green", "red", "nir", "swir1", "swir2")


def descriptions(path):
    return [band["description"] for band in about(path)["bands"]]


def band_file(folder, ending):
    return next(folder.rglob(f"*{ending}"))


@pytest.mark.usefixtures("strict_gdal")
def test_every_index_on_scaled_bands(tmp_path):
    stored = np.random.default_rng(0).integers(1200, 5000, (6, 9, 11)).astype(np.uint16)
    with gdal.Open(write_raster(tmp_path / "a.tif", stored, names=SIX), gdal.GA_Update) as dataset:
        for band in map(dataset.GetRasterBand, range(1, 7)):
            band.SetScale(1e-4), band.SetOffset(-0.1)
    b, g, r, n, s1, s2 = (stored - 1000.0) / 10_000
    expected = {
        "NDVI": (n - r) / (n + r),
        "EVI": 2.5 * (n - r) / (n + 6 * r - 7.5 * b + 1),
        "MNDWI": (g - s1) / (g + s1),
        "NDBI": (s1 - n) / (s1 + n),
        "NBAI": (s2 - s1 / g) / (s2 + s1 / g),
        "BRBA": r / s1,
        "BSI": (s1 + r - n - b) / (s1 + r + n + b),
        "VARI": (g - r) / (g + r - b),
        "GLI": (2 * g - r - b) / (2 * g + r + b),
        "NGRDI": (g - r) / (g + r),
        "RGBVI": (g * g - r * b) / (g * g + r * b),
    }
    made = run("indices", IMAGE=tmp_path / "a.tif")["OUTPUT"]
    assert descriptions(made) == list(expected)
    np.testing.assert_allclose(read_raster(made), list(expected.values()), 1e-3, 1e-5)
    for asked in ("ndbi, EVI", ["NDBI", "evi"]):
        made = run("indices", IMAGE=tmp_path / "a.tif", INDICES=asked)["OUTPUT"]
        assert descriptions(made) == ["NDBI", "EVI"]


def test_ndvi_of_bytes_with_a_zero_denominator_and_a_mask(village, tmp_path):
    bands = village.bands.copy()
    bands[[0, 3], 50, 50] = 0
    image = write_raster(tmp_path / "a.tif", bands, names=COLOURS, options=GREY)
    results = run("ndvi", IMAGE=image, MASK=tmp_path / "m.tif", THRESHOLD=0.3, TILE_SIZE=64)
    red, nir = bands[[0, 3]].astype(float)
    with np.errstate(invalid="ignore"):
        expected = (nir - red) / (nir + red)
    np.testing.assert_allclose(read_raster(results["OUTPUT"]), expected, 1e-6)
    np.testing.assert_array_equal(
        read_raster(results["MASK"]), np.where(np.isnan(expected), 255, village.cover == 2)
    )


def test_an_index_never_guesses(village, tmp_path):
    bare = write_raster(tmp_path / "a.tif", village.bands, options=GREY)
    unsure = write_raster(
        tmp_path / "b.tif", village.bands, names=["B2", "B3", "B4", "B5"], options=GREY
    )
    for image in (bare, unsure):
        with refused("NDVI needs the bands nir, red.*BANDS"):
            run("ndvi", IMAGE=image)
    with refused("EVI needs reflectance"):
        run("indices", IMAGE=village.image, INDICES="EVI")
    with refused("INDICES cannot be 'SAVI'"):
        run("indices", IMAGE=village.image, INDICES="NDVI,SAVI")
    assert "EVI" not in descriptions(run("indices", IMAGE=village.image)["OUTPUT"])


def test_landsat_8_is_known_by_its_band_numbers(data):
    image = data / "hong_kong/landsat_2013_333.tif"
    red, nir = read_raster(image)[3:5, 200:300, 200:300].astype(float)
    made = read_raster(run("ndvi", IMAGE=image)["OUTPUT"])[200:300, 200:300]
    np.testing.assert_allclose(made, (nir - red) / (nir + red), atol=1e-6)


def test_sentinel_2_gets_its_offset_and_loses_its_clouds(data):
    folder = product(data, NEW)
    results, log = logged("satellitestack", PRODUCT=folder / "MTD_MSIL2A.xml")
    assert descriptions(results["OUTPUT"]) == ["B04 red", "B8A narrownir"]
    assert "B02, B03" in log
    stored, scene = (read_raster(band_file(folder, f"{n}_60m.jp2")) for n in ("B04", "SCL"))
    gone = np.isin(scene, (0, 1, 3, 8, 9, 10)) | (stored == 0)
    expected = np.where(gone, np.nan, (stored - 1000.0) / 10_000)
    np.testing.assert_allclose(read_raster(results["OUTPUT"])[0], expected, atol=1e-6)
    ndvi = read_raster(run("ndvi", IMAGE=results["OUTPUT"])["OUTPUT"])
    assert np.nanmedian(ndvi[scene == 4]) == pytest.approx(0.84, abs=0.02)
    with refused("lacks the bands B02, B13. It has: B04, B8A"):
        run("satellitestack", PRODUCT=folder, BANDS="red,blue,B13")


def test_an_older_baseline_has_no_offset_also_from_a_zip(data, tmp_path):
    folder = product(data, OLD)
    archive = shutil.make_archive(tmp_path / "[ü] s2", "zip", folder.parent, folder.name)
    made = run("satellitestack", PRODUCT=archive, BANDS="B12, b8a,B2", MASK_CLOUDS=False)["OUTPUT"]
    assert descriptions(made) == ["B12 swir2", "B8A narrownir", "B02 blue"]
    stored = read_raster(band_file(folder, "B02_10m.jp2"))
    np.testing.assert_allclose(np.nan_to_num(read_raster(made)[2]), stored / 10_000, atol=1e-6)


@pytest.mark.parametrize("form", ["txt", "xml", "json", "folder", "tar", "tar.gz"])
def test_landsat_level_2(data, tmp_path, form):
    given = folder = product(data, LANDSAT)
    if form.startswith("tar"):
        with tarfile.open(given := tmp_path / f"scene.{form}", f"w:{form[4:]}") as archive:
            archive.add(folder, "")
    elif form != "folder":
        given = band_file(folder, f"MTL.{form}")
    before = contents(tmp_path)
    made = read_raster(run("satellitestack", PRODUCT=given, BANDS="red,ST_B10")["OUTPUT"])
    red, heat, quality = (
        read_raster(band_file(folder, f"{n}.TIF")) for n in ("B4", "B10", "PIXEL")
    )
    clear = quality & 31 == 0
    expected = [
        np.where(clear & (red > 0), red * 0.0000275 - 0.2, np.nan),
        np.where(clear & (heat > 0), heat * 0.00341802 + 149, np.nan),
    ]
    np.testing.assert_allclose(made, expected, 1e-6, 1e-6)
    assert contents(tmp_path) == before


def test_an_extent_at_a_coarser_cell_size_holds_the_means(data):
    folder, wanted = product(data, NEW), {"BANDS": "B04", "MASK_CLOUDS": False}
    extent = "559980,565980,5834040,5840040 [EPSG:32629]"
    made = run("satellitestack", PRODUCT=folder, EXTENT=extent, RESOLUTION=120, **wanted)["OUTPUT"]
    stored = read_raster(band_file(folder, "B04_60m.jp2"))[1000:1100, 1000:1100]
    means = np.ma.masked_equal(stored, 0).reshape(50, 2, 50, 2).mean(axis=(1, 3)).filled(np.nan)
    np.testing.assert_allclose(read_raster(made), (means - 1000) / 10_000, atol=1e-6)


def test_landsat_level_1_gives_reflectance_for_the_suns_height_and_kelvin(data, tmp_path):
    metadata = shutil.copy(product(data, "landsat_mtl_only/LC08_L1TP_193024*"), tmp_path)
    text, scene = Path(metadata).read_text(), metadata.removesuffix("MTL.txt")
    for band in ("B4", "B10"):
        write_raster(f"{scene}{band}.TIF", np.full((4, 4), 25_000, np.uint16), transform(30))
    results, log = logged("satellitestack", PRODUCT=metadata, BANDS="B4,B10")
    sun = float(text.split("SUN_ELEVATION = ")[1].split()[0])
    radiance = 25_000 * 3.342e-4 + 0.1
    expected = [0.4 / np.sin(np.radians(sun)), 1321.0789 / np.log(774.8853 / radiance + 1)]
    np.testing.assert_allclose(read_raster(results["OUTPUT"])[:, 0, 0], expected, 1e-5)
    assert "no cloud mask" in log


@pytest.mark.parametrize("mask", ["MSK_CLOUDS_B00.gml", "MSK_CLASSI_B00.jp2"])
def test_sentinel_level_1c_with_either_kind_of_cloud_mask(data, tmp_path, mask):
    shutil.copy(product(data, "s2_metadata_only/S2A_MSIL1C*/MTD_MSIL1C.xml"), tmp_path)
    corner = transform(10, 0, 40)
    write_raster(
        tmp_path / "T46RER_20210908T042701_B04.jp2", np.full((4, 4), 900, np.uint16), corner
    )
    if mask.endswith("gml"):
        (tmp_path / mask).write_text(
            '<Mask xmlns:gml="http://www.opengis.net/gml/3.2"><gml:Polygon><gml:posList>'
            "0 40 20 40 20 20 0 20 0 40</gml:posList></gml:Polygon></Mask>"
        )
    else:
        flags = np.zeros((3, 2, 2), np.uint8)
        flags[1, 0, 0] = flags[2, 1, 1] = 1  # cirrus, and snow
        write_raster(tmp_path / mask, flags, transform(20, 0, 40))
    expected = np.full((4, 4), 0.09)
    expected[:2, :2] = np.nan
    made = run("satellitestack", PRODUCT=tmp_path, BANDS="red")["OUTPUT"]
    np.testing.assert_allclose(read_raster(made), expected, 1e-6)


def test_what_is_no_whole_product_is_refused(data, tmp_path):
    (tmp_path / "MTD_MSIL2A.xml").write_bytes(product(data, f"{NEW}/MTD*").read_bytes()[:9000])
    (tmp_path / "cut.zip").write_bytes(b"PK\x03\x04 and no more")
    for message, given in (
        ("is no Sentinel-2", product(data, "landsat_mtl_only/*_01_T1_MTL.txt")),
        ("is no Sentinel-2", tmp_path / "cut.zip"),
        ("holds 7 products", data / "products/landsat_mtl_only"),
        ("lacks the bands B1, B2", product(data, "landsat_mtl_only/LC09*.txt")),
        ("cannot be read", tmp_path / "MTD_MSIL2A.xml"),
    ):
        with refused(message, tmp_path):
            run("satellitestack", PRODUCT=given, OUTPUT=tmp_path / "a.tif")


def test_reflectance_below_zero_gives_no_index_beyond_its_range(tmp_path):
    bands = np.array([[[-0.01, -0.01, 0.1]], [[0.02, -0.02, 0.3]]], np.float32)
    made = run("ndvi", IMAGE=write_raster(tmp_path / "a.tif", bands, names=["red", "nir"]))
    np.testing.assert_allclose(read_raster(made["OUTPUT"]), [[1, np.nan, 0.5]], 1e-6)


def test_the_raw_bands_of_a_product_are_refused(data):
    files = [band_file(product(data, LANDSAT), f"SR_B{number}.TIF") for number in (4, 5)]
    with refused("raw band.*Stack a satellite product"):
        run("ndvi", BAND_FILES=files, BANDS="red,nir")
