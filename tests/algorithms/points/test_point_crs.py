"""The CRS and units of a point cloud, against PDAL's reading of the same header."""

import json
import struct
import subprocess

import laspy
import numpy as np
import pyproj
import pytest
from laspy.vlrs.known import WktCoordinateSystemVlr
from laspy.vlrs.vlrlist import VLRList
from qgis.core import QgsCoordinateReferenceSystem, QgsPointCloudLayer

from clouds import FOOT
from geodata import about, read_raster
from toolbox import refused, run

LONG_ISLAND = {2048: 4269, 3072: 32767, 3073: "our plane", 3074: 32767, 3075: 8, 3076: 9003}
LONG_ISLAND |= {3078: 41 + 2 / 60, 3079: 40 + 40 / 60, 3084: -74.0, 3085: 40 + 10 / 60}
LONG_ISLAND |= {3086: 984250.0, 3087: 0.0}


def key_records(keys):
    entries, doubles, text = [1, 1, 0, len(keys)], b"", b""
    for key, value in sorted(keys.items()):
        if isinstance(value, float):
            entries += [key, 34736, 1, len(doubles) // 8]
            doubles += struct.pack("<d", value)
        elif isinstance(value, str):
            entries += [key, 34737, len(value) + 1, len(text)]
            text += value.encode() + b"|"
        else:
            entries += [key, 0, 1, value]
    contents = {34735: np.array(entries, "<u2").tobytes(), 34736: doubles, 34737: text}
    return [laspy.VLR("LASF_Projection", tag, "", data) for tag, data in contents.items() if data]


def level_cloud(path, keys=None, wkt=None, extended=False, west=600_000):
    """A square of 30 map units, 100 units high."""
    header = laspy.LasHeader(version="1.4", point_format=6 if extended else 1)
    header.vlrs.extend(key_records({1024: 1} | keys) if keys else [])
    data = laspy.LasData(header)
    if wkt:
        record = WktCoordinateSystemVlr(pyproj.CRS(wkt).to_wkt("WKT1_GDAL"))
        data.header.global_encoding.wkt = True
        data.evlrs = VLRList()
        (data.evlrs if extended else data.vlrs).append(record)
    x, y = np.random.default_rng(0).uniform(0, 30, (2, 3000))
    data.x, data.y, data.z = x + west, y + 200_000, np.full(3000, 100)
    data.write(path)
    return path


def crs_and_height(*paths, **parameters):
    dsm = run("surfaces", POINTS=list(paths), **parameters)["DSM"]
    return pyproj.CRS(about(dsm)["coordinateSystem"]["wkt"]), np.nanmax(read_raster(dsm))


def compound(codes):
    return QgsCoordinateReferenceSystem.fromWkt(pyproj.CRS(codes).to_wkt())


def in_degrees(crs):
    plane = crs.to_2d()
    return pyproj.Transformer.from_crs(plane, plane.geodetic_crs).transform(600_000, 200_000)


@pytest.mark.parametrize(
    ("declared", "code"),
    [
        ({"keys": {3072: 26995, 3076: 9003, 4099: 9003}}, 2255),
        ({"keys": {3072: 2263, 3076: 9001}}, 32118),
        ({"keys": {3072: 2263, 4096: 5703}}, 2263),
        ({"keys": {3072: 2263, 4099: 9001}}, 2263),
        ({"keys": {3072: 26918, 4096: 6360}}, 26918),
        ({"keys": {2048: 4269, 3072: 32767, 3074: 16015, 3076: 9001}}, 26915),
        ({"keys": LONG_ISLAND}, 2263),
        ({"keys": LONG_ISLAND | {3084: -71.3, 4096: 5703}}, None),
        ({"keys": {3072: 26918}, "wkt": "EPSG:2263+5703"}, 2263),
        ({"wkt": "EPSG:26918+6360", "extended": True}, 26918),
    ],
)
def test_the_crs_and_the_unit_of_heights_are_pdals(tmp_path, declared, code):
    path = level_cloud(tmp_path / "a.las", **declared)
    told = subprocess.run(["pdal", "info", "--metadata", path], check=True, capture_output=True)
    theirs = pyproj.CRS(json.loads(told.stdout)["metadata"]["srs"]["compoundwkt"])
    run("groundfilter", POINTS=[path], OUTPUT=tmp_path / "out")
    for each in (path, tmp_path / "out/a.las"):
        ours, height = crs_and_height(each)
        assert in_degrees(ours) == pytest.approx(in_degrees(theirs), abs=1e-7)
        assert height == pytest.approx(100 * theirs.axis_info[-1].unit_conversion_factor)
        assert ours.to_2d().to_epsg() == code
        assert not ours.is_compound or ours.axis_info[-1].unit_name == "metre"


def test_a_unit_key_overrides_the_vertical_crs(tmp_path):
    path = level_cloud(tmp_path / "a.las", {3072: 2263, 4096: 5703, 4099: 9003})
    assert crs_and_height(path)[1] == pytest.approx(100 * FOOT)


@pytest.mark.parametrize("vertical", [{4096: 5703}, {4096: 5703, 4099: 9003}])
def test_a_layer_gives_what_its_file_gives(tmp_path, vertical):
    path = level_cloud(tmp_path / "a.las", {3072: 26995, 3076: 9003} | vertical)
    options = QgsPointCloudLayer.LayerOptions()
    options.skipIndexGeneration = True
    crs, height = crs_and_height(QgsPointCloudLayer(str(path), "a", "pdal", options))
    assert in_degrees(crs) == pytest.approx(in_degrees(pyproj.CRS(2255)), abs=1e-7)
    assert height == crs_and_height(path)[1]


def test_a_crs_that_contradicts_the_file_is_refused(tmp_path):
    path = level_cloud(tmp_path / "a.las", {3072: 26918, 4099: 9001})
    for other in (26917, 2263, 4326, 32618):
        with refused(f"EPSG:{other}.*'a.las'.*EPSG:26918.*leave it empty", tmp_path):
            run("surfaces", POINTS=[path], CRS=f"EPSG:{other}")
    with refused("HEIGHT_UNIT"):
        run("surfaces", POINTS=[path], CRS=compound("EPSG:26918+6360"))


def test_a_crs_that_agrees_or_is_needed_is_taken(tmp_path):
    path = level_cloud(tmp_path / "a.las", {3072: 2263})
    for spelling in ("EPSG:2263", "ESRI:102718", f"PROJ:{pyproj.Proj(2263).srs}"):
        assert crs_and_height(path, CRS=spelling)[1] == pytest.approx(100 * FOOT)
    assert crs_and_height(path, CRS=compound("EPSG:2263+5703"))[1] == pytest.approx(100)
    # The same ground in metres, in a file that does not say so.
    bare = level_cloud(tmp_path / "b.las", west=600_000 * FOOT)
    crs, height = crs_and_height(path, bare, CRS="EPSG:32118", RESOLUTION=20)
    assert (crs.to_epsg(), height) == (2263, pytest.approx(100))
