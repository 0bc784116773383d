"""Targets that are inputs, locked, shared with another run, or that fail at the last moment."""

import os
import sqlite3
import stat
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Barrier

import numpy as np
import pytest
from osgeo import gdal

from urbanfabric.core.engine import start_job
from urbanfabric.core.errors import OutputError, UnpublishedError
from urbanfabric.core.publish import Location, Publisher, databases, layer_names

from geodata import box, column, read_layer, write_layer, write_raster
from limits import files_limited_to
from staged import (
    FLAT,
    locked_as_on_windows,
    stage_squares,
)

pytestmark = pytest.mark.usefixtures("strict_gdal")


@pytest.fixture
def open_on_windows(monkeypatch):
    return locked_as_on_windows(monkeypatch)


def ogr_vrt(path, source, layer):
    path.write_text(
        f'<OGRVRTDataSource><OGRVRTLayer name="{layer}"><SrcDataSource relativeToVRT="1">'
        f"{source}</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>"
    )
    return path


def test_what_is_read_through_an_input_is_protected(job, tmp_path):
    town = write_layer(tmp_path / "town.gpkg", [FLAT], name="roads")
    gdal.VectorTranslate(str(tmp_path / "a.shp"), str(town)).Close()
    for name in ("grid.asc", "grid.prj", "map.tif.ovr"):
        (tmp_path / name).write_text("an input")
    zipfile.ZipFile(tmp_path / "tiles.zip", "w").close()
    ogr_vrt(tmp_path / "inner.vrt", "a.shp", "a")
    for read, output in (
        (Location(tmp_path / "a.shp"), "a.SHP"),
        (Location(tmp_path / "a.dbf"), "a.shp"),
        (Location(tmp_path, "a"), "a.shp"),
        (Location(ogr_vrt(tmp_path / "outer.vrt", "inner.vrt", "a")), "a.dbf"),
        (Location(tmp_path / "grid.asc"), "grid.shp"),
        (Location(tmp_path / "map.tif.ovr"), "map.tif"),
        (Location(Path(f"/vsizip/{tmp_path}/tiles.zip/north/a.tif")), "tiles.zip"),
        (Location(Path(f"/vsizip/{{{tmp_path}/tiles.zip}}/a.tif")), "tiles.zip"),
    ):
        with pytest.raises(OutputError, match="also an input"):
            Publisher(job, [read]).file(tmp_path / output)
    publisher = Publisher(job, [Location(ogr_vrt(tmp_path / "roads.vrt", "town.gpkg", "roads"))])
    with pytest.raises(OutputError, match="also an input"):
        publisher.layer(town, "Roads")
    stage_squares(publisher.layer(town, "fees"))
    publisher.commit()
    assert sorted(layer_names(town)) == ["fees", "roads"]


def test_an_input_within_an_output_folder_is_protected(job, tmp_path):
    (tmp_path / "a.txt").write_text("an input")
    publisher = Publisher(job, [Location(tmp_path / "a.txt")])
    (publisher.folder(tmp_path) / "a.txt").write_text("new")
    with pytest.raises(OutputError, match="also an input"):
        publisher.commit()
    assert (tmp_path / "a.txt").read_text() == "an input"


@pytest.mark.parametrize("ending", [".gpkg", ".sqlite"])
@pytest.mark.parametrize("exists", [False, True])
def test_runs_into_one_database_keep_each_other_s_layers(
    job, tmp_path, monkeypatch, exists, ending
):
    path, names = tmp_path / f"town{ending}", ["a", "b", "c"]
    step = "prepare" if exists else "commit"  # where each run believes that the file is its own
    original, together = getattr(databases.Database, step), Barrier(len(names), timeout=60)

    def publish(name):
        with start_job() as own_job:
            publisher = Publisher(own_job)
            stage_squares(publisher.layer(path, name), name, 300)
            publisher.commit()

    def at_once(*arguments, **options):
        together.wait()
        original(*arguments, **options)

    if exists:
        publish("earlier")
    monkeypatch.setattr(databases.Database, step, at_once)
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(publish, names))
    for name in [*names, "earlier"] if exists else names:
        assert column(f"{path}|layername={name}", "class") == [name] * 300
    assert list(tmp_path.iterdir()) == [path]


def test_a_locked_or_read_only_target_is_refused_before_the_work(
    job, tmp_path, open_on_windows, monkeypatch
):
    monkeypatch.setattr(databases, "PATIENCE_BEFORE_WORK", 0)
    for name in ("a.dbf", "b.csv", "text.gpkg"):
        (tmp_path / name).write_text("earlier")
    open_on_windows.add(tmp_path / "a.dbf")
    (tmp_path / "b.csv").chmod(0o444)
    stage_squares(tmp_path / "c.gpkg").chmod(0o444)
    stage_squares(tmp_path / "d.gpkg")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with closing(sqlite3.connect(tmp_path / "d.gpkg")) as editor:
        editor.execute("BEGIN IMMEDIATE")
        for name, message in {
            "a.shp": "a.dbf' is in use",
            "b.csv": "read-only",
            "c.gpkg": "read-only",
            "d.gpkg": "is locked",
            "text.gpkg": "cannot be opened",
        }.items():
            with pytest.raises(OutputError, match=message):
                Publisher(job).layer(tmp_path / name)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("failing", ["lock", "rename", "delivery", "last commit"])
def test_a_late_failure_takes_everything_back_and_keeps_the_results(
    job, tmp_path, open_on_windows, monkeypatch, failing
):
    delivered, commit, replace = [], databases.Database.commit, Path.replace

    @contextmanager
    def delivery(path):
        if failing == "delivery":
            raise OutputError("The server is gone.")
        delivered.append(path)
        try:
            yield
        except Exception:
            delivered.remove(path)
            raise

    def failing_commit(database):
        if failing == "last commit" and database.path.name == "z.gpkg":
            raise RuntimeError("The commit failed.")
        commit(database)

    def failing_replace(path, target):
        if failing == "rename" and path.suffix == ".part" and target.name == "report.html":
            raise PermissionError(13, "A virus scanner has the file")
        return replace(path, target)

    monkeypatch.setattr(databases.Database, "commit", failing_commit)
    monkeypatch.setattr(Path, "replace", failing_replace)
    files = {tmp_path / name: name for name in ("map.tif", "map.tif.ovr", "report.html")}
    for path, text in files.items():
        path.write_text(text)
    existing = [stage_squares(tmp_path / name, "earlier") for name in ("a.gpkg", "z.gpkg")]
    publisher = Publisher(job)
    write_raster(publisher.raster(tmp_path / "map.tif"), np.ones((2, 2), np.uint8))
    publisher.file(tmp_path / "report.html").write_text("new")
    for path in (*existing, tmp_path / "new.gpkg", tmp_path / "new.geojson"):
        stage_squares(publisher.layer(path))
    stage_squares(publisher.layer(existing[0], "added"))
    stage_squares(publisher.delivered_layer("table", delivery))
    if failing == "lock":
        open_on_windows.add(tmp_path / "report.html")
    with pytest.raises(UnpublishedError) as caught:
        publisher.commit()
    kept = caught.value.folder
    assert str(kept) in str(caught.value)
    assert set(tmp_path.iterdir()) == {*files, *existing, kept}
    assert {path: path.read_text() for path in files} == files
    assert [(layer_names(path), column(path, "class")) for path in existing] == [
        ([path.stem], ["earlier"]) for path in existing
    ]
    assert not delivered
    assert (kept / "report.html").read_text() == "new"
    for name in ("a.gpkg", "z.gpkg", "new.gpkg", "new.geojson", "added.gpkg", "table.gpkg"):
        assert column(kept / name, "class") == ["new"]


@pytest.mark.parametrize("umask", [0o002, 0o077])
def test_permissions_follow_the_umask_or_the_file_that_is_replaced(tmp_path, umask):
    (tmp_path / "earlier.html").touch()
    (tmp_path / "earlier.html").chmod(0o640)
    before = os.umask(umask)
    try:
        with start_job() as job:
            assert stat.S_IMODE(job.scratch.stat().st_mode) == 0o777 & ~umask
            publisher = Publisher(job)
            for name in ("earlier.html", "new.html"):
                publisher.file(tmp_path / name).write_text("new")
            stage_squares(publisher.layer(tmp_path / "new.gpkg"))
            publisher.commit()
    finally:
        os.umask(before)
    assert {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()} == {
        "earlier.html": 0o640,
        "new.html": 0o666 & ~umask,
        "new.gpkg": 0o666 & ~umask,
    }


@pytest.mark.parametrize("count", [2000, 40_000])
def test_a_geopackage_that_cannot_grow_keeps_the_layer_that_was_to_be_replaced(
    tmp_path, job, count
):
    path = write_layer(tmp_path / "town.gpkg", [FLAT], ["kept"], name="roads")
    publisher = Publisher(job)
    write_layer(publisher.layer(path, "roads"), [box(0, 0, 1, 1)] * count)
    with pytest.raises(UnpublishedError), files_limited_to(path.stat().st_size + 20_000):
        publisher.commit()
    assert [row["class"] for row in read_layer(path)] == ["kept"]
