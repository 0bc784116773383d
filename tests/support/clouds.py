"""Make point clouds with laspy and PDAL alone."""

import subprocess

import laspy
import numpy as np
import pyproj

from geodata import NORTH, WEST

FOOT = 1200 / 3937


def terrain(x, y):
    """Metres east of the west edge and south of the north edge."""
    return 20 + 0.1 * x - 0.05 * y


def hamlet():
    """Two houses, a tree, a pond and some noise on a plane of 100 x 80 m, at 10 points/m²."""
    rng = np.random.default_rng(0)
    x, y = (rng.uniform(2e-4, 1 - 1e-4, (2, 80_000)) * [[100], [80]]).round(2)
    roof = ((abs(x - 50) < 10) & (abs(y - 20) < 6)) | ((abs(x - 20) < 6) & (abs(y - 55) < 5))
    leaf = (np.hypot(x - 80, y - 20) < 5) & (rng.random(len(x)) < 0.7)
    z = np.select([roof, leaf], [31, terrain(x, y) + rng.uniform(5, 10, len(x))], terrain(x, y))
    kind = np.select([roof, leaf], [6, 5], 2)
    z[:12], kind[:12] = terrain(x[:12], y[:12]) - 12, 1
    z[12:20], kind[12:20] = 300, 18
    dry = np.hypot(x - 70, y - 58) > 9
    return {"x": x[dry], "y": y[dry], "z": z[dry], "kind": kind[dry]}


HAMLET = hamlet()


def write_cloud(
    path, which=slice(None), version="1.4", point_format=7, crs="EPSG:32631", unit=1, **changed
):
    points = {name: values[which] for name, values in (HAMLET | changed).items()}
    header = laspy.LasHeader(point_format=point_format, version=version)
    x, y = (WEST + points.pop("x")) / unit, (NORTH - points.pop("y")) / unit
    if crs == "EPSG:4326":
        x, y = pyproj.Transformer.from_crs(32631, 4326, always_xy=True).transform(x, y)
    header.offsets = [x.min().round(), y.min().round(), 0]
    header.scales = [1e-9, 1e-9, 0.001] if crs == "EPSG:4326" else [0.001] * 3
    if crs:
        header.add_crs(pyproj.CRS(crs))
    data = laspy.LasData(header)
    data.x, data.y, data.z = x, y, points.pop("z") / unit
    data.classification = points.pop("kind")
    for name, values in points.items():
        data[name] = values
    path.parent.mkdir(exist_ok=True)
    data.write(path)
    return path


def as_copc(source, target):
    target.parent.mkdir(exist_ok=True)
    subprocess.run(["pdal", "translate", source, target, "--writers.copc.forward=all"], check=True)
    return target
