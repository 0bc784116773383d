"""Models that were made for the Deepness plugin."""

import json

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from urbanfabric.models.modelfile import Model

from geodata import read_raster
from toolbox import refused, run

STATED = {"model_type": "Segmentor", "resolution": 50, "tiles_overlap": 15}
WEIGHTS = np.array([[0, 9, 0], [9, 0, 0], [-20, 14, -20]], np.float32)


def deepness(path, weights, last="Identity", verbatim=None, **metadata):
    """A 1 x 1 convolution on tiles of 64 cells. `verbatim` is metadata that is not made JSON."""
    kernel = numpy_helper.from_array(weights[..., None, None], "w")
    nodes = [helper.make_node("Conv", ["x", "w"], ["c"]), helper.make_node(last, ["c"], ["y"])]
    given, made = (
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, channels, 64, 64])]
        for name, channels in (("x", 3), ("y", len(weights)))
    )
    graph = helper.make_graph(nodes, "model", given, made, [kernel])
    model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 12)])
    stated = {key: json.dumps(value) for key, value in (STATED | metadata).items()}
    helper.set_model_props(model, stated | (verbatim or {}))
    onnx.save(model, path)
    return path


@pytest.mark.parametrize("last", ["Identity", "Sigmoid"])
def test_each_cell_gets_the_class_that_the_graph_gives(village, tmp_path, last):
    standard = {"standardization_mean": [0.4, 0.5, 0.3], "standardization_std": [2.01, 1.003, 3]}
    names = {"class_names": {"0": "lawn", "1": "<b>roof", "2": "tree"}}
    model = deepness(tmp_path / "m.onnx", WEIGHTS, last, **standard, **names)
    mean, spread = (np.reshape(each, (3, 1, 1)) for each in standard.values())
    expected = np.tensordot(WEIGHTS, (village.bands[:3] / 255 - mean) / spread, 1).argmax(axis=0)
    made = read_raster(run("applymodel", MODEL=model, IMAGE=village.image)["OUTPUT"])
    assert (made == expected).mean() > 0.9999
    assert len(np.unique(made)) == 3


def test_one_channel_is_a_mask_above_the_models_threshold(village, tmp_path):
    model = deepness(tmp_path / "m.onnx", np.array([[1, 0, 0]], np.float32), seg_thresh=0.59)
    made = read_raster(run("applymodel", MODEL=model, IMAGE=village.image)["OUTPUT"])
    np.testing.assert_array_equal(made, village.mask)


@pytest.mark.parametrize(
    ("last", "threshold"), [("Identity", 1.5), ("Identity", 0), ("Sigmoid", 0.8)]
)
def test_cells_where_no_class_reaches_the_threshold_get_the_first(
    village, tmp_path, last, threshold
):
    weights = np.array([[-9, -9, -9], [8, -3, -3], [-9, 12, -3]], np.float32)
    if not threshold:
        weights -= 1
    scores = np.tensordot(weights, village.bands[:3] / 255, 1)
    if last == "Sigmoid":
        scores = 1 / (1 + np.exp(-scores))
    expected = np.where(scores < threshold, 0, scores).argmax(axis=0)
    assert 0.01 < (expected != scores.argmax(axis=0)).mean() < 0.99
    model = deepness(tmp_path / "m.onnx", weights, last, seg_thresh=threshold)
    made = read_raster(run("applymodel", MODEL=model, IMAGE=village.image)["OUTPUT"])
    assert (made == expected).mean() > 0.995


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


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        ({"model_type": "Detector"}, "only those for segmentation"),
        ({"resolution": -1}, "cannot be read"),
        ({"class_names": 7}, "cannot be read"),
        ({"verbatim": {"names": "{0: 'lawn'"}}, "cannot be read"),
        ({"verbatim": {"names": "dict(lawn=0)"}}, "cannot be read"),
        ({"seg_thresh": float("nan")}, "cannot be read"),
        ({"standardization_std": [0, 1, 1]}, "cannot be read"),
    ],
)
def test_other_and_malformed_models_are_refused(village, tmp_path, metadata, message):
    with refused(message):
        run(
            "applymodel",
            MODEL=deepness(tmp_path / "m.onnx", WEIGHTS, **metadata),
            IMAGE=village.image,
        )
