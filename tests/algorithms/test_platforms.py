"""Other systems and versions, as far as they can be imitated on Linux."""

import ast
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from unittest.mock import Mock

import onnxruntime
import pytest

import urbanfabric
from urbanfabric.algorithms import installer, requirements
from urbanfabric.core.engine import start_job
from urbanfabric.core.errors import TrainingError
from urbanfabric.models.networks.task import SegmenterTask
from urbanfabric.models.training.network_process import run_training
from urbanfabric.tools.package import ROOT
from urbanfabric.tools.toolbox import command

from toolbox import run

TASK = SegmenterTask("compact", 2, 1, [])
READ_FIRST = ("__init__.py", "plugin.py", "algorithms/__init__.py", "algorithms/requirements.py")


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


@pytest.mark.parametrize("executable", ["QGIS", "qgis_process", "python3.12"])
def test_pip_and_training_start_the_python_of_a_macos_bundle(
    job, tmp_path, monkeypatch, executable
):
    contents, calls = tmp_path / "QGIS 4.app" / "Contents", tmp_path / "calls.txt"
    (contents / "Frameworks").mkdir(parents=True)
    script(contents / "MacOS/python", 'PYTHONHOME=bundle exec python3.12 "$@"')
    script(contents / "MacOS/python3.12", f'echo "$PYTHONHOME $1 $2" >> "{calls}"')
    monkeypatch.setattr(sys, "exec_prefix", str(contents / "Frameworks"))
    monkeypatch.setattr(sys, "executable", str(contents / "MacOS" / executable))
    installer._pip(job, "anything")
    with pytest.raises(FileNotFoundError, match="network_0"):  # this Python trains nothing
        run_training(TASK, tmp_path, job)
    assert calls.read_text().splitlines() == ["bundle -m pip", "bundle -m networks"]


def test_a_chosen_interpreter_stays_in_its_venv(tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    (site,) = tmp_path.glob("venv/lib/python*/site-packages")
    (site / "numpy.py").write_text("raise SystemExit('the NumPy of the venv')")
    monkeypatch.setenv("PYTHONEXECUTABLE", sys.executable)  # as OSGeo4W does
    with (
        start_job(interpreter=str(tmp_path / "venv/bin/python")) as job,
        pytest.raises(TrainingError, match="the NumPy of the venv"),
    ):
        run_training(TASK, tmp_path, job)


@pytest.mark.parametrize(
    ("python", "gdal", "found"),
    [
        ((3, 9, 5), "3030200", "Python 3.9 and GDAL 3.3"),
        ((3, 11, 2), "3060200", "Python 3.11 and GDAL 3.6"),
        ((3, 9, 5), "3100000", "Python 3.9 and GDAL 3.10"),
    ],
)
def test_the_desktop_is_told_which_versions_are_needed(qgis, monkeypatch, python, gdal, found):
    monkeypatch.setattr(requirements, "sys", Mock(version_info=python))
    monkeypatch.setattr(requirements.gdal, "VersionInfo", lambda _: gdal)
    iface = Mock()
    plugin = urbanfabric.classFactory(iface)
    plugin.initGui()
    assert plugin.provider is None
    plugin.unload()
    _, message = iface.messageBar().pushCritical.call_args.args
    assert f"needs Python 3.10 and GDAL 3.8 or later, but this QGIS has {found}," in message


def test_the_oldest_versions_that_work_are_accepted(monkeypatch):
    monkeypatch.setattr(requirements, "sys", Mock(version_info=(3, 10, 0)))
    monkeypatch.setattr(requirements.gdal, "VersionInfo", lambda _: "3080000")
    assert requirements.unmet_requirements() == ""


def test_qgis_process_is_told_before_anything_that_needs_more_is_imported(tmp_path):
    for name in READ_FIRST:
        ast.parse((ROOT / name).read_text("utf-8"), feature_version=(3, 9))
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "from osgeo import gdal\n"
        "gdal.VersionInfo = lambda *_: '3030200'\n"
        "sys.modules['urbanfabric.core'] = sys.modules['urbanfabric.models'] = None\n"
    )
    variables = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{os.environ['PYTHONPATH']}"}
    finished = subprocess.run(command("ndvi"), env=variables, capture_output=True, text=True)
    assert finished.returncode
    assert "needs Python 3.10 and GDAL 3.8 or later" in finished.stderr
    assert "Traceback" not in finished.stderr


@pytest.mark.parametrize("ticked", [False, True])
def test_coreml_is_used_only_if_its_option_is_ticked(village, elm_model, monkeypatch, ticked):
    from processing.core.ProcessingConfig import ProcessingConfig

    on_a_mac, asked = ["CoreMLExecutionProvider", "CPUExecutionProvider"], set()
    open_session = onnxruntime.InferenceSession

    def on_the_cpu(model, options, providers):
        asked.update(providers)
        return open_session(model, options, providers=providers[-1:])

    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: on_a_mac)
    monkeypatch.setattr(onnxruntime, "InferenceSession", on_the_cpu)
    if ticked:
        monkeypatch.setattr(ProcessingConfig.settings["URBANFABRIC_COREML"], "value", True)
    run("applymodel", MODEL=elm_model, DSM=village.dsm)
    assert ("CoreMLExecutionProvider" in asked) == ticked


def test_qgis_3_and_4_are_offered_only_geotiff(qgis):
    provider = qgis.processingRegistry().providerById("urbanfabric")
    assert provider.supportedOutputRasterLayerExtensions() == ["tif", "tiff"]
    pairs = provider.supportedOutputRasterLayerFormatAndExtensions()
    assert pairs == [("GTiff", "tif"), ("GTiff", "tiff")]


def test_the_extra_for_networks_holds_all_that_classifiers_need():
    project = tomllib.loads(Path(ROOT, "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    assert set(extras["classifiers"]) <= set(extras["networks"])
