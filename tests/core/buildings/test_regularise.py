"""Regularised outlines, of shapes with an exact truth and of any mask."""

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage
from shapely import affinity

from urbanfabric.core.buildings.footprints.drawing import Drawing
from urbanfabric.core.buildings.footprints.evidence import Evidence
from urbanfabric.core.buildings.footprints.fitting.regularity import is_regular
from urbanfabric.core.buildings.footprints.masks import mask_to_footprints
from urbanfabric.core.buildings.footprints.regularise import regularised
from urbanfabric.core.engine import start_job
from urbanfabric.core.geometry import Window
from urbanfabric.core.geometry.polygonize import outlines
from urbanfabric.core.raster import Raster

from geodata import read_layer, write_raster

HALF = (0.5, 0.5)


def drawn(probability, window, sides=HALF, heights=None, tolerance=2.0):
    blocks = outlines(*ndimage.label(probability > 0.5), window)
    evidence = Evidence(window, probability.astype(np.float32), above_ground=heights)
    straight = regularised(blocks, evidence, sides, tolerance)
    return blocks, straight, is_regular(straight, sides)


def covered(shape, sides=HALF, samples=1):
    """Give the share of each cell's samples that lie in a shape in metres, and their window."""
    left, top, right, bottom = (np.array(shape.bounds) / np.tile(sides, 2)).astype(int)
    window = Window(top, left, bottom, right).padded(8)
    y, x = (np.indices(window.scaled(samples).shape) + 0.5) / samples
    inside = shapely.contains_xy(shape, (x + window.left) * sides[0], (y + window.top) * sides[1])
    return inside.reshape(window.height, samples, -1, samples).mean(axis=(1, 3)), window


def fitted(shape, sides=HALF, samples=1):
    """Give the regular outline of a shape's cells, in metres."""
    blocks, straight, regular = drawn(*covered(shape, sides, samples), sides)
    largest = shapely.area(blocks).argmax()  # the tip of a corner may be a cell by itself
    assert regular[largest]
    return shapely.transform(straight[largest], lambda cells: cells * sides)


def anywhere(shape, seed):
    angle, x, y = np.random.default_rng(seed).uniform(0, 360, 3)
    return affinity.translate(affinity.rotate(shape, angle), x, y)


def turns(polygon):
    rings = [np.diff(np.array(ring.coords) @ [1, 1j]) for ring in shapely.get_rings(polygon)]
    return sorted(np.abs(np.concatenate([np.angle(s / np.roll(s, 1), deg=True) for s in rings])))


def apart(one, other):
    return shapely.hausdorff_distance(one, other, densify=0.1)


HALL = shapely.box(0, 0, 30, 20)
SQUARE = {
    "shed": shapely.box(0, 0, 3, 4),
    "house": shapely.box(0, 0, 8, 11),
    "long hall": shapely.box(0, 0, 150, 20),
    "L": shapely.box(0, 0, 14, 12) - shapely.box(6, 7, 14, 12),
    "U": HALL - shapely.box(9, 8, 20, 20),
    "porch": HALL | shapely.box(10, 0, 14, 22),
    "courtyard": HALL - shapely.box(8, 6, 20, 14),
    "staggered": shapely.union_all(
        [shapely.box(7 * i, 2 * i, 7 * i + 7, 2 * i + 11) for i in range(4)]
    ),
}
ASKEW = {
    "chamfer": HALL - shapely.Polygon([(24, 20), (30, 14), (30, 20)]),
    "trapezium": shapely.Polygon([(0, 0), (30, 0), (26, 15), (0, 15)]),
    "wedge": shapely.Polygon([(0, 0), (30, 0), (0, 22)]),
    "two wings": shapely.LineString([(0, 0), (30, 0), (55, 13)]).buffer(
        5, cap_style="flat", join_style="mitre"
    ),
}


@pytest.mark.parametrize("name", SQUARE)
@pytest.mark.parametrize("sides", [HALF, (0.3, 0.5)])
def test_square_buildings_get_their_own_corners_back(name, sides):
    for seed in range(8):
        shape = anywhere(SQUARE[name].simplify(0), seed)
        outline = fitted(shape, sides)
        assert turns(outline) == pytest.approx(turns(shape), abs=1e-4)
        assert apart(outline, shape) < 0.5


@pytest.mark.parametrize("name", ASKEW)
def test_true_diagonals_are_kept(name):
    for seed in range(8):
        shape = anywhere(ASKEW[name], seed)
        outline = fitted(shape)
        assert turns(outline) == pytest.approx(turns(shape), abs=4)
        assert apart(outline, shape) < 0.5


@pytest.mark.parametrize(
    "shape",
    [
        shapely.Point(0, 0).buffer(3),
        shapely.Point(0, 0).buffer(25),
        shapely.Point(0, 0).buffer(25) - shapely.Point(0, 0).buffer(12),
        shapely.LineString([(0, 0), (30, 0)]).buffer(10),
        affinity.scale(shapely.Point(0, 0).buffer(15), 2, 1),
    ],
    ids=["silo", "tank", "ring", "stadium", "oval"],
)
def test_curves_stay_curves(shape):
    for seed in range(4):
        placed = anywhere(shape, seed)
        outline = fitted(placed)
        assert apart(outline, placed) < 0.85
        assert np.median(turns(outline)) < 35
        assert len(turns(outline)) <= 36 * len(shapely.get_rings(shape))


def test_a_mask_of_straight_walls_along_the_grid_is_kept_exactly():
    for shape in SQUARE.values():
        assert apart(fitted(shape), shape) < 0.01


def test_probabilities_place_walls_finer_than_a_cell():
    shape = shapely.box(0.15, 0.35, 12.2, 9.1)
    assert apart(fitted(shape), shape) > 0.2
    assert apart(fitted(shape, samples=10), shape) < 0.03


def test_a_step_in_height_draws_an_unsure_wall_to_it():
    shape = shapely.box(0, 0, 12, 9)
    roof, window = covered(shape)
    unsure = 0.8 * ndimage.gaussian_filter(roof, 1.5)
    errors = [
        apart(
            affinity.scale(drawn(unsure, window, heights=heights)[1][0], *HALF, origin=(0, 0)),
            shape,
        )
        for heights in (None, np.float32(6 * roof))
    ]
    assert errors[1] < 0.8 * errors[0]


def test_whiskers_and_cracks_leave_no_spike():
    roof, window = covered(HALL)
    roof[5:8, 20] = roof[48:50, 31:33] = 1
    roof[8:11, 40] = roof[20, 65:68] = 0
    _, (outline,), (regular,) = drawn(roof, window)
    assert regular
    assert turns(outline) == pytest.approx([90] * 4)


def test_a_spike_that_the_tolerance_demands_is_not_called_regular():
    roof, window = covered(HALL)
    roof[2:8, 20] = 1
    (block,), (outline,), (regular,) = drawn(roof, window, tolerance=1.0)
    assert apart(block, outline) <= 2
    assert not regular


def front(*corners):
    """Give a house in cells, with these corners along its front."""
    return shapely.Polygon([(0, 0), *corners, (60, corners[-1][1]), (60, 40), (0, 40)])


def stairs(tread, riser):
    return front(*[(10 + tread * (i // 2), riser * ((i + 1) // 2)) for i in range(10)])


@pytest.mark.parametrize(
    ("shape", "regular"),
    [
        (front((20, 0), (20, 1)), True),
        (front((20, 0), (20, -2), (28, -2), (28, 0)), True),
        (front((20, 0), (21, 0), (22, 0)), True),
        (stairs(10, 4), True),
        (shapely.Point(0, 0).buffer(5), True),
        (shapely.Polygon([(0, 0), (60, 0), (0, 35)]), True),
        (front((20, 0), (21, -4), (22, 0)), False),
        (front((20, 0), (21, 9), (22, 0)), False),
        (front((20, 0), (20, -6), (21, -6), (21, 0)), False),
        (front((20, 0), (21, 1), (22, 0), (23, 1), (24, 0)), False),
        (stairs(1, 1), False),
        (stairs(3, 3), False),
        (stairs(11, 1), False),
        (front((20, 0)) - shapely.box(10, 0.1, 20, 10), False),
    ],
)
def test_what_is_regular(shape, regular):
    assert is_regular(np.array([shape, affinity.rotate(shape, 33)]), HALF).tolist() == [regular] * 2


@pytest.mark.parametrize("seed", range(6))
def test_an_outline_does_not_depend_on_the_others_in_its_batch(seed):
    noise = ndimage.gaussian_filter(
        np.random.default_rng(seed).normal(size=(90, 120)), 1 + seed % 3
    )
    mask = np.pad(noise > 0.3 * noise.std(), 4)
    blocks, together, _ = drawn(mask, Window(0, 0, *mask.shape))
    for index in np.argsort(-shapely.area(blocks))[:5]:
        (alone,) = regularised(blocks[[index]], None, HALF, 2.0)
        assert alone.equals_exact(together[index], 1e-6)


@pytest.mark.parametrize("tolerance", [0.01, 0.6, 2, 20])
@pytest.mark.parametrize("sides", [HALF, (0.1, 0.1), (10, 7)])
def test_single_cells_and_any_tolerance_give_valid_outlines(sides, tolerance):
    probability = np.pad(np.random.default_rng(0).random((30, 40)), 2)
    heights = np.where(probability < 0.1, np.nan, 9 * probability).astype(np.float32)
    blocks, straight, _ = drawn(probability, Window(0, 0, 34, 44), sides, heights, tolerance)
    assert shapely.is_valid(straight).all()
    assert (shapely.area(straight) > 0).all()
    blocks, straight = shapely.transform([blocks, straight], lambda cells: cells * sides)
    assert shapely.covers(shapely.buffer(blocks, 1.1 * tolerance), straight).all()


@settings(max_examples=15)
@given(st.integers(0, 10**6), st.sampled_from([1, 2, 4]), st.sampled_from([0.4, 1.25, 3]))
def test_any_mask_gives_valid_footprints_apart_and_within_the_tolerance(seed, blur, tolerance):
    mask = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=(70, 90)), blur) > 0
    layers = []
    for regularise, tile in ((False, None), (True, None), (True, 32)):
        with start_job(tile_size=tile) as job:
            raster = Raster.open(write_raster(job.scratch_path(".tif"), mask.astype(np.uint8)))
            path = job.scratch_path(".gpkg")
            mask_to_footprints(raster, None, path, Drawing(regularise, tolerance), job)
            layers.append(np.array([row["shape"] for row in read_layer(path)]))
    plain, straight, tiled = layers
    assert shapely.equals_exact(straight, tiled, 1e-6).all()
    assert shapely.is_valid(straight).all()
    assert shapely.union_all(straight).area == pytest.approx(shapely.area(straight).sum(), abs=1e-3)
    assert shapely.covers(shapely.buffer(plain, 1.02 * tolerance), straight).all()
    assert shapely.covers(shapely.buffer(straight, 1.02 * tolerance), plain).all()
