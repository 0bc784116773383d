"""What `fcn` learns of party walls, and what it keeps of the bundled network's."""

from pathlib import Path

import numpy as np
import pytest
import shapely

from urbanfabric.benchmarks.buildings import matches
from urbanfabric.models.modelfile import Model

from geodata import box, column, write_layer, write_raster
from toolbox import run


@pytest.fixture(scope="module")
def terraces(tmp_path_factory):
    """Rows of six houses, whose flat roofs step up and down at each party wall."""
    folder, rng = tmp_path_factory.mktemp("terraces"), np.random.default_rng(0)
    heights, houses = rng.normal(10, 0.02, (300, 300)).astype(np.float32), []
    for top in range(15, 270, 45):
        for left in (15, 165):
            for number in range(6):
                cells = top, left + 16 * number, top + 24, left + 16 * number + 16
                heights[cells[0] : cells[2], cells[1] : cells[3]] += 6 + number % 2 + rng.random()
                houses.append(box(*cells))
    return write_raster(folder / "dsm.tif", heights), np.array(houses)


def found_by(model, dsm, folder):
    path = run("extractbuildings", DSM=dsm, MODEL=model, OUTPUT=folder / "found.gpkg")["OUTPUT"]
    return np.array(column(path, "shape"))


def test_walls_are_learnt_from_footprints_that_adjoin(terraces, tmp_path):
    dsm, houses = terraces
    labels = write_layer(tmp_path / "houses.gpkg", houses)
    model = run("fcn", DSM=dsm, LABELS=labels, PRETRAINED=False, STEPS=80)["MODEL"]
    assert matches(found_by(model, dsm, tmp_path), houses) >= 0.9 * len(houses)


@pytest.mark.parametrize("pretrained", [True, False])
def test_blocks_teach_no_walls_and_spoil_none(terraces, tmp_path, pretrained):
    dsm, houses = terraces
    blocks = write_layer(tmp_path / "blocks.gpkg", shapely.get_parts(shapely.union_all(houses)))
    model = run("fcn", DSM=dsm, LABELS=blocks, PRETRAINED=pretrained, STEPS=20)["MODEL"]
    assert Model.open(Path(model)).capabilities.finds_walls == pretrained
    if pretrained:
        assert matches(found_by(model, dsm, tmp_path), houses) >= 0.8 * len(houses)
