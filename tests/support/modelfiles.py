"""Model files for tests: old ones of ours, and those of the Deepness plugin."""

import json
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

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


FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format_1.onnx"
