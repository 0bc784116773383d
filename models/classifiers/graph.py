"""Build the ONNX graph of a classifier, an operator at a time."""

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper

from ..networks.runtime import IR_VERSION, OPSET


class Graph:
    """From `features` as (cells, columns) to `probabilities` as (cells, classes)."""

    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: str | np.ndarray, **attributes: object) -> str:
        """Inputs are arrays, or the names that earlier calls returned."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{operator.lower()}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))  # type: ignore[arg-type]
        return output

    def _constant(self, values: np.ndarray) -> str:
        stored = values.astype(np.float32) if values.dtype.kind == "f" else values
        self.constants.append(numpy_helper.from_array(stored, f"constant_{len(self.constants)}"))
        return self.constants[-1].name

    def finish(self, columns: int, classes: int) -> bytes:
        """The last operator gives the probabilities."""
        self.nodes[-1].output[0] = "probabilities"
        given = helper.make_tensor_value_info("features", TensorProto.FLOAT, ["cells", columns])
        made = helper.make_tensor_value_info("probabilities", TensorProto.FLOAT, ["cells", classes])
        graph = helper.make_graph(self.nodes, "classifier", [given], [made], self.constants)
        opsets = [helper.make_opsetid("", OPSET)]
        return helper.make_model(
            graph, opset_imports=opsets, ir_version=IR_VERSION
        ).SerializeToString()
