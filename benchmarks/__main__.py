"""./dev bench [NAME...], with URBANFABRIC_DATA naming the folder of real data."""

import argparse
import os
import tempfile
from pathlib import Path

from ..core.errors import gdal_exceptions
from . import (
    accuracy,
    buildings,
    changes,
    halls,
    heights,
    landcover,
    limits,
    orthophotos,
    points,
    ranges,
    samples,
    scores,
    segments,
    speed,
    toolbox,
)

BENCHMARKS = {
    "accuracy": accuracy.report,
    "ground": points.report_ground,
    "halls": halls.report,
    "buildings": buildings.report,
    "heights": heights.report,
    "changes": changes.report,
    "speed": speed.report,
    "points": points.report,
    "orthophotos": orthophotos.report,
    "orthospeed": orthophotos.report_speed,
    "zurich": scores.report_zurich,
    "flair": scores.report_flair,
    "ranges": ranges.report,
    "samples": samples.report,
    "use": scores.report_use,
    "zones": scores.report_zones,
    "resnet": scores.report_zone_networks,
    "classifiers": landcover.report_classifiers,
    "ndvi": landcover.report_ndvi,
    "parcels": landcover.report_parcels,
    "textures": segments.report_textures,
    "segments": segments.report_segments,
    "toolbox": toolbox.report,
    "bounds": limits.report_bounds,
    "training": limits.report_training,
    "threads": limits.report_threads,
    "variables": segments.report_comparison,
    "memory": segments.report_memory,
    "fcn8s": accuracy.report_fcn8s,
    "scale": speed.report_scale,
    "pointscale": points.report_scale,
}
SLOW = ("halls", "resnet", "memory", "fcn8s", "scale", "pointscale")  # only when named
USUAL = [name for name in BENCHMARKS if name not in SLOW]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", default=USUAL, help=", ".join(BENCHMARKS))
    parser.add_argument("--keep", type=Path, help="a folder in which inputs are kept for next time")
    arguments = parser.parse_args()
    names = arguments.names
    if not set(names) <= set(BENCHMARKS):
        parser.error(f"the benchmarks are {', '.join(BENCHMARKS)}")
    if "URBANFABRIC_DATA" not in os.environ:
        parser.error("URBANFABRIC_DATA must name the folder of real data")
    with gdal_exceptions(), tempfile.TemporaryDirectory() as scratch:
        folder = (arguments.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            BENCHMARKS[name](Path(os.environ["URBANFABRIC_DATA"]).resolve(), folder)


if __name__ == "__main__":
    main()
