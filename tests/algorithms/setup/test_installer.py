"""The installer with the real pip, on a folder of empty wheels and without a network."""

import importlib.util
import sys
import zipfile

import numpy as np
import pytest

from urbanfabric.algorithms import installer, packages

from toolbox import logged, refused, run


@pytest.fixture
def offer(qgis, tmp_path, monkeypatch):
    """A function that offers a wheel. We need `uf_base`, and `uf_torch` to train."""
    wheels = tmp_path / "wheels"
    wheels.mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheels))
    monkeypatch.setattr(sys, "path", list(sys.path))
    for module in (installer, packages):
        monkeypatch.setattr(module, "home", lambda: tmp_path / "profile")
    monkeypatch.setattr(installer, "NEEDED", ("uf_base>=1",))
    monkeypatch.setitem(packages.EXTRAS, "training", ("uf_torch>=2.5",))

    def write(name, version, *requirements):
        about = [f"Name: {name}", f"Version: {version}"]
        about += [f"Requires-Dist: {each}" for each in requirements]
        info, path = f"{name}-{version}.dist-info", wheels / f"{name}-{version}-py3-none-any.whl"
        with zipfile.ZipFile(path, "w") as wheel:
            wheel.writestr(f"{name}.py", "")
            wheel.writestr(f"{info}/METADATA", "\n".join(["Metadata-Version: 2.1", *about]))
            wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
            wheel.writestr(f"{info}/RECORD", "")
        return path

    return write


@pytest.mark.parametrize(
    ("wheel", "message"),
    [
        (("1", "numpy>=99"), f"conflict.*has numpy=={np.__version__}.*depends on numpy>=99"),
        (("0.9",), "no build of uf_base>=1 for QGIS's Python 3"),
        (None, "Check the connection"),
    ],
)
def test_each_failure_is_given_its_own_cause(offer, tmp_path, wheel, message):
    if wheel:
        offer("uf_base", *wheel)
    with refused(message, tmp_path):
        run("installdependencies")


def test_without_a_build_of_pytorch_the_rest_is_installed(offer):
    offer("uf_base", "1")
    offer("uf_torch", "2.2")  # as on an Intel Mac
    results, log = logged("installdependencies", TRAINING=True)
    assert results["COUNT"] == 1
    assert "PyTorch was not installed, but everything else is" in log
    assert "no build of uf_torch>=2.5" in log
    assert importlib.util.find_spec("uf_base")
    assert packages.in_use()[1] == []


def test_a_pytorch_that_is_installed_is_not_given_up(offer, tmp_path):
    offer("uf_base", "1")
    (tmp_path / "profile").mkdir()
    (tmp_path / "profile" / packages.POINTER).write_text('["earlier", ["training"]]')
    with refused("nothing was changed.*uf_torch", tmp_path):
        run("installdependencies", TRAINING=True)
