"""The rules that are dear to add later."""

import ast
import doctest
import importlib
import string
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import urbanfabric

ROOT = Path(__file__).parents[1]
LAYERS = ("core", "models", "api", "algorithms")
# A folder imports only from the lines above its own, and from the loose modules of its layer.
FOLDERS = {
    "core": """
        engine geometry
        ops
        raster
        vectors
        publish
        heights
        scene
        segments
        features
        recipe
        assessment
        points fusion
        buildings landcover imagery climate
        synthetic""",
    "models": """
        modelfile networks
        classifiers
        inference
        training
        buildings landcover use climate""",
    "api": """
        parameters
        groups
        accuracy buildings climate fusion imagery landcover models points setup use""",
}
MOST_LOOSE = 6  # modules that lie in a layer itself
SOURCES = sorted(
    path.relative_to(ROOT) for layer in LAYERS for path in (ROOT / layer).rglob("*.py")
)
HEAVY = [
    "shapely",
    "sklearn",
    "skimage",
    "onnx",
    "onnxruntime",
    "torch",
    "timm",
    "jinja2",
    "matplotlib",
    "PIL",
    "laspy",
]


def tree(source):
    return ast.walk(ast.parse((ROOT / source).read_text("utf-8")))


def imports(source):
    """Absolute imports by their top name, and relative ones as paths from the root."""
    absolute, relative = set(), set()
    for node in tree(source):
        if isinstance(node, ast.Import):
            absolute |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.level:
            relative.add(source.parents[node.level - 1].joinpath(*(node.module or "").split(".")))
        elif isinstance(node, ast.ImportFrom):
            absolute.add(node.module.split(".")[0])
    return absolute, relative


def python(code, **options):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_imports_are_relative_and_run_one_way():
    for source in SOURCES:
        absolute, relative = imports(source)
        layer = source.parts[0]
        assert not absolute & {"urbanfabric", *LAYERS}, source
        assert {path.parts[0] for path in relative} <= set(LAYERS[: LAYERS.index(layer) + 1]), (
            source
        )
        assert layer == "algorithms" or not absolute & {"qgis", "processing", "PyQt5", "PyQt6"}, (
            source
        )


@pytest.mark.parametrize("layer", FOLDERS)
def test_folders_import_only_from_earlier_ones(layer):
    lines = FOLDERS[layer].splitlines()
    level = {folder: number for number, line in enumerate(lines) for folder in line.split()}
    sources = [source for source in SOURCES if source.parts[0] == layer]
    assert level.keys() == {source.parts[1] for source in sources if len(source.parts) > 2}
    assert sum(len(source.parts) == 2 for source in sources) <= MOST_LOOSE
    for source in sources:
        own = source.parts[1]
        used = {path.parts[1] for path in imports(source)[1] if path.parent.is_relative_to(layer)}
        if source != Path("api/operation.py"):  # it runs what `parameters` declares
            assert all(level[each] < level.get(own, 0) for each in used & level.keys() - {own}), (
                source
            )


def test_every_folder_says_what_lives_in_it_and_is_installed():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    folders = {source.parent for source in SOURCES}
    packages = {".".join(["urbanfabric", *folder.parts]) for folder in folders}
    assert set(settings["tool"]["setuptools"]["packages"]) == packages | {"urbanfabric"}
    for folder in folders:
        assert ast.get_docstring(ast.parse((ROOT / folder / "__init__.py").read_text("utf-8")))


def test_the_tests_of_the_lower_layers_need_no_qgis():
    folders = [str(ROOT / "tests" / layer) for layer in LAYERS[:-1]]
    python(
        "import sys, pytest; sys.modules['qgis'] = None\n"
        f"sys.exit(pytest.main(['-q', '--setup-plan', '-p', 'no:cacheprovider', *{folders}]))"
    )


def test_network_training_stands_alone_and_alone_imports_pytorch():
    for source in SOURCES:
        absolute, relative = imports(source)
        if source.is_relative_to("models/networks"):
            assert not absolute & {"osgeo", "qgis"}, source
            assert all(path.is_relative_to("models/networks") for path in relative), source
        else:
            assert not absolute & {"torch", "timm", "pickle"}, source
            assert "onnxruntime" not in absolute or source.match("modelfile/session.py"), source


def test_messages_are_constant_templates_whose_arguments_are_given():
    calls = [
        (source, node)
        for source in SOURCES
        for node in tree(source)
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).endswith(
            (
                "InputError",
                "OutputError",
                "TrainingError",
                "ClusterError",
                "InstallError",
                ".info",
                ".warn",
            )
        )
    ]
    assert len(calls) > 40
    for source, call in calls:
        assert isinstance(call.args[0], ast.Constant), (source, call.lineno)
        wanted = {name for _, name, _, _ in string.Formatter().parse(call.args[0].value) if name}
        given = {keyword.arg for keyword in call.keywords}
        assert given in (wanted, {None}), (source, call.lineno)


def test_provider_lists_everything_without_the_heavy_libraries(tmp_path):
    code = f"""
import sys
sys.path.append({str(ROOT / "tests/support")!r})
import toolbox
from urbanfabric.tools.headless import start_qgis
from qgis.core import QgsApplication
for name in {HEAVY}:
    sys.modules[name] = None
application = start_qgis()
provider = application.processingRegistry().providerById("urbanfabric")
print(*sorted(each.name() for each in provider.algorithms() if each.groupId() != "workflows"))
try:
    toolbox.run("sampletown", OUTPUT={str(tmp_path)!r})
except Exception as error:
    print(error)
application.exitQgis()
"""
    listed, error = python(code).splitlines()
    functions = [*urbanfabric.__all__, "install_dependencies"]
    assert listed.split() == sorted(name.replace("_", "") for name in functions)
    assert "needs the Python package 'laspy'" in error


@pytest.mark.parametrize(
    "source", [s for s in SOURCES if ">>>" in (ROOT / s).read_text("utf-8")], ids=str
)
def test_docstring_examples(source):
    module = importlib.import_module(".".join(["urbanfabric", *source.with_suffix("").parts]))
    failed, attempted = doctest.testmod(module)
    assert attempted > failed == 0
