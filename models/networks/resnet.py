"""The residual network of climate zones, and its training."""

import math
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .export import export
from .loop import Schedule, fit, scores_of
from .pictures import BATCH, Report, batches_of, in_order, run_reporter, turned_pictures
from .task import PICTURE_FILES, PictureTask, Role, network_file, stored_pictures

WIDTHS = (16, 32, 64, 128)
RATE = 2e-4


def _convolution(given: int, made: int) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(given, made, 3, padding=1, bias=False), nn.BatchNorm2d(made))


class Block(nn.Module):
    """Three convolutions, with a shortcut past the last two."""

    def __init__(self, given: int, width: int) -> None:
        super().__init__()
        self.first, self.second, self.third = (
            _convolution(n, width) for n in (given, width, width)
        )

    def forward(self, features: Tensor) -> Tensor:
        features = self.first(features).relu()
        return (features + self.third(self.second(features).relu())).relu()


class ResNet(nn.Module):
    """The last channel tells where a patch has data. Elsewhere the others count as their mean."""

    mean: Tensor
    gain: Tensor

    def __init__(self, examples: np.ndarray, classes: int) -> None:
        super().__init__()
        cells = examples.swapaxes(0, 1)[:-1, examples[:, -1] > 0].astype(float)
        for name, values in (
            ("mean", cells.mean(axis=1)),
            ("gain", 1 / cells.std(axis=1).clip(1e-6)),
        ):
            self.register_buffer(name, torch.tensor(values, dtype=torch.float32)[:, None, None])
        self.gain[torch.tensor(cells.std(axis=1) <= 1e-6)] = 0
        blocks = [Block(given, width) for given, width in pairwise((len(cells), *WIDTHS))]
        self.blocks = nn.Sequential(
            *(layer for block in blocks for layer in (nn.MaxPool2d(2, ceil_mode=True), block))
        )[1:]
        self.head = nn.Linear(WIDTHS[-1], classes)

    def forward(self, features: Tensor) -> Tensor:
        scaled = (features[:, :-1] - self.mean) * self.gain * features[:, -1:]
        return self.head(self.blocks(scaled).mean((2, 3)))


def _views(
    pictures: np.ndarray, channels: list[int], rows: np.ndarray, symmetries: np.ndarray
) -> np.ndarray:
    return turned_pictures(pictures[rows[:, None], channels], np.arange(len(rows)), symmetries)


def _nesterov_adam(network: nn.Module) -> list[torch.optim.Optimizer]:
    return [torch.optim.NAdam(network.parameters(), RATE, momentum_decay=0.004, foreach=True)]


def train_resnets(task: PictureTask, folder: Path, report: Report) -> None:
    pictures, labels, roles = stored_pictures(folder)
    probabilities = np.zeros((*roles.shape, task.classes), np.float32)
    for run, role in enumerate(roles):
        views = partial(_views, pictures, task.channels[run])
        train, stop, test = (
            np.flatnonzero(role == each) for each in (Role.TRAIN, Role.STOP, Role.TEST)
        )
        some = train[:: -(-len(train) // 500)]
        network = ResNet(views(some, 0 * some), task.classes)
        counts = np.bincount(labels[train], minlength=task.classes)
        weights = torch.tensor(len(train) / task.classes / counts.clip(1), dtype=torch.float32)
        schedule = Schedule(
            math.ceil(task.epochs * len(train) / BATCH),
            partial(_nesterov_adam, network),
            checks=min(task.epochs, 10),
            smoothing=0.1,
            class_weights=weights if task.balancing == "weights" else None,
        )
        batches = batches_of(views, 8, train, labels, task.balancing, task.seed + run)
        held_out = partial(in_order, views, stop if len(stop) else train, labels, 256)
        fit(network, batches, held_out, schedule, run_reporter(report, run, len(roles)))
        if len(test):
            probabilities[run, test] = scores_of(network, in_order(views, test, labels, 256))
        export(network, views(some[:2], 0 * some[:2]), network_file(folder, run))
    np.save(folder / PICTURE_FILES["probabilities"], probabilities)
