"""./dev run python -m urbanfabric.tools.bundled DATA"""

import argparse
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...core.engine import start_job
from ...models.buildings.fcn import going_on_from, vector_columns
from ...models.modelfile import Model
from ...models.modelfile.format import BUNDLED
from ...models.networks.task import SegmenterTask
from ...models.training.network_process import run_training, store_chips
from ..console import ConsoleFeedback
from .examples import RECIPE, example

HELD_OUT = 20
BATCH = 10
GOING_ON_RATE = 1.2e-3  # of learning: higher than in fine-tuning, since there is much to learn


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the bundled building network.")
    parser.add_argument("data", type=Path, help="the folder of real data")
    parser.add_argument("--towns", type=int, default=2000)
    parser.add_argument("--steps", type=int, default=45_000)
    parser.add_argument("--base", type=Path, help="a network to go on from, instead of scratch")
    parser.add_argument("--output", type=Path, default=BUNDLED)
    options = parser.parse_args()

    with start_job(feedback=ConsoleFeedback()) as job:
        # Drawing towns is mostly Python, so it takes processes, each with one thread.
        os.environ["OMP_NUM_THREADS"] = "1"
        with ProcessPoolExecutor(job.threads, multiprocessing.get_context("spawn")) as pool:
            for split, seeds in (
                ("stop", range(HELD_OUT)),
                ("train", range(HELD_OUT, HELD_OUT + options.towns)),
            ):
                draw = partial(example, options.data, generated=split == "stop")
                store_chips(job.scratch, split, pool.map(draw, seeds), len(seeds))
        del os.environ["OMP_NUM_THREADS"]
        task = SegmenterTask(
            "compact",
            len(RECIPE.classes),
            options.steps,
            vector_columns(RECIPE),
            threads=job.threads,
            batch=BATCH,
            stops_early=False,  # examples abound, and the held-out loss is noisy
            walls=True,
        )
        if options.base:
            task = going_on_from(Model.open(options.base), RECIPE, task, job.scratch)
            task = replace(task, rate=GOING_ON_RATE)
        Model(run_training(task, job.scratch, job), RECIPE, "compact").save(options.output)


if __name__ == "__main__":
    main()
