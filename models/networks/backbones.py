"""Classifiers of whole pictures on timm's backbones, whose first layers may stay frozen."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import timm
import torch
from torch import Tensor, nn

from .task import BACKBONES, PictureTask

DROPOUT = 0.2
HEADS = ("global_pool", "head_drop", "fc", "classifier", "pre_logits", "head")


class Mixing(nn.Conv2d):
    """From any bands to the three channels of a backbone, with weights that training leaves alone.

    The task's mixing gives colours from 0 to 1. They are standardised by the `mean` and `std` that
    the backbone was trained with, which differ between backbones.
    """

    def __init__(self, task: PictureTask, mean: Sequence[float], std: Sequence[float]) -> None:
        super().__init__(len(task.mixing[0]), 3, 1)
        gain = 1 / torch.tensor(std)
        self.weight.data = (torch.tensor(task.mixing) * gain[:, None])[..., None, None]
        self.bias.data = (torch.tensor(task.shift) - torch.tensor(mean)) * gain


class Head(nn.Module):
    """Average pooling, dropout and a linear layer."""

    def __init__(self, width: int, classes: int) -> None:
        super().__init__()
        self.dropout, self.linear = nn.Dropout(DROPOUT), nn.Linear(width, classes)
        nn.init.zeros_(self.linear.weight)

    def forward(self, features: Tensor) -> Tensor:
        return self.linear(self.dropout(features.mean((2, 3))))


def _stages(module: nn.Module) -> Iterator[nn.Module]:
    for name, child in module.named_children():
        if isinstance(child, nn.Sequential):
            yield from _stages(child)
        elif name not in HEADS:
            yield child


def split_backbone(task: PictureTask) -> tuple[nn.Sequential, nn.Sequential]:
    """The frozen part, and the blocks that hold the last `trained_layers` convolutions."""
    backbone = timm.create_model(
        BACKBONES[task.network],
        pretrained=task.imagenet,
        pretrained_cfg_overlay={"file": task.weights} if task.weights else None,
    )
    stages = list(_stages(backbone))
    layers = [sum(isinstance(each, nn.Conv2d) for each in stage.modules()) for stage in stages]
    trained = sum(layers) if not task.imagenet else task.trained_layers
    after = [*accumulate(reversed(layers), initial=0)]
    first = len(stages) - next(
        (n for n, total in enumerate(after) if total >= trained), len(stages)
    )
    mixing = Mixing(task, backbone.pretrained_cfg["mean"], backbone.pretrained_cfg["std"])
    frozen = nn.Sequential(mixing, *stages[:first])
    if first == len(stages):
        frozen.append(nn.AdaptiveAvgPool2d(1))  # so that one row for each picture is kept
    return frozen.eval().requires_grad_(False), nn.Sequential(*stages[first:])
