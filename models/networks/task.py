"""What the plugin and the training process tell each other, through one folder.

The folder holds `task.json` and, for each of `train` and `stop`, chips of features and of labels
as NumPy files; or else pictures with their labels, and their role in each run. The process writes
one JSON object per line to its output, and the networks as ONNX.
"""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from enum import IntEnum
from pathlib import Path

import numpy as np

UNLABELLED = -1
PROBABILITIES, WALLS = "probabilities", "walls"  # the outputs of a graph; few have the second
OPSET = 17  # of ONNX, which every supported onnxruntime reads
BACKBONES = {
    "MobileNetV2": "mobilenetv2_100.ra_in1k",
    "VGG16": "vgg16.tv_in1k",
    "InceptionV3": "inception_v3.tv_in1k",
    "ResNet50": "resnet50.a1_in1k",
    "ResNet152": "resnet152.a1_in1k",
}
GPU_VARIABLE = "URBANFABRIC_GPU"  # empty keeps training on the processor
RESNET = "resnet"
ADAPTED = "orthophoto"  # the architecture that is only ever fine-tuned, from the ready network
PICTURE_FILES = {name: f"{name}.npy" for name in ("labels", "roles", "probabilities", "example")}


@dataclass(frozen=True)
class Architecture:
    """The geometry of a segmentation network, and the defaults for training it."""

    context: int  # cells around a block of `stride` cells that can change its output
    stride: int
    crop: int
    batch: int
    learning_rate: float
    fine_tuning_rate: float
    steps: int
    can_find_walls: bool  # its scores are fine enough for a line two cells wide


ARCHITECTURES = {
    "compact": Architecture(80, 16, 160, 5, 3e-3, 3e-4, 1200, True),
    "FCN-8s": Architecture(224, 32, 160, 4, 1e-4, 1e-4, 300, False),
    ADAPTED: Architecture(24, 352, 192, 4, 2e-3, 3e-4, 400, True),
}


@dataclass(frozen=True)
class SegmenterTask:
    """An order to train one network that classifies every cell."""

    architecture: str
    classes: int
    steps: int
    vectors: list[int]  # the first of each pair of columns that turns with the chip
    seed: int = 0
    threads: int = 1
    batch: int | None = None
    rate: float | None = None  # of learning
    stops_early: bool = True
    walls: bool = False  # whether it also finds party walls
    imagenet: bool = False
    weights: str | None = None  # a file with the backbone's weights, instead of the model hub's
    base: str | None = None  # an earlier network, and its index for each of our columns and classes
    base_columns: list[int | None] = field(default_factory=list)
    base_classes: list[int | None] = field(default_factory=list)


@dataclass(frozen=True)
class PictureTask:
    """An order to train networks that classify whole pictures, one for each run."""

    network: str  # a backbone, or the ResNet of climate zones
    classes: int
    exported: list[int]  # the runs whose networks are wanted
    epochs: int
    seed: int = 0
    threads: int = 1
    balancing: str = "oversampling"
    imagenet: bool = False
    weights: str | None = None
    trained_layers: int = 0
    mixing: list[list[float]] = field(default_factory=list)  # from the bands to colours of 0 to 1
    shift: list[float] = field(default_factory=list)
    channels: list[list[int]] = field(default_factory=list)  # that each run sees


class Role(IntEnum):
    """What a picture serves for in one run. `STOP` pictures decide when training ends."""

    UNUSED, TRAIN, STOP, TEST = range(4)


def save_task(task: SegmenterTask | PictureTask, folder: Path) -> None:
    (folder / "task.json").write_text(json.dumps(asdict(task)), "utf-8")


def load_task(folder: Path) -> SegmenterTask | PictureTask:
    stored = json.loads((folder / "task.json").read_text("utf-8"))
    return PictureTask(**stored) if "network" in stored else SegmenterTask(**stored)


def network_file(folder: Path, run: int = 0) -> Path:
    return folder / f"network_{run}.onnx"


def example_file(network: Path) -> Path:
    """Give the file with some `features`, and the probabilities that are `expected` for them."""
    return network.with_suffix(".npz")


def picture_file(folder: Path) -> Path:
    """Give the file of the pictures' bare values. Each has the shape and type of the `example`."""
    return folder / "pictures.bin"


def stored_pictures(folder: Path) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give the pictures, their labels, and their roles as (runs, pictures)."""
    example, labels = (np.load(folder / PICTURE_FILES[name]) for name in ("example", "labels"))
    shape = (len(labels), *example.shape)
    pictures = np.memmap(picture_file(folder), example.dtype, "r", shape=shape)
    return pictures, labels, np.load(folder / PICTURE_FILES["roles"])


def chip_files(folder: Path, split: str) -> tuple[Path, Path]:
    """Give the files of features (chips, columns, side, side) and labels (chips, 2, side, side).

    A cell's labels are its class, and whether it is on a party wall. Either may be `UNLABELLED`.
    """
    return folder / f"{split}_features.npy", folder / f"{split}_labels.npy"
