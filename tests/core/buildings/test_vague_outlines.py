"""Outlines with rounded corners and wobbling walls, as a network finds them in an orthophoto."""

import numpy as np
import pytest
import shapely
from scipy import ndimage
from shapely import affinity

from urbanfabric.core.buildings.footprints.evidence import Evidence
from urbanfabric.core.buildings.footprints.regularise import regularised
from urbanfabric.core.geometry import Window
from urbanfabric.core.geometry.polygonize import outlines

HALL = shapely.box(0, 0, 30, 20)
STRAIGHT = {
    "house": shapely.box(0, 0, 8, 11),
    "L": shapely.box(0, 0, 14, 12) - shapely.box(6, 7, 14, 12),
    "U": HALL - shapely.box(9, 8, 20, 20),
    "cut corner": HALL - shapely.Polygon([(18, 20), (30, 10), (30, 20)]),
}


def fitted(shape, cell_size, tolerance=2.0):
    """Round a shape's corners by 2 m, let it wobble by 0.3 m, and give its outline in metres."""
    rounded = shape.buffer(-2).buffer(4).buffer(-2).segmentize(0.5)
    vague = shapely.transform(rounded, lambda xy: xy + 0.3 * np.sin(0.7 * xy[:, ::-1]))
    left, top, right, bottom = (np.array(vague.bounds) / cell_size).astype(int)
    window = Window(top, left, bottom, right).padded(3)
    y, x = np.indices(window.shape) + 0.5
    x, y = (x + window.left) * cell_size, (y + window.top) * cell_size
    # A network's probability fades across the edge, which places that finer than a cell.
    inside = [shapely.contains_xy(vague.buffer(by), x, y) for by in np.linspace(-0.4, 0.4, 9)]
    evidence = Evidence(window, np.mean(inside, axis=0, dtype=np.float32))
    blocks = outlines(*ndimage.label(evidence.probability > 0.5), window)
    (outline,) = regularised(blocks, evidence, (cell_size, cell_size), tolerance, vagueness=1.0)
    return shapely.transform(outline, lambda cells: cells * cell_size)


def turns(polygon):
    steps = np.diff(np.array(polygon.exterior.coords) @ [1, 1j])
    return sorted(np.abs(np.angle(steps / np.roll(steps, 1), deg=True)))


@pytest.mark.parametrize("name", STRAIGHT)
@pytest.mark.parametrize("cell_size", [0.05, 0.2, 0.5])
def test_most_rounded_buildings_get_their_own_corners_back(name, cell_size):
    exact = []
    for angle in range(0, 90, 11):
        shape = affinity.rotate(STRAIGHT[name], angle)
        outline = fitted(shape, cell_size)
        assert shapely.hausdorff_distance(outline, shape) < 2
        is_close = shapely.hausdorff_distance(outline, shape) < 0.8
        exact.append(is_close and turns(outline) == pytest.approx(turns(shape), abs=4))
    # The blunt corners at both ends of a diagonal are at times taken for one curve.
    assert np.mean(exact) > (0.6 if name == "cut corner" else 0.75)


@pytest.mark.parametrize("cell_size", [0.05, 0.2, 0.5])
def test_an_oval_stays_round(cell_size):
    oval = affinity.scale(shapely.Point(0, 0).buffer(15), 1.5, 1)
    outline = fitted(oval, cell_size)
    assert np.median(turns(outline)) < 40
    assert shapely.hausdorff_distance(outline, oval) < 1.2


def test_a_small_tolerance_keeps_the_rounding():
    outline = fitted(HALL, 0.1, tolerance=0.4)
    assert 4 < len(turns(outline)) < 60
    assert outline.distance(shapely.Point(0, 0)) > 0.4
