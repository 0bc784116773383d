"""Run the training of a network in a child process, with progress and cancelling."""

import json
import os
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.lib.format import open_memmap

from ...core.engine import Job
from ...core.engine.process import foreign_environment, own_environment, own_interpreter, run_child
from ...core.errors import TrainingError
from ..modelfile.session import Runner
from ..networks.task import (
    GPU_VARIABLE,
    PICTURE_FILES,
    PictureTask,
    SegmenterTask,
    chip_files,
    example_file,
    network_file,
    picture_file,
    save_task,
)

TOLERANCE = 1e-3  # of a probability


def run_training(task: SegmenterTask, folder: Path, job: Job) -> bytes:
    """Train on the chips in `folder`, and return the ONNX graph."""
    _run(task, folder, job)
    return _checked([network_file(folder)], job)[0]


def _checked(files: Sequence[Path], job: Job) -> list[bytes]:
    """Read exported networks, which must answer in onnxruntime as they did in PyTorch."""
    graphs, largest = [file.read_bytes() for file in files], 0.0
    for file, graph in zip(files, graphs, strict=True):
        with np.load(example_file(file)) as example:
            found = Runner(graph, job.threads)(example["features"])
            difference = float(np.abs(found - example["expected"]).max())
        if not difference <= TOLERANCE:
            raise TrainingError(
                "The saved network differs from PyTorch's by {difference:.2g}.",
                difference=difference,
            )
        largest = max(largest, difference)
    job.feedback.info(
        "The saved network agrees with PyTorch to {difference:.0e}.", difference=largest
    )
    return graphs


class PictureStore:
    """Pictures of one shape, written as they come, and the runs of training on them."""

    def __init__(self, job: Job) -> None:
        self.folder, self.example = job.scratch_path(), np.empty(0)
        self.folder.mkdir()
        self.file = job.resources.enter_context(picture_file(self.folder).open("wb"))

    def add(self, picture: np.ndarray) -> None:
        self.file.write(picture.tobytes())
        self.example = picture

    def sample(self, most: int = 200) -> np.ndarray:
        """Give at most so many of the pictures, evenly spread."""
        self.file.flush()
        pictures = np.memmap(picture_file(self.folder), self.example.dtype, "r").reshape(
            -1, *self.example.shape
        )
        return np.array(pictures[:: -(-len(pictures) // most)])

    def train(
        self, task: PictureTask, labels: np.ndarray, roles: np.ndarray, job: Job
    ) -> tuple[list[bytes], np.ndarray]:
        """Train once for each row of `roles`, which has the shape (runs, pictures).

        Give the exported graphs, and probabilities as (runs, pictures, classes) that are 0 for the
        pictures that a run did not test.
        """
        self.file.close()
        for name, values in (("example", self.example), ("labels", labels), ("roles", roles)):
            np.save(self.folder / PICTURE_FILES[name], values)
        _run(task, self.folder, job)
        graphs = _checked([network_file(self.folder, run) for run in task.exported], job)
        return graphs, np.load(self.folder / PICTURE_FILES["probabilities"])


def _run(task: SegmenterTask | PictureTask, folder: Path, job: Job) -> None:
    save_task(task, folder)
    environment = foreign_environment() if job.interpreter else own_environment()
    if job.packages and not job.interpreter:
        paths = filter(None, (environment.get("PYTHONPATH"), job.packages))
        environment["PYTHONPATH"] = os.pathsep.join(paths)
    environment |= {"HF_HUB_DISABLE_TELEMETRY": "1", GPU_VARIABLE: "1" if job.gpu else ""}
    # Without these, glibc hands every large tensor back to the system, and is a fifth slower.
    environment |= dict.fromkeys(("MALLOC_TRIM_THRESHOLD_", "MALLOC_MMAP_THRESHOLD_"), str(2**30))
    # Idle threads that spin starve a busy machine.
    environment = {"KMP_BLOCKTIME": "1", "OMP_WAIT_POLICY": "PASSIVE"} | environment
    python = job.interpreter or str(own_interpreter())
    command = [python, "-m", "networks", str(folder.resolve())]
    try:
        cause = run_child(
            command, job, partial(_report, job), environment, Path(__file__).parents[1]
        )
    except OSError as error:
        raise _cannot_start(python, str(error)) from error
    if cause.startswith(("ModuleNotFoundError", "ImportError")):
        raise _cannot_start(python, cause)
    if cause:
        raise TrainingError("Training failed: {cause}", cause=cause)


def _cannot_start(python: str, cause: str) -> TrainingError:
    return TrainingError(
        "Training cannot start: {cause}\nIt runs in '{python}', which needs PyTorch. Run 'Install "
        "dependencies' with PyTorch ticked, or choose another Python in the Processing options.",
        cause=cause,
        python=python,
    )


def _report(job: Job, line: str) -> float | None:
    event = json.loads(line)
    if "device" in event:
        job.feedback.info("Training on the device '{device}'.", **event)
    elif "loss" in event:
        job.feedback.info("Step {step}: loss {loss:.4f} on the held-out blocks.", **event)
    return event.get("progress")


def store_chips(
    folder: Path, split: str, chips: Iterable[tuple[np.ndarray, np.ndarray]], count: int
) -> None:
    """Write `count` chips of features and labels for the training process, one at a time."""
    stores: list[np.ndarray] = []
    for position, chip in enumerate(chips):
        stores = stores or [
            open_memmap(path, "w+", part.dtype, (count, *part.shape))
            for path, part in zip(chip_files(folder, split), chip, strict=True)
        ]
        for store, part in zip(stores, chip, strict=True):
            store[position] = part
