"""Train networks that give a whole picture one class: several runs on one store of pictures."""

import math
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.lib.format import open_memmap
from torch import nn

from .chips import Batch
from .export import export
from .loop import WEIGHT_DECAY, Schedule, best_device, fit, scores_of
from .task import PICTURE_FILES, PictureTask, Role, network_file, stored_pictures

BATCH = 32
CACHED_BYTES = 2**32  # what the frozen layers make of all pictures is kept, up to this size
HEAD_RATE, FINE_RATE, SCRATCH_RATE = 3e-3, 2e-4, 1e-3

Report = Callable[..., None]
Views = Callable[[np.ndarray, np.ndarray], np.ndarray]  # pictures, each in one of its symmetries


def batches_of(
    views: Views, symmetries: int, rows: np.ndarray, labels: np.ndarray, balancing: str, seed: int
) -> Iterator[Batch]:
    """Without end. Undersampling draws once, and oversampling for each batch."""
    rng, counts = np.random.default_rng(seed), np.bincount(labels[rows])
    if balancing == "undersampling":
        most = max(counts[counts > 0].min(), BATCH)
        rows = np.concatenate(
            [rng.permutation(rows[labels[rows] == c])[:most] for c in range(len(counts))]
        )
    odds = 1 / counts[labels[rows]] if balancing == "oversampling" else np.ones(len(rows))
    while True:
        for chosen in np.sort(rng.choice(rows, (64, BATCH), p=odds / odds.sum())):
            yield views(chosen, rng.integers(symmetries, size=BATCH)), labels[chosen]


def in_order(
    views: Views, rows: np.ndarray, labels: np.ndarray, size: int = BATCH
) -> Iterator[Batch]:
    for start in range(0, len(rows), size):
        some = rows[start : start + size]
        yield views(some, 0 * some), labels[some]


def turned_pictures(pictures: np.ndarray, rows: np.ndarray, symmetries: np.ndarray) -> np.ndarray:
    """Symmetry 1 is the mirror image, and 2 to 7 are the turns of both."""
    chosen = np.array(pictures[rows])
    for bit, turn in enumerate(
        (
            partial(np.flip, axis=-1),
            partial(np.flip, axis=-2),
            partial(np.swapaxes, axis1=-1, axis2=-2),
        )
    ):
        which = symmetries >> bit & 1 > 0
        chosen[which] = turn(chosen[which])
    return chosen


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


def run_reporter(report: Report, run: int, runs: int, start: float = 0) -> Report:
    def of_run(progress: float | None = None, **event: object) -> None:
        if progress is not None:
            report(progress=start + (1 - start) * (run + progress) / runs)
        elif "device" in event and not run:
            report(**event)

    return of_run


def _optimisers(groups: list[dict]) -> list[torch.optim.Optimizer]:
    return [torch.optim.AdamW(groups, weight_decay=WEIGHT_DECAY, fused=True)]


def train_backbone(task: PictureTask, folder: Path, report: Report) -> None:
    from .backbones import Head, split_backbone  # timm is slow to import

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
