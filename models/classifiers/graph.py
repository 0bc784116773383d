"""Build the ONNX graph of a classifier, an operator at a time."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import (
    AttributeProto,
    NodeProto,
    TensorProto,
    ValueInfoProto,
    compose,
    helper,
    load_from_string,
    numpy_helper,
)

from ..modelfile.session import IR_VERSION
from ..networks.task import OPSET

ML_DOMAIN, ML_OPSET = "ai.onnx.ml", 3
LISTS = {
    "i": ("ints", AttributeProto.INTS),
    "f": ("floats", AttributeProto.FLOATS),
    "S": ("strings", AttributeProto.STRINGS),
}


class Graph:
    """From `features` with a row for each cell, to `probabilities` as (cells, classes)."""

    def __init__(self, *, may_cut_short: bool = True) -> None:
        """`may_cut_short`: only the classifier's own winner matters to the winner of the graph."""
        self.may_cut_short = may_cut_short
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self.options: dict[str, ValueInfoProto] = {}

    def add(self, operator: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        """Inputs are arrays, or the names that earlier calls returned."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{operator.lower()}_{len(self.nodes)}"
        domain = ML_DOMAIN if operator.startswith("Tree") else None
        node = helper.make_node(operator, names, [output], domain=domain)
        node.attribute.extend(_attribute(name, value) for name, value in attributes.items())
        self.nodes.append(node)
        return output

    def _constant(self, values: np.ndarray, name: str = "") -> str:
        stored = values.astype(np.float32) if values.dtype.kind == "f" else values
        name = name or f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(stored, name))
        return name

    def option(self, name: str) -> str:
        """An input that is 0 unless it is given."""
        if name not in self.options:
            self.options[name] = helper.make_tensor_value_info(name, TensorProto.FLOAT, [1])
            self._constant(np.zeros(1), name)
        return name

    def include(self, network: bytes, features: str) -> str:
        """Another model's graph, whose `probabilities` are returned."""
        prefix = f"member_{len(self.nodes)}_"
        other = compose.add_prefix(load_from_string(network), prefix).graph
        self.nodes.append(helper.make_node("Identity", [features], [f"{prefix}features"]))
        self.nodes += other.node
        self.constants += other.initializer
        return f"{prefix}probabilities"

    def top(self, values: str, count: int) -> tuple[str, str]:
        """The largest of each row in any order, and their places."""
        largest = self.add("TopK", values, np.array([count]), sorted=0)
        self.nodes[-1].output.append(f"{largest}_places")
        return largest, f"{largest}_places"

    def normalised(self, weights: str) -> str:
        return self.add("Div", weights, self.add("ReduceSum", weights, np.array([1])))

    def finish(self, shape: Sequence[int], classes: int) -> bytes:
        """`shape` is that of one cell's features. The last operator gives the probabilities."""
        self.nodes[-1].output[0] = "probabilities"
        given = helper.make_tensor_value_info("features", TensorProto.FLOAT, ["cells", *shape])
        made = helper.make_tensor_value_info("probabilities", TensorProto.FLOAT, ["cells", classes])
        inputs = [given, *self.options.values()]
        graph = helper.make_graph(self.nodes, "classifier", inputs, [made], self.constants)
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(ML_DOMAIN, ML_OPSET)]
        return helper.make_model(
            graph, opset_imports=opsets, ir_version=IR_VERSION
        ).SerializeToString()


def _attribute(name: str, value: Any) -> AttributeProto:
    if not isinstance(value, np.ndarray):
        return helper.make_attribute(name, value)
    field, kind = LISTS[value.dtype.kind]  # the helper would look at each of a million items
    return AttributeProto(name=name, type=kind, **{field: value.tolist()})
