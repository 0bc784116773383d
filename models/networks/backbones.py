"""Classifiers of whole pictures on timm's backbones, whose first layers may stay frozen."""

import math
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path

import numpy as np
import timm
import torch
from numpy.lib.format import open_memmap
from torch import Tensor, nn

from .export import export
from .loop import WEIGHT_DECAY, Report, Schedule, best_device
from .pictures import BATCH, Runs, Views, turned_pictures, unturned
from .task import BACKBONES, PictureTask, Role, SegmenterTask, network_file

DROPOUT = 0.2
CACHED_BYTES = 2**32  # what the frozen layers make of all pictures is kept, up to this size
CACHING_SHARE = 0.2  # of the progress
HEAD_RATE, FINE_RATE, SCRATCH_RATE = 3e-3, 2e-4, 1e-3
HEADS = ("global_pool", "head_drop", "fc", "classifier", "pre_logits", "head")


class Mixing(nn.Conv2d):
    """A fixed convolution from any bands to the three channels of a backbone.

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
    """Yield a backbone's blocks in the order that they run, without its classifier."""
    for name, child in module.named_children():
        if isinstance(child, nn.Sequential):
            yield from _stages(child)
        elif name not in HEADS:
            yield child


def create_backbone(name: str, task: SegmenterTask | PictureTask, **options: int) -> nn.Module:
    """Give one of `BACKBONES`, with ImageNet's weights if the task asks for them."""
    source = {"file": task.weights} if task.weights else None
    return timm.create_model(
        BACKBONES[name], pretrained=task.imagenet, pretrained_cfg_overlay=source, **options
    )


def split_backbone(task: PictureTask) -> tuple[nn.Sequential, nn.Sequential]:
    """Give the frozen part, and the stages that hold the last `trained_layers` convolutions."""
    backbone = create_backbone(task.network, task)
    stages = list(_stages(backbone))
    layers = [sum(isinstance(each, nn.Conv2d) for each in stage.modules()) for stage in stages]
    trained = task.trained_layers if task.imagenet else sum(layers)
    first = len(stages)
    while first > 0 and sum(layers[first:]) < trained:
        first -= 1
    mixing = Mixing(task, backbone.pretrained_cfg["mean"], backbone.pretrained_cfg["std"])
    frozen = nn.Sequential(mixing, *stages[:first])
    if first == len(stages):
        frozen.append(nn.AdaptiveAvgPool2d(1))  # so that one row for each picture is kept
    return frozen.eval().requires_grad_(False), nn.Sequential(*stages[first:])


def _frozen_features(
    frozen: nn.Module, pictures: np.ndarray, rows: np.ndarray, symmetries: np.ndarray
) -> np.ndarray:
    given = torch.tensor(turned_pictures(pictures[rows], symmetries), device=best_device())
    with torch.no_grad():
        return frozen(given.to(torch.float32, memory_format=torch.channels_last)).cpu().numpy()


def _frozen_views(frozen: nn.Module, pictures: np.ndarray, folder: Path, report: Report) -> Views:
    """Give the views of pictures after the frozen layers, from a cache where one pays."""
    compute, rows = partial(_frozen_features, frozen, pictures), np.arange(len(pictures))
    example = unturned(compute, rows[:1])
    if len(frozen) == 1 or example.nbytes * len(rows) > CACHED_BYTES:
        return compute
    cache = open_memmap(folder / "frozen.npy", "w+", np.float16, (2, len(rows), *example.shape[1:]))
    for start in range(0, len(rows), 8):
        some = rows[start : start + 8]
        for mirrored in (0, 1):
            cache[mirrored, some] = compute(some, np.full_like(some, mirrored)).clip(-6e4, 6e4)
        report(progress=CACHING_SHARE * start / len(rows))
    return lambda rows, symmetries: cache[symmetries, rows]


def _optimisers(groups: list[dict]) -> list[torch.optim.Optimizer]:
    return [torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)]


def train_backbone(task: PictureTask, folder: Path, report: Report) -> None:
    """Train a network for each run, and save the probabilities of its test pictures."""
    runs = Runs(task, folder, report, CACHING_SHARE)
    frozen, trainable = split_backbone(task)
    frozen.to(best_device(), memory_format=torch.channels_last)
    views = _frozen_views(frozen, runs.pictures, folder, report)
    with torch.no_grad():
        example = torch.tensor(unturned(views, np.arange(1))).float()
        width = trainable.eval()(example).shape[1]
    best_shares: list[float] = []
    for run in range(len(runs.roles)):
        network = nn.Sequential(deepcopy(trainable), Head(width, task.classes))
        train, stop = runs.rows(run, Role.TRAIN), runs.rows(run, Role.STOP)
        rate = FINE_RATE if task.imagenet else SCRATCH_RATE
        groups = [
            {"params": network[0].parameters(), "lr": rate},
            {"params": network[1].parameters(), "lr": HEAD_RATE},
        ]
        # With no pictures to stop by, a run goes as far as the others found best.
        share = float(np.median(best_shares)) if best_shares and not len(stop) else 1
        schedule = Schedule(
            math.ceil(share * task.epochs * len(train) / BATCH),
            partial(_optimisers, groups),
            checks=min(task.epochs, 10) if len(stop) else 1,
            fixed_statistics=task.imagenet,
            smoothing=0.1,
        )
        best_shares.append(runs.train(run, network, views, schedule, symmetries=2))
        if run in task.exported:
            whole = nn.Sequential(frozen.cpu().to(memory_format=torch.contiguous_format), network)
            export(whole, runs.pictures[:2], network_file(folder, run))
    runs.save()
