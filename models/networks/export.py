"""Write a trained network as ONNX, with an example by which the plugin checks the file."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .task import OPSET, example_file


class Probabilities(nn.Module):
    """A network with a softmax over its classes."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, features: Tensor) -> Tensor:
        return self.network(features).softmax(dim=1)


@torch.no_grad()
def export(network: nn.Module, example: np.ndarray, path: Path) -> None:
    """Write the network, and PyTorch's answer to `example`, which the export itself never sees."""
    model = Probabilities(network).eval()
    features = torch.tensor(example, dtype=torch.float32)
    traced, axes = torch.zeros_like(features), {0: "batch"}
    if model(features).ndim > 2:  # a segmenter takes any size
        traced = torch.zeros(2, features.shape[1], 64, 96)
        axes |= {2: "rows", 3: "columns"}
    # The tracing exporter writes this opset directly, and every weight under its own name.
    torch.onnx.export(
        model,
        (traced,),
        path,
        input_names=["features"],
        output_names=["probabilities"],
        dynamic_axes={"features": axes, "probabilities": axes},
        opset_version=OPSET,
        dynamo=False,
    )
    np.savez(example_file(path), features=features.numpy(), expected=model(features).numpy())
