"""Regularised outlines, and the algorithm `footprints`."""

import numpy as np
import pytest
import shapely
from shapely import affinity

from geodata import NORTH, WEST, box, is_coverage, read_layer, transform, write_layer, write_raster
from toolbox import refused, run


def mask_of(shape):
    y, x = np.indices((140, 140)) / 2 - 34.75
    return shapely.contains_xy(shape, x, -y).astype(np.uint8)


def drawn(folder, mask, **parameters):
    path = write_raster(folder / "mask.tif", mask)
    return read_layer(
        run("footprints", MASK=path, OUTPUT=folder / "a.gpkg", **parameters)["OUTPUT"]
    )


def angles(polygon):
    steps = np.diff(np.array(polygon.exterior.coords) @ [1, 1j])
    return sorted(np.abs(np.angle(steps / np.roll(steps, 1), deg=True)))


SHAPES = {
    "box": (shapely.box(-9, -5, 9, 5), [90] * 4),
    "wings": (shapely.box(-15, -12, 15, 12) - shapely.box(-4, -2, 20, 20), [90] * 6),
    "courtyard": (shapely.box(-15, -15, 15, 15) - shapely.box(-6, -7, 7, 6), [90] * 4),
    "chamfer": (
        shapely.Polygon([(-13, -10), (13, -10), (13, 2), (5, 10), (-13, 10)]),
        [45, 45, 90, 90, 90],
    ),
}


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize("angle", [0, 7, 23, 45, 71])
def test_known_shapes_get_their_own_corners_back(tmp_path, name, angle):
    shape, corners = SHAPES[name]
    shape = affinity.rotate(shape, angle, (0, 0))
    (row,) = drawn(tmp_path, mask_of(shape))
    found = affinity.translate(row["shape"], -WEST - 35, 35 - NORTH)
    assert row["regular"]
    assert angles(found) == pytest.approx(corners, abs=4 if name == "chamfer" else 1e-4)
    assert len(found.interiors) == len(shape.interiors)
    assert shapely.hausdorff_distance(found, shape) < 0.6
    assert row["area_m2"] == pytest.approx(found.area)


def test_a_round_building_stays_round(tmp_path):
    (row,) = drawn(tmp_path, mask_of(shapely.Point(0, 0).buffer(20)))
    assert 4 * np.pi * row["shape"].area / row["shape"].length ** 2 > 0.96
    assert max(angles(row["shape"])) < 45


def test_where_nothing_fits_the_outline_is_plain_and_flagged(tmp_path):
    mask = mask_of(affinity.rotate(SHAPES["box"][0], 30))
    (row,) = drawn(tmp_path, mask, TOLERANCE=0.05)
    assert row["area_m2"] == pytest.approx(mask.sum() / 4, rel=0.01)
    assert shapely.get_num_coordinates(row["shape"]) > 40


def test_the_heights_of_a_gabled_house(tmp_path):
    mask = mask_of(shapely.box(-10, -5, 10, 5))
    across = np.abs(np.indices(mask.shape)[0] / 2 - 34.75)
    heights = (120 + mask * (9 - 0.6 * across)).astype(np.float32)
    (row,) = drawn(tmp_path, mask, DSM=write_raster(tmp_path / "dsm.tif", heights))
    expected = {
        "area_m2": 200,
        "ground_m": 120,
        "eaves_m": 6,
        "ridge_m": 9,
        "volume_m3": 1500,
        "storeys": 2,
    }
    assert {name: row[name] for name in expected} == pytest.approx(expected, abs=0.2)
    (row,) = drawn(tmp_path, mask, NDSM=write_raster(tmp_path / "n.tif", heights - 120))
    assert (row["ground_m"], row["storeys"]) == (None, 2)
    (row,) = drawn(tmp_path, mask)
    assert [row[name] for name in ("height_m", "volume_m3", "storeys", "confidence")] == [None] * 4


def test_right_angles_are_true_in_degrees(tmp_path):
    mask = mask_of(affinity.scale(affinity.rotate(SHAPES["box"][0], 30), 2, 1))
    path = write_raster(tmp_path / "m.tif", mask, transform(4.5e-6, 10, 60), "EPSG:4326")
    (row,) = read_layer(run("footprints", MASK=path, OUTPUT=tmp_path / "a.gpkg")["OUTPUT"])
    assert angles(affinity.scale(row["shape"], 0.50084, 1)) == pytest.approx([90] * 4, abs=0.1)
    assert row["area_m2"] == pytest.approx(181, abs=3)


def test_a_raster_that_is_no_mask_needs_a_value(village, tmp_path):
    with refused("holds 2, so it is no mask"):
        drawn(tmp_path, village.cover)
    assert len(drawn(tmp_path, village.cover, VALUE=2)) == len(village.trees)
    assert drawn(tmp_path, village.cover * 0) == []


@pytest.mark.parametrize("outlines", ["regularised", "cell edges"])
@pytest.mark.parametrize("crs", [None, "EPSG:4326"])
def test_parcels_in_any_crs_cut_a_terrace_into_houses_that_share_walls(tmp_path, outlines, crs):
    def on_the_map(shape):
        return affinity.translate(affinity.rotate(shape, 20, (0, 0)), WEST + 35, NORTH - 35)

    terrace = shapely.box(-24, -5, 24, 5)
    plots = [shapely.box(x, -4.5, x + 6, 20) for x in range(-24, 24, 6)]
    parcels = write_layer(tmp_path / "p.gpkg", list(map(on_the_map, plots)), to_crs=crs)
    mask = mask_of(affinity.rotate(terrace | shapely.box(-3, -20, 3, -14), 20, (0, 0)))
    rows = drawn(tmp_path, mask, PARCELS=parcels, OUTLINES=outlines)
    assert [row["block"] for row in rows] in ([1] * 8 + [2], [1] + [2] * 8)
    shapes = np.array([row["shape"] for row in rows])
    assert is_coverage(shapes)
    assert len(shapely.union_all(shapes).geoms) == 2
    for plot in plots:
        house = on_the_map(shapely.box(plot.bounds[0], -5, plot.bounds[2], 5))
        assert shapely.hausdorff_distance(shapes, house).min() < 0.6


def test_parcels_elsewhere_are_refused_and_an_empty_layer_cuts_nothing(tmp_path):
    mask = mask_of(SHAPES["box"][0])
    with refused("'far' lie outside the input"):
        drawn(tmp_path, mask, PARCELS=write_layer(tmp_path / "far.gpkg", [box(900, 0, 990, 90)]))
    assert len(drawn(tmp_path, mask, PARCELS=write_layer(tmp_path / "none.gpkg", []))) == 1
