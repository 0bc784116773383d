"""Land cover by pixel, and the impervious mask."""

from pathlib import Path

import numpy as np
import pytest
import scipy
import shapely
from osgeo import ogr
from sklearn.metrics import cohen_kappa_score

from urbanfabric.core.raster import Raster
from urbanfabric.models.landcover.pixels import COMPARED
from urbanfabric.models.modelfile import Model

from geodata import (
    COLOURS,
    GREY,
    about,
    box,
    column,
    read_raster,
    transform,
    warp,
    write_layer,
    write_raster,
    write_rows,
)  # fmt: skip
from toolbox import logged, refused, run

QUICK = {"CLASSIFIER": "maximum likelihood", "FIELD": "class", "FEATURES": "surroundings"}
LAWN_ROOF_TREE = np.array([1, 2, 3])


def classify(village, algorithm="pixelclassifier", **parameters):
    given = {"IMAGE": village.image, "LABELS": village.labels, "OUTPUT": "TEMPORARY_OUTPUT"}
    return run(algorithm, **given | QUICK | parameters)


def agreement(path, village):
    return (read_raster(path) == LAWN_ROOF_TREE[village.cover]).mean()


@pytest.fixture(scope="module")
def by_colour(qgis, village):
    return classify(village, FEATURES="bands and indices")


@pytest.fixture(scope="module")
def noisy(village, tmp_path_factory):
    noise = np.random.default_rng(0).normal(0, 35, village.bands.shape)
    bands = (village.bands + noise).clip(1, 254).astype(np.uint8)
    return write_raster(
        tmp_path_factory.mktemp("noisy") / "a.tif", bands, names=COLOURS, options=GREY
    )


def zurich(data):
    return {"IMAGE": data / "zurich/image.tif", "LABELS": data / "zurich/training.gpkg"}


@pytest.mark.parametrize(
    ("classifier", "kappa"), [("random forest", 0.96), ("svm", 0.96), ("maximum likelihood", 0.93)]
)
def test_zurich(data, tmp_path, classifier, kappa):
    results = run(
        "impervious",
        **zurich(data),
        BANDS="blue,green,red,nir",
        FIELD="code",
        IMPERVIOUS="1,2",
        CLASSIFIER=classifier,
        OUTPUT=tmp_path / "mask.tif",
        LANDCOVER=tmp_path / "cover.tif",
    )
    truth = read_raster(data / "zurich/labels_test.tif")
    mask, cover = (read_raster(results[name])[truth > 0] for name in ("OUTPUT", "LANDCOVER"))
    truth = truth[truth > 0]
    assert cohen_kappa_score(mask, truth <= 2) >= kappa
    assert classifier != "random forest" or (cover == truth).mean() >= 0.84


def test_raleigh_works_as_it_comes(data):
    files = sorted((data / "raleigh").glob("*.tif"))
    labels = {"LABELS": data / "raleigh/landsat96_polygons.shp", "FIELD": "label"}
    results, log = logged("pixelclassifier", BAND_FILES=files, OUTPUT="TEMPORARY_OUTPUT", **labels)
    assert "Class 'agriculture' has no cell with data" in log
    assert results["OVERALL_ACCURACY"] > 0.65
    known = np.all([read_raster(file) > -30_000 for file in files], axis=0)
    np.testing.assert_array_equal(read_raster(results["OUTPUT"]) != 255, known)


@pytest.mark.parametrize("classifier", COMPARED)
def test_remembered_colours_give_the_map_of_the_probabilities(village, noisy, classifier):
    trained = classify(village, IMAGE=noisy, FEATURES="bands", CLASSIFIER=classifier, SAMPLES=600)
    full = run("applymodel", MODEL=trained["MODEL"], IMAGE=noisy, PROBABILITY="TEMPORARY_OUTPUT")
    short = run("applymodel", MODEL=trained["MODEL"], IMAGE=noisy, TILE_SIZE=32)
    expected = read_raster(full["PROBABILITY"]).argmax(axis=0) + 1
    for results in (full, short, trained):
        np.testing.assert_array_equal(read_raster(results["OUTPUT"]), expected)


@pytest.mark.parametrize("tidy", [{"SMOOTHING": 1}, {"MIN_PATCH": 5}, {"FEATURES": "automatic"}])
def test_postprocessing_removes_speckle_whatever_the_tile_size(village, noisy, tidy):
    plain = classify(village, IMAGE=noisy, FEATURES="bands")
    tidied = classify(village, IMAGE=noisy, **{"FEATURES": "bands"} | tidy)
    assert agreement(tidied["OUTPUT"], village) > agreement(plain["OUTPUT"], village) + 0.03
    again = run("applymodel", MODEL=tidied["MODEL"], IMAGE=noisy, TILE_SIZE=32)
    np.testing.assert_array_equal(read_raster(again["OUTPUT"]), read_raster(tidied["OUTPUT"]))


def test_heights_and_extra_layers_tell_apart_what_colour_cannot(village, tmp_path):
    grey = write_raster(tmp_path / "grey.tif", 100 + village.bands[:1] % 5)
    crowns = write_raster(tmp_path / "crowns.tif", (village.cover == 2).astype(np.float32))
    extra = [crowns, village.footprints]
    assert classify(village, IMAGE=grey, FEATURES="bands")["KAPPA"] < 0.2
    for given, missing in (({"DSM": village.dsm}, "needs heights"), ({"EXTRA": extra}, "as EXTRA")):
        trained = classify(village, IMAGE=grey, CLASSIFIER="random forest", SAMPLES=900, **given)
        assert agreement(trained["OUTPUT"], village) > 0.9
        with refused(missing):
            run("applymodel", MODEL=trained["MODEL"], IMAGE=grey)
    swapped = run("applymodel", MODEL=trained["MODEL"], IMAGE=grey, EXTRA=extra[::-1])
    np.testing.assert_array_equal(read_raster(swapped["OUTPUT"]), read_raster(trained["OUTPUT"]))


def test_the_mask_sums_probabilities_and_its_model_maps_it_again(village, noisy, tmp_path):
    wanted = {"IMAGE": noisy, "FEATURES": "bands", "PROBABILITY": "TEMPORARY_OUTPUT"}
    cover = read_raster(classify(village, **wanted)["PROBABILITY"])
    results = classify(
        village, "impervious", IMPERVIOUS=" ROOF, lawn", MODEL="TEMPORARY_OUTPUT", **wanted
    )
    # The mask is calibrated after the sum, and the classes without it.
    np.testing.assert_allclose(read_raster(results["PROBABILITY"]), cover[:2].sum(0), atol=0.08)
    mask = read_raster(results["OUTPUT"])
    np.testing.assert_array_equal(mask, read_raster(results["PROBABILITY"]) > 0.5)
    again = run("applymodel", MODEL=results["MODEL"], IMAGE=noisy)
    np.testing.assert_array_equal(read_raster(again["OUTPUT"]), mask)


def test_two_class_labels_keep_their_meaning(village):
    given = {"LABELS": None, "FIELD": None, "LABEL_RASTER": village.truth}
    for named, expected in (("1", village.mask), ("0", 1 - village.mask)):
        mask = classify(village, "impervious", IMPERVIOUS=named, FEATURES="bands", **given)
        np.testing.assert_array_equal(read_raster(mask["OUTPUT"]), expected)


def test_corrections_overrule_the_mask_and_its_sieving(village, tmp_path):
    top, left, bottom, right = village.houses[0]
    rows = [
        {"shape": box(200, 2, 202, 4), "is": "Impervious"},
        {"shape": box(top, left, bottom, right), "is": "0"},
    ]
    given = {"IMPERVIOUS": "roof", "FEATURES": "bands", "MIN_PATCH": 10}
    given["CORRECTIONS"] = write_rows(tmp_path / "appeals.gpkg", rows)
    expected = village.mask.copy()
    expected[200:202, 2:4] = 1
    mask = classify(village, "impervious", **given)["OUTPUT"]
    np.testing.assert_array_equal(read_raster(mask), expected)
    expected[top:bottom, left:right] = 0
    results = classify(
        village, "impervious", **given, CORRECTION_FIELD="is", PROBABILITY="TEMPORARY_OUTPUT"
    )
    np.testing.assert_array_equal(read_raster(results["OUTPUT"]), expected)
    np.testing.assert_array_equal(read_raster(results["PROBABILITY"]).round(), expected)
    given["CORRECTIONS"] = write_layer(tmp_path / "odd.gpkg", [box(0, 0, 9, 9)], ["granted"])
    with refused("holds 'granted'. A correction of this map is one of: lawn, roof"):
        classify(village, "impervious", **given, CORRECTION_FIELD="class")


@pytest.mark.parametrize("min_patch", [0, 10])
def test_a_granted_appeal_is_not_billed_again_by_land_cover(village, tmp_path, min_patch):
    appealed, named, upheld = (box(*each) for each in village.houses[:3])
    shapes = [appealed, named, upheld, box(200, 2, 202, 4)]
    corrections = write_layer(tmp_path / "c.gpkg", shapes, ["0", "tree", "1", "yes"])
    given = {"CORRECTIONS": corrections, "CORRECTION_FIELD": "class", "MIN_PATCH": min_patch}
    given |= {"IMPERVIOUS": "roof", "FEATURES": "bands", "LANDCOVER": tmp_path / "cover.tif"}
    made = classify(village, "impervious", **given)
    for mask, runoff in ((made["OUTPUT"], None), (made["LANDCOVER"], "roof=1; lawn=0; tree=0")):
        bills = {"MASK": mask, "PARCELS": corrections, "OUTPUT": tmp_path / "bills.gpkg"}
        billed = column(run("parcelimpervious", **bills, RUNOFF=runoff)["OUTPUT"], "billed_m2")
        assert billed == [0, 0, upheld.area, 1]
    top, left, bottom, right = village.houses[1]
    assert (read_raster(made["LANDCOVER"])[top:bottom, left:right] == LAWN_ROOF_TREE[2]).all()


@pytest.mark.parametrize("named", [None, "", "road", "roof,tree,lawn"])
def test_without_a_proper_choice_the_error_lists_the_classes(village, named):
    with refused("Lawn, Roof, Tree"):
        classify(village, "impervious", IMPERVIOUS=named)


def test_the_report_compares_three_classifiers(village, noisy, tmp_path):
    given = {"IMAGE": noisy, "FEATURES": "bands", "SAMPLES": 600, "IMPERVIOUS": "roof"}
    alone = classify(village, "impervious", **given, CLASSIFIER="svm")
    classify(village, "impervious", **given, COMPARE=True, REPORT=tmp_path / "r.html")
    table = (tmp_path / "r.html").read_text("utf-8").split("Side by side")[1].split("</table>")[0]
    assert all(name in table for name in COMPARED)
    assert f"{alone['KAPPA']:.3f}" in table


def test_labels_as_users_bring_them(village, by_colour, tmp_path):
    shapes, names = village.samples()
    spellings = [str.upper, str.lower, " {} ".format]
    names = [spellings[place % 3](name) for place, name in enumerate(names)]
    bow_tie = shapely.Polygon(np.array(box(220, 300, 224, 304).exterior.coords)[[0, 2, 1, 3]])
    shapes += [None, bow_tie, box(0, 0, 9, 9), box(-90, -90, -80, -80)]
    names += ["roof", "lawn", None, "tree"]
    labels = write_layer(tmp_path / "[ü] 建.gpkg", shapes, names, to_crs="EPSG:4326")
    given = {"IMAGE": village.image, "FEATURES": "bands", "OUTPUT": "TEMPORARY_OUTPUT"}
    results, log = logged("pixelclassifier", LABELS=labels, **QUICK | given)
    assert agreement(results["OUTPUT"], village) == agreement(by_colour["OUTPUT"], village) == 1
    assert "2 features of" in log


def test_codes_are_kept_exactly(village, tmp_path):
    shapes, names = village.samples()
    codes = [{"Lawn": 0.0, "Roof": 300.0, "Tree": 70_000.0}[name] for name in names]
    labels = write_layer(tmp_path / "a.gpkg", shapes, codes, kind=ogr.OFTReal)
    mapped = read_raster(classify(village, LABELS=labels, FEATURES="bands")["OUTPUT"])
    np.testing.assert_array_equal(mapped, np.array([0, 300, 70_000])[village.cover])


def test_bad_labels_are_refused(village, tmp_path):
    far = write_layer(tmp_path / "far.gpkg", [box(-9, -9, -5, -5), box(-4, -4, -2, -2)], ["a", "b"])
    one = write_layer(tmp_path / "one.gpkg", [box(1, 1, 5, 5)], ["a"])
    for message, given in (
        ("labels no cell", {"LABELS": far}),
        ("only the class 'a'", {"LABELS": one}),
        ("Choose the FIELD", {"FIELD": None}),
        ("CLASSIFIER cannot be 'trees'", {"CLASSIFIER": "trees"}),
        ("Give either IMAGE or BAND_FILES", {"IMAGE": None}),
        ("SMOOTHING can be at most 16 m", {"SMOOTHING": 100}),
    ):
        with refused(message, tmp_path):
            classify(village, OUTPUT=tmp_path / "map.tif", **given)


def test_bands_are_matched_by_role(village, by_colour, tmp_path):
    model, expected = by_colour["MODEL"], read_raster(by_colour["OUTPUT"])
    turned = write_raster(
        tmp_path / "a.tif", village.bands[::-1], names=COLOURS[::-1], options=GREY
    )
    alpha = write_raster(
        tmp_path / "b.tif", village.bands, options=["PHOTOMETRIC=RGB", "ALPHA=YES"]
    )
    files = [
        write_raster(tmp_path / f"x_{c}.tif", b)
        for c, b in zip(COLOURS, village.bands, strict=True)
    ]
    for given in (
        {"IMAGE": turned},
        {"IMAGE": alpha, "BANDS": "red,green,blue,nir"},
        {"BAND_FILES": sorted(files)},
    ):
        mapped = run("applymodel", MODEL=model, **given)["OUTPUT"]
        np.testing.assert_array_equal(read_raster(mapped), expected)
    deep = write_raster(tmp_path / "c.tif", village.bands * np.uint16(257), names=COLOURS)
    bare = write_raster(tmp_path / "d.tif", village.bands, options=GREY)
    for message, image in (
        ("expects 4 bands.*has 3", alpha),
        ("expects uint8.*holds uint16", deep),
        ("Name them in order in BANDS", bare),
    ):
        with refused(message):
            run("applymodel", MODEL=model, IMAGE=image)


def test_unfamiliar_imagery_is_reported(village, by_colour, tmp_path):
    bands = village.bands.copy()
    bands[0, :, :155] = 250
    image = write_raster(tmp_path / "a.tif", bands, names=COLOURS, options=GREY)
    assert "50.0% of the cells" in logged("applymodel", MODEL=by_colour["MODEL"], IMAGE=image)[1]


@pytest.mark.parametrize("kind", ["one band", "nan", "huge", "black collar", "white collar"])
def test_nodata_is_nodata_and_leaves_no_rim(village, tmp_path, kind):
    rows, columns = np.indices(village.cover.shape)
    gone = rows + columns < 130 if "collar" in kind else np.hypot(rows - 100, columns - 150) < 30
    bands = village.bands.astype(np.uint8 if kind[-1] in "dr" else np.float32)
    fill = {"nan": np.nan, "huge": -9.2e18, "white collar": 255}.get(kind, 0)
    bands[slice(None) if "collar" in kind else 2][..., gone] = fill
    nodata = 0 if kind == "one band" else None
    image = write_raster(tmp_path / "a.tif", bands, nodata=nodata, names=COLOURS, options=GREY)
    mapped = read_raster(classify(village, IMAGE=image, CLASSIFIER="svm", SAMPLES=900)["OUTPUT"])
    np.testing.assert_array_equal(mapped == 255, gone)
    rim = scipy.ndimage.binary_dilation(gone, iterations=3) & ~gone
    assert (mapped == LAWN_ROOF_TREE[village.cover])[rim].mean() > 0.99


def test_a_model_maps_other_cells_and_another_crs_on_their_own_grid(village, tmp_path):
    model = classify(village, CLASSIFIER="random forest", SAMPLES=900)["MODEL"]
    truth = write_raster(tmp_path / "truth.tif", LAWN_ROOF_TREE[village.cover].astype(np.uint8))
    for options in ({"xRes": 0.3, "yRes": 0.3}, {"dstSRS": "EPSG:4326", "dstNodata": 0}):
        image = warp(tmp_path / "a.tif", village.image, **options)
        mapped = run("applymodel", MODEL=model, IMAGE=image, BANDS=",".join(COLOURS))["OUTPUT"]
        assert about(mapped)["geoTransform"] == about(image)["geoTransform"]
        assert run("accuracy", MAP=mapped, REFERENCE_RASTER=truth)["OVERALL_ACCURACY"] > 0.95


def test_a_wide_striped_image_gets_overviews_of_its_map(village, by_colour, tmp_path):
    wide = write_raster(
        tmp_path / "a.tif", np.tile(village.bands, 15), transform(), names=COLOURS, options=GREY
    )
    mapped = run("applymodel", MODEL=by_colour["MODEL"], IMAGE=wide)["OUTPUT"]
    expected = np.tile(LAWN_ROOF_TREE[village.cover], 15)
    np.testing.assert_array_equal(read_raster(mapped), expected)
    overview = Raster.open(mapped, options=("OVERVIEW_LEVEL=0",))
    np.testing.assert_array_equal(
        overview.read(overview.grid, overview.grid.window)[0], expected[::4, ::4]
    )
    assert Model.open(Path(by_colour["MODEL"])).recipe.inputs == ["image"]


def test_an_appeal_inside_a_known_roof_wins(village, tmp_path):
    corrections = write_layer(tmp_path / "c.gpkg", [box(2, 2, 4, 4), box(0, 0, 8, 8)], ["0", "1"])
    given = {"CORRECTIONS": corrections, "CORRECTION_FIELD": "class", "IMPERVIOUS": "roof"}
    mask = read_raster(classify(village, "impervious", FEATURES="bands", **given)["OUTPUT"])
    assert (mask[:8, :8].sum(), mask[2:4, 2:4].sum()) == (60, 0)


def test_one_polygon_of_each_class_is_said_to_flatter(village, tmp_path):
    shapes, names = village.samples()
    labels = write_layer(tmp_path / "a.gpkg", shapes[::20], names[::20])
    for given, flatters in ((labels, True), (village.labels, False)):
        _, log = logged("pixelclassifier", IMAGE=village.image, LABELS=given, **QUICK)
        assert ("scores are too good" in log) == flatters


def test_footprints_of_several_classes_keep_their_heights_on_oblong_cells(village, tmp_path):
    model = classify(village, DSM=village.dsm)["MODEL"]
    image = warp(tmp_path / "a.tif", village.image, xRes=0.5, yRes=0.6)
    given = {"MODEL": model, "DSM": village.dsm, "OUTPUT": tmp_path / "a.gpkg", "MIN_AREA": 20}
    run("extractbuildings", **given, IMAGE=image, BUILDING_CLASS="roof,tree")
    heights = column(tmp_path / "a.gpkg", "height_m")
    assert len(heights) == len(village.houses) + len(village.trees)
    assert min(heights) > 3
