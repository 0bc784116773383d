"""Networks: their training process, images, fine-tuning, and FCN-8s."""

import os
import sys
import venv
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessingFeedback

from urbanfabric.algorithms import settings
from urbanfabric.api.run import Settings
from urbanfabric.models.modelfile import Model
from urbanfabric.models.modelfile.format import BUNDLED

from geodata import f1, read_layer, read_raster, write_raster
from toolbox import logged, refused, run

ROLES = ["red", "green", "blue", "nir"]


@pytest.fixture(scope="module")
def painted(qgis, village, tmp_path_factory):
    """A network of four classes, two of which differ only in the image."""
    folder = tmp_path_factory.mktemp("painted")
    rows, columns = np.indices(village.cover.shape)
    blue = (village.cover == 0) & ((rows // 23 + columns // 31) % 2 == 0)
    cover, bands = np.where(blue, 3, village.cover).astype(np.uint8), village.bands.copy()
    bands[2, blue] += 100
    image = write_raster(
        folder / "image.tif", bands, names=ROLES, options=["ALPHA=NO", "PHOTOMETRIC=MINISBLACK"]
    )
    labels = write_raster(folder / "cover.tif", cover)
    results = run(
        "fcn",
        DSM=village.dsm,
        IMAGE=image,
        LABEL_RASTER=labels,
        STEPS=200,
        OUTPUT=folder / "map.tif",
    )
    return results | {
        "IMAGE": image,
        "LABELS": labels,
        "bands": bands,
        "map": read_raster(results["OUTPUT"]),
    }


def applied(painted, village, **parameters):
    results, log = logged("applymodel", MODEL=painted["MODEL"], DSM=village.dsm, **parameters)
    return read_raster(results["OUTPUT"]), log


def test_an_image_and_more_classes_are_learnt(painted):
    cover = read_raster(painted["LABELS"])
    assert min(f1(painted["map"] == each, cover == each) for each in range(4)) > 0.85


def test_fine_tuning_starts_from_the_earlier_network(painted, village):
    inputs = {"DSM": village.dsm, "IMAGE": painted["IMAGE"], "LABEL_RASTER": painted["LABELS"]}
    results = run("fcn", BASE_MODEL=painted["MODEL"], STEPS=1, OUTPUT="TEMPORARY_OUTPUT", **inputs)
    assert (read_raster(results["OUTPUT"]) == painted["map"]).mean() > 0.999


def test_training_from_scratch_reports_progress_and_checks_its_export(village):
    feedback, seen = QgsProcessingFeedback(), []
    feedback.progressChanged.connect(seen.append)
    results = run(
        "fcn", feedback, DSM=village.dsm, LABEL_RASTER=village.truth, PRETRAINED=False, STEPS=60
    )
    assert results["F1"] > 0.9
    assert len({round(each) for each in seen}) > 50
    assert "agrees with PyTorch" in feedback.textLog()


def test_an_image_alone_trains_a_network_that_finds_buildings(village, tmp_path):
    image = {"IMAGE": village.image}
    given = {"LABEL_RASTER": village.truth, "STEPS": 20, "PRETRAINED": False}
    trained = run("fcn", **image, **given, OUTPUT="TEMPORARY_OUTPUT")
    assert Model.open(Path(trained["MODEL"])).recipe.inputs == ["image"]
    mapped = read_raster(run("applymodel", MODEL=trained["MODEL"], **image)["OUTPUT"])
    np.testing.assert_array_equal(mapped, read_raster(trained["OUTPUT"]))
    assert f1(mapped, village.mask) > 0.9
    found = run("extractbuildings", MODEL=trained["MODEL"], **image, OUTPUT=tmp_path / "b.gpkg")
    rows = read_layer(found["OUTPUT"])
    assert len(rows) == len(village.houses)
    heights = ("height_m", "ground_m", "eaves_m", "ridge_m", "volume_m3", "storeys")
    assert {row[field] for row in rows for field in heights} == {None}
    assert min(row["confidence"] for row in rows) > 0.5
    with refused("needs heights"):
        run("fcn", **image, LABEL_RASTER=village.truth, BASE_MODEL=BUNDLED)
    with refused("or else point clouds"):
        run("extractbuildings", MODEL=BUNDLED, **image)


def test_bands_are_matched_by_role(painted, village, tmp_path):
    bands = painted["bands"]
    files = [
        write_raster(tmp_path / f"town_{role}.tif", band)
        for role, band in zip(ROLES, bands, strict=True)
    ]
    for parameters in (
        {
            "IMAGE": write_raster(
                tmp_path / "a.tif", bands[::-1].astype(np.float32), names=["NIR", "B", "G", "R"]
            )
        },
        {"IMAGE": write_raster(tmp_path / "alpha.tif", bands), "BANDS": "red, green, blue, nir"},
        {"BAND_FILES": files[::-1]},
    ):
        np.testing.assert_array_equal(applied(painted, village, **parameters)[0], painted["map"])


@pytest.mark.parametrize("shade", [0, 255])
def test_a_collar_and_nodata_in_one_band_are_nodata(painted, village, tmp_path, shade):
    rows, columns = np.indices(village.cover.shape)
    missing = (rows + columns < 90) | (columns > 290)
    bands = np.where(missing, shade, painted["bands"]).astype(np.uint8)
    bands[:, 100:104, 100:104] = shade
    bands[1, 150:170, 150:170], missing[150:170, 150:170] = 1, True
    image = write_raster(tmp_path / "a.tif", bands, nodata=1)
    np.testing.assert_array_equal(
        applied(painted, village, IMAGE=image, BANDS="r,g,b,nir")[0] == 255, missing
    )


def test_unfamiliar_imagery_is_reported(painted, village, tmp_path):
    bands = painted["bands"].copy()
    bands[0, :115] = 250
    _, log = applied(
        painted, village, IMAGE=write_raster(tmp_path / "a.tif", bands), BANDS="r,g,b,nir"
    )
    assert "50.0% of the cells have image values outside" in log


def test_other_imagery_is_refused(painted, village, tmp_path):
    deep = painted["bands"].astype(np.uint16) * 200
    for message, parameters in (
        ("needs an image", {}),
        (
            "expects 4 bands.*has 3",
            {"IMAGE": write_raster(tmp_path / "a.tif", painted["bands"][:3])},
        ),
        (
            "expects uint8.*holds uint16",
            {"IMAGE": write_raster(tmp_path / "b.tif", deep, names=ROLES)},
        ),
        ("Name them in order in BANDS", {"IMAGE": write_raster(tmp_path / "c.tif", deep)}),
        ("has 4 bands, but BANDS gives 2", {"IMAGE": painted["IMAGE"], "BANDS": "red,nir"}),
    ):
        with refused(message, tmp_path):
            applied(painted, village, OUTPUT=tmp_path / "map.tif", **parameters)


def test_starting_points_that_do_not_fit_are_refused(village, elm_model):
    for message, parameters in (
        ("its method is HOG-ELM", {"BASE_MODEL": elm_model}),
        ("needs the architecture FCN-8s", {"WEIGHTS": elm_model}),
        ("ARCHITECTURE cannot be 'unet'", {"ARCHITECTURE": "unet"}),
    ):
        with refused(message):
            run("fcn", DSM=village.dsm, LABEL_RASTER=village.truth, **parameters)


def training_processes():
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_ours = f"PPid:\t{os.getpid()}\n" in (process / "status").read_text()
            found += [process] * (is_ours and b"networks" in (process / "cmdline").read_bytes())
    return found


def test_cancelling_ends_the_training_process(village, tmp_path):
    feedback, running = QgsProcessingFeedback(), []

    def cancel_once_training(progress):
        if "Training on the device" in feedback.textLog():
            running.extend(training_processes())
            feedback.cancel()

    feedback.progressChanged.connect(cancel_once_training)
    with refused("Cancelled", tmp_path):
        run(
            "fcn",
            feedback,
            DSM=village.dsm,
            LABEL_RASTER=village.truth,
            STEPS=10**6,
            MODEL=tmp_path / "m.onnx",
        )
    assert running or sys.platform != "linux"
    assert not training_processes()


def test_an_interpreter_without_pytorch_is_named(village, tmp_path, monkeypatch):
    venv.create(tmp_path / "bare")
    monkeypatch.setattr(
        settings, "current", lambda _: Settings(interpreter=str(tmp_path / "bare/bin/python"))
    )
    with refused("(?s)No module named.*bare/bin/python"):
        run("fcn", DSM=village.dsm, LABEL_RASTER=village.truth)


@pytest.mark.full
@pytest.mark.parametrize("source", ["hub", "file"])
def test_fcn8s_trains_from_imagenet_weights(village, source):
    from huggingface_hub import hf_hub_download

    weights = (
        hf_hub_download("timm/vgg16.tv_in1k", "model.safetensors") if source == "file" else None
    )
    inputs = {"DSM": village.dsm, "LABEL_RASTER": village.truth, "WEIGHTS": weights}
    results = run("fcn", ARCHITECTURE="fcn-8s", STEPS=20, OUTPUT="TEMPORARY_OUTPUT", **inputs)
    mapped = read_raster(results["OUTPUT"])
    assert f1(mapped, village.mask) > 0.7
    tiled = run("applymodel", MODEL=results["MODEL"], DSM=village.dsm, TILE_SIZE=160)
    np.testing.assert_array_equal(read_raster(tiled["OUTPUT"]), mapped)
