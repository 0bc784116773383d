"""Regularised outlines of any mask."""

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from urbanfabric.core.buildings.footprints.drawing import Drawing
from urbanfabric.core.buildings.footprints.masks import mask_to_footprints
from urbanfabric.core.engine import start_job
from urbanfabric.core.raster import Raster

from geodata import read_layer, write_raster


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
