"""Write a trained network as ONNX, with an example by which the plugin checks the file."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .task import OPSET, PROBABILITIES, WALLS, example_file


class Probabilities(nn.Module):
    """A network with a softmax over its classes, and a second output if it finds `walls`."""

    def __init__(self, network: nn.Module, walls: bool) -> None:
        super().__init__()
        self.network, self.walls = network, walls

    def forward(self, features: Tensor) -> tuple[Tensor, ...]:
        scores = self.network(features)
        if self.walls:
            return scores[:, :-1].softmax(dim=1), scores[:, -1:].sigmoid()
        return (scores.softmax(dim=1),)


@torch.no_grad()
def export(
    network: nn.Module, example: np.ndarray, path: Path, *, walls: bool = False, folded: bool = True
) -> None:
    """Write the network, and PyTorch's answer to `example`, which the export itself never sees."""
    model = Probabilities(network, walls).eval()
    features = torch.tensor(example, dtype=torch.float32)
    expected = model(features)[0]
    traced, axes = torch.zeros_like(features), {0: "batch"}
    if expected.ndim > 2:  # a segmenter takes any size
        traced = torch.zeros(2, features.shape[1], 64, 96)
        axes |= {2: "rows", 3: "columns"}
    outputs = [PROBABILITIES, WALLS] if walls else [PROBABILITIES]
    # The tracing exporter writes this opset directly, and every weight under its own name.
    torch.onnx.export(
        model,
        (traced,),
        path,
        input_names=["features"],
        output_names=outputs,
        dynamic_axes=dict.fromkeys(["features", *outputs], axes),
        opset_version=OPSET,
        dynamo=False,
        do_constant_folding=folded,
    )
    np.savez(example_file(path), features=features.numpy(), expected=expected.numpy())
