"""Which cells the shapes of labels get."""

import numpy as np
import shapely

from urbanfabric.core.raster import Raster
from urbanfabric.core.scene.labels import NONE, LabelSource
from urbanfabric.core.vectors import Features, read_features

from geodata import CRS, box, write_layer


def test_a_label_between_the_centres_of_cells_still_counts(village, job):
    sliver = Features("a", CRS, [box(10.1, 5, 10.4, 25).wkb, box(0, 0, 4, 4).wkb], ["path", "lawn"])
    labels = LabelSource(sliver).on(Raster.open(village.image).grid, job)
    assert np.bincount(labels.read(labels.region)[0].ravel() + 1)[1:].tolist() == [16, 1]


def test_geometries_are_repaired_or_skipped_and_contested_cells_left_out(village, tmp_path, job):
    corners = box(0, 0, 10, 10).exterior.coords
    shapes = {
        shapely.Polygon([corners[0], corners[2], corners[1], corners[3]]): "a",
        shapely.force_3d(box(20, 0, 30, 10), 5): "a",
        box(25, 0, 35, 10): "b",
        shapely.MultiPolygon([box(40, 0, 44, 4), box(42, 0, 46, 4), box(50, 0, 52, 2)]): "b",
        box(60.1, 0.1, 60.3, 0.3): "a",
        shapely.Polygon(): "a",
        shapely.LineString(box(70, 0, 80, 10).exterior.coords[:3]): "b",
        None: "b",
    }
    features = read_features(
        write_layer(tmp_path / "a.gpkg", list(shapes), list(shapes.values())), "class"
    )
    grid = Raster.open(village.dsm).grid
    indices, _ = LabelSource(features).on(grid, job).read(grid.window)
    assert 40 <= (indices[:10] == 0).sum() <= 60
    assert indices[20:35, 0].tolist() == [0] * 5 + [NONE] * 5 + [1] * 5
    assert (indices[40:52] == 1).sum() == 28
    assert (indices[60, 0], (indices[60:] != NONE).sum()) == (0, 1)
