"""Alpha bands, colour tables and collars: which cells of an image are data, and what they hold."""

import numpy as np
import pytest
from osgeo import gdal

from urbanfabric.core.raster import Raster
from urbanfabric.core.raster.mosaic import mosaic_of
from urbanfabric.core.raster.retile import copied
from urbanfabric.core.scene import Image
from urbanfabric.core.scene.classmaps import ClassMap

from geodata import COLOURS, GREY, NORTH, WEST, read_raster, transform, write_raster
from toolbox import run

pytestmark = pytest.mark.usefixtures("strict_gdal")
ROWS, COLUMNS = np.indices((300, 400))
BANDS = np.random.default_rng(0).integers(20, 230, (5, 300, 400)).astype(np.uint8)
TABLE = [(200, 40, 10, 255), (20, 180, 60, 255), (90, 90, 250, 255), (7, 7, 7, 0)]


def block(top, left, bottom, right):
    return (top <= ROWS) & (bottom > ROWS) & (left <= COLUMNS) & (right > COLUMNS)


HOLE, NOTHING = block(100, 150, 140, 190), block(0, 0, 0, 0)


def with_alpha(path, bands, **options):
    alpha = np.where(HOLE, 0, 255 if bands.dtype == np.uint8 else 65535).astype(bands.dtype)
    write_raster(path, np.vstack([bands, alpha[None]]), options=GREY, **options)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(len(bands) + 1).SetColorInterpretation(gdal.GCI_AlphaBand)
    return path


def cells(image):
    return image.read(image.grid, image.grid.window)


@pytest.mark.parametrize("nodata", [None, 3])
@pytest.mark.parametrize(
    ("count", "dtype"), [(1, "f4"), (2, "u1"), (3, "u1"), (4, "u2"), (5, "u1")]
)
def test_alpha_after_any_number_of_bands_is_nodata(tmp_path, job, count, dtype, nodata):
    raster = Raster.open(with_alpha(tmp_path / "a.tif", BANDS[:count].astype(dtype), nodata=nodata))
    for each in (raster, copied(raster, raster.grid.window, job), mosaic_of(tmp_path)):
        np.testing.assert_array_equal(
            cells(Image.of([each])), np.where(HOLE, np.nan, BANDS[:count])
        )
        as_data = cells(Image.of([each], ",".join("uvwxyz"[: count + 1])))
        np.testing.assert_array_equal(as_data[:count], BANDS[:count])
        np.testing.assert_array_equal(as_data[-1] == 0, HOLE)


def test_bands_can_name_an_alpha_band_that_is_not_tagged(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.vstack([BANDS[:4], ~HOLE[None]]), options=GREY)
    made = run("ndvi", IMAGE=path, BANDS="red,green,blue,nir,alpha")["OUTPUT"]
    np.testing.assert_array_equal(np.isnan(read_raster(made)), HOLE)


def test_a_mask_beside_the_bands_survives_a_copy(tmp_path, job):
    with gdal.Open(str(write_raster(tmp_path / "a.tif", BANDS[:3])), gdal.GA_Update) as dataset:
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(np.where(HOLE, 0, 255))
    raster = Raster.open(tmp_path / "a.tif")
    for each in (raster, copied(raster, raster.grid.window, job)):
        np.testing.assert_array_equal(cells(each), np.where(HOLE, np.nan, BANDS[:3]))


def paletted(path, codes, entries, west=WEST):
    table = gdal.ColorTable()
    for code, entry in enumerate(entries):
        table.SetColorEntry(code, entry)
    source = write_raster("/vsimem/codes.tif", codes, transform(0.5, west))
    with gdal.Translate("", source, format="MEM") as dataset:
        dataset.GetRasterBand(1).SetColorTable(table)
        gdal.GetDriverByName("PNG").CreateCopy(str(path), dataset).Close()
    gdal.Unlink(source)
    return path


def test_a_colour_table_gives_an_image_its_colours_and_a_class_map_its_codes(tmp_path, job):
    codes = np.where(HOLE, 3, BANDS[0] % 3).astype(np.uint8)
    path = paletted(tmp_path / "a.png", codes, TABLE)
    red, green, _, _ = np.where(HOLE, np.nan, np.array(TABLE).T[:, codes])
    expected = (green - red) / (green + red)
    made = run("indices", IMAGE=path, INDICES="NGRDI")["OUTPUT"]
    np.testing.assert_allclose(read_raster(made), expected, 1e-6)
    raster = Raster.open(path)
    classes = ClassMap.of(raster, raster.grid, job).read(raster.grid.window)
    np.testing.assert_array_equal(classes[~HOLE], codes[~HOLE])

    paletted(tmp_path / "b.png", 3 - codes, TABLE[::-1], WEST + 200)
    made = run("indices", IMAGE_FOLDER=tmp_path, INDICES="NGRDI")["OUTPUT"]
    np.testing.assert_allclose(read_raster(made), np.hstack([expected, expected]), 1e-6)


def test_a_table_of_greys_gives_one_band_of_their_levels(tmp_path):
    path = paletted(tmp_path / "a.png", BANDS[0], [(255 - level,) * 3 for level in range(256)])
    np.testing.assert_array_equal(cells(Image.of([Raster.open(path)])), 255 - BANDS[:1])


EDGES = {  # the cells of a collar, and those of saturated roofs
    "roofs at each side": (
        NOTHING,
        block(70, 0, 110, 40) | block(0, 200, 30, 290) | block(250, 240, 300, 270),
    ),
    "a turned roof": (NOTHING, abs(ROWS - 150) + abs(COLUMNS - 390) < 40),
    "a roof in a corner": (NOTHING, block(260, 370, 300, 400) | HOLE),
    "a blank corner": (block(260, 370, 300, 400), NOTHING),
    "a wedge, and a roof": (ROWS + COLUMNS < 60, block(200, 0, 240, 30) | HOLE),
    "a roof on a margin": (COLUMNS < 20, block(100, 20, 140, 60)),
    "a roof on a turned scan": (
        COLUMNS < 30 - ROWS // 10,
        block(100, 0, 140, 60) & (COLUMNS >= 30 - ROWS // 10),
    ),
    "a winding boundary": (280 + 25 * np.sin(ROWS / 14) < COLUMNS, HOLE),
    "a long sliver": (4 - abs(COLUMNS - 200) / 45 > ROWS, NOTHING),
    "a turned scan": (abs(ROWS - 150) / 150 + abs(COLUMNS - 200) / 200 > 1, HOLE),
}


@pytest.mark.parametrize("shade", [0, 255])
@pytest.mark.parametrize("case", EDGES)
def test_a_collar_is_nodata_and_a_saturated_roof_at_the_edge_is_not(tmp_path, job, case, shade):
    collar, roofs = EDGES[case]
    bands = np.where(collar | roofs, shade, BANDS[:4]).astype(np.uint8)
    path = write_raster(tmp_path / "a.tif", bands, names=COLOURS, options=GREY)
    image = Image.of([Raster.open(path)]).without_collar(job)
    np.testing.assert_array_equal(np.isnan(cells(image)[0]), collar)


def test_a_blank_margin_that_faces_a_gap_in_a_mosaic_is_nodata(tmp_path):
    margin, roof = COLUMNS >= 350, block(0, 100, 30, 140)
    options = {"names": COLOURS, "options": GREY}
    boundary = np.where(margin | roof, 255, BANDS[:4]).astype(np.uint8)
    write_raster(tmp_path / "a.tif", boundary, **options)
    for name, west in (("b", WEST), ("c", WEST + 200)):
        write_raster(
            tmp_path / f"{name}.tif", BANDS[:4], transform(0.5, west, NORTH - 150), **options
        )
    for size in (64, 1024):
        made = read_raster(run("ndvi", IMAGE_FOLDER=tmp_path, TILE_SIZE=size)["OUTPUT"])
        np.testing.assert_array_equal(np.isnan(made[:300, :400]), margin)
        assert not np.isnan(made[300:]).any()
