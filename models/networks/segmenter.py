"""What all segmentation networks share: scaled inputs, and starting from an earlier network."""

from abc import ABC, abstractmethod

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from .task import SegmenterTask


class Segmenter(nn.Module, ABC):
    """A network from (batch, columns, height, width) to (batch, classes, height, width).

    The names of the layers that have outputs for each class begin with `head`. One that finds party
    walls gives their score after those of the classes.
    """

    first_weight: str  # the name of the weight that has an entry for each column
    folds_constants = True  # as it is exported
    mean: Tensor
    gain: Tensor

    def __init__(self, columns: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(1, columns, 1, 1))
        self.register_buffer("gain", torch.ones(1, columns, 1, 1))

    @abstractmethod
    def scores(self, scaled: Tensor) -> Tensor:
        """Give the logits for features that have been standardised."""

    def inner_weights(self) -> list[Tensor]:
        """Give the weights of the convolutions that Muon trains."""
        return []

    def adapter_weights(self) -> list[Tensor]:
        """Give the weights that adapt a frozen encoder, which must learn gently."""
        return []

    def fold(self) -> None:
        """Merge whatever serves only training into the weights, so that all are saved by name."""

    def forward(self, features: Tensor) -> Tensor:
        return self.scores((features - self.mean) * self.gain)

    @torch.no_grad()
    def continue_from(self, base: str, task: SegmenterTask) -> None:
        """Take an earlier network's weights. New columns start with no effect."""
        graph = onnx.load(base, load_external_data=False).graph
        saved = {each.name.removeprefix("network."): each for each in graph.initializer}
        for name, ours in self.state_dict().items():
            if name.startswith("walls") and name not in saved:
                continue
            theirs = torch.tensor(numpy_helper.to_array(saved[name]))
            if name == self.first_weight:
                ours.zero_()
            if name in ("mean", "gain", self.first_weight):
                _copy_slices(theirs, ours, 1, task.base_columns)
            elif name.startswith("head"):
                split = (-1, len(ours) // task.classes)  # a class may have several outputs
                theirs, by_class = theirs.unflatten(0, split), ours.unflatten(0, split)
                _copy_slices(theirs, by_class, 0, task.base_classes)
            else:
                ours.copy_(theirs)


def _copy_slices(theirs: Tensor, ours: Tensor, axis: int, sources: list[int | None]) -> None:
    """Copy into each of our slices along `axis` the one of theirs that `sources` names, if any."""
    for index, source in enumerate(sources):
        if source is not None:
            ours.select(axis, index).copy_(theirs.select(axis, source))
