"""Samples, their folds, and the classifiers that are fitted to them."""

from dataclasses import replace

import numpy as np
import pytest

from urbanfabric.core.geometry import Window
from urbanfabric.core.raster import Raster
from urbanfabric.core.scene import Image, Inputs
from urbanfabric.core.scene.labels import LabelSource
from urbanfabric.core.vectors import read_features
from urbanfabric.models.classifiers import classifier_named
from urbanfabric.models.landcover.pixels import COMPARED, pixel_features
from urbanfabric.models.modelfile.session import Runner
from urbanfabric.models.training.folds import Folds
from urbanfabric.models.training.labelled_scene import LabelledScene
from urbanfabric.models.training.sampling import Samples
from urbanfabric.models.training.training_set import TrainingSet, image_recipe


@pytest.mark.parametrize("name", COMPARED)
def test_the_graph_agrees_with_its_estimator_on_real_cells(data, job, name):
    inputs = Inputs.of(None, Image.of([Raster.open(data / "zurich/image.tif")]))
    recipe = image_recipe(inputs, None)
    recipe = replace(recipe, features=pixel_features(inputs, recipe, "automatic"))
    labels = LabelSource(read_features(data / "zurich/training.gpkg", "code"))
    training_set = TrainingSet.of(LabelledScene.of(inputs, labels, recipe, job), recipe, job, 2500)
    fitted = training_set.learner(classifier_named(name), tuned=False).learn(
        training_set.split(5, 0).table
    )
    stack, _ = recipe.compute(training_set.labelled.scene, Window(100, 100, 400, 500))
    rows = stack.reshape(len(stack), -1).T
    exported = Runner(fitted.graph(len(stack)), 2).rows(rows).argmax(axis=1)
    assert (exported == fitted.probabilities(rows).argmax(axis=1)).mean() >= 0.9999


def test_folds_keep_polygons_whole_and_spread_every_class():
    polygons = np.repeat(np.arange(30), 50)
    zeros = np.zeros_like(polygons)
    samples = Samples(zeros, (polygons < 5).astype(int), zeros, zeros, polygons, zeros, zeros + 1)
    folds = Folds.of(samples, Window(0, 0, 9, 9), 5, 0)
    assert folds.held_out == "polygons"
    assert sorted(folds.of_groups(np.arange(5))) == [0, 1, 2, 3, 4]
    assert np.bincount(folds.of_groups(np.arange(5, 30))).tolist() == [5] * 5
