"""Land cover, buildings and impervious ground from an orthophoto, on a patch of FLAIR.

The network never saw that patch. The limits lie a little below the scores in the manual.
"""

from pathlib import Path

import numpy as np
import pytest
import shapely
from scipy import ndimage
from sklearn.metrics import cohen_kappa_score

from urbanfabric.models.modelfile import Model

from geodata import (
    GREY,
    about,
    box,
    f1,
    read_layer,
    read_raster,
    transform,
    write_layer,
    write_raster,
)
from toolbox import refused, run

CELL, TEMPORARY = 0.2, "TEMPORARY_OUTPUT"


class Patch:
    def __init__(self, data, folder):
        self.folder, self.truth = folder, read_raster(data / "flair/3386_label.tif")
        self.colours = read_raster(data / "flair/3386_rgbn.tif")[:3]
        self.heights = read_raster(data / "flair/3386_ndsm_u8.tif") * np.float32(0.2)
        self.image = self.written("image", self.colours)
        self.alone = run("landcover", IMAGE=self.image, PROBABILITY=TEMPORARY)
        self.cover = read_raster(self.alone["OUTPUT"])

    def written(self, name, values, **options):
        return write_raster(self.folder / f"{name}.tif", values, transform(CELL), **options)

    def kappa(self, mask):
        return cohen_kappa_score(mask.ravel()[::7], np.isin(self.truth, (1, 3)).ravel()[::7])


@pytest.fixture(scope="module")
def patch(qgis, data, tmp_path_factory):
    return Patch(data, tmp_path_factory.mktemp("patch"))


def test_an_image_alone_gives_six_named_classes(patch):
    assert f1(patch.cover == 1, patch.truth == 1) > 0.89
    assert patch.kappa(patch.cover <= 2) > 0.67
    probabilities = read_raster(patch.alone["PROBABILITY"])
    np.testing.assert_allclose(probabilities.sum(axis=0), 1, atol=1e-3)
    names = [band["description"] for band in about(patch.alone["PROBABILITY"])["bands"]]
    assert names == ["building", "paved", "bare", "low vegetation", "tree", "water"]


def test_sixteen_bits_in_another_order_and_small_tiles_give_the_same_map(patch):
    deep = patch.colours[[2, 1, 0, 1]].astype(np.uint16) * 257
    image = patch.written("deep", deep, options=GREY)
    again = run("landcover", IMAGE=image, BANDS="blue,green,red,nir", TILE_SIZE=128)
    assert (read_raster(again["OUTPUT"]) == patch.cover).mean() > 0.9999
    with refused("needs red, green and blue.*name all bands in order in BANDS"):
        run("landcover", IMAGE=image)


def test_coarse_cells_are_refused(patch, tmp_path):
    image = write_raster(tmp_path / "coarse.tif", patch.colours, transform(1))
    with refused("cells of 1 m, too coarse.*limit is 0.65 m", tmp_path):
        run("extractbuildings", IMAGE=image, OUTPUT=tmp_path / "b.gpkg")


def test_noisy_heights_do_no_harm_and_where_they_end_the_image_still_counts(patch):
    heights = patch.heights.copy()
    heights[:, 400:] = np.nan
    outputs = {"OUTPUT": patch.folder / "both.gpkg", "MASK": TEMPORARY}
    both = run("extractbuildings", IMAGE=patch.image, NDSM=patch.written("h", heights), **outputs)
    mask, roofs, west = read_raster(both["MASK"]) == 1, patch.truth == 1, np.s_[:, :400]
    assert f1(mask[west], roofs[west]) > f1(patch.cover[west] == 1, roofs[west]) - 0.02
    assert f1(mask[:, 410:], patch.cover[:, 410:] == 1) > 0.98
    assert (
        10
        < np.median([row["height_m"] for row in read_layer(both["OUTPUT"]) if row["height_m"]])
        < 30
    )


def test_heights_find_the_roofs_that_the_image_does_not_show(village, tmp_path):
    bands = village.bands.copy()
    bands[:, :100] = bands[:, :100].mean(axis=0)  # in the north, all is as grey as paving
    image = write_raster(tmp_path / "a.tif", bands[:3])
    alone, both = (
        f1(read_raster(run("landcover", IMAGE=image, **heights)["OUTPUT"]) == 1, village.mask)
        for heights in ({}, {"DSM": village.dsm})
    )
    assert both > alone + 0.15


def test_houses_of_the_sample_town_are_drawn_from_its_image(town, tmp_path):
    run("extractbuildings", IMAGE=town / "image.tif", OUTPUT=tmp_path / "b.gpkg")
    rows = read_layer(tmp_path / "b.gpkg")
    found = shapely.union_all([row["shape"] for row in rows])
    true = shapely.union_all([row["shape"] for row in read_layer(town / "buildings.gpkg")])
    assert 2 * (found & true).area / (found.area + true.area) > 0.9
    assert np.mean([row["regular"] for row in rows]) > 0.8
    assert {row["height_m"] for row in rows} == {None}


def test_impervious_needs_no_labels_and_its_model_is_whole(patch, tmp_path, monkeypatch):
    lawn = write_layer(tmp_path / "lawn.gpkg", [box(0, 0, 50, 50, CELL)], ["no"])
    given = {"IMAGE": patch.image, "CORRECTIONS": lawn, "CORRECTION_FIELD": "class"}
    outputs = dict.fromkeys(("MODEL", "OUTPUT", "LANDCOVER", "REPORT"), TEMPORARY)
    made = run("impervious", **given, **outputs)
    mask, cover = read_raster(made["OUTPUT"]), read_raster(made["LANDCOVER"])
    assert made["KAPPA"] is None
    assert not mask[:50, :50].any()
    assert (cover[:50, :50] > 2).all()
    np.testing.assert_array_equal(cover[50:], patch.cover[50:])
    assert (mask == (cover <= 2)).mean() > 0.99
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))  # a colleague, who has no encoder
    again = run("applymodel", MODEL=made["MODEL"], **given)
    assert (read_raster(again["OUTPUT"]) == mask).mean() > 0.9999
    with refused("Which class of the model"):  # or else the streets would be buildings
        run("extractbuildings", IMAGE=patch.image, MODEL=made["MODEL"])


def test_what_only_training_uses_is_not_ignored(patch):
    with refused("need LABELS"):
        run("impervious", IMAGE=patch.image, EXTRA=[patch.image])


def test_five_small_squares_of_each_class_go_far(patch):
    rng, middles = np.random.default_rng(0), np.zeros(patch.truth.shape, bool)
    for value in np.unique(patch.truth):
        pure = ndimage.minimum_filter(patch.truth == value, 15, mode="constant")
        middles.flat[rng.permutation(np.flatnonzero(pure))[:5]] = True
    squares = patch.written("few", patch.truth * ndimage.maximum_filter(middles, 15), nodata=0)
    made = run("pixelclassifier", IMAGE=patch.image, LABEL_RASTER=squares, OUTPUT=TEMPORARY)
    assert (read_raster(made["OUTPUT"]) == patch.truth).mean() > 0.76
    assert [each.method for each in Model.open(Path(made["MODEL"])).bases] == ["orthophoto"]


def test_a_register_fine_tunes_the_network_from_where_it_was(patch):
    roofs = patch.written("roofs", (patch.truth == 1).astype(np.uint8))
    made = run("fcn", IMAGE=patch.image, LABEL_RASTER=roofs, STEPS=2, OUTPUT=TEMPORARY)
    assert Model.open(Path(made["MODEL"])).method == "orthophoto"
    assert f1(read_raster(made["OUTPUT"]), patch.truth == 1) > 0.85


def test_a_city_model_needs_heights(patch, tmp_path):
    with refused("CITYJSON needs heights", tmp_path):
        run("extractbuildings", IMAGE=patch.image, CITYJSON=tmp_path / "town.json")
