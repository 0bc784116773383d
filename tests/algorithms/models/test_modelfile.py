"""Model files from anywhere."""

import json
from functools import reduce
from pathlib import Path

import numpy as np
import onnx
import pytest

from urbanfabric.models.modelfile import Model
from urbanfabric.models.modelfile.format import METADATA_KEY
from urbanfabric.models.training.learning import Learner

from geodata import f1, read_raster, transform, write_raster
from modelfiles import FORMAT_1
from toolbox import refused, run


def edited(path, keys, value):
    proto = onnx.load(FORMAT_1)
    stored = json.loads(proto.metadata_props[0].value)
    reduce(lambda part, key: part[key], keys[:-1], stored)[keys[-1]] = value
    onnx.helper.set_model_props(proto, {METADATA_KEY: json.dumps(stored)})
    onnx.save(proto, path)
    return path


def test_a_model_of_format_1_still_maps_as_it_did(village):
    results = run("applymodel", MODEL=FORMAT_1, DSM=village.dsm)
    assert f1(read_raster(results["OUTPUT"]), village.mask) > 0.98


def test_a_model_of_format_2_still_maps_as_it_did(village):
    results = run("applymodel", MODEL=FORMAT_1.with_stem("format_2"), IMAGE=village.image)
    assert (read_raster(results["OUTPUT"]) == village.cover + 1).mean() > 0.97


def test_a_model_of_format_3_still_maps_as_it_did(village):
    path = FORMAT_1.with_stem("format_3")  # it marks what is over 2.35 m high
    mapped = read_raster(run("applymodel", MODEL=path, DSM=village.dsm, DTM=village.dtm)["OUTPUT"])
    assert f1(mapped, village.heights - village.ground > 2.35) > 0.999
    assert Model.open(path).capabilities.finds_walls


def test_a_model_of_format_4_still_maps_as_it_did(village, tmp_path):
    path = FORMAT_1.with_stem("format_4")  # its base marks what is red, and heights count a little
    heights = village.heights.copy()
    heights[:, 150:] = np.nan
    given = {"DSM": write_raster(tmp_path / "dsm.tif", heights), "DTM": village.dtm}
    mapped = read_raster(run("applymodel", MODEL=path, IMAGE=village.image, **given)["OUTPUT"])
    np.testing.assert_array_equal(mapped, village.mask)


def test_a_model_is_valid_onnx_and_survives_being_saved_again(elm_model, tmp_path):
    onnx.checker.check_model(elm_model, full_check=True)
    model = Model.open(Path(elm_model))
    model.save(tmp_path / "again.onnx")
    again = Model.open(tmp_path / "again.onnx")
    assert (again.recipe, again.scores, again.method) == (model.recipe, model.scores, "HOG-ELM")
    assert onnx.load(elm_model).ir_version == 8


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        (["format"], "1"),
        (["scores"], [1]),
        (["recipe"], None),
        (["recipe", "cell_size"], 0),
        (["recipe", "cell_size"], float("nan")),
        (["recipe", "context"], 10**9),
        (["recipe", "unit"], "patch"),
        (["recipe", "features"], []),
        (["recipe", "features", 0, "name"], "os.system"),
        (["recipe", "features", 0, "block"], 10**6),
        (["recipe", "features", 0, "cell"], 2.5),
        (["recipe", "features", 0, "orientations"], 8),
        (["recipe", "features", 2, "radii"], [1, 2, 10**9]),
        (["recipe", "classes", 0, "colour"], "red; background: url(x)"),
        (["recipe", "classes", 0, "value"], 1),
    ],
)
def test_malformed_metadata_is_refused(village, tmp_path, keys, value):
    with refused(r"'bad\.onnx' cannot be read"):
        run("applymodel", MODEL=edited(tmp_path / "bad.onnx", keys, value), DSM=village.dsm)


@pytest.mark.parametrize("algorithm", ["applymodel", "extractbuildings", "describemodel"])
def test_cut_foreign_and_newer_files_are_refused(algorithm, village, tmp_path):
    (tmp_path / "cut.onnx").write_bytes(FORMAT_1.read_bytes()[:5000])
    foreign = onnx.load(FORMAT_1)
    del foreign.metadata_props[:]
    onnx.save(foreign, tmp_path / "foreign.onnx")
    edited(tmp_path / "newer.onnx", ["format"], 99)
    for name, message in (
        ("cut", "cannot be read"),
        ("foreign", "no Urban Fabric model"),
        ("newer", "format 99.*Update"),
        ("absent", "cannot be opened"),
    ):
        with refused(message, tmp_path):
            run(algorithm, MODEL=tmp_path / f"{name}.onnx", DSM=village.dsm)


def test_a_model_cannot_make_us_read_another_file(village, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    onnx.save(onnx.load(FORMAT_1), "split.onnx", save_as_external_data=True, location="other.bin")
    with refused("cannot be read"):
        run("applymodel", MODEL=tmp_path / "split.onnx", DSM=village.dsm)


def striped(folder, cell_size):
    """An image of two noisy stripes, and the raster of their classes."""
    classes = np.tile(np.repeat(np.uint8([1, 2]), 5), (60, 6))
    image = (50 * classes + np.random.default_rng(0).normal(0, 3, (3, 60, 60))).astype(np.float32)
    return {
        "IMAGE": write_raster(folder / "image.tif", image, transform(cell_size), "EPSG:6933"),
        "LABEL_RASTER": write_raster(folder / "c.tif", classes, transform(cell_size), "EPSG:6933"),
    }


def test_a_model_of_cells_coarser_than_any_resolution_opens(tmp_path):
    given = striped(tmp_path, 25_000)
    model = run("pixelclassifier", **given, CLASSIFIER="pls")["MODEL"]
    mapped = read_raster(run("applymodel", MODEL=model, IMAGE=given["IMAGE"])["OUTPUT"])
    np.testing.assert_array_equal(mapped, read_raster(given["LABEL_RASTER"]))


def test_a_recipe_that_would_not_open_is_refused_before_training(tmp_path, monkeypatch):
    monkeypatch.setattr("urbanfabric.core.recipe.stored.MAX_STORED_CELL", 10)
    monkeypatch.delattr(Learner, "fit")
    given = striped(tmp_path, 30)
    with refused("nothing was trained: the cell size in metres is", tmp_path):
        run("pixelclassifier", **given, MODEL=tmp_path / "m.onnx")
