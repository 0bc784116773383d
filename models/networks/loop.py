"""The training loop, with early stopping on held-out chips."""

import math
import os
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from .chips import Batch
from .muon import Muon
from .segmenter import Segmenter
from .task import GPU_VARIABLE, UNLABELLED

CHECKS = 20  # validations in a full run
PATIENCE = 6  # validations without gain, counted once the learning rate has begun to fall
WEIGHT_DECAY = 0.05
WALL_WEIGHT = 2.0  # of a cell's loss on party walls, beside that on its class
ADAPTER_RATE = 0.3  # of an encoder's adapters, as a share of the learning rate
WARM_UP = 0.04  # share of the run in which the learning rate rises
HOLD = 0.3  # share of the run at the full learning rate

Report = Callable[..., None]  # takes an event for the plugin, as keywords


@dataclass(frozen=True)
class Schedule:
    """How long a network is trained, by what, and on which loss."""

    steps: int
    optimisers: Callable[[], list[torch.optim.Optimizer]]  # made once the network is on its device
    checks: int = CHECKS
    fixed_statistics: bool = False  # of batch normalisation, which small batches would spoil
    smoothing: float = 0.0  # of the labels
    class_weights: Tensor | None = None
    stops_early: bool = True  # otherwise it runs to its end, and keeps the last weights
    walls: bool = False  # the network's last score is that of a party wall
    loss: Callable[[Tensor, Tensor], Tensor] | None = None  # of scores and labels, if not the usual


def best_device() -> torch.device:
    """Give a GPU if there is one and the plugin allows it, or else the processor."""
    if not os.environ.get(GPU_VARIABLE, "1"):
        return torch.device("cpu")
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def _has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    # PyTorch has no public test of this, so its absence must mean no.
    cpu_has_it = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    return device.type == "cpu" and cpu_has_it()


def _loss(
    network: nn.Module, batch: Batch, device: torch.device, schedule: Schedule, reduction: str
) -> Tensor:
    """Give the cross-entropy of the labelled cells or pictures of a batch."""
    features, labels = (torch.tensor(each, device=device) for each in batch)
    features = features.to(torch.float32, memory_format=torch.channels_last)
    with torch.autocast(device.type, torch.bfloat16, _has_fast_bfloat16(device)):
        scores = network(features).float()
    if schedule.loss:
        return schedule.loss(scores, labels) * (1 if reduction == "mean" else labels[:, 0].numel())
    classes, of_walls = _classes(labels), torch.zeros((), device=device)
    if schedule.walls:
        scores, of_walls = scores[:, :-1], _wall_loss(scores[:, -1], labels[:, 1])
        if reduction == "mean":
            of_walls = of_walls / (classes != UNLABELLED).sum()
    weights = None if schedule.class_weights is None else schedule.class_weights.to(device)
    return WALL_WEIGHT * of_walls + cross_entropy(
        scores,
        classes.long(),
        weights,
        ignore_index=UNLABELLED,
        reduction=reduction,
        label_smoothing=schedule.smoothing,
    )


def _classes(labels: Tensor) -> Tensor:
    """Give the classes of a batch's labels. Those of cells have party walls beside them."""
    return labels[:, 0] if labels.ndim > 1 else labels


def _wall_loss(scores: Tensor, labels: Tensor) -> Tensor:
    """Give the sum of the cross-entropy of the cells that are known to be on a wall or not."""
    is_wall, is_known = (labels == 1).float(), (labels != UNLABELLED).float()
    return binary_cross_entropy_with_logits(scores, is_wall, is_known, reduction="sum")


@torch.no_grad()
def _held_out_loss(
    network: nn.Module, chips: Iterable[Batch], device: torch.device, schedule: Schedule
) -> float:
    network.eval()
    total, cells = 0.0, 0
    for batch in chips:
        total += _loss(network, batch, device, schedule, "sum").item()
        cells += int((_classes(torch.tensor(batch[1])) != UNLABELLED).sum())
    return total / cells


@torch.no_grad()
def probabilities_of(network: nn.Module, batches: Iterable[Batch]) -> np.ndarray:
    """Give a trained network's probabilities as (pictures, classes), at full precision."""
    parts = [network(torch.tensor(features).float()).softmax(dim=1) for features, _ in batches]
    return torch.cat(parts).numpy()


def _rate_factor(share: float) -> float:
    """Give the learning rate's factor at this share of the run: it rises, holds and falls."""
    return min(share / WARM_UP, 1, (1 - share) / (1 - HOLD) + 0.01)


def segmenter_optimisers(network: Segmenter, rate: float) -> list[torch.optim.Optimizer]:
    """Give AdamW, and Muon for a network's inner convolutions: it needs fewer steps."""
    inner, adapters = network.inner_weights(), network.adapter_weights()
    apart = {id(each) for each in inner + adapters}
    others = [each for each in network.parameters() if each.requires_grad and id(each) not in apart]
    groups = [{"params": others}, {"params": adapters, "lr": ADAPTER_RATE * rate}]
    optimisers = [torch.optim.AdamW(groups, rate, weight_decay=WEIGHT_DECAY, fused=True)]
    if inner:
        dtype = torch.bfloat16 if _has_fast_bfloat16(best_device()) else torch.float32
        optimisers.append(Muon(inner, rate, WEIGHT_DECAY, dtype))
    return optimisers


def fit(
    network: nn.Module,
    batches: Iterator[Batch],
    held_out: Callable[[], Iterable[Batch]],
    schedule: Schedule,
    report: Report,
) -> float:
    """Train in place, and leave the weights that did best on `held_out`.

    Give the share of the steps that led to them.
    """
    device = best_device()
    report(device=device.type)
    network.to(device, memory_format=torch.channels_last)
    optimisers, steps = schedule.optimisers(), schedule.steps
    rates = [(group, group["lr"]) for optimiser in optimisers for group in optimiser.param_groups]
    statistics = [each for each in network.modules() if isinstance(each, nn.BatchNorm2d)]
    best_loss, best_weights, best_step, stale = math.inf, None, 0, 0
    for step in range(1, steps + 1):
        network.train()
        for layer in statistics:
            layer.train(not schedule.fixed_statistics)
        network.zero_grad()
        _loss(network, next(batches), device, schedule, "mean").backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        for group, rate in rates:
            group["lr"] = rate * _rate_factor(step / steps)
        for optimiser in optimisers:
            optimiser.step()
        report(progress=step / steps)
        if step % max(10, steps // schedule.checks) != 0 and step < steps:
            continue
        loss = _held_out_loss(network, held_out(), device, schedule)
        report(step=step, loss=loss)
        if loss < (best_loss if schedule.stops_early else math.inf):
            best_loss, best_step, stale = loss, step, 0
            best_weights = deepcopy(network.state_dict())
        elif step > HOLD * steps:
            stale += 1
        if stale == PATIENCE:
            break
    if best_weights is None:
        raise ArithmeticError("The loss is not a number.")
    network.load_state_dict(best_weights)
    network.to("cpu", memory_format=torch.contiguous_format).eval()
    return best_step / steps
