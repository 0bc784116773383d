"""The heights of houses whose shapes are known."""

import numpy as np
import pytest
import shapely
from shapely import affinity

from urbanfabric.core.buildings.footprints.measures import Relief, measured
from urbanfabric.core.geometry import Window


class Plot:
    """Sixty metres square, with x and y in metres from its middle along a turned house's axes."""

    def __init__(self, angle=25, cell=0.5):
        self.angle, self.cell, self.rng = angle, cell, np.random.default_rng(0)
        self.window = Window(3, 7, 3 + round(60 / cell), 7 + round(60 / cell))
        rows, columns = (np.indices(self.window.shape) + 0.5) * cell - 30
        turned = (columns + 1j * rows) * np.exp(-1j * np.deg2rad(angle))
        self.x, self.y = turned.real, turned.imag
        self.heights = self.rng.normal(0, 0.02, rows.shape)

    def build(self, box, heights):
        inside = shapely.contains_xy(box, self.x, self.y)
        self.heights += np.where(inside, heights, 0)
        return box

    def measure(self, *shapes, ground=None):
        middle = np.array([self.window.left, self.window.top]) + 30 / self.cell
        turned = np.array([affinity.rotate(each, self.angle, (0, 0)) for each in shapes])
        in_cells = shapely.transform(turned, lambda metres: metres / self.cell + middle)
        estimate = (np.zeros_like(self.x) if ground is None else ground).astype(np.float32)
        above = self.heights.astype(np.float32) - estimate
        relief = Relief(self.window, self.cell, above, estimate, ground is not None)
        fields = measured(in_cells, shapely.area(turned), relief)
        fields["mean"] = fields.pop("volume_m3") / shapely.area(turned)
        return [{name: each[i] for name, each in fields.items()} for i in range(len(shapes))]


def close(found, within, **expected):
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=within)


@pytest.mark.parametrize("cell", [0.1, 0.5, 1])
@pytest.mark.parametrize("annex", [3, 6, 12])
def test_an_annex_does_not_pull_down_eaves_or_storeys(cell, annex):
    plot = Plot(cell=cell)
    house = plot.build(shapely.box(-4, -5, 4, 5), 12 - 0.8 * np.abs(plot.y))
    wing = plot.build(shapely.box(-4, 5, 4, 5 + annex), 3)
    (found,) = plot.measure(house | wing)
    close(found, 0.5, eaves_m=8, ridge_m=12, storeys=3, mean=(100 + 3 * annex) / (10 + annex))
    assert found["eaves_m"] <= found["height_m"] <= found["ridge_m"]


@pytest.mark.parametrize(
    ("eaves", "ridge", "storeys"),
    [
        (0, 0, 0),
        (2.3, 2.3, 1),
        (3, 6, 1),
        (3, 9, 2),
        (6, 9, 2),
        (7, 10, 3),
        (10, 10, 3),
        (31, 31, 10),
    ],
)
def test_storeys_count_an_attic_that_can_be_lived_in(eaves, ridge, storeys):
    plot = Plot()
    house = plot.build(shapely.box(-8, -5, 8, 5), ridge - (ridge - eaves) / 5 * np.abs(plot.y))
    assert plot.measure(house)[0]["storeys"] == storeys


@pytest.mark.parametrize("angle", [0, 25, 45])
@pytest.mark.parametrize("shift", [(0.9, 0), (-0.7, 0.7), (0, -0.9)])
def test_a_wall_line_may_be_off_the_roof_on_the_street_or_a_neighbour(angle, shift):
    plot = Plot(angle)
    house = plot.build(shapely.box(-3, -5, 3, 5), 7)
    plot.build(shapely.box(3, -5, 15, 5), 18)
    (found,) = plot.measure(affinity.translate(house, *shift))
    close(found, 0.15, mean=7, eaves_m=7, ridge_m=7, height_m=7, storeys=2)


@pytest.mark.parametrize("roughness", [0.4, 0.6, 1, 2])
def test_a_tree_over_the_roof_is_left_out_but_a_tower_is_not(roughness):
    plot = Plot()
    house = plot.build(shapely.box(-8, -5, 8, 5), 6)
    church = plot.build(shapely.box(-12, 14, 14, 22), 9)
    plot.build(shapely.box(-12, 15, -6, 21), 20 - 2 * np.abs(plot.y - 18))
    distance = np.hypot(plot.x - 7, plot.y + 2)
    crown = 17 - distance**2 / 12 + plot.rng.normal(0, roughness, distance.shape)
    plot.heights = np.where(distance < 7, crown, plot.heights)
    under_tree, with_tower = plot.measure(house, church)
    close(under_tree, 0.2, mean=6, ridge_m=6, storeys=2)
    close(with_tower, 0.5, ridge_m=28.5, storeys=3)


def test_a_polygon_gets_the_same_alone_as_among_others_that_overlap_it():
    plot = Plot()
    house = plot.build(shapely.box(-8, -5, 8, 5), 9 - 0.6 * np.abs(plot.y))
    shapes = [house, house, shapely.box(0, -4, 11, 3), shapely.box(1, 0, 1.01, 0.01)]
    together = plot.measure(*shapes)
    assert together == [plot.measure(shape)[0] for shape in shapes]
    close(together[3], 0.3, height_m=9)


def test_the_ground_is_bridged_where_its_estimate_rode_up_but_not_under_a_knoll():
    plot = Plot()
    slope = 100 + 0.05 * plot.x
    plot.heights += slope
    hall = shapely.box(-18, -14, 18, 14)
    knoll = 5 * np.exp(-(plot.x**2 + plot.y**2) / 200)
    plot.heights += knoll
    close(plot.measure(hall, ground=slope + knoll)[0], 0.1, height_m=0, storeys=0)
    plot.heights -= knoll
    plot.build(hall, 4)
    ridden = slope + 4 * shapely.contains_xy(hall.buffer(-3), plot.x, plot.y)
    close(plot.measure(hall, ground=ridden)[0], 0.1, height_m=4, mean=4, ground_m=100)
