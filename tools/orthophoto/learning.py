"""One round of training on labels that are sets of classes."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, binary_cross_entropy_with_logits

from ...models.networks.adapted import Adapted
from ...models.networks.loop import Report, Schedule, fit, segmenter_optimisers
from . import crops, labels
from .sheets import Sheet

CLASSES = len(labels.BITS)
BATCH_CELLS = 8 * 256**2
SMALL, LARGE, LARGE_SHARE = 256, 368, 0.15  # small crops learn faster; the last are like windows
WALL_WEIGHT, ROOF_WEIGHT, EAVES_WEIGHT = 2.0, 0.5, 1.0  # beside the loss of the classes


def loss_of(scores: Tensor, known: Tensor) -> Tensor:
    """Give the loss of (crops, classes + 1, rows, columns): it asks for any class of a label."""
    roofs = avg_pool2d((known[:, :1] == labels.BUILDING).float(), 7, 1, 3, count_include_pad=False)
    at_eaves = ((roofs > 0.01) & (roofs < 0.99)).flatten()[::3]
    # Neighbours say the same, so one cell in three is enough.
    scores = scores.permute(0, 2, 3, 1).flatten(0, 2)[::3]
    bits, walls = known.transpose(0, 1).flatten(1)[:, ::3]
    allowed = (bits[:, None] >> torch.arange(CLASSES, device=bits.device)) & 1
    probabilities = scores[:, :CLASSES].softmax(dim=1)
    of_label = -((probabilities * allowed).sum(dim=1) + 1e-6).log()
    of_roofs = torch.where(bits == labels.BUILDING, probabilities[:, 0], 1 - probabilities[:, 0])
    of_roofs = -(of_roofs + 1e-6).log() * ((bits == labels.BUILDING) | (allowed[:, 0] == 0))
    of_walls = binary_cross_entropy_with_logits(
        scores[:, CLASSES], (walls == 2).float(), (walls > 0).float()
    )
    return (
        of_label.mean()
        + (of_roofs * (ROOF_WEIGHT + EAVES_WEIGHT * at_eaves)).mean()
        + WALL_WEIGHT * of_walls
    )


def train(
    network: Adapted,
    sheets: Sequence[Sheet],
    chances: np.ndarray,
    steps: int,
    rate: float,
    report: Report,
) -> None:
    sides = (SMALL if step < (1 - LARGE_SHARE) * steps else LARGE for step in range(steps))
    batches = crops.batches(sheets, chances, sides, BATCH_CELLS, seed=steps)
    watched = list(crops.batches(sheets, chances, iter([SMALL] * 2), BATCH_CELLS, seed=0))
    optimisers = partial(segmenter_optimisers, network, rate)
    schedule = Schedule(steps, optimisers, checks=10, stops_early=False, loss=loss_of)
    fit(network, batches, lambda: watched, schedule, report)
