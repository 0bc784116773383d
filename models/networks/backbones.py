"""Classifiers of whole pictures on timm's backbones, whose first layers may stay frozen."""

import math
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import partial
from itertools import accumulate
from pathlib import Path

import numpy as np
import timm
import torch
from numpy.lib.format import open_memmap
from torch import Tensor, nn

from .export import export
from .loop import WEIGHT_DECAY, Schedule, best_device, fit, scores_of
from .pictures import BATCH, Report, Views, batches_of, in_order, run_reporter, turned_pictures
from .task import BACKBONES, PICTURE_FILES, PictureTask, Role, network_file, stored_pictures

DROPOUT = 0.2
CACHED_BYTES = 2**32  # what the frozen layers make of all pictures is kept, up to this size
HEAD_RATE, FINE_RATE, SCRATCH_RATE = 3e-3, 2e-4, 1e-3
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


def _through(
    frozen: nn.Module, pictures: np.ndarray, rows: np.ndarray, symmetries: np.ndarray
) -> np.ndarray:
    given = torch.tensor(turned_pictures(pictures, rows, symmetries), device=best_device())
    with torch.no_grad():
        return frozen(given.to(torch.float32, memory_format=torch.channels_last)).cpu().numpy()


def _frozen_views(frozen: nn.Module, pictures: np.ndarray, folder: Path, report: Report) -> Views:
    compute, rows = partial(_through, frozen, pictures), np.arange(len(pictures))
    example = compute(rows[:1], rows[:1])
    if len(frozen) == 1 or example.nbytes * len(rows) > CACHED_BYTES:
        return compute
    cache = open_memmap(folder / "frozen.npy", "w+", np.float16, (2, len(rows), *example.shape[1:]))
    for start in range(0, len(rows), 8):
        some = rows[start : start + 8]
        for mirrored in (0, 1):
            cache[mirrored, some] = compute(some, 0 * some + mirrored).clip(-6e4, 6e4)
        report(progress=0.2 * start / len(rows))
    return lambda rows, symmetries: cache[symmetries, rows]


def _optimisers(groups: list[dict]) -> list[torch.optim.Optimizer]:
    return [torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)]


def train_backbone(task: PictureTask, folder: Path, report: Report) -> None:
    pictures, labels, roles = stored_pictures(folder)
    frozen, start = split_backbone(task)
    frozen.to(best_device(), memory_format=torch.channels_last)
    views = _frozen_views(frozen, pictures, folder, report)
    with torch.no_grad():
        width = start.eval()(torch.tensor(views(np.zeros(1, int), np.zeros(1, int))).float()).shape[
            1
        ]
    probabilities = np.zeros((*roles.shape, task.classes), np.float32)
    stopped: list[float] = []
    for run, role in enumerate(roles):
        network = nn.Sequential(deepcopy(start), Head(width, task.classes))
        train, stop, test = (
            np.flatnonzero(role == each) for each in (Role.TRAIN, Role.STOP, Role.TEST)
        )
        rate = FINE_RATE if task.imagenet else SCRATCH_RATE
        groups = [
            {"params": network[0].parameters(), "lr": rate},
            {"params": network[1].parameters(), "lr": HEAD_RATE},
        ]
        # With no pictures to stop by, a run goes as far as the others found best.
        share = 1 if len(stop) or not stopped else float(np.median(stopped))
        schedule = Schedule(
            math.ceil(share * task.epochs * len(train) / BATCH),
            partial(_optimisers, groups),
            checks=min(task.epochs, 10) if len(stop) else 1,
            fixed_statistics=task.imagenet,
            smoothing=0.1,
        )
        batches = batches_of(views, 2, train, labels, task.balancing, task.seed + run)
        held_out = partial(in_order, views, stop if len(stop) else train, labels)
        stopped.append(
            fit(network, batches, held_out, schedule, run_reporter(report, run, len(roles), 0.2))
        )
        if len(test):
            probabilities[run, test] = scores_of(network, in_order(views, test, labels))
        if run in task.exported:
            whole = nn.Sequential(frozen.cpu().to(memory_format=torch.contiguous_format), network)
            export(whole, pictures[:2], network_file(folder, run))
    np.save(folder / PICTURE_FILES["probabilities"], probabilities)
