"""Opening and saving model files, and what they declare."""

import json
from dataclasses import replace

import numpy as np
import onnx
import pytest

from urbanfabric.core.errors import OutputError
from urbanfabric.core.features import HeightAboveGround
from urbanfabric.core.legend import BUILDING_MASK
from urbanfabric.core.recipe import Recipe
from urbanfabric.core.recipe.stored import to_json
from urbanfabric.models.classifiers import classifier_named
from urbanfabric.models.modelfile import Model
from urbanfabric.models.modelfile import format as modelfile
from urbanfabric.models.modelfile.capabilities import Capabilities
from urbanfabric.models.modelfile.format import BUNDLED
from urbanfabric.models.modelfile.session import open_session
from urbanfabric.models.training.learning import Learner, Table

from modelfiles import FORMAT_1, WEIGHTS, deepness


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"batch": 0}, "the batch is 0"),
        ({"scores": {"kappa": float("nan")}}, "Out of range"),
        ({"recipe": Model.open().recipe}, "does not fit the recipe"),
    ],
)
def test_what_would_not_open_is_not_saved(tmp_path, change, cause):
    with pytest.raises(OutputError, match=cause):
        replace(Model.open(FORMAT_1), **change).save(tmp_path / "m.onnx")
    assert not list(tmp_path.iterdir())


def test_a_model_beyond_the_size_of_a_file_is_not_saved(tmp_path, monkeypatch):
    model = Model.open(FORMAT_1)
    monkeypatch.setattr(modelfile, "MAX_BYTES", 1000)
    with pytest.raises(OutputError, match="the size in bytes"):
        model.save(tmp_path / "m.onnx")


@pytest.mark.parametrize("key", ["class_names", "names"])
@pytest.mark.parametrize(
    "text",
    [
        "{0: 'lawn', 2: 'tree', 1: 'toit é'}",
        "[{0: 'lawn', 1: 'toit é', 2: 'tree'}]",
        '{"0": "lawn", "1": "toit \\u00e9", "2": "tree"}',
    ],
)
def test_metadata_is_read_in_every_spelling_that_deepness_takes(tmp_path, key, text):
    path = deepness(tmp_path / "m.onnx", WEIGHTS, verbatim={key: text}, model_type="segmentor")
    assert [each.name for each in Model.open(path).recipe.classes] == ["lawn", "toit é", "tree"]


def test_the_bundled_network_is_small_and_gives_probabilities_in_a_plain_session():
    assert BUNDLED.stat().st_size <= 5_000_000
    features = np.random.default_rng(0).normal(size=(2, 8, 64, 96)).astype(np.float32)
    probabilities, walls = open_session(Model.open().graph, 1).run(None, {"features": features})
    assert (probabilities.shape, walls.shape) == ((2, 2, 64, 96), (2, 1, 64, 96))
    np.testing.assert_allclose(probabilities.sum(axis=1), 1, atol=1e-5)


@pytest.mark.parametrize("name", ["format_1", "format_2", "format_3", "format_4"])
def test_a_recipe_is_stored_as_it_was_read(name):
    path = FORMAT_1.with_stem(name)
    stored, model = json.loads(onnx.load(path).metadata_props[0].value), Model.open(path)
    again = json.loads(json.dumps(to_json(model.recipe, model.postprocessing)))
    for key in ("unit", "context", "stride", "cell_size", "classes", "inputs"):
        assert again[key] == stored["recipe"][key]


def test_capabilities_follow_the_graph_and_not_the_text_of_the_method():
    rows = np.random.default_rng(0).random((40, 1))
    table = Table(rows, (rows[:, 0] > 0.5).astype(int), np.ones(40), np.arange(40) % 2, 2)
    recipe = Recipe(1.0, (HeightAboveGround(),), BUILDING_MASK)
    for name, method, gpu in (("random forest", "svm", False), ("svm", "random forest", True)):
        graph = Learner(classifier_named(name), tuned=False).learn(table).graph(1)
        assert Model(graph, recipe, method).capabilities == Capabilities(True, gpu, False, False)
    bundled = replace(Model.open(), method="forest")
    assert bundled.capabilities == Capabilities(True, True, True, True)


def test_outputs_are_found_by_name_wherever_they_stand(tmp_path, job):
    proto = onnx.load(FORMAT_1)
    proto.graph.node.append(onnx.helper.make_node("Neg", ["probabilities"], ["negated"]))
    negated = onnx.helper.make_tensor_value_info("negated", onnx.TensorProto.FLOAT, ["cells", 2])
    proto.graph.output.insert(0, negated)
    onnx.save(proto, tmp_path / "m.onnx")
    model = Model.open(tmp_path / "m.onnx")
    rows = np.random.default_rng(0).random((5, *model.recipe.graph_shape), np.float32)
    expected = Model.open(FORMAT_1).runner(job).rows(rows)
    np.testing.assert_array_equal(model.runner(job).rows(rows), expected)
