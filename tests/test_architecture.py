"""The rules that are dear to add later."""

import ast
import doctest
import importlib
import string
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = ("core", "models", "algorithms")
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


def test_network_training_stands_alone_and_alone_imports_pytorch():
    for source in SOURCES:
        absolute, relative = imports(source)
        if source.is_relative_to("models/networks"):
            assert not absolute & {"osgeo", "qgis"}, source
            assert all(path.is_relative_to("models/networks") for path in relative), source
        else:
            assert not absolute & {"torch", "timm", "onnxruntime", "pickle"}, source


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
sys.path.append({str(ROOT / "tests")!r})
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
    files = {
        source.stem
        for source in SOURCES
        if source.parts[0] == "algorithms" and len(source.parts) == 3
    }
    assert set(listed.split()) == files - {
        "__init__",
        "hog",
        "cover",
        "fusing",
        "subjects",
        "zones",
    }
    assert "needs the Python package 'laspy'" in error


@pytest.mark.parametrize(
    "source", [s for s in SOURCES if ">>>" in (ROOT / s).read_text("utf-8")], ids=str
)
def test_docstring_examples(source):
    module = importlib.import_module(".".join(["urbanfabric", *source.with_suffix("").parts]))
    failed, attempted = doctest.testmod(module)
    assert attempted > failed == 0
