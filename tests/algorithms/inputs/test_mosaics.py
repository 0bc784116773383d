"""Folders of tiles, remote files, empty tiles, and the choice of a device."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from osgeo import gdal

from urbanfabric.core.geometry import Window
from urbanfabric.core.raster.mosaic import mosaic_of
from urbanfabric.core.scene import Image, Inputs

from geodata import COLOURS, GREY, NORTH, WEST, about, read_raster, transform, write_raster
from toolbox import contents, logged, refused, run

pytestmark = pytest.mark.usefixtures("strict_gdal")
SERVER = """
import http.server, sys
data = open(sys.argv[1], "rb").read()
class Ranges(http.server.BaseHTTPRequestHandler):
    def do_HEAD(self, part=None):
        self.send_response(404 if self.path != "/image.tif" else 206 if part else 200)
        first, last = part or (0, len(data) - 1)
        self.send_header("Content-Range", f"bytes {first}-{last}/{len(data)}")
        self.send_header("Content-Length", last + 1 - first)
        self.end_headers()
    def do_GET(self):
        first, last = map(int, self.headers.get("Range", "bytes=0-0")[6:].split("-"))
        self.do_HEAD((first, min(last, len(data) - 1)))
        self.wfile.write(data[first : last + 1])
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Ranges)
print(server.server_port, flush=True)
server.serve_forever()
"""


def cut_up(folder, values, **options):
    for tile in Window(0, 0, *values.shape[-2:]).tiles(100, 170):
        place = transform(0.5, WEST + tile.left / 2, NORTH - tile.top / 2)
        cells = values[..., tile.top : tile.bottom, tile.left : tile.right]
        write_raster(folder / f"{tile.top}_{tile.left}.tif", cells, place, **options)
    return folder


def test_a_folder_of_tiles_gives_the_map_of_the_whole(village, tmp_path):
    before = contents(cut_up(tmp_path, village.heights))
    whole, tiled = (
        read_raster(run("extractbuildings", **given, MASK="TEMPORARY_OUTPUT")["MASK"])
        for given in ({"DSM": village.dsm}, {"DSM_FOLDER": tmp_path})
    )
    np.testing.assert_array_equal(tiled, whole)
    assert contents(tmp_path) == before
    write_raster(tmp_path / "photo.tif", village.bands)
    with refused("differ in their bands"):
        run("extractbuildings", DSM_FOLDER=tmp_path)


def test_the_gaps_of_a_mosaic_are_neither_read_nor_stored(village, tmp_path):
    (folder := tmp_path / "tiles").mkdir()
    for step in (0, 10_000):
        place = transform(0.5, WEST + step, NORTH - step)
        write_raster(folder / f"{step}.tif", village.bands, place, names=COLOURS, options=GREY)
    inputs = Inputs(None, (Image.of([mosaic_of(folder)]),))
    assert len(inputs.with_data(inputs.grid, inputs.grid.window.tiles(1024))) == 2
    made = run("ndvi", IMAGE_FOLDER=folder)["OUTPUT"]
    assert Path(made).stat().st_size < 3 * 2**20
    assert about(made)["bands"][0]["overviews"]
    with gdal.Open(made) as dataset:
        far = dataset.ReadAsArray(20_000, 20_000, 310, 230)
    np.testing.assert_array_equal(far, read_raster(run("ndvi", IMAGE=village.image)["OUTPUT"]))


def test_a_cloud_optimised_geotiff_on_a_server(village, tmp_path):
    gdal.Translate(tmp_path / "a.tif", village.image, format="COG").Close()
    command = [sys.executable, "-c", SERVER, tmp_path / "a.tif"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            address = f"/vsicurl/http://127.0.0.1:{int(server.stdout.readline())}/image.tif"
            with gdal.config_option("GDAL_HTTP_PROXY", "", thread_local=False):
                remote = run("ndvi", IMAGE=address, TILE_SIZE=128)["OUTPUT"]
        finally:
            server.kill()
    local = run("ndvi", IMAGE=village.image)["OUTPUT"]
    np.testing.assert_array_equal(read_raster(remote), read_raster(local))


@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_gpu_that_does_not_load_leaves_the_work_to_the_cpu(village, elm_model, monkeypatch):
    expected = read_raster(run("applymodel", MODEL=elm_model, DSM=village.dsm)["OUTPUT"])
    offered = ["DmlExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: offered)
    results, log = logged("applymodel", MODEL=elm_model, DSM=village.dsm)
    assert "CPU" in log
    np.testing.assert_array_equal(read_raster(results["OUTPUT"]), expected)
