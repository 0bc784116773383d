"""`python -m networks FOLDER`: carry out the task in the folder."""

import json
import os
import sys
from functools import partial
from pathlib import Path

import numpy as np
import torch

from .adapted import Adapted
from .chips import Chips
from .compact import Compact
from .export import export
from .loop import Schedule, fit, segmenter_optimisers
from .resnet import train_resnets
from .segmenter import Segmenter
from .task import ADAPTED, ARCHITECTURES, RESNET, SegmenterTask, load_task, network_file


def report(**event: object) -> None:
    """Send the plugin an event. If it has gone, the broken pipe ends the training."""
    os.write(1, json.dumps(event).encode() + b"\n")


def starting_network(task: SegmenterTask, chips: Chips) -> Segmenter:
    """Give the network to train: scaled to the chips, and with a base model's weights if any."""
    columns = chips.features.shape[1]
    network: Segmenter
    if task.architecture == "compact":
        network = Compact(columns, task.classes, normalised=task.base is None, walls=task.walls)
    elif task.architecture == ADAPTED:
        network = Adapted(task.classes, task.walls)
    else:
        from .fcn8s import Fcn8s  # timm is slow to import, and only this needs it

        network = Fcn8s(columns, task)
    mean, spread = chips.mean_and_spread()
    network.mean.view(-1).copy_(torch.tensor(mean))
    network.gain.view(-1).copy_(torch.tensor(1 / np.where(spread > 0, spread, 1)))
    if task.base:
        network.continue_from(task.base, task)
    return network


def train_segmenter(task: SegmenterTask, folder: Path) -> None:
    settings = ARCHITECTURES[task.architecture]
    train, stop = Chips(folder, "train"), Chips(folder, "stop")
    network = starting_network(task, train)
    batches = train.crops(task.batch or settings.batch, settings.crop, task.vectors, task.seed)
    rate = settings.fine_tuning_rate if task.base else settings.learning_rate
    optimisers = partial(segmenter_optimisers, network, task.rate or rate)
    schedule = Schedule(task.steps, optimisers, stops_early=task.stops_early, walls=task.walls)
    fit(network, batches, stop.whole, schedule, report)
    network.fold()
    export(
        network,
        stop.features[:1],
        network_file(folder),
        walls=task.walls,
        folded=network.folds_constants,
    )


def main(folder: Path) -> None:
    task = load_task(folder)
    torch.manual_seed(task.seed)
    torch.set_num_threads(task.threads)
    torch.set_flush_denormal(True)
    if isinstance(task, SegmenterTask):
        train_segmenter(task, folder)
    elif task.network == RESNET:
        train_resnets(task, folder, report)
    else:
        from .backbones import train_backbone  # timm is slow to import

        train_backbone(task, folder, report)


if __name__ == "__main__":
    sys.stdout = sys.stderr  # what libraries print must not pass for an event
    main(Path(sys.argv[1]))
