"""What all segmentation networks share: scaled inputs, and starting from an earlier network."""

from abc import ABC, abstractmethod

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from .task import Task


class Segmenter(nn.Module, ABC):
    """Features in, a score for each class and cell out. Class layers are named `head...`."""

    first_weight: str  # the name of the weight that has an entry for each column
    mean: Tensor
    gain: Tensor

    def __init__(self, columns: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(1, columns, 1, 1))
        self.register_buffer("gain", torch.ones(1, columns, 1, 1))

    @abstractmethod
    def scores(self, scaled: Tensor) -> Tensor: ...

    def fold(self) -> None:
        """Merge whatever serves only training into the weights, so that all are saved by name."""

    def forward(self, features: Tensor) -> Tensor:
        return self.scores((features - self.mean) * self.gain)

    @torch.no_grad()
    def continue_from(self, base: str, task: Task) -> None:
        """Take an earlier network's weights. New columns start with no effect."""
        graph = onnx.load(base, load_external_data=False).graph
        saved = {each.name.removeprefix("network."): each for each in graph.initializer}
        for name, ours in self.state_dict().items():
            theirs = torch.tensor(numpy_helper.to_array(saved[name]))
            if name == self.first_weight:
                ours.zero_()
            if name in ("mean", "gain", self.first_weight):
                _copy_places(theirs, ours, 1, task.base_columns)
            elif name.startswith("head"):
                each = len(ours) // task.classes
                theirs, by_class = theirs.unflatten(0, (-1, each)), ours.unflatten(0, (-1, each))
                _copy_places(theirs, by_class, 0, task.base_classes)
            else:
                ours.copy_(theirs)


def _copy_places(theirs: Tensor, ours: Tensor, axis: int, places: list[int | None]) -> None:
    for place, source in enumerate(places):
        if source is not None:
            ours.select(axis, place).copy_(theirs.select(axis, source))
