"""Images as users bring them, through every algorithm that takes one."""

import numpy as np
import pytest
from osgeo import gdal

from geodata import COLOURS, GREY, NORTH, WEST, read_raster, warp, write_layer, write_raster
from toolbox import logged, refused, run

pytestmark = pytest.mark.usefixtures("strict_gdal")
PLAIN = ("ndvi", "indices", "textures", "segments")
LEARNING = ("pixelclassifier", "impervious", "segmentclassifier")
MAPPING = (*PLAIN, *LEARNING, "applymodel")


@pytest.fixture(scope="module")
def given(qgis, village):
    """Of each algorithm, the parameters beside its image."""
    labels = {"LABELS": village.labels, "FIELD": "class"}
    quick = labels | {"CLASSIFIER": "maximum likelihood", "TUNE": False}
    by_colour = quick | {"FEATURES": "bands and indices", "SAMPLES": 600}
    return dict.fromkeys(PLAIN, {}) | {  # noqa: RUF024
        "pixelclassifier": by_colour,
        "impervious": by_colour | {"IMPERVIOUS": "roof"},
        "segmentclassifier": quick | {"VARIABLES": "bands"},
        "applymodel": {"MODEL": run("pixelclassifier", IMAGE=village.image, **by_colour)["MODEL"]},
        "comparevariables": labels,
        "buildinguse": {"FOOTPRINTS": village.labels, "FIELD": "class", "CLASSIFIER": "pls"},
    }


@pytest.fixture(scope="module", params=MAPPING)
def mapped(request, given):
    def of(image, **more):
        parameters = given[request.param] | more
        return read_raster(
            run(request.param, IMAGE=image, OUTPUT="TEMPORARY_OUTPUT", **parameters)["OUTPUT"]
        )

    return of


def image(path, bands, **options):
    return write_raster(path, bands, **{"names": COLOURS, "options": GREY} | options)


def test_tiles_paths_south_up_and_an_alpha_tag_change_nothing(mapped, village, tmp_path):
    clean = mapped(village.image)
    south_up = (WEST, 0.5, 0, NORTH - 115, 0, 0.5)
    flipped = image(tmp_path / "[ü] 建 1.tif", village.bands[:, ::-1].copy(), geotransform=south_up)
    gdal.Translate(tmp_path / "a.vrt", flipped, format="VRT").Close()
    np.testing.assert_array_equal(mapped(tmp_path / "a.vrt", THREADS=1), clean)
    tagged = write_raster(tmp_path / "alpha.tif", village.bands)
    np.testing.assert_array_equal(mapped(tagged, BANDS="red,green,blue,nir"), clean)
    tiled = mapped(village.image, TILE_SIZE=96)
    # Segments are numbered as tiles pass, so it is their edges that are compared.
    np.testing.assert_array_equal(*(np.diff(each) == 0 for each in (tiled, clean)))


def test_nodata_and_collars_in_every_spelling(mapped, village, tmp_path):
    bands, maps = village.bands.copy(), []
    for value, declared, in_bands in ((7, 7, [1, 3]), (0, None, ...), (255, None, ...)):
        bands[in_bands, :, :9] = value
        maps.append(mapped(image(tmp_path / f"{value}.tif", bands, nodata=declared)))
    for other in maps[1:]:
        np.testing.assert_array_equal(other[..., 9:], maps[0][..., 9:])
        assert len(np.unique(other[..., :9])) == 1


@pytest.mark.parametrize("algorithm", [*MAPPING, "comparevariables", "buildinguse"])
def test_a_cut_file_is_refused(algorithm, given, village, tmp_path):
    (cut := tmp_path / "cut.tif").write_bytes(village.image.read_bytes()[:90_000])
    with refused("cut.*(damaged|cut short)", tmp_path):
        run(algorithm, IMAGE=cut, **given[algorithm])


@pytest.mark.parametrize("algorithm", MAPPING)
def test_an_output_never_replaces_the_image(algorithm, given, village, tmp_path):
    own = image(tmp_path / "own.tif", village.bands)
    with refused("input", tmp_path):
        run(algorithm, IMAGE=own, OUTPUT=own, **given[algorithm])


@pytest.mark.parametrize("algorithm", [*LEARNING, "comparevariables"])
def test_labels_that_cannot_teach_are_refused(algorithm, given, village, tmp_path):
    shapes, names = village.samples()
    for number, (message, labels) in enumerate(
        (
            ("labels no cell", {"values": names, "crs": "EPSG:32633"}),
            ("only the class|no class", {"values": ["Roof"] * len(names)}),
            ("class field of .* is empty", {}),
        )
    ):
        layer = write_layer(tmp_path / f"{number}.gpkg", shapes, **labels)
        with refused(message):
            run(algorithm, IMAGE=village.image, **given[algorithm] | {"LABELS": layer})


@pytest.mark.parametrize("algorithm", ["textures", "segments"])
def test_the_collar_of_16_bits_does_not_set_the_scale(algorithm, village, tmp_path):
    bands = village.bands * np.uint16(16)
    bands[..., :60] = 65535
    files = (image(tmp_path / f"{n}.tif", bands, nodata=n) for n in (65535, None))
    np.testing.assert_array_equal(*(read_raster(run(algorithm, IMAGE=f)["OUTPUT"]) for f in files))


def test_near_infrared_that_is_tagged_alpha_is_pointed_out(village, tmp_path):
    tagged = write_raster(tmp_path / "a.tif", village.bands)
    assert "marked as transparency" in logged("indices", IMAGE=tagged)[1]
    picked, named = run("ndvi", IMAGE=tagged, RED=1, NIR=4), run("ndvi", IMAGE=village.image)
    np.testing.assert_array_equal(read_raster(picked["OUTPUT"]), read_raster(named["OUTPUT"]))
    masked = warp(
        tmp_path / "b.tif", write_raster(tmp_path / "c.tif", village.bands[:3]), dstAlpha=True
    )
    assert "marked as transparency" not in logged("indices", IMAGE=masked, INDICES="GLI")[1]


def test_nameless_band_files_go_by_their_file_names(given, village, tmp_path):
    files = [
        write_raster(tmp_path / f"{n}.tif", b) for n, b in zip("wxyz", village.bands, strict=True)
    ]
    trained = run(
        "pixelclassifier", BAND_FILES=files, OUTPUT="TEMPORARY_OUTPUT", **given["pixelclassifier"]
    )
    again = run("applymodel", MODEL=trained["MODEL"], BAND_FILES=files[::-1])
    np.testing.assert_array_equal(read_raster(again["OUTPUT"]), read_raster(trained["OUTPUT"]))
