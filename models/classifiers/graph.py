"""Build the ONNX graph of a classifier, an operator at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import onnx
from onnx import AttributeProto, TensorProto, compose, helper, numpy_helper

from ..modelfile.session import IR_VERSION, WINNERS_ONLY
from ..networks.task import OPSET

ML_DOMAIN, ML_OPSET = "ai.onnx.ml", 3
LIST_FIELDS = {
    "i": ("ints", AttributeProto.INTS),
    "f": ("floats", AttributeProto.FLOATS),
    "S": ("strings", AttributeProto.STRINGS),
}


class Graph:
    """A graph from `features`, with a row for each cell, to `probabilities` as (cells, classes).

    With `may_cut_short`, a classifier may stop once its own winner is sure. That is wrong where its
    probabilities go on into a vote.
    """

    def __init__(self, *, may_cut_short: bool = True) -> None:
        self.may_cut_short = may_cut_short
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.options: dict[str, onnx.ValueInfoProto] = {}
        self._moved = 0  # operators that went into branches, whose names stay taken

    def add(self, operator: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        """Add an operator, and give its result's name. Inputs are arrays or such names."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{operator.lower()}_{len(self.nodes) + self._moved}"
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

    @contextmanager
    def whole_votes(self) -> Iterator[None]:
        """Within this block, no classifier stops once its own winner is sure."""
        before, self.may_cut_short = self.may_cut_short, False
        yield
        self.may_cut_short = before

    def option(self, name: str) -> str:
        """Declare an input that is 0 unless it is given, and give its name."""
        if name not in self.options:
            self.options[name] = _floats(name, [1])
            self._constant(np.zeros(1), name)
        return name

    def unless_winners_only(self, probabilities: str, refine: Callable[[], str]) -> str:
        """Add the operators of `refine` as a branch, which a run for the winners alone skips.

        They must leave the most probable class of these `probabilities` as it is.
        """
        skipped = self.add("Cast", self.option(WINNERS_ONLY), to=TensorProto.BOOL)
        start = len(self.nodes)
        refine()
        self.add("Identity", probabilities)
        *refining, passing = self.nodes[start:]
        choice = self.add(
            "If", skipped, then_branch=_branch([passing]), else_branch=_branch(refining)
        )
        self.nodes[start:] = self.nodes[-1:]
        self._moved += len(refining) + 1
        return choice

    def include(self, network: bytes, features: str) -> str:
        """Add another model's graph, and give the name of its probabilities."""
        prefix = f"member_{len(self.nodes)}_"
        other = compose.add_prefix(onnx.load_from_string(network), prefix).graph
        self.nodes.append(helper.make_node("Identity", [features], [f"{prefix}features"]))
        self.nodes += other.node
        self.constants += other.initializer
        return f"{prefix}probabilities"

    def top(self, values: str, count: int) -> tuple[str, str]:
        """Give the `count` largest values of each row in any order, and their indices."""
        largest = self.add("TopK", values, np.array([count]), sorted=0)
        self.nodes[-1].output.append(f"{largest}_indices")
        return largest, f"{largest}_indices"

    def normalised(self, weights: str) -> str:
        """Divide each row by its sum."""
        return self.add("Div", weights, self.add("ReduceSum", weights, np.array([1])))

    def finish(self, shape: Sequence[int], classes: int) -> bytes:
        """Give the serialised model, whose output is that of the last operator.

        `shape` is that of one cell's features.
        """
        return self._model(["cells", *shape], {"probabilities": ["cells", classes]})

    def finish_segmenter(self, columns: int, classes: int, walls: str = "") -> bytes:
        """Do the same for features of (batch, columns, rows, columns), with any party `walls`."""
        cells = ["rows", "columns"]
        outputs: dict[str, list[int | str]] = {"probabilities": ["batch", classes, *cells]}
        if walls:
            self.nodes.insert(-1, helper.make_node("Identity", [walls], ["walls"]))
            outputs["walls"] = ["batch", 1, *cells]
        return self._model(["batch", columns, *cells], outputs)

    def _model(self, given: list[int | str], outputs: dict[str, list[int | str]]) -> bytes:
        self.nodes[-1].output[0] = "probabilities"
        inputs = [_floats("features", given), *self.options.values()]
        results = [_floats(name, shape) for name, shape in outputs.items()]
        graph = helper.make_graph(self.nodes, "classifier", inputs, results, self.constants)
        opsets = [helper.make_opsetid("", OPSET), helper.make_opsetid(ML_DOMAIN, ML_OPSET)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION)
        return model.SerializeToString()


def _branch(nodes: Sequence[onnx.NodeProto]) -> onnx.GraphProto:
    """Make a branch of an `If`, whose result is that of the last operator."""
    result = nodes[-1].output[0]
    return helper.make_graph(nodes, f"to_{result}", [], [_floats(result, None)])


def _floats(name: str, shape: Sequence[int | str] | None) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def _attribute(name: str, value: Any) -> AttributeProto:
    if not isinstance(value, np.ndarray):
        return helper.make_attribute(name, value)
    field, kind = LIST_FIELDS[value.dtype.kind]  # ONNX's helper would inspect every item
    return AttributeProto(name=name, type=kind, **{field: value.tolist()})
