"""./dev run python -m urbanfabric.tools.orthophoto DATA"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import torch

from ...core.engine import Job, start_job
from ...models.modelfile import Model
from ...models.modelfile.format import ORTHOPHOTO
from . import crops, learning, saving
from .filling import filled
from .scoring import building_f1
from .sheets import GENERATED, SHARES, Sheet, sheets_of

# The steps and the learning rate of each round.
ROUNDS, SHORT_ROUNDS = ((1100, 2e-3), (4000, 2e-3), (1200, 8e-4)), ((600, 2e-3),)
# Each group is left out of one short run. FLAIR's unlabelled patches go with its labelled ones.
LEFT_OUT = (
    ("flair", "flair_unlabelled", "kampala", "zanzibar"),
    ("tartu", "banepa", "nairobi"),
    ("austin", "accra", "catanduanes"),
)


def report(**event: object) -> None:
    if "loss" in event:
        print(f"Step {event['step']}: loss {event['loss']:.3f}", flush=True)


def trained(sheets: Sequence[Sheet], rounds: Sequence[tuple[int, float]], job: Job) -> Model:
    torch.manual_seed(0)
    network, chances, taught = saving.untrained(), crops.chances_of(sheets), sheets
    for number, (steps, rate) in enumerate(rounds):
        if number > 0:
            taught = [each if each.place == GENERATED else filled(network, each) for each in sheets]
        learning.train(network, taught, chances, steps, rate, report)
    return saving.model_of(network, job.scratch)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the ready network for orthophotos.")
    parser.add_argument("data", type=Path, help="the folder of real data")
    parser.add_argument("--output", type=Path, default=ORTHOPHOTO)
    parser.add_argument("--leave-out", action="store_true", help="score each place instead")
    options = parser.parse_args()
    torch.set_flush_denormal(True)
    with start_job() as job:
        sheets = [sheet for place in SHARES for sheet in sheets_of(options.data, place)]
        if not options.leave_out:
            model = trained(sheets, ROUNDS, job)
            saving.save_without_encoder(model, options.output)
            return
        for group in LEFT_OUT:
            model = trained([each for each in sheets if each.place not in group], SHORT_ROUNDS, job)
            for place in group:
                if place != "flair_unlabelled":
                    print(f"{place}: F1 {building_f1(model, options.data, place, job):.3f}")


if __name__ == "__main__":
    main()
