"""Every tile of a delivery is used once, in whatever folder or ZIP file it lies."""

import shutil
from zipfile import ZIP_DEFLATED, ZipFile

import laspy
import numpy as np
import pytest

from urbanfabric.core.points import spans

from clouds import HAMLET, as_copc, write_cloud
from geodata import read_raster
from toolbox import contents, logged, refused, run

STRIPS = [HAMLET["x"] // 25.01 == number for number in range(4)]


def dsm_of(**given):
    return read_raster(run("surfaces", RESOLUTION=0.5, **given)["DSM"])


def zipped(path, members):
    path.parent.mkdir(exist_ok=True, parents=True)
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, member in members.items():
            archive.write(member, name)
    return path


@pytest.fixture(scope="module")
def strips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("strips")
    return [write_cloud(folder / f"{n}.laz", strip) for n, strip in enumerate(STRIPS)]


def test_tiles_in_subfolders_and_zips_give_the_whole_cloud(strips, tmp_path, monkeypatch):
    expected = dsm_of(POINTS=strips)
    monkeypatch.setattr(spans, "SPAN_POINTS", 9000)
    folder, notes = tmp_path / "in", tmp_path / "notes.txt"
    notes.write_text("no points")
    copc = as_copc(strips[1], tmp_path / "1.copc.laz")
    inner = zipped(tmp_path / "inner.zip", {"tile.laz": strips[2]})
    members = {"a/tile.laz": strips[0], "b/tile.copc.laz": copc, "inner.zip": inner}
    archive = zipped(folder / "2020/all.ZIP", members | {"__MACOSX/._tile.laz": notes})
    zipped(folder / "metadata.zip", {"notes.txt": notes})
    shutil.copy(strips[3], folder / "tile.laz")
    zipped(folder / "download.zip", {"tile.laz": strips[3]})
    (folder / "2020/loop").symlink_to(folder)
    before = {path: path.read_bytes() for path in (archive, folder / "tile.laz")}

    for given in ({"POINTS_FOLDER": folder}, {"POINTS": [archive, strips[3]]}):
        np.testing.assert_array_equal(dsm_of(**given), expected)
    _, log = logged("groundfilter", POINTS_FOLDER=folder, OUTPUT=tmp_path / "out")
    assert "download.zip/tile.laz' is skipped as a copy" in log
    written = {path.name: len(laspy.read(path)) for path in (tmp_path / "out").iterdir()}
    names = ["2020_all_a_tile.laz", "2020_all_b_tile.laz", "2020_all_inner_tile.laz", "tile.laz"]
    assert written == {name: strip.sum() for name, strip in zip(names, STRIPS, strict=True)}
    assert all(path.read_bytes() == stored for path, stored in before.items())


def test_an_earlier_output_inside_the_input_folder_is_no_input(strips, tmp_path):
    for name, strip in zip(("north", "south"), strips, strict=False):
        (tmp_path / name).mkdir()
        shutil.copy(strip, tmp_path / name / "tile.laz")
    run("groundfilter", POINTS_FOLDER=tmp_path, OUTPUT=tmp_path / "ground")
    first = contents(tmp_path)
    run("groundfilter", POINTS_FOLDER=tmp_path, OUTPUT=tmp_path / "ground")
    assert contents(tmp_path) == first
    _, log = logged("surfaces", POINTS_FOLDER=tmp_path)
    assert f"{(STRIPS[0] | STRIPS[1]).sum():,} points in 2 files" in log

    shutil.copy(strips[2], tmp_path / "south/tile.laz")
    run("groundfilter", POINTS_FOLDER=tmp_path, OUTPUT=tmp_path / "ground")
    assert len(laspy.read(tmp_path / "ground/south_tile.laz")) == STRIPS[2].sum()
    with refused("also an input", tmp_path):
        run("groundfilter", POINTS_FOLDER=tmp_path, OUTPUT=tmp_path / "north")


def test_no_file_is_left_out_silently(strips, tmp_path):
    shutil.copy(strips[0], tmp_path / "a.laz")
    for name in ("a.zlas", "more.7z"):
        (tmp_path / name).write_text("packed")
    _, log = logged("surfaces", POINTS_FOLDER=tmp_path)
    assert "are not read: more.7z." in log
    (tmp_path / "b.zlas").write_text("packed")
    with refused("b.zlas' is a point cloud in a form that cannot be read"):
        run("surfaces", POINTS_FOLDER=tmp_path)


def test_a_damaged_zip_is_refused(strips, tmp_path):
    path = zipped(tmp_path / "a.zip", {"a.laz": strips[0]})
    whole = path.read_bytes()
    for damaged in (whole[:-200], whole[:50_000] + bytes(100) + whole[50_100:]):
        path.write_bytes(damaged)
        with refused("cannot be (unzipped|read).*damaged", tmp_path):
            run("surfaces", POINTS=[path])


@pytest.mark.parametrize("algorithm", ["surfaces", "groundfilter"])
def test_surveys_of_two_years_are_not_blended(algorithm, tmp_path):
    write_cloud(tmp_path / "a.las")
    write_cloud(tmp_path / "2015/a.laz", slice(1, None), z=HAMLET["z"] + 9 * (HAMLET["x"] < 15))
    with refused("cover the same ground with different points", tmp_path):
        run(algorithm, POINTS_FOLDER=tmp_path)
