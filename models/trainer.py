"""Run the training of a network in a child process, with progress and cancelling."""

import json
import os
import subprocess  # nosec B404
import sys
from collections.abc import Iterable
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

import numpy as np
from numpy.lib.format import open_memmap

from ..core.engine import POLL_SECONDS, Job
from ..core.errors import TrainingError
from .networks.task import (
    PICTURE_FILES,
    PictureTask,
    Task,
    chip_files,
    network_file,
    picture_file,
    save_task,
)

HOST_VARIABLES = ("PYTHONHOME", "PYTHONPATH", "GDAL_", "PROJ_")


def own_interpreter() -> Path:
    """`sys.executable` is QGIS itself on Windows and macOS."""
    if Path(sys.executable).name.lower().startswith("python"):
        return Path(sys.executable)
    return Path(sys.exec_prefix, "python.exe" if os.name == "nt" else "bin/python3")


def run_training(task: Task, folder: Path, job: Job, interpreter: str = "") -> bytes:
    """Train on the chips in `folder`, and return the ONNX graph."""
    _run(task, folder, job, interpreter)
    return network_file(folder).read_bytes()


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
        self.file.flush()
        pictures = np.memmap(picture_file(self.folder), self.example.dtype, "r").reshape(
            -1, *self.example.shape
        )
        return np.array(pictures[:: -(-len(pictures) // most)])

    def train(
        self, task: PictureTask, labels: np.ndarray, roles: np.ndarray, job: Job, interpreter: str
    ) -> tuple[list[bytes], np.ndarray]:
        """The exported graphs, and each run's probabilities for the pictures that it tested."""
        self.file.close()
        for name, values in (("example", self.example), ("labels", labels), ("roles", roles)):
            np.save(self.folder / PICTURE_FILES[name], values)
        _run(task, self.folder, job, interpreter)
        graphs = [network_file(self.folder, run).read_bytes() for run in task.exported]
        return graphs, np.load(self.folder / PICTURE_FILES["probabilities"])


def _run(task: Task | PictureTask, folder: Path, job: Job, interpreter: str) -> None:
    save_task(task, folder)
    environment = {
        name: value
        for name, value in os.environ.items()
        if not (interpreter and name.startswith(HOST_VARIABLES))
    }
    environment |= {"HF_HUB_DISABLE_TELEMETRY": "1", "PYTHONIOENCODING": "utf-8"}
    # Without these, glibc hands every large tensor back to the system, and is a fifth slower.
    environment |= dict.fromkeys(("MALLOC_TRIM_THRESHOLD_", "MALLOC_MMAP_THRESHOLD_"), str(2**30))
    environment.setdefault("KMP_BLOCKTIME", "1")  # idle threads that spin starve a busy machine
    python, log = interpreter or str(own_interpreter()), folder / "errors.txt"
    with log.open("wb") as errors:
        try:
            child = subprocess.Popen(  # nosec B603
                [python, "-m", "networks", str(folder.resolve())],
                cwd=Path(__file__).parent,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=errors,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise _failed(python, str(error)) from error
    with child:
        try:
            _follow(child, job)
        except BaseException:
            child.kill()
            raise
    if child.returncode:
        lines = log.read_text("utf-8", "replace").strip().splitlines()
        killed = child.returncode < 0 or not lines  # by the system, as when memory runs out
        raise _failed(
            python, f"exit status {child.returncode}" if killed else lines[-1], started=True
        )


def _failed(python: str, cause: str, *, started: bool = False) -> TrainingError:
    if started and not cause.startswith(("ModuleNotFoundError", "ImportError")):
        return TrainingError("Training failed: {cause}", cause=cause[:500])
    return TrainingError(
        "Training cannot start: {cause}\nIt runs in '{python}', which needs torch, timm, onnx and "
        "onnxruntime. Another interpreter can be chosen in the Processing options.",
        cause=cause[:500],
        python=python,
    )


def _forward(stream: IO[bytes], lines: SimpleQueue[bytes | None]) -> None:
    try:
        for line in stream:
            lines.put(line)
    finally:
        lines.put(None)


def _follow(child: subprocess.Popen[bytes], job: Job) -> None:
    lines: SimpleQueue[bytes | None] = SimpleQueue()
    Thread(target=_forward, args=(child.stdout, lines), daemon=True).start()
    progress = 0.0
    while True:
        job.advance(progress)
        try:
            line = lines.get(timeout=POLL_SECONDS)
        except Empty:
            continue
        if line is None:
            return
        event = json.loads(line)
        progress = event.get("progress", progress)
        if "device" in event:
            job.feedback.info("Training on the device '{device}'.", **event)
        elif "loss" in event:
            job.feedback.info("Step {step}: loss {loss:.4f} on the held-out blocks.", **event)
        elif "difference" in event:
            job.feedback.info("The saved network agrees with PyTorch to {difference:.0e}.", **event)


def store_chips(
    folder: Path, split: str, chips: Iterable[tuple[np.ndarray, np.ndarray]], count: int
) -> None:
    """Write `count` chips of features and labels for the training process, one at a time."""
    stores: list[np.ndarray] = []
    for place, chip in enumerate(chips):
        stores = stores or [
            open_memmap(path, "w+", part.dtype, (count, *part.shape))
            for path, part in zip(chip_files(folder, split), chip, strict=True)
        ]
        for store, part in zip(stores, chip, strict=True):
            store[place] = part
