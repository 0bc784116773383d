"""Outputs appear whole or not at all, and destroy nothing."""

import errno
import os
import shutil
import signal
import subprocess
import tempfile

import numpy as np
import pytest
from qgis.core import (
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProject,
    QgsVectorLayer,
)

from urbanfabric.core.publish import staging
from urbanfabric.tools.toolbox import command

from geodata import box, read_layer, read_raster, write_layer, write_raster
from limits import files_limited_to
from toolbox import contents, refused, run


@pytest.fixture
def earlier(village, tmp_path):
    """Output paths that already hold something."""
    return {
        "OUTPUT": write_layer(tmp_path / "town.gpkg", [box(0, 0, 1, 1)], ["kept"], name="roads"),
        "MASK": write_raster(tmp_path / "mask.tif", village.cover),
    }


@pytest.mark.parametrize("ending", ["gpkg", "shp", "geojson", "fgb", "sqlite"])
def test_vector_formats_are_written_and_replaced(village, tmp_path, ending):
    path = tmp_path / "new folder [ü]" / f"建物 1.{ending}"
    for min_area in (1000, 4):
        results = run("extractbuildings", DSM=village.dsm, OUTPUT=path, MIN_AREA=min_area)
    rows = read_layer(results["OUTPUT"])
    assert len(rows) == len(village.houses)
    assert all(row["area_m2"] == pytest.approx(row["shape"].area) for row in rows)
    assert all(0.5 < row["confidence"] <= 1 for row in rows)
    assert not list(path.parent.glob(".*"))


@pytest.mark.parametrize(
    "form", ["{}", "{}|layername=town", "ogr:dbname='{}' table=\"town\" (geom)"]
)
def test_only_the_named_layer_of_a_geopackage_is_replaced(village, earlier, form):
    path = write_layer(earlier["OUTPUT"], [box(0, 0, 1, 1)], name="town")
    results = run("extractbuildings", DSM=village.dsm, OUTPUT=form.format(path))
    assert len(read_layer(results["OUTPUT"])) == len(village.houses)
    assert [row["class"] for row in read_layer(f"{path}|layername=roads")] == ["kept"]


def test_stale_statistics_and_overviews_go_with_the_raster_they_describe(
    village, earlier, tmp_path
):
    (tmp_path / "mask.tif.ovr").write_text("stale")
    run("extractbuildings", DSM=village.dsm, MASK=earlier["MASK"])
    assert read_raster(earlier["MASK"]).max() == 1
    assert not (tmp_path / "mask.tif.ovr").exists()


def test_outputs_that_would_destroy_something_are_refused(village, tmp_path):
    dsm, labels = shutil.copy(village.dsm, tmp_path), shutil.copy(village.footprints, tmp_path)
    (tmp_path / "link.tif").symlink_to(dsm)
    for message, algorithm, parameters in (
        ("also an input", "extractbuildings", {"MASK": dsm}),
        ("also an input", "extractbuildings", {"MASK": tmp_path / "link.tif"}),
        (
            "also an input",
            "accuracy",
            {"MAP": village.truth, "REFERENCE": labels, "TABLE": f"{labels}|layername=layer"},
        ),
        (
            "another output",
            "hogelm",
            {"LABELS": labels, "OUTPUT": tmp_path / "a.tif", "PROBABILITY": tmp_path / "a.tif"},
        ),
        ("written as GeoTIFF", "extractbuildings", {"MASK": labels}),
        ("one of the endings", "extractbuildings", {"OUTPUT": tmp_path / "a.docx"}),
        ("cannot be written", "extractbuildings", {"OUTPUT": f"{dsm}/a.gpkg"}),
        ("would be lost", "sampletown", {"OUTPUT": tmp_path}),
    ):
        with refused(message, tmp_path):
            run(algorithm, DSM=dsm, **parameters)


def test_cancelling_leaves_what_was_there(village, earlier, tmp_path):
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda progress: progress > 50 and feedback.cancel())
    with refused("Cancelled", tmp_path):
        run("extractbuildings", feedback, DSM=village.dsm, TILE_SIZE=64, **earlier)


def test_a_full_destination_leaves_what_was_there(
    village, earlier, tmp_path, tmp_path_factory, monkeypatch
):
    def full(source, destination):
        raise OSError(errno.ENOSPC, "No space left on device")

    elsewhere = tmp_path_factory.mktemp("elsewhere")
    monkeypatch.setattr(tempfile, "tempdir", str(elsewhere))
    monkeypatch.setattr(staging, "bring_beside", full)
    with refused("Check the free space.*No space left", tmp_path):
        run("extractbuildings", DSM=village.dsm, **earlier)
    assert len(read_layer(next(elsewhere.glob("*/town.gpkg")))) == len(village.houses)
    assert read_raster(next(elsewhere.glob("*/mask.tif"))).max() == 1


def test_a_full_scratch_folder_leaves_what_was_there(village, earlier, tmp_path):
    with refused("failed", tmp_path), files_limited_to(20_000):
        run("extractbuildings", DSM=village.dsm, **earlier)


@pytest.mark.parametrize("sent", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_process_leaves_what_was_there(village, earlier, tmp_path, tmp_path_factory, sent):
    before = contents(tmp_path)
    large = write_raster(
        tmp_path_factory.mktemp("large") / "a.tif", np.tile(village.heights, (6, 6))
    )
    arguments = command("extractbuildings", DSM=large, TILE_SIZE=32, THREADS=1, **earlier)
    arguments.remove("--json")
    environment = os.environ | {"TMPDIR": str(tmp_path_factory.mktemp("scratch"))}
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, env=environment) as process:
        printed = b""
        while b"...20" not in printed and (character := process.stdout.read(1)):
            printed += character
        process.send_signal(sent)
        process.communicate()
    assert b"...20" in printed
    assert contents(tmp_path) == before


def test_a_selection_still_protects_its_layer_but_not_the_rest_of_its_file(village, tmp_path):
    path = shutil.copy(village.footprints, tmp_path)
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(path))
    layer.selectAll()
    inputs = {
        "MAP": village.truth,
        "REFERENCE": QgsProcessingFeatureSourceDefinition(layer.id(), True),
    }
    with refused("also an input"):
        run("accuracy", TABLE=f"{path}|layername=layer", **inputs)
    assert (
        len(read_layer(run("accuracy", TABLE=f"{path}|layername=scores", **inputs)["TABLE"])) == 2
    )
    QgsProject.instance().clear()


def test_geojson_from_an_unnamed_crs_lands_in_the_right_place(village, tmp_path):
    unnamed = "+proj=tmerc +lon_0=7.3 +x_0=500000 +ellps=GRS80"
    dsm = write_raster(tmp_path / "a.tif", village.heights, crs=unnamed)
    results = run("extractbuildings", DSM=dsm, OUTPUT=tmp_path / "a.geojson")
    assert read_layer(results["OUTPUT"])[0]["shape"].centroid.x == pytest.approx(7.3, abs=0.01)
