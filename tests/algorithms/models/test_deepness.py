"""Models that were made for the Deepness plugin."""

import numpy as np
import pytest

from geodata import read_raster
from modelfiles import WEIGHTS, deepness
from toolbox import refused, run


@pytest.mark.parametrize("last", ["Identity", "Sigmoid"])
def test_each_cell_gets_the_class_that_the_graph_gives(village, tmp_path, last):
    standard = {"standardization_mean": [0.4, 0.5, 0.3], "standardization_std": [2.01, 1.003, 3]}
    names = {"class_names": {"0": "lawn", "1": "<b>roof", "2": "tree"}}
    model = deepness(tmp_path / "m.onnx", WEIGHTS, last, **standard, **names)
    mean, spread = (np.reshape(each, (3, 1, 1)) for each in standard.values())
    expected = np.tensordot(WEIGHTS, (village.bands[:3] / 255 - mean) / spread, 1).argmax(axis=0)
    made = read_raster(run("applymodel", MODEL=model, IMAGE=village.image)["OUTPUT"])
    assert (made == expected).mean() > 0.9999
    assert len(np.unique(made)) == 3


def test_one_channel_is_a_mask_above_the_models_threshold(village, tmp_path):
    model = deepness(tmp_path / "m.onnx", np.array([[1, 0, 0]], np.float32), seg_thresh=0.59)
    made = read_raster(run("applymodel", MODEL=model, IMAGE=village.image)["OUTPUT"])
    np.testing.assert_array_equal(made, village.mask)


@pytest.mark.parametrize(
    ("last", "threshold"), [("Identity", 1.5), ("Identity", 0), ("Sigmoid", 0.8)]
)
def test_cells_where_no_class_reaches_the_threshold_get_the_first(
    village, tmp_path, last, threshold
):
    weights = np.array([[-9, -9, -9], [8, -3, -3], [-9, 12, -3]], np.float32)
    if not threshold:
        weights -= 1
    scores = np.tensordot(weights, village.bands[:3] / 255, 1)
    if last == "Sigmoid":
        scores = 1 / (1 + np.exp(-scores))
    expected = np.where(scores < threshold, 0, scores).argmax(axis=0)
    assert 0.01 < (expected != scores.argmax(axis=0)).mean() < 0.99
    model = deepness(tmp_path / "m.onnx", weights, last, seg_thresh=threshold)
    made = read_raster(run("applymodel", MODEL=model, IMAGE=village.image)["OUTPUT"])
    assert (made == expected).mean() > 0.995


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        ({"model_type": "Detector"}, "only those for segmentation"),
        ({"resolution": -1}, "cannot be read"),
        ({"class_names": 7}, "cannot be read"),
        ({"verbatim": {"names": "{0: 'lawn'"}}, "cannot be read"),
        ({"verbatim": {"names": "dict(lawn=0)"}}, "cannot be read"),
        ({"seg_thresh": float("nan")}, "cannot be read"),
        ({"standardization_std": [0, 1, 1]}, "cannot be read"),
    ],
)
def test_other_and_malformed_models_are_refused(village, tmp_path, metadata, message):
    with refused(message):
        run(
            "applymodel",
            MODEL=deepness(tmp_path / "m.onnx", WEIGHTS, **metadata),
            IMAGE=village.image,
        )
