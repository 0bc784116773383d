"""Blocks cut into single buildings, by numbered cells and by parcels."""

import numpy as np
import pytest
import shapely
from scipy import ndimage
from shapely import affinity
from skimage.measure import label

from urbanfabric.core.buildings.footprints.cuts import cut
from urbanfabric.core.geometry import Window
from urbanfabric.core.geometry.polygonize import outlines

from geodata import is_coverage

WINDOW = Window(1000, 2000, 1160, 2160)
ANGLES = [0, 8, 27, 45, 66]
ROW = [shapely.box(x, -5, x + 6, 5) for x in range(-15, 15, 6)]


def placed(shapes, angle=0, sides=(0.5, 0.5)):
    """Turn shapes in metres, and put them in the middle of the window, in cells."""
    turned = [affinity.rotate(shape, angle, (0, 0)) for shape in shapes]
    return shapely.transform(np.array(turned), lambda metres: metres / sides + (2080, 1080))


def burnt(houses, ragged=0.0):
    """Number the cells, with the borders between houses moved by about `ragged` cells."""
    rows, columns = np.indices(WINDOW.shape)
    numbers = np.zeros(WINDOW.shape, int)
    for number, house in enumerate(houses, 1):
        numbers[shapely.intersects_xy(house, columns + 2000.5, rows + 1000.5)] = number
    grown = numbers[tuple(ndimage.distance_transform_edt(numbers == 0, return_indices=True)[1])]
    noise = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=(2, 160, 160)), (0, 1, 1))
    moved = np.array([rows, columns]) + ragged * noise / noise.std()
    return ndimage.map_coordinates(grown, moved, order=0, mode="nearest") * (numbers > 0)


def cut_up(houses, angle=0, *, seen=None, parcels=None, sides=(0.5, 0.5), ragged=0.5, min_area=4):
    """Cut the outline of the houses where those `seen` meet. Give the pieces back in metres."""
    block = placed([shapely.union_all(houses).simplify(0)], angle, sides)
    numbers = burnt(placed(seen or houses, angle, sides), ragged)
    parcels = parcels and placed(parcels, angle, sides)
    pieces, index = cut(
        block, numbers, WINDOW, sides, straight=True, parcels=parcels, min_area=min_area
    )
    assert_divided(block, pieces, index)
    pieces = shapely.transform(pieces, lambda cells: (cells - (2080, 1080)) * sides)
    return np.array([affinity.rotate(piece, -angle, (0, 0)) for piece in pieces])


def assert_divided(blocks, pieces, index):
    assert (shapely.get_type_id(pieces) == shapely.GeometryType.POLYGON).all()
    assert shapely.is_valid(pieces).all()
    assert np.bincount(index, shapely.area(pieces)) == pytest.approx(shapely.area(blocks))
    for number, block in enumerate(blocks):
        own = pieces[index == number]
        assert shapely.union_all(own).symmetric_difference(block).area < 1e-6 * block.length
        # GEOS finds fault with a sound coverage where a hole touches its shell in a shared vertex.
        if shapely.is_simple(shapely.boundary(own)).all():
            assert is_coverage(own)


def assert_same(pieces, houses, within):
    """Each house has a piece with its own corners, and with no others."""
    assert len(pieces) == len(houses)
    for house in houses:
        piece = min(pieces, key=house.hausdorff_distance)
        assert house.hausdorff_distance(piece) < within
        assert len(piece.simplify(1e-5).exterior.coords) == len(house.simplify(0).exterior.coords)


def are_rectangles(pieces):
    return shapely.area(pieces) == pytest.approx(shapely.area(shapely.envelope(pieces)), rel=1e-3)


@pytest.mark.parametrize("angle", ANGLES)
@pytest.mark.parametrize("sides", [(0.5, 0.5), (0.3, 0.6)])
def test_ragged_borders_in_a_terrace_become_square_walls(angle, sides):
    pieces = cut_up(ROW, angle, sides=sides)
    assert_same(pieces, ROW, 0.4)
    assert are_rectangles(pieces)


@pytest.mark.parametrize("angle", ANGLES)
@pytest.mark.parametrize("offset", [0, 3])
def test_houses_back_to_back_share_one_straight_wall(angle, offset):
    edges = [-15, -9 + offset, -3 + offset, 3 + offset, 15]
    houses = ROW + [shapely.box(edges[i], 5, edges[i + 1], 14) for i in range(4)]
    pieces = cut_up(houses, angle)
    assert_same(pieces, houses, 0.4)
    assert are_rectangles(pieces)


@pytest.mark.parametrize("angle", ANGLES)
def test_a_wall_ends_in_the_corner_where_one_house_stands_forward(angle):
    houses = [shapely.box(6 * i, 2 * (i % 2) - 6, 6 * i + 6, 5 + i) for i in range(-2, 2)]
    assert_same(cut_up(houses, angle), houses, 1e-5)


@pytest.mark.parametrize("angle", ANGLES)
@pytest.mark.parametrize(
    "house",
    [
        shapely.Polygon([(-12, -8), (-3, -8), (3, 8), (-12, 8)]),
        shapely.box(-12, -8, 2, 1),
        shapely.box(-12, -8, -3, 8) | shapely.box(-12, 0, 3, 8),
        shapely.box(-5, -4, 5, 4),
    ],
    ids=["askew", "corner", "stepped", "enclosed"],
)
def test_walls_that_are_askew_or_bent_stay_so(angle, house):
    houses = [house, shapely.box(-12, -8, 12, 8) - house]
    assert_same(cut_up(houses, angle, ragged=0.3), houses, 0.6)


def test_slivers_and_small_pieces_join_their_neighbour():
    houses = [shapely.box(0, 0, 8, 9), shapely.box(8, 0, 9, 9), shapely.box(9, 0, 12, 9)]
    assert len(cut_up(houses, ragged=0)) == 2
    assert len(cut_up(houses, ragged=0, min_area=40)) == 1


def test_cell_edges_are_followed_exactly():
    numbers = burnt(placed(ROW, 27))
    block = outlines((numbers > 0).astype(int), 1, WINDOW)
    pieces, _ = cut(block, numbers, WINDOW, (0.42, 0.42), straight=False, parcels=None, min_area=4)
    expected = outlines(numbers, 5, WINDOW)
    assert shapely.equals(pieces[:, None], expected).sum(axis=0).tolist() == [1] * 5


def test_a_block_that_nothing_divides_is_given_back_as_it_is():
    block, parcels = placed(ROW[:1]), placed([shapely.box(-30, -30, 30, 30)])
    for each in (None, parcels, parcels[:0]):
        pieces, index = cut(
            block, burnt(block), WINDOW, (0.5, 0.5), straight=True, parcels=each, min_area=4
        )
        assert pieces[0] is block[0]
        assert index.tolist() == [0]


PLOTS = [shapely.box(x, -20, x + 6, 20) for x in range(-15, 15, 6)]
PARCELS = {
    "gardens": PLOTS,
    "stacked": [*PLOTS, *PLOTS, shapely.box(-15, -20, 15, 20)],
    "every other": PLOTS[1::2],
    "under the eaves": [shapely.box(max(x, -14), -4, min(x + 6, 14), 4) for x in range(-15, 15, 6)],
    "eaves over the street": [
        *(plot & shapely.box(-20, -3.8, 20, 20) for plot in PLOTS),
        shapely.box(-90, -20, 90, -3.8),
    ],
}


@pytest.mark.parametrize("angle", [0, 27])
@pytest.mark.parametrize("name", PARCELS)
@pytest.mark.parametrize("shift", [None, 0.1, 1.2])
def test_parcels_cut_exactly_whatever_was_seen_near_them(angle, name, shift):
    seen = (
        [shapely.union_all(ROW)] if shift is None else [affinity.translate(h, shift) for h in ROW]
    )
    assert_same(cut_up(ROW, angle, seen=seen, parcels=PARCELS[name]), ROW, 1e-5)


@pytest.mark.parametrize("gap", [-0.2, 1e-7, 0.2])
def test_gaps_and_overlaps_between_parcels_leave_no_sliver(gap):
    parcels = [plot.buffer(-gap, join_style="mitre") for plot in PLOTS]
    assert_same(cut_up(ROW, 27, parcels=parcels), ROW, 0.21)


@pytest.mark.parametrize("angle", ANGLES)
def test_walls_within_a_parcel_stay_and_end_on_its_boundary(angle):
    houses = [*ROW, shapely.box(-15, 5, 15, 14)]
    seen = [affinity.translate(house, 0, 1) for house in houses]
    pieces = cut_up(houses, angle, seen=seen, parcels=[shapely.box(-30, 5, 30, 30)])
    assert_same(pieces, houses, 0.4)
    assert min(houses[-1].hausdorff_distance(pieces)) < 1e-6


@pytest.mark.parametrize("angle", ANGLES)
def test_eaves_over_the_neighbours_garden_stay_with_their_house(angle):
    houses = [shapely.box(-8, -10, 0.8, 5), shapely.box(0, -4, 8, 5)]
    parcels = [shapely.box(-20, -20, 0, 20), shapely.box(0, -20, 20, 20)]
    left, right = sorted(cut_up(houses, angle, parcels=parcels), key=lambda piece: piece.centroid.x)
    assert right.hausdorff_distance(houses[1]) < 1e-6
    assert left.hausdorff_distance(houses[0] - houses[1]) < 1e-6


@pytest.mark.parametrize("seed", range(12))
def test_noise_is_divided_validly_and_alike_in_any_batch(seed):
    rng, window = np.random.default_rng(seed), Window(-20, 30, 70, 130)
    fields = ndimage.gaussian_filter(rng.normal(size=(5, 90, 100)), (0, *[1 + seed % 4] * 2))
    regions, count = ndimage.label(fields[0] > -0.3 * fields[0].std())
    numbers = label((fields[1:].argmax(axis=0) + 1) * (regions > 0), connectivity=1)
    straight = seed % 3 > 0
    blocks = shapely.simplify(outlines(regions, count, window), 1.5 * straight)
    parcels = None
    if seed % 2:
        corners = shapely.multipoints(rng.uniform(0, 100, (40, 2)) + np.array([30, -20]))
        parcels = shapely.get_parts(shapely.voronoi_polygons(corners))[5:]
    options = {"straight": straight, "parcels": parcels, "min_area": 6}
    pieces, index = cut(blocks, numbers, window, (0.5, 0.6), **options)
    assert_divided(blocks, pieces, index)
    assert len(pieces) > len(blocks)
    assert (shapely.area(pieces[np.bincount(index)[index] > 1]) * 0.3 >= 6 - 1e-9).all()
    largest = shapely.area(blocks).argmax()
    own = numbers * (regions == largest + 1)
    alone, _ = cut(blocks[[largest]], own, window, (0.5, 0.6), **options)
    assert shapely.equals_exact(alone, pieces[index == largest], 1e-5).all()
