"""A real Dask scheduler and two workers, on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessingFeedback

import urbanfabric

from geodata import read_layer, read_raster
from toolbox import refused, run

LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def dask(*arguments, packages=Path(urbanfabric.__file__).parents[1]):
    """Without QGIS on its path."""
    variables = os.environ | {"PYTHONPATH": str(packages)}
    command = [sys.executable, "-m", "dask", *map(str, arguments), *LOCAL]
    with subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


class Dask:
    def __init__(self, folder, stack):
        self.file = folder / "scheduler.json"
        stack.enter_context(dask("scheduler", "--port", 0, "--scheduler-file", self.file))
        while not (self.file.exists() and self.file.stat().st_size):
            time.sleep(0.1)
        self.given = {"SCHEDULER": json.loads(self.file.read_text())["address"]}

    @contextmanager
    def workers(self, count, **where):
        from distributed import Client

        arguments = ("worker", self.given["SCHEDULER"], "--no-nanny", "--nthreads", 1)
        with Client(self.given["SCHEDULER"], set_as_default=False) as client:
            with ExitStack() as stack:
                processes = [stack.enter_context(dask(*arguments, **where)) for _ in range(count)]
                client.wait_for_workers(count, 60)
                yield processes
            while client.nthreads():
                time.sleep(0.1)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        yield Dask(tmp_path_factory.mktemp("dask"), stack)


def test_results_equal_the_local_ones_also_when_a_worker_is_killed(cluster, village, town):
    labels = {"IMAGE": village.image, "LABELS": village.labels, "FIELD": "class"}
    model = run("pixelclassifier", **labels, TUNE=False, SAMPLES=900)["MODEL"]
    jobs = [
        ("applymodel", "OUTPUT", {"MODEL": model, "IMAGE": village.image}),
        ("textures", "OUTPUT", {"IMAGE": village.image}),
        ("ndvi", "OUTPUT", {"IMAGE": village.image}),
        ("surfaces", "DTM", {"POINTS": [town / "points.laz"], "DTM": "TEMPORARY_OUTPUT"}),
    ]
    with cluster.workers(2) as workers:
        for name, output, given in jobs:
            here, there = (
                run(name, **given, **more, TILE_SIZE=128) for more in ({}, cluster.given)
            )
            np.testing.assert_array_equal(read_raster(there[output]), read_raster(here[output]))

        feedback = QgsProcessingFeedback()
        feedback.progressChanged.connect(lambda percent: 40 < percent < 80 and workers[0].kill())
        given = {"DSM": village.dsm, "TILE_SIZE": 64}
        here, there = (
            read_layer(
                run("extractbuildings", each, **given, **more, OUTPUT=town / "b.gpkg")["OUTPUT"]
            )
            for each, more in ((None, {}), (feedback, cluster.given))
        )
        assert workers[0].poll() is not None
        assert there == here
        assert len(here) == len(village.houses)


@pytest.mark.usefixtures("strict_gdal")
def test_an_input_that_workers_cannot_see_is_refused(cluster, village):
    from osgeo import gdal

    gdal.FileFromMemBuffer("/vsimem/ours.tif", village.image.read_bytes())
    with cluster.workers(1), refused("does not see '/vsimem/ours.tif'"):
        run("ndvi", IMAGE="/vsimem/ours.tif", **cluster.given)


def test_another_version_is_refused(cluster, village, tmp_path):
    other, ours = tmp_path / "urbanfabric", Path(urbanfabric.__file__).parent
    for layer in ("core", "models"):
        shutil.copytree(ours / layer, other / layer)
    (other / "core/newer.py").write_text("LATER = True")
    with cluster.workers(1, packages=tmp_path), refused("another version"):
        run("ndvi", IMAGE=village.image, **cluster.given)


def test_a_scheduler_that_does_not_answer_is_refused(village, monkeypatch):
    monkeypatch.setattr("urbanfabric.core.engine.cluster.PATIENCE", 1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with refused("No Dask scheduler answers"):
            run("ndvi", IMAGE=village.image, SCHEDULER=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
