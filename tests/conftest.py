"""What all tests share. Only those in `algorithms` have QGIS."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from urbanfabric.core.engine import start_job
from urbanfabric.core.errors import gdal_exceptions

import geodata

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also train the large backbone")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(
            items=[item for item in items if item.get_closest_marker("full")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(scope="session")
def data():
    if "URBANFABRIC_DATA" not in os.environ:
        pytest.skip("URBANFABRIC_DATA does not name the folder of real data")
    return Path(os.environ["URBANFABRIC_DATA"])


@pytest.fixture
def job():
    with start_job(threads=2) as job:
        yield job


@pytest.fixture
def strict_gdal():
    with gdal_exceptions():
        yield


@pytest.fixture(scope="session")
def village(tmp_path_factory):
    return geodata.Village(tmp_path_factory.mktemp("village"))
