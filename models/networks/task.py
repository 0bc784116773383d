"""What the plugin and the training process tell each other, through one folder.

The folder holds `task.json` and, for each of `train` and `stop`, chips of features and of labels
as NumPy files. The process writes one JSON object per line to its output, and `network.onnx`.
"""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

UNLABELLED = -1
NETWORK_FILE = "network.onnx"


@dataclass(frozen=True)
class Architecture:
    context: int  # cells around a block of `stride` cells that can change its output
    stride: int
    crop: int
    batch: int
    learning_rate: float
    fine_tuning_rate: float
    steps: int


ARCHITECTURES = {
    "compact": Architecture(80, 16, 160, 5, 3e-3, 3e-4, 1200),
    "FCN-8s": Architecture(224, 32, 160, 4, 1e-4, 1e-4, 300),
}


@dataclass(frozen=True)
class Task:
    architecture: str
    classes: int
    steps: int
    vectors: list[int]  # the first of each pair of columns that turns with the chip
    seed: int = 0
    threads: int = 1
    batch: int | None = None
    imagenet: bool = False
    weights: str | None = None  # a file with the backbone's weights, instead of the model hub's
    base: str | None = None  # an earlier network, and its place for each of our columns and classes
    base_columns: list[int | None] = field(default_factory=list)
    base_classes: list[int | None] = field(default_factory=list)

    def save(self, folder: Path) -> None:
        (folder / "task.json").write_text(json.dumps(asdict(self)), "utf-8")

    @classmethod
    def load(cls, folder: Path) -> Task:
        return cls(**json.loads((folder / "task.json").read_text("utf-8")))


def chip_files(folder: Path, split: str) -> tuple[Path, Path]:
    """Features as (chips, columns, side, side), and labels as (chips, side, side)."""
    return folder / f"{split}_features.npy", folder / f"{split}_labels.npy"
