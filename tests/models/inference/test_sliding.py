"""Overlapping windows, with a network that gives a whole window one answer: the worst for seams."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from urbanfabric.core.engine import start_job
from urbanfabric.core.geometry import Window
from urbanfabric.core.legend import BUILDING_MASK
from urbanfabric.core.raster import Raster
from urbanfabric.core.recipe.units import Sliding
from urbanfabric.core.scene import Image, Inputs
from urbanfabric.models.buildings.fcn import photo_recipe
from urbanfabric.models.classifiers.graph import Graph
from urbanfabric.models.inference.products import writers_of
from urbanfabric.models.inference.writers import write_maps
from urbanfabric.models.modelfile import Model
from urbanfabric.models.modelfile.session import Runner

from geodata import read_raster, transform, write_raster

UNIT = Sliding(context=12, stride=40)


@given(st.integers(1, 700), st.integers(1, 700))
def test_windows_cover_any_grid_and_overlap_enough(height, width):
    whole = Window(0, 0, height, width)
    windows = UNIT.windows(whole, whole)
    assert Window.around(windows) & whole == whole
    assert all(each.height % 16 == each.width % 16 == 0 for each in windows)
    assert (np.diff(sorted({each.left for each in windows})) <= UNIT.stride).all()
    assert all(each.right <= width for each in windows) or width < UNIT.side


@pytest.fixture
def by_mean_red():
    graph = Graph()
    red = graph.add("Conv", "features", np.array([[0, 0, 0], [0.03, 0, 0]])[..., None, None])
    mean = graph.add("Sub", graph.add("GlobalAveragePool", red), np.array([0, 3.8])[:, None, None])
    graph.add("Softmax", graph.add("Expand", mean, graph.add("Shape", red)), axis=1)
    recipe = replace(photo_recipe(BUILDING_MASK), unit=UNIT)
    return Model(graph.finish_segmenter(3, 2), recipe, "test")


def mapped(model, folder, **settings):
    """Map an image that grows redder to the east."""
    colours = np.broadcast_to(np.linspace(5, 250, 300), (3, 150, 300)).astype(np.uint8)
    colours[1] = 255
    image = Image.of([Raster.open(write_raster(folder / "i.tif", colours, transform(0.25)))])
    with start_job(**settings) as job:
        writers = writers_of(model, probability=folder / "p.tif")
        write_maps(model, Inputs.of(None, image), writers, job)
    return read_raster(folder / "p.tif")


def test_one_window_fades_into_the_next(by_mean_red, tmp_path):
    row = mapped(by_mean_red, tmp_path)[70]
    assert row[0] < 0.1 < 0.9 < row[-1]
    # Side by side, the seven windows would step by up to 0.25.
    assert 0 <= np.diff(row).min() + 1e-6 < np.diff(row).max() < 0.03


def test_tiles_change_nothing_and_each_window_runs_once(by_mean_red, tmp_path, monkeypatch):
    whole, calls, call = mapped(by_mean_red, tmp_path), [], Runner.__call__
    monkeypatch.setattr(Runner, "__call__", lambda *given: calls.append(1) or call(*given))
    np.testing.assert_array_equal(mapped(by_mean_red, tmp_path, tile_size=64, threads=2), whole)
    assert len(calls) == 4 * 7
