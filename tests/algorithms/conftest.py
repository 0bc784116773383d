"""Every test in this folder runs in a real QGIS."""

from pathlib import Path

import pytest

from urbanfabric.tools.headless import start_qgis

import toolbox


@pytest.fixture(scope="session", autouse=True)
def qgis():
    application = start_qgis()
    yield application
    application.exitQgis()


@pytest.fixture(scope="session")
def elm_model(qgis, village):
    return toolbox.run("hogelm", DSM=village.dsm, LABEL_RASTER=village.truth, NEURONS=100)["MODEL"]


@pytest.fixture(scope="session")
def town(qgis, tmp_path_factory):
    return Path(toolbox.run("sampletown", OUTPUT=tmp_path_factory.mktemp("town"))["OUTPUT"])
