"""The residual network of climate zones, and its training."""

import math
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .export import export
from .loop import Report, Schedule
from .pictures import BATCH, Runs, turned_pictures, unturned
from .task import PictureTask, Role, network_file

WIDTHS = (16, 32, 64, 128)
RATE = 2e-4


def _convolution(inputs: int, outputs: int) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 3, padding=1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs))


class Block(nn.Module):
    """Three convolutions, with a shortcut past the last two."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.first = _convolution(inputs, width)
        self.second, self.third = _convolution(width, width), _convolution(width, width)

    def forward(self, features: Tensor) -> Tensor:
        features = self.first(features).relu()
        return (features + self.third(self.second(features).relu())).relu()


class ResNet(nn.Module):
    """Four residual blocks, average pooling and a linear layer, scaled to some `examples`.

    The last channel tells where a patch has data. Elsewhere the others count as their mean.
    """

    mean: Tensor
    gain: Tensor

    def __init__(self, examples: np.ndarray, classes: int) -> None:
        super().__init__()
        cells = examples.swapaxes(0, 1)[:-1, examples[:, -1] > 0].astype(float)
        mean, spread = cells.mean(axis=1), cells.std(axis=1)
        gain = 1 / np.where(spread <= 1e-6, np.inf, spread)  # a constant channel is left out
        self.register_buffer("mean", torch.tensor(mean).float()[:, None, None])
        self.register_buffer("gain", torch.tensor(gain).float()[:, None, None])
        layers = []
        for inputs, width in pairwise((len(cells), *WIDTHS)):
            layers += [nn.MaxPool2d(2, ceil_mode=True), Block(inputs, width)]
        self.blocks = nn.Sequential(*layers)[1:]  # pooling comes only between blocks
        self.head = nn.Linear(WIDTHS[-1], classes)

    def forward(self, features: Tensor) -> Tensor:
        scaled = (features[:, :-1] - self.mean) * self.gain * features[:, -1:]
        return self.head(self.blocks(scaled).mean((2, 3)))


def _views(
    pictures: np.ndarray, channels: list[int], rows: np.ndarray, symmetries: np.ndarray
) -> np.ndarray:
    return turned_pictures(pictures[rows[:, None], channels], symmetries)


def _nesterov_adam(network: nn.Module) -> list[torch.optim.Optimizer]:
    return [torch.optim.NAdam(network.parameters(), RATE, momentum_decay=0.004, foreach=True)]


def train_resnets(task: PictureTask, folder: Path, report: Report) -> None:
    """Train and write a network for each run, and save the probabilities of its test patches."""
    runs = Runs(task, folder, report)
    for run in range(len(runs.roles)):
        views = partial(_views, runs.pictures, task.channels[run])
        train = runs.rows(run, Role.TRAIN)
        sample = train[:: math.ceil(len(train) / 500)]
        network = ResNet(unturned(views, sample), task.classes)
        counts = np.bincount(runs.labels[train], minlength=task.classes)
        weights = torch.tensor(len(train) / task.classes / counts.clip(1), dtype=torch.float32)
        schedule = Schedule(
            math.ceil(task.epochs * len(train) / BATCH),
            partial(_nesterov_adam, network),
            checks=min(task.epochs, 10),
            smoothing=0.1,
            class_weights=weights if task.balancing == "weights" else None,
        )
        runs.train(run, network, views, schedule, symmetries=8)
        export(network, unturned(views, sample[:2]), network_file(folder, run))
    runs.save()
