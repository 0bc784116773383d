"""./dev bench [NAME...], with URBANFABRIC_DATA naming the folder of real data."""

import argparse
import os
import tempfile
from pathlib import Path

from ..core.errors import gdal_exceptions
from . import accuracy, footprints, points, speed

BENCHMARKS = {
    "accuracy": accuracy.report,
    "ground": points.report_ground,
    "footprints": footprints.report,
    "speed": speed.report,
    "points": points.report,
    "fcn8s": accuracy.report_fcn8s,
    "scale": speed.report_scale,
    "pointscale": points.report_scale,
}
USUAL = ["accuracy", "ground", "footprints", "speed", "points"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", default=USUAL, help=", ".join(BENCHMARKS))
    names = parser.parse_args().names
    if not set(names) <= set(BENCHMARKS):
        parser.error(f"the benchmarks are {', '.join(BENCHMARKS)}")
    if "URBANFABRIC_DATA" not in os.environ:
        parser.error("URBANFABRIC_DATA must name the folder of real data")
    for name in names:
        with gdal_exceptions(), tempfile.TemporaryDirectory() as folder:
            BENCHMARKS[name](Path(os.environ["URBANFABRIC_DATA"]).resolve(), Path(folder))


if __name__ == "__main__":
    main()
