"""F1 of the models that learn buildings, with default parameters unless a row says otherwise."""

from pathlib import Path

from ..tools.toolbox import run
from .buildings import UNSEEN
from .measure import heading, row, timed

METHODS: list[tuple[str, dict[str, object]]] = [
    ("hogsvm", {}),
    ("hogsvm", {"RESOLUTION": 0.36}),
    ("hogsvm", {"FEATURES": "hog"}),
    ("hogelm", {}),
    ("hogelm", {"RESOLUTION": 0.36}),
    ("hogelm", {"FEATURES": "hog"}),
    ("fcn", {}),
    ("fcn", {"PRETRAINED": "false"}),
]
SCORES = ("F1", "Precision", "Sensitivity")


def _scores(mask: Path, truth: Path) -> list[str]:
    results = run("accuracy", MAP=mask, REFERENCE_RASTER=truth)
    return [f"{results[name.upper()]:.3f}" for name in SCORES]


def _trained_on_delft(
    data: Path, folder: Path, methods: list[tuple[str, dict[str, object]]]
) -> None:
    heading("Algorithm", "Parameters", *SCORES, "Seconds")
    inputs = {"DSM": data / "delft/dsm.tif", "LABEL_RASTER": data / "delft/buildings_west.tif"}
    for algorithm, options in methods:
        mask = folder / "map.tif"
        seconds, _ = timed(algorithm, **inputs, **options, MODEL=folder / "model.onnx", OUTPUT=mask)
        changed = ", ".join(f"`{name}={value}`" for name, value in options.items()) or "defaults"
        row(
            f"`{algorithm}`", changed, *_scores(mask, data / UNSEEN["Delft east"]), f"{seconds:.0f}"
        )


def report(data: Path, folder: Path) -> None:
    _trained_on_delft(data, folder, METHODS)


def report_fcn8s(data: Path, folder: Path) -> None:
    _trained_on_delft(data, folder, [("fcn", {"ARCHITECTURE": "FCN-8s"})])
