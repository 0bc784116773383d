"""Textures and segments beside Orfeo ToolBox and GRASS, and the comparison of variables."""

from pathlib import Path

import numpy as np

from ..core.ops.texture import MEASURES
from ..tools.toolbox import run
from .inputs import Flair
from .landcover import corner, trained
from .measure import heading, median_time, race, race_heading, row, timed
from .peers import Grass, export, orfeo

SIDE, PART = 5000, 1536
IN_GRASS = {
    "energy": "asm", "entropy": "entr", "correlation": "corr", "inverse difference moment": "idm",
    "inertia": "contrast", "mean": "sa", "variance": "var", "difference entropy": "de",
}  # fmt: skip


def _likeness(ours: np.ndarray, theirs: np.ndarray) -> str:
    inner = np.s_[5:-5, 5:-5]
    return (
        f"entropy correlates at {np.corrcoef(ours[inner].ravel(), theirs[inner].ravel())[0, 1]:.2f}"
    )


def report_textures(data: Path, folder: Path) -> None:
    flair, ours, theirs = Flair(data, folder), folder / "ours.tif", folder / "theirs.tif"
    given = {"IMAGE": flair.image(SIDE), "BAND": "red", "OUTPUT": ours}
    race_heading()
    measured = median_time("textures", **given, MEASURES=",".join(IN_GRASS))
    grass = Grass(flair.image(SIDE), 1, folder)
    seconds = grass.run(
        *grass.link,
        "r.mapcalc 'grey = image.1 / 32'",
        f"r.texture input=grey output=t size=5 method={','.join(IN_GRASS.values())}",
        "i.group group=t input=t_ASM,t_Entr,t_Corr,t_IDM,t_Contr,t_SA,t_Var,t_DE",
        export("t", theirs),
    )
    same = _likeness(corner(ours, PART)[1], corner(theirs, PART)[1])
    race("8 textures, 25 Mpx", measured, "GRASS r.texture", seconds, 4, same)

    measured, part = median_time("textures", **given), PART // 2
    seconds = sum(
        orfeo("HaralickTextureExtraction", **{"in": flair.image(part)}, texture=kind, out=theirs)
        for kind in ("higher", "advanced", "simple")
    )
    same = _likeness(corner(ours, part)[1], corner(theirs, part)[1])
    title, peer = f"{len(MEASURES)} textures, 25 Mpx", "Orfeo, timed on 0.6 Mpx"
    race(title, measured, peer, seconds * (SIDE / part) ** 2, 20, same)


def _best_achievable(segments: Path, flair: Flair) -> str:
    """The accuracy if every segment took the class of most of its cells."""
    numbers = np.unique(corner(segments, PART), return_inverse=True)[1].ravel()
    votes = np.zeros((numbers.max() + 1, 20))
    np.add.at(votes, (numbers, corner(flair.labels(PART), PART).ravel()), 1)
    return f"{votes.max(axis=1).sum() / len(numbers):.4f} with {len(votes):,}"


def report_segments(data: Path, folder: Path) -> None:
    flair, ours, theirs = Flair(data, folder), folder / "ours.tif", folder / "theirs.tif"
    measured = median_time("segments", IMAGE=flair.image(SIDE), OUTPUT=ours)
    run("segments", IMAGE=flair.image(PART), OUTPUT=ours)
    scale, own = (SIDE / PART) ** 2, _best_achievable(ours, flair)
    race_heading()
    shift = {
        "filter_meanshift_minsize": 8,
        "filter_meanshift_ranger": 8,
        "mode_raster_out": [theirs, "uint32"],
    }
    seconds = orfeo("Segmentation", **{"in": flair.image(PART)}, mode="raster", **shift)
    same = f"achievable {own}; theirs {_best_achievable(theirs, flair)}"
    race(
        "Segments, 25 Mpx",
        measured,
        "Orfeo mean shift, timed on 2.4 Mpx",
        seconds * scale,
        10,
        same,
    )
    grass = Grass(flair.image(PART), 4, folder)
    seconds = grass.run(
        *(step.replace(" -r ", " ") for step in grass.link),  # it needs each band's range
        "i.segment group=image output=s threshold=0.03 minsize=12 memory=2000",
        export("s", theirs),
    )
    run("segments", IMAGE=flair.image(PART), BAND_WIDTH=3, OUTPUT=ours)  # nearer to their number
    same = f"achievable {_best_achievable(ours, flair)}; theirs {_best_achievable(theirs, flair)}"
    race(
        "Segments, 25 Mpx", measured, "GRASS i.segment, timed on 2.4 Mpx", seconds * scale, 10, same
    )


def report_comparison(data: Path, folder: Path) -> None:
    flair = Flair(data, folder)
    given = {
        "IMAGE": flair.image(PART),
        "NDSM": flair.heights(PART),
        "LABEL_RASTER": flair.labels(PART),
    }
    outputs = {"REPORT": folder / "variables.html", "TABLE": folder / "variables.csv"}
    seconds, peak = timed("comparevariables", **given, **outputs)
    heading("Job", "Seconds", "Peak GB")
    row("`comparevariables`, 1,000 segments of 9 classes", f"{seconds:.0f}", f"{peak:.2f}")


def report_memory(data: Path, folder: Path) -> None:
    flair, output, model = Flair(data, folder), folder / "ours.tif", folder / "segments.onnx"
    run(
        "segmentclassifier",
        IMAGE=flair.image(PART),
        LABELS=flair.points(),
        FIELD="code",
        MODEL=model,
    )
    heading("Job", "Seconds", "Peak GB")
    for title, algorithm, side, given in (
        ("`textures`", "textures", 20_000, {}),
        ("`segments`", "segments", 20_000, {}),
        ("`applymodel`, by segment", "applymodel", 20_000, {"MODEL": model}),
        (
            "`applymodel`, a forest by pixel",
            "applymodel",
            31_623,
            {"MODEL": trained(flair, "random forest")},
        ),
    ):
        seconds, peak = timed(algorithm, IMAGE=flair.image(side), OUTPUT=output, **given)
        row(f"{title}, {side**2 / 1e6:,.0f} Mpx", f"{seconds:.0f}", f"{peak:.2f}")
