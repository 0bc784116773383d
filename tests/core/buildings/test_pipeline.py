"""The two passes from tiles to footprints."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage
from shapely import affinity

from urbanfabric.core.buildings.footprints import batches, drawer, giants, writer
from urbanfabric.core.buildings.footprints.cells import cells_in
from urbanfabric.core.buildings.footprints.drawer import Sources
from urbanfabric.core.buildings.footprints.drawing import Drawing
from urbanfabric.core.buildings.footprints.evidence import MARGIN, Evidence
from urbanfabric.core.buildings.footprints.patches import EvidenceStore, Patches
from urbanfabric.core.buildings.footprints.writer import FootprintWriter, TracedTile
from urbanfabric.core.engine import start_job
from urbanfabric.core.geometry import Grid, Window

from geodata import CRS, NORTH, WEST, is_coverage, read_layer, transform

LAYERS = ("probability", "walls", "above_ground", "ground")


def tile_of(layers, tile, window):
    parts = [None if layer is None else layer[tile.within(window)] for layer in layers]
    return Evidence(tile, *(None if part is None else part.astype(np.float32) for part in parts))


def footprints(layers, drawing=None, tile=1024, region=None, threads=1):
    """Of a probability and any further layers, in cells of half a metre."""
    grid = Grid(transform(0.5), *layers[0].shape[::-1], CRS)
    region = region or grid.window
    with start_job(tile_size=tile, threads=threads) as job:
        path = job.scratch_path(".gpkg")
        output = FootprintWriter(path, grid, region, drawing or Drawing(), Sources(), job)
        for window in region.tiles(tile):
            evidence = tile_of(layers, window, grid.window)
            output.add(TracedTile.of(evidence.probability > 0.5, evidence, 0.5))
        output.finish(job)
        return read_layer(path)


def shapes_of(rows):
    return np.array([row["shape"] for row in rows])


@pytest.fixture
def small_batches(monkeypatch):
    for module in (batches, writer):
        monkeypatch.setattr(module, "SQUARE", 40)


@given(st.integers(0, 10**6))
def test_the_cells_of_overlapping_polygons_are_those_whose_centres_they_hold(seed):
    rng, window = np.random.default_rng(seed), Window(3, -2, 25, 30)
    hulls = shapely.convex_hull(shapely.multipoints(rng.uniform(-8, 36, (4, 5, 2))))
    polygons = np.append(hulls, [shapely.symmetric_difference(*hulls[:2]), None])
    rows, columns = np.indices(window.shape) + 0.5
    inside = shapely.contains_xy(polygons[:, None], columns.ravel() - 2, rows.ravel() + 3)
    np.testing.assert_array_equal(cells_in(polygons, window), np.nonzero(inside))


@settings(max_examples=10)
@given(st.integers(0, 10**6), st.sampled_from([0.1, 0.5]))
def test_the_evidence_near_buildings_is_kept_and_the_tiles_leave_no_trace(seed, cell_size):
    rng, region = np.random.default_rng(seed), Window(5, 9, 400, 430)
    found = rng.random(region.shape) < 2e-5
    found[63, 95] = True
    layers = rng.random((4, *region.shape)) * [[[1]], [[1]], [[300]], [[40]]]
    layers[3] += 3000
    layers[:, rng.random(region.shape) < 0.1] = np.nan
    reads = []
    for side in (32, 96, 512):
        with start_job() as job:
            store = EvidenceStore(region, cell_size, job)
            for tile in region.tiles(side):
                evidence = tile_of(layers, tile, region)
                store.add(tile, Patches.of(evidence, found[tile.within(region)], cell_size))
            store.finish()
            whole, coarse = store.read(Window(0, 0, 440, 440)), store.read(Window(1, 2, 99, 99), 4)
            reads.append(np.array([getattr(whole, name) for name in LAYERS]))
        np.testing.assert_array_equal(reads[-1], reads[0])
        np.testing.assert_array_equal(coarse.ground, whole.ground[6:396:4, 10:396:4])
    near = ndimage.distance_transform_edt(~found) * cell_size <= MARGIN
    kept = reads[0][region.within(whole.window)]
    np.testing.assert_allclose(kept[:, near], layers[:, near], atol=0.006)
    assert cell_size < 0.5 or np.isnan(kept).mean() > 0.4


@pytest.mark.parametrize("seed", range(3))
def test_footprints_of_different_batches_do_not_overlap(small_batches, seed):
    noise = np.random.default_rng(seed).normal(size=(130, 150))
    layers = [ndimage.gaussian_filter(noise, 1) > 0.06, None, 5 + noise]
    rows = footprints(layers)
    assert rows == footprints(layers, tile=32, threads=3)
    shapes = shapes_of(rows)
    assert shapely.is_valid(shapes).all()
    assert shapely.union_all(shapes).area == pytest.approx(shapely.area(shapes).sum(), abs=1e-6)
    assert [row["area_m2"] for row in rows] == pytest.approx(shapely.area(shapes), abs=1e-3)
    assert [row["block"] for row in rows] == list(range(1, len(rows) + 1))


def test_a_region_too_large_for_the_memory_is_measured_in_coarser_cells(monkeypatch):
    rows, columns = np.indices((300, 400))
    roads = (rows % 100 < 12) | (columns % 100 < 12)
    layers = [roads, None, np.where(roads, 4.0, 0), rows / 100]
    (fine,) = footprints(layers)
    monkeypatch.setattr(batches, "MOST_CELLS", 10_000)
    (coarse,) = footprints(layers)
    assert shapely.hausdorff_distance(coarse.pop("shape"), fine.pop("shape")) < 0.5
    assert coarse == pytest.approx(fine, rel=0.02)
    assert (coarse["height_m"], coarse["at_edge"]) == (4, True)


def test_a_region_with_too_many_corners_is_straightened_ring_by_ring(monkeypatch):
    rows, columns = np.indices((300, 400))
    roads = ((rows - 0.3 * columns) % 60 < 10) | ((columns + 0.3 * rows) % 60 < 10)
    roads[:10] = roads[-10:] = roads[:, :10] = roads[:, -10:] = True
    (plain,) = shapes_of(footprints([roads], Drawing(False)))
    for module in (drawer, giants):
        monkeypatch.setattr(module, "MOST_CORNERS", 500)
    (straight,) = shapes_of(footprints([roads]))
    assert straight.is_valid
    assert len(straight.interiors) == len(plain.interiors)
    assert shapely.get_num_coordinates(straight) < shapely.get_num_coordinates(plain) / 8
    assert shapely.hausdorff_distance(straight, plain) <= 1.3


def test_at_edge_marks_what_the_data_ends_in_but_not_a_house_beside_a_canal():
    probability = np.zeros((400, 400))
    houses = {
        "at the raster's edge": (0, 20, True),
        "a metre from it": (2, 60, False),
        "in the open": (100, 20, False),
        "beside a canal": (100, 100, False),
        "beside a missing tile": (300, 230, True),
        "at a thin collar": (376, 20, True),
    }
    for top, left, _ in houses.values():
        probability[top : top + 20, left : left + 20] = 1
    probability[30:370, 120:170] = probability[250:, 250:] = probability[396:] = np.nan

    def flags(rows):
        centres = [(row["shape"].centroid, row["at_edge"]) for row in rows]
        return {(round(2 * (NORTH - c.y)), round(2 * (c.x - WEST))): flag for c, flag in centres}

    expected = {(top + 10, left + 10): flag for top, left, flag in houses.values()}
    assert flags(footprints([probability], Drawing(False), tile=64)) == expected
    within = footprints([probability], Drawing(False), region=Window(50, 26, 200, 200))
    assert flags(within) == {(110, 33): True, (110, 110): False}


def terraces(angle):
    """The layers of three rows of eight houses 6 m wide, and the houses in metres along a row."""
    rows, columns = (np.indices((200, 200)) + 0.5) / 2 - 50
    turned = (columns - 1j * rows) * np.exp(-1j * np.deg2rad(angle))
    x, y = turned.real, turned.imag
    built = (np.abs(x) < 24) & (np.abs(y) < 30) & ((y + 30) % 25 < 10)
    walls = built * np.exp(-(((x + 3) % 6 - 3) ** 2) / 0.25) * (np.abs(x) < 22)
    heights = built * (10 + x // 6)
    houses = [shapely.box(x, y, x + 6, y + 10) for y in (-30, -5, 20) for x in range(-24, 24, 6)]
    return [ndimage.gaussian_filter(1.0 * built, 0.6), walls, heights], houses


@pytest.mark.parametrize("regularise", [True, False])
@pytest.mark.parametrize("angle", [0, 17, 45])
def test_terraces_become_houses_that_share_walls_whatever_the_tiles(
    small_batches, angle, regularise
):
    layers, houses = terraces(angle)
    rows = footprints(layers, Drawing(regularise))
    assert rows == footprints(layers, Drawing(regularise), tile=32, threads=2)
    shapes = shapes_of(rows)
    assert is_coverage(shapes)
    assert [len(each.interiors) for each in shapely.union_all(shapes).geoms] == [0] * 3
    assert [row["block"] for row in rows] == [1] * 8 + [2] * 8 + [3] * 8
    for house in houses:
        true = affinity.translate(affinity.rotate(house, angle, (0, 0)), WEST + 50, NORTH - 50)
        apart = shapely.hausdorff_distance(shapes, true)
        assert apart.min() < 0.9
        assert rows[apart.argmin()]["height_m"] == 10 + house.bounds[0] // 6


@pytest.mark.parametrize("regularise", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_any_walls_give_a_valid_coverage_of_the_blocks(small_batches, seed, regularise):
    noise = np.random.default_rng(seed).normal(size=(2, 130, 150))
    probability, walls = ndimage.gaussian_filter(noise, (0, 3, 3))
    layers = [(0.55 + 3 * probability).clip(0, 1), np.exp(-((40 * walls) ** 2))]
    rows, blocks = (
        footprints(layers, Drawing(regularise)),
        footprints(layers[:1], Drawing(regularise)),
    )
    shapes = shapes_of(rows)
    assert len(rows) > len(blocks)
    assert shapely.is_valid(shapes).all()
    assert is_coverage(shapes)
    for block in blocks:
        whole = shapely.union_all([row["shape"] for row in rows if row["block"] == block["block"]])
        assert whole.symmetric_difference(block["shape"]).area < 1e-3


def test_fitting_leaves_no_building_under_the_least_area():
    probability = np.zeros((64, 64))
    probability[20:24, 20:24] = 0.55  # 4 m², whose edge is at the middle of its outer cells
    (row,) = footprints([probability, None, None, None])
    assert row["area_m2"] == pytest.approx(4, abs=0.02)
    assert row["shape"].centroid.coords[0] == pytest.approx((WEST + 11, NORTH - 11), abs=0.05)
