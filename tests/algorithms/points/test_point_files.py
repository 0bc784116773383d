"""Point clouds in the forms that agencies deliver: COPC, ZIPs, folders and old point formats."""

import laspy
import lazrs
import numpy as np
import pytest

from urbanfabric.core.points import filtering, spans

from clouds import FOOT, HAMLET, as_copc, terrain, write_cloud
from geodata import about, read_raster
from toolbox import refused, run


@pytest.mark.parametrize("kept_points", [0, 10**6])
def test_copc_of_many_spans_is_read_exactly(tmp_path, monkeypatch, kept_points):
    numbers = np.arange(len(HAMLET["x"]))
    plain = write_cloud(tmp_path / "plain.laz", gps_time=numbers, red=numbers % 60_000)
    copc = as_copc(plain, tmp_path / "a.copc.laz")
    monkeypatch.setattr(spans, "SPAN_POINTS", 9000)
    monkeypatch.setattr(filtering, "KEPT_POINTS", kept_points)
    with laspy.open(copc) as reader:
        assert len(spans.chunk_spans(copc, reader.header)) > 1

    run("groundfilter", POINTS=[copc], OUTPUT=tmp_path / "out")
    run("groundfilter", POINTS=[plain], OUTPUT=tmp_path / "out")
    found, expected = (laspy.read(tmp_path / "out" / name) for name in ("a.laz", "plain.laz"))
    np.testing.assert_array_equal(found.gps_time, laspy.read(copc).gps_time)
    order = np.argsort(found.gps_time)
    for dimension in ("X", "Y", "Z", "red", "classification"):
        np.testing.assert_array_equal(np.array(found[dimension])[order], expected[dimension])


@pytest.mark.parametrize("point_format", [3, 7])
def test_plain_laz_with_chunks_of_any_size(tmp_path, monkeypatch, point_format):
    given = laspy.read(write_cloud(tmp_path / "even.laz", point_format=point_format))
    record = lazrs.LazVlr.new_for_compression(point_format, 0, True)
    given.header.vlrs.append(laspy.vlrs.known.LasZipVlr(record.record_data()))
    with (tmp_path / "a.laz").open("wb") as stream:
        given.header.write_to(stream)
        compressor = lazrs.LasZipCompressor(stream, record)
        for chunk in np.split(given.points.array, [1, 700, 5000, 5002, 30_000, 31_000, 60_000]):
            compressor.compress_many(chunk.view(np.uint8))
            compressor.finish_current_chunk()
        compressor.done()
    monkeypatch.setattr(spans, "SPAN_POINTS", 9000)
    run("groundfilter", POINTS=[tmp_path / "a.laz"], OUTPUT=tmp_path / "out")
    np.testing.assert_array_equal(laspy.read(tmp_path / "out/a.laz").xyz, given.xyz)


def test_damaged_copc_is_refused(tmp_path):
    path = as_copc(write_cloud(tmp_path / "a.laz"), tmp_path / "b.copc.laz")
    whole = path.read_bytes()
    with laspy.open(path) as reader:
        start, end = reader.header.offset_to_point_data, reader.header.start_of_first_evlr
    table = int.from_bytes(whole[start : start + 8], "little") + 8
    garbled = [whole[:table] + fill * (end - table) + whole[end:] for fill in (b"\0", b"\xff")]
    for damaged in (whole[: len(whole) // 2], *garbled):
        path.write_bytes(damaged)
        with refused("'b.copc.laz' cannot be read"):
            run("surfaces", POINTS=[path])


@pytest.mark.parametrize("seed", range(3))
def test_las_laz_and_copc_in_metres_and_feet_give_one_dsm(tmp_path, monkeypatch, seed):
    rng = np.random.default_rng(seed)
    monkeypatch.setattr(spans, "SPAN_POINTS", int(rng.integers(3000, 20_000)))
    rows, columns = rng.integers(60, 120, 2)
    row, column = np.indices((rows, columns))
    expected = rng.uniform(-10, 2000) + rng.uniform(-0.1, 0.1) * column + 7 * (row > rows // 2)
    # Each cell of 0.5 m has its highest point and five below, none within rounding of an edge.
    east, south = (
        np.stack([column, row])[:, None] + rng.uniform(0.05, 0.95, (2, 6, *row.shape))
    ) / 2
    z = expected - np.linspace(0, 0.3, 6)[:, None, None]
    points = {"x": east.ravel() - 200_000, "y": south.ravel() + 5_640_000, "z": z.ravel()}
    points["kind"] = np.ones(z.size, int)
    order = rng.permutation(z.size)

    corners = []
    for crs, unit in (("EPSG:32118", 1), ("EPSG:2263", FOOT)):
        las, laz = (
            write_cloud(tmp_path / name, order, crs=crs, unit=unit, **points)
            for name in ("a.las", "a.laz")
        )
        for path in (las, laz, as_copc(laz, tmp_path / "a.copc.laz")):
            dsm = run("surfaces", POINTS=[path], RESOLUTION=0.5)["DSM"]
            np.testing.assert_allclose(read_raster(dsm), expected, atol=0.002)
            corners.append(np.array(about(dsm)["geoTransform"]) * unit)
    np.testing.assert_allclose(corners, [corners[0]] * 6, atol=1e-3)


@pytest.mark.parametrize(("point_format", "is_road"), [(1, False), (3, False), (6, True)])
def test_class_11_is_road_only_from_point_format_6(tmp_path, point_format, is_road):
    kind = np.where(HAMLET["kind"] == 6, 11, HAMLET["kind"])
    path = write_cloud(tmp_path / "a.las", point_format=point_format, kind=kind)
    made = run("surfaces", POINTS=[path], RESOLUTION=0.5, DTM="TEMPORARY_OUTPUT")
    assert read_raster(made["DSM"])[40, 100] == 31
    ground = read_raster(made["DTM"])[40, 100]
    assert ground == pytest.approx(31 if is_road else terrain(50.25, 20.25), abs=0.05)


@pytest.mark.parametrize("point_format", range(11))
def test_the_filter_keeps_overlap_marks_and_every_attribute(tmp_path, point_format):
    name = "a.laz" if point_format < 9 else "a.las"
    path = write_cloud(tmp_path / name, slice(20, 6000), point_format=point_format)
    before, rng = laspy.read(path), np.random.default_rng(0)
    for dimension in before.point_format.dimensions:
        if dimension.name not in ("X", "Y", "Z", "classification", "withheld"):
            before[dimension.name] = rng.integers(0, min(dimension.max, 100) + 1, len(before))
    overlap = rng.random(len(before)) < 0.3
    before.classification = np.where(overlap, 12, 0)
    before.write(path)
    if point_format >= 9:
        before.write(tmp_path / "b.laz")
        with refused("waveforms of several scanner channels", tmp_path):
            run("groundfilter", POINTS=[tmp_path / "b.laz"], OUTPUT=tmp_path / "out")

    run("groundfilter", POINTS=[path], OUTPUT=tmp_path / "out")
    after = laspy.read(tmp_path / "out" / name)
    np.testing.assert_array_equal(after.classification == 12, overlap)
    assert np.mean(after.classification == 2) > 0.6
    for each in set(before.point_format.dimension_names) - {"classification"}:
        np.testing.assert_array_equal(after[each], before[each], each)
    assert after.header.parse_crs().to_epsg() == 32631
