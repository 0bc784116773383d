"""Single buildings from `extractbuildings`, on real terraces."""

import numpy as np
import shapely

from geodata import about, is_coverage, read_layer, read_raster
from toolbox import logged, run


def extracted(data, path, **parameters):
    run("extractbuildings", DSM=data / "delft/dsm.tif", OUTPUT=path, **parameters)
    return read_layer(path)


def test_buildings_fill_their_blocks_whatever_the_tile_size(data, tmp_path):
    rows = extracted(data, tmp_path / "a.gpkg")
    blocks = extracted(data, tmp_path / "b.gpkg", SPLIT="blocks")
    shapes = np.array([row["shape"] for row in rows])
    assert len(rows) > 2 * len(blocks)
    assert is_coverage(shapes)
    for block in blocks:
        own = [row for row in rows if row["block"] == block["block"]]
        whole = shapely.union_all([row["shape"] for row in own])
        assert whole.symmetric_difference(block["shape"]).area < 1e-3
        assert any(row["at_edge"] for row in own) == block["at_edge"]
    tiled = extracted(data, tmp_path / "c.gpkg", TILE_SIZE=192)
    assert shapely.equals_exact([row["shape"] for row in tiled], shapes, 1e-3).all()


def test_the_mask_holds_the_cells_of_the_buildings(data, tmp_path):
    mask = tmp_path / "mask.tif"
    rows = extracted(data, tmp_path / "a.gpkg", OUTLINES="cell edges", MASK=mask)
    cells, (west, cell, _, north, _, _) = read_raster(mask), about(mask)["geoTransform"]
    down, across = (np.indices(cells.shape) + 0.5) * cell
    whole = shapely.union_all([row["shape"] for row in rows])
    shapely.prepare(whole)
    np.testing.assert_array_equal(
        shapely.contains_xy(whole, west + across, north - down), cells == 1
    )


def test_a_model_without_walls_gives_blocks_and_says_so(village, tmp_path):
    model = run("hogelm", DSM=village.dsm, LABEL_RASTER=village.truth, NEURONS=50)["MODEL"]
    results, log = logged(
        "extractbuildings", DSM=village.dsm, MODEL=model, OUTPUT=tmp_path / "a.gpkg"
    )
    assert "finds no party walls" in log
    blocks = [row["block"] for row in read_layer(results["OUTPUT"])]
    assert len(set(blocks)) == len(blocks) >= len(village.houses)
