"""The networks that a model builds on. Its file holds each of theirs, as a tensor of bytes."""

from collections.abc import Sequence
from typing import Any

NAME = "base_{}"


def add_bases(model: Any, bases: Sequence[bytes]) -> None:
    """Put these files into an ONNX model. No operator reads them."""
    import onnx

    for number, content in enumerate(bases, 1):
        tensor = model.graph.initializer.add(name=NAME.format(number), dims=[len(content)])
        tensor.data_type, tensor.raw_data = onnx.TensorProto.UINT8, content


def taken_apart(content: bytes, count: int) -> tuple[bytes, list[bytes]]:
    """Give the graph alone, and the files that `add_bases` put in it."""
    import onnx

    model = onnx.load_from_string(content)
    tensors = model.graph.initializer
    found = {tensor.name: tensor.raw_data for tensor in tensors[-count:]}
    del tensors[-count:]
    return model.SerializeToString(), [found[NAME.format(n + 1)] for n in range(count)]
