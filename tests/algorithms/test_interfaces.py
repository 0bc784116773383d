"""Every way in: a background task, a model, qgis_process, and the demo."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProject,
)
from qgis.PyQt.QtCore import QEventLoop

from urbanfabric.tools.toolbox import command

from geodata import f1, read_layer, read_raster
from toolbox import refused, run


def test_a_background_task(village, tmp_path):
    algorithm = QgsApplication.processingRegistry().algorithmById("urbanfabric:extractbuildings")
    parameters = {
        "DSM": str(village.dsm),
        "OUTPUT": "TEMPORARY_OUTPUT",
        "MASK": str(tmp_path / "m.tif"),
    }
    context, feedback, waiting, ended = (
        QgsProcessingContext(),
        QgsProcessingFeedback(),
        QEventLoop(),
        [],
    )
    task = QgsProcessingAlgRunnerTask(algorithm, parameters, context, feedback)
    task.executed.connect(lambda *outcome: ended.extend(outcome) or waiting.quit())
    QgsApplication.taskManager().addTask(task)
    waiting.exec()
    succeeded, results = ended
    assert succeeded, feedback.textLog()
    assert context.getMapLayer(results["OUTPUT"]).featureCount() == len(village.houses)
    assert f1(read_raster(results["MASK"]), village.mask) > 0.97


@pytest.mark.parametrize("name", ["TEMPORARY_OUTPUT", "houses.gpkg"])
def test_outputs_load_styled(village, tmp_path, name):
    import processing

    output = name if name.isupper() else str(tmp_path / name)
    parameters = {"DSM": str(village.dsm), "OUTPUT": output, "MASK": "TEMPORARY_OUTPUT"}
    processing.runAndLoadResults("urbanfabric:extractbuildings", parameters)
    layers = {type(each).__name__: each for each in QgsProject.instance().mapLayers().values()}
    assert layers["QgsVectorLayer"].renderer().symbol().color().name() == "#c8452d"
    classes = layers["QgsRasterLayer"].renderer().classes()
    assert [(each.label, each.color.name()) for each in classes] == [
        ("other", "#e8e6df"),
        ("building", "#c8452d"),
    ]
    QgsProject.instance().clear()


def test_a_satellite_stack_loads_in_true_colour(town):
    import processing

    given = {"PRODUCT": str(next(town.glob("landsat/*MTL*"))), "OUTPUT": "TEMPORARY_OUTPUT"}
    processing.runAndLoadResults("urbanfabric:satellitestack", given)
    (layer,) = QgsProject.instance().mapLayers().values()
    assert layer.renderer().usesBands() == [4, 3, 2]
    QgsProject.instance().clear()


def saved_model(path, village, features):
    """Train, extract with the trained model, and buffer the result."""
    source, model = QgsProcessingModelChildParameterSource, QgsProcessingModelAlgorithm("chain")
    dsm = str(village.dsm)
    steps = {
        "urbanfabric:hogelm": {
            "DSM": dsm,
            "LABELS": str(village.footprints),
            "NEURONS": 50,
            "FEATURES": features,
        },
        "urbanfabric:extractbuildings": {"DSM": dsm, "MODEL": ("0", "MODEL")},
        "native:buffer": {"INPUT": ("1", "OUTPUT"), "DISTANCE": 1},
    }
    for place, (algorithm, parameters) in enumerate(steps.items()):
        child = QgsProcessingModelChildAlgorithm(algorithm)
        child.setChildId(str(place))
        for name, value in parameters.items():
            given = (
                source.fromChildOutput(*value)
                if isinstance(value, tuple)
                else source.fromStaticValue(value)
            )
            child.addParameterSources(name, [given])
        if place == 2:
            output = QgsProcessingModelOutput("buffered")
            output.setChildOutputName("OUTPUT")
            child.setModelOutputs({"buffered": output})
        model.addChildAlgorithm(child)
    model.updateDestinationParameters()
    assert model.toFile(str(path))
    return str(path)


def test_a_saved_model_in_the_modeler(village, tmp_path):
    import processing

    def run_model(features):
        model = QgsProcessingModelAlgorithm()
        assert model.fromFile(saved_model(tmp_path / "chain.model3", village, features))
        (output,) = model.destinationParameterDefinitions()
        return processing.run(model, {output.name(): str(tmp_path / "a.gpkg")})[output.name()]

    assert len(read_layer(run_model("HOG and Heights"))) == len(village.houses)
    with refused("FEATURES cannot be 'sift'"):
        run_model("sift")


def test_the_sample_town_from_points_to_changes(tmp_path):
    run("sampletown", OUTPUT=tmp_path)
    run("groundfilter", POINTS=[tmp_path / "points.laz"], OUTPUT=tmp_path / "ground")
    found = run("extractbuildings", POINTS_FOLDER=tmp_path / "ground")["OUTPUT"]
    inputs = {
        "DETECTED": found,
        "REGISTER": tmp_path / "register.gpkg",
        "DSM": tmp_path / "dsm.tif",
        "AREA": tmp_path / "area.gpkg",
    }
    rows = read_layer(run("buildingchanges", OUTPUT=tmp_path / "changes.gpkg", **inputs)["OUTPUT"])
    registered = [row["status"] for row in rows if row["number"]]
    assert registered[-3:] == ["demolished"] * 3
    assert sum(row["status"] == "new" and row["change_m2"] > 30 for row in rows) >= 4


def test_qgis_process_answers_in_clean_json_and_refuses_without_a_traceback(village, tmp_path):
    def call(algorithm, **parameters):
        return subprocess.run(command(algorithm, **parameters), capture_output=True, text=True)

    labels = {"DSM": village.dsm, "LABELS": village.footprints}
    trained = json.loads(
        call("fcn", STEPS=2, MODEL=tmp_path / "m.onnx", ARCHITECTURE="Compact", **labels).stdout
    )
    assert trained["results"]["F1"] > 0.9
    found = call(
        "extractbuildings", DSM=village.dsm, MODEL=tmp_path / "m.onnx", OUTPUT=tmp_path / "a.shp"
    )
    assert len(read_layer(json.loads(found.stdout)["results"]["OUTPUT"])) == len(village.houses)
    failed = call("hogsvm", FIELD="kind", MODEL=tmp_path / "n.onnx", **labels)
    assert failed.returncode
    assert "no field 'kind'" in failed.stderr
    assert "Traceback" not in failed.stdout + failed.stderr


def test_the_sample_town_is_seeded_and_its_files_agree(tmp_path):
    towns = [
        read_raster(f"{run('sampletown', OUTPUT=tmp_path, SEED=seed)['OUTPUT']}/dsm.tif")
        for seed in (1, 0, 0)
    ]
    np.testing.assert_array_equal(towns[1], towns[2])
    assert np.nanmean(np.abs(towns[0] - towns[1])) > 1
    mask = read_raster(tmp_path / "buildings.tif")
    assert (
        sum(row["shape"].area for row in read_layer(tmp_path / "buildings.gpkg")) == mask.sum() / 4
    )
    assert np.nanmedian((towns[2] - read_raster(tmp_path / "dtm.tif"))[mask == 1]) > 3
    assert f1(read_raster(tmp_path / "landcover.tif") == 2, mask) > 0.9


@pytest.mark.parametrize("own_file", [False, True])
def test_the_demo_leaves_footprints_a_report_and_a_picture(village, tmp_path, own_file):
    files = [village.dsm] if own_file else []
    subprocess.run(
        [sys.executable, "-m", "urbanfabric.tools.demo", *files], cwd=tmp_path, check=True
    )
    assert len(read_layer(tmp_path / "demo/buildings.gpkg")) >= 20
    assert (tmp_path / "demo/buildings.png").read_bytes().startswith(b"\x89PNG")
    assert "data:image/png" in (tmp_path / "demo/report.html").read_text("utf-8")


@pytest.mark.full
def test_the_tutorials_commands(tmp_path):
    page = (Path(__file__).parents[2] / "docs/tutorial.md").read_text("utf-8")
    script = "\n".join(re.findall("```sh\n(.*?)```", page, re.S))
    subprocess.run(["bash", "-ec", script], cwd=tmp_path, check=True)
    for output in re.findall(r"(?:OUTPUT|WRF|REPORT)=(\w+\.\w+)", script):
        assert (tmp_path / "town" / output).stat().st_size
