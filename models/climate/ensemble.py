"""Train the model of climate zones, and validate it as it will map: voted and smoothed.

After "Feature Importance Analysis for Local Climate Zone Classification Using a Residual
Convolutional Neural Network with Multi-Source Datasets".
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from importlib.util import find_spec

import numpy as np

from ...core.engine import Job
from ...core.geometry import Window
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ..inference.tile import Predictor
from ..modelfile import Model
from ..modelfile.session import Runner
from ..networks.task import RESNET
from ..options import AUTOMATIC, ZoneOptions
from ..training.labelled_scene import Trained
from .members import Member, Taught, Zones

PARTS, FOLDS = 10, 5  # of the vote; and of validation without one
NETWORK_AREAS, NETWORK_CELL = (
    2000,
    20.0,
)  # training areas, and m: from here a network is the default
VALIDATION_TILE = 24


def with_classifier(
    inputs: Inputs, source: LabelSource, options: ZoneOptions, job: Job
) -> ZoneOptions:
    """A network needs fine cells and very many labels to beat the forest."""
    if options.classifier != AUTOMATIC:
        return options
    plenty = len(getattr(source.labels, "geometries", ())) >= NETWORK_AREAS
    can_train = job.interpreter or find_spec("torch")
    name = (
        RESNET
        if plenty and can_train and inputs.grid.cell_size <= NETWORK_CELL
        else "random forest"
    )
    job.feedback.info("For these labels and images, the classifier is: {name}.", name=name)
    return replace(options, classifier=name)


def train_zones(inputs: Inputs, source: LabelSource, options: ZoneOptions, job: Job) -> Trained:
    zones = Zones.of(
        inputs, source, with_classifier(inputs, source, options, job), job.part(0, 0.15)
    )
    design, cities = zones.design, zones.cities()
    if options.indices:
        design.require_indices()
    split = zones.study.split(PARTS if options.vote else FOLDS, job.seed)
    parts = [split.table.folds == fold for fold in np.unique(split.table.folds)]
    # The voters leave out whole areas, so each can be tested on those, and no more are trained.
    voters = parts if options.vote else [np.zeros(len(split.table), bool)]
    tests = parts if cities is None else [cities == city for city in np.unique(cities)]
    left_out = voters if voters is tests else [*voters, *tests]
    columns = [design.columns(image, design.extras) for image in design.images]
    members = [Member(own, rows) for rows in left_out for own in columns]
    taught = zones.teach(members, job.part(0.15, 0.85), small=options.vote, voters=len(voters))

    name, count = zones.options.classifier, len(columns)
    batch = 16 if name == RESNET else 2048
    probabilities = np.zeros((len(split.table), len(zones.recipe.classes)))
    for place, test in enumerate(tests):
        first = len(taught) - count * (len(tests) - place)
        share = job.part(0.85, 1).part(place / len(tests), (place + 1) / len(tests))
        _map_held_out(zones, taught[first : first + count], test, batch, probabilities, share)
    graph = zones.vote(taught[: count * len(voters)], by_majority=options.vote)
    method = f"{name}, a vote of {count * len(voters)}" if options.vote else name
    held_out = split.held_out if cities is None else "groups"
    return Trained.of(
        Model(graph, zones.recipe, method, batch=batch), split.assessed(probabilities), held_out
    )


def _map_held_out(
    zones: Zones,
    members: list[Taught],
    test: np.ndarray,
    batch: int,
    probabilities: np.ndarray,
    job: Job,
) -> None:
    scene, samples = zones.study.labelled.scene, zones.study.samples
    predictor = Predictor(
        Runner(zones.vote(members, by_majority=False), 1, batch), zones.recipe, scene, scene.grid
    )
    tiles = zones.tiles(np.flatnonzero(test), VALIDATION_TILE)
    at = partial(_at, predictor, samples.rows, samples.columns)
    for (_, rows), shares in zip(tiles, job.map(at, tiles, 2**27), strict=True):
        probabilities[rows] = shares.clip(0, 1)


def _at(
    predictor: Predictor, rows: np.ndarray, columns: np.ndarray, tile: tuple[Window, np.ndarray]
) -> np.ndarray:
    window, some = tile
    return (
        predictor(window).probabilities[:, rows[some] - window.top, columns[some] - window.left].T
    )
