"""The ways to install, each outside the checkout."""

import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from urbanfabric.tools.package import ROOT, write_zip
from urbanfabric.tools.toolbox import command

from geodata import read_layer

PLUGINS = "profiles/default/python/plugins"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return zipfile.ZipFile(write_zip(tmp_path_factory.mktemp("dist")))


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files as they are now, committed."""
    folder = tmp_path_factory.mktemp("git") / "urbanfabric"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".*_cache"))
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "All"]):
        subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)
    return folder


class Profile:
    def __init__(self, folder, prefix=sys.prefix):
        self.folder, path = folder, f"{prefix}/bin{os.pathsep}{os.environ['PATH']}"
        self.variables = {k: v.replace(sys.prefix, prefix) for k, v in os.environ.items()} | {
            "PATH": path,
            "PYTHONPATH": f"{prefix}/share/qgis/python",
            "QGIS_PLUGINPATH": "",
            "QGIS_CUSTOM_CONFIG_PATH": str(folder),
        }
        assert not self.call(["qgis_process", "plugins", "enable", "urbanfabric"]).returncode

    def call(self, arguments, **variables):
        given = {"env": self.variables | variables, "cwd": self.folder}
        return subprocess.run(arguments, capture_output=True, text=True, **given)

    def run(self, algorithm, **parameters):
        finished = self.call(command(algorithm, **parameters))
        assert not finished.returncode, finished.stderr
        return json.loads(finished.stdout)["results"]


def test_the_zip_meets_the_repositorys_rules(archive, tmp_path):
    names = archive.namelist()
    assert Path(archive.filename).stat().st_size < 20e6
    assert {name.split("/")[0] for name in names} == {"urbanfabric"}
    assert {"urbanfabric/LICENSE", "urbanfabric/i18n/urbanfabric_de.qm"} <= set(names)
    assert not [name for name in names if re.search(r"/\.|__pycache__|\.(so|dll|exe|pyd)$", name)]
    metadata = configparser.ConfigParser()
    metadata.read_string(archive.read("urbanfabric/metadata.txt").decode())
    general = metadata["general"]
    needed = "name qgisMinimumVersion description about version author email repository tracker"
    assert all(general[key] for key in needed.split())
    assert f"urbanfabric/{general['icon']}" in names
    assert f'version = "{general["version"]}"' in (ROOT / "pyproject.toml").read_text("utf-8")

    archive.extractall(tmp_path)
    scan = {"cwd": tmp_path, "capture_output": True, "text": True}
    bandit = subprocess.run(["bandit", "-q", "-r", "urbanfabric"], **scan)
    assert not bandit.returncode, bandit.stdout
    secrets = subprocess.run(["detect-secrets", "scan", "--all-files", "--no-verify"], **scan)
    assert json.loads(secrets.stdout)["results"] == {}


@pytest.mark.parametrize("way", ["zip", "git"])
def test_it_runs_in_a_new_profile(archive, repository, village, tmp_path, way):
    if way == "zip":
        archive.extractall(tmp_path / PLUGINS)
    else:
        subprocess.run(
            ["git", "clone", "-q", repository, tmp_path / PLUGINS / "urbanfabric"], check=True
        )
    made = Profile(tmp_path).run("extractbuildings", DSM=village.dsm, OUTPUT=tmp_path / "b.gpkg")
    assert len(read_layer(made["OUTPUT"])) == len(village.houses)


def test_the_documented_python_runs_after_pip_install_without_qgis(repository, village, tmp_path):
    options = ["--no-deps", "--no-build-isolation", "--no-index", "--target", tmp_path / "site"]
    pip = [sys.executable, "-m", "pip", "install", "-q", *options, f"git+{repository.as_uri()}"]
    subprocess.run(pip, check=True)
    for layer in ("core", "models", "api", "algorithms"):
        sources = (path.relative_to(ROOT) for path in (ROOT / layer).rglob("*.py"))
        assert all((tmp_path / "site/urbanfabric" / each).exists() for each in sources)
    scripts = re.findall("```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S)
    shutil.copy(village.dsm, tmp_path / "dsm.tif")
    variables = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    absent = ["qgis", "torch", "onnx", "sklearn"]
    for script in scripts:
        guarded = f"import sys; sys.modules.update(dict.fromkeys({absent}))\n{script}"
        subprocess.run([sys.executable, "-c", guarded], cwd=tmp_path, env=variables, check=True)
        assert len(read_layer(tmp_path / "buildings.gpkg")) == len(village.houses)
        (tmp_path / "buildings.gpkg").unlink()
    assert len(scripts) == 2


@pytest.mark.full
def test_a_qgis_without_our_dependencies(archive, village, tmp_path):
    archive.extractall(tmp_path / PLUGINS)
    profile = Profile(tmp_path, os.environ["URBANFABRIC_BARE_QGIS"])
    listed = profile.call(["qgis_process", "list"]).stdout
    assert listed.count("urbanfabric:") == (ROOT / "docs/reference.md").read_text().count("\n### ")
    profile.run("ndvi", IMAGE=village.image, OUTPUT=tmp_path / "ndvi.tif")
    buildings = {"DSM": village.dsm, "OUTPUT": tmp_path / "b.gpkg"}
    assert "Install dependencies" in profile.call(command("extractbuildings", **buildings)).stderr

    offline = profile.call(command("installdependencies"), PIP_NO_INDEX="1", PIP_FIND_LINKS="")
    assert "nothing was changed" in offline.stderr
    assert not list(tmp_path.rglob("*.dist-info"))
    assert profile.run("installdependencies")["COUNT"] > 3
    installed = {each.name.partition("-")[0].lower() for each in tmp_path.rglob("*.dist-info")}
    assert "onnxruntime" in installed
    assert not installed & {"numpy", "scipy", "gdal", "torch"}
    assert profile.run("installdependencies")["COUNT"] == 0
    assert len(read_layer(profile.run("extractbuildings", **buildings)["OUTPUT"])) == 20
    labels = {"IMAGE": village.image, "LABELS": village.labels, "FIELD": "class"}
    assert profile.run("pixelclassifier", **labels, MODEL=tmp_path / "m.onnx")["KAPPA"] > 0.9
