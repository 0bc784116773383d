"""Labelled cells of climate zones, and the classifiers that are trained on parts of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

import numpy as np

from ...core.engine import Job
from ...core.errors import InputError
from ...core.geometry import Window, block_numbers
from ...core.legend import class_key
from ...core.recipe import Postprocessing, Recipe
from ...core.recipe.units import Pixel
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ...core.vectors import Features
from ..classifiers import classifier_named
from ..classifiers.graph import Graph
from ..modelfile.format import MAX_BYTES
from ..networks.task import RESNET, PictureTask, Role
from ..options import ZoneOptions
from ..training.folds import stopping_roles
from ..training.labelled_scene import LabelledScene
from ..training.learning import Fitted, Learner, Projection, Table, in_parallel
from ..training.network_process import PictureStore
from ..training.sampling import Samples
from ..training.training_set import TrainingSet
from .design import Design, Source

TILE_CELLS = 512  # of the inputs, to a side of the tiles in which patches are read
VOTING_TREES, FEWEST_UNDERSAMPLED = 30, 50
FEW_MEMBERS = 30  # so many fit in a model file, whatever the data
ROOM = MAX_BYTES * 9 // 10  # for the members, which differ a little from the one that is measured


@dataclass(frozen=True)
class Member:
    """A classifier that is yet to be trained: on which columns, and without which samples."""

    columns: list[int]  # the last tells whether its image has data
    left_out: np.ndarray  # a mask of the samples


@dataclass(frozen=True)
class FittedMember:
    """A trained member."""

    columns: list[int]
    probabilities: np.ndarray  # of the samples that were left out and have data; else zeros
    to_graph: Callable[[Graph], str]
    known: np.ndarray  # whether it has seen each zone


@dataclass(frozen=True)
class ZoneTraining:
    """The labelled cells of climate zones, on which members are trained."""

    design: Design
    training_set: TrainingSet
    source: LabelSource
    options: ZoneOptions

    @classmethod
    def of(
        cls, inputs: Inputs, source: LabelSource, options: ZoneOptions, job: Job
    ) -> ZoneTraining:
        """Draw the samples, and leave out the images that too few training areas lie in."""
        reading, sampling = job.stages({"Reading": 1, "Sampling": 4})
        patches, inputs = options.classifier == RESNET, replace(inputs, patchy_extras=True)
        design = Design.of(inputs, options.resolution, patches=patches, indices=options.indices)
        recipe = sampled = design.recipe
        Postprocessing(options.smoothing).require_within_limits(recipe.classified_cell_size)
        labelled = LabelledScene.of(inputs, source, recipe, reading)
        if patches:  # they are too large to hold, and are read once it is known which are wanted
            presences = tuple(each.presence for each in design.images if each.presence)
            sampled = replace(recipe, unit=Pixel(recipe.unit.step), features=presences)
        training_set = TrainingSet.of(labelled, sampled, sampling)
        recipe = replace(training_set.recipe, unit=recipe.unit, features=recipe.features)
        zones = cls(replace(design, recipe=recipe), training_set, source, options)
        useful = [zones._is_useful(each) for each in design.images]
        if all(useful) or not any(useful):
            return zones
        for image in compress(design.images, ~np.array(useful)):
            job.feedback.warn(
                "Too few training areas have data in '{name}', so it is left out.", name=image.name
            )
        images = tuple(compress(inputs.images, useful))
        return cls.of(replace(inputs, images=images), source, options, job.without_progress())

    @property
    def samples(self) -> Samples:
        return self.training_set.samples

    def _seen(self, presence: str) -> np.ndarray:
        """Give the mask of the samples at which the image of this column has data."""
        return self.samples.features[:, self.training_set.recipe.columns.index(presence)] > 0

    def _is_useful(self, image: Source) -> bool:
        """Tell whether two zones remain in an image, whichever training area is left out."""
        samples = self.samples
        seen = self._seen(self.recipe.columns[self.design.columns(image, [])[-1]])
        areas = np.unique([samples.class_indices[seen], samples.polygons[seen]], axis=1)
        return bool(np.bincount(areas[0]).clip(max=2).sum() > 3 or (areas[1] < 0).sum() > 1)

    @property
    def recipe(self) -> Recipe:
        return self.design.recipe

    def cities(self) -> np.ndarray | None:
        """Give each sample's value of the group field as a number, if there is such a field."""
        labels, field = self.source.labels, self.options.group
        if not field:
            return None
        values = labels.required_column(field) if isinstance(labels, Features) else []
        keys = np.array([str(class_key(value)) for value in values])
        found = keys
        if values:
            found = np.unique(keys[self.samples.polygons], return_inverse=True)[1]
        if not 1 < len(set(found.tolist())) <= 100:
            raise InputError(
                "`group` needs a field with 2 to 100 values among the labels that have data."
            )
        return found

    def tiles(self, rows: np.ndarray, side: int) -> list[tuple[Window, np.ndarray]]:
        """Give tight windows around these samples, each with those that it holds."""
        samples, region = self.samples, self.training_set.labelled.labels.region
        numbers = block_numbers(samples.rows[rows], samples.columns[rows], region, side)
        order = np.argsort(numbers, kind="stable")
        groups = np.split(rows[order], np.flatnonzero(np.diff(numbers[order])) + 1)
        corners = (
            (samples.rows[g].tolist(), samples.columns[g].tolist(), g) for g in groups if len(g)
        )
        return [(Window(min(r), min(c), max(r) + 1, max(c) + 1), g) for r, c, g in corners]

    def fit(
        self, members: Sequence[Member], job: Job, *, small: bool = False, voters: int = 0
    ) -> list[FittedMember]:
        """Train the members. `small` forests will do where many vote.

        Where the model file is to hold `voters` members of each image, `members` must begin with
        one of each image.
        """
        roles = np.array([self._roles(each) for each in members])
        images = len(self.design.images)
        if self.options.classifier == RESNET:
            self._require_room(voters * sum(network_bytes(m.columns) for m in members[:images]))
            return self._networks(members, roles, job)
        steps = [
            partial(self._classifier, m, r, small, job.seed + n)
            for n, (m, r) in enumerate(zip(members, roles, strict=True))
        ]
        if voters * images <= FEW_MEMBERS:
            return in_parallel(steps, job)
        # How large a classifier grows depends on the data, so the first of each image is measured.
        measuring, training = job.stages({"Estimating the size": images, "Training": len(steps)})
        first = in_parallel(steps[:images], measuring)
        self._require_room(voters * sum(len(self.vote([m], by_majority=True)) for m in first))
        return first + in_parallel(steps[images:], training)

    def _require_room(self, expected_bytes: int) -> None:
        if expected_bytes > ROOM:
            raise InputError(
                "A model of these {count} images would take about {size:.1f} GB, and a model file "
                "holds at most 2 GB. Give at most {most} images, or turn `vote` off.",
                count=len(self.design.images),
                size=expected_bytes / 2**30,
                most=max(1, len(self.design.images) * ROOM // expected_bytes),
            )

    def _roles(self, member: Member) -> np.ndarray:
        samples, presence = self.samples, self.recipe.columns[member.columns[-1]]
        seen = self._seen(presence)
        if len(np.unique(samples.class_indices[seen & ~member.left_out])) < 2:
            image = next(
                i for i in self.design.images if i.presence and presence in i.presence.columns
            )
            raise InputError(
                "Too few training areas have data in '{name}'. Leave that image out, or label each "
                "zone in several places.",
                name=image.name,
            )
        return np.where(seen, np.where(member.left_out, Role.TEST, Role.TRAIN), Role.UNUSED)

    def _classifier(
        self, member: Member, roles: np.ndarray, small: bool, seed: int
    ) -> FittedMember:
        samples = self.samples
        name, balancing = self.options.classifier, self.options.balancing
        train = np.flatnonzero(roles == Role.TRAIN)
        rows = _balanced(train, samples.class_indices, balancing, seed)
        classes, test = len(self.recipe.classes), roles == Role.TEST
        weights = self.training_set.weights[rows]
        table = Table(samples.features[rows], samples.class_indices[rows], weights, rows, classes)
        trees = {"trees": VOTING_TREES} if small and name == "random forest" else {}
        classifier = classifier_named(name, random_state=seed, **trees)
        learner = Learner(classifier, tuned=False, equal_priors=balancing != "none")
        fitted = learner.fit(table, Projection(np.array(member.columns[:-1])))
        probabilities = np.zeros((len(roles), classes), np.float32)
        if test.any():
            probabilities[test] = fitted.probabilities(samples.features[test])
        to_graph = partial(Fitted.to_graph, fitted, columns=samples.features.shape[1])
        return FittedMember(member.columns, probabilities, to_graph, self._known(roles))

    def _known(self, roles: np.ndarray) -> np.ndarray:
        learnt = self.samples.class_indices[roles == Role.TRAIN]
        return np.isin(np.arange(len(self.recipe.classes)), learnt)

    def _networks(
        self, members: Sequence[Member], roles: np.ndarray, job: Job
    ) -> list[FittedMember]:
        """Train all members in one child process, on patches that are stored once."""
        reading, training = job.stages({"Reading": 1, "Training": 19})
        samples, store, options = self.samples, PictureStore(job), self.options
        side = TILE_CELLS // self.recipe.unit.step // 2 + 1
        tiles = self.tiles(np.arange(len(samples.rows)), side)
        for patches in reading.map(self._patches, tiles, 2**28):
            for patch in patches:
                store.add(patch)
        order = np.concatenate([rows for _, rows in tiles])
        groups = self.training_set.split(2, 0).groups
        roles = np.array(
            [stopping_roles(each, groups, samples.class_indices, job.seed) for each in roles]
        )
        task = PictureTask(
            RESNET,
            len(self.recipe.classes),
            exported=list(range(len(members))),
            epochs=options.epochs,
            seed=job.seed,
            threads=job.threads,
            balancing=options.balancing,
            channels=[each.columns for each in members],
        )
        graphs, probabilities = store.train(
            task, samples.class_indices[order], roles[:, order], training
        )
        return [
            FittedMember(
                m.columns,
                shares[np.argsort(order)],
                partial(_included, graph, m.columns),
                self._known(r),
            )
            for m, graph, shares, r in zip(members, graphs, probabilities, roles, strict=True)
        ]

    def _patches(self, tile: tuple[Window, np.ndarray]) -> np.ndarray:
        window, rows = tile
        samples, scene = self.samples, self.training_set.labelled.scene
        patches, _ = self.recipe.unit_as(Pixel).read(self.recipe, scene, window)
        return patches[samples.rows[rows] - window.top, samples.columns[rows] - window.left]

    def vote(self, members: Sequence[FittedMember], *, by_majority: bool) -> bytes:
        """Give the graph of the members' votes, or of their mean.

        A member has no say where its image has no data, nor on a zone that it has never seen.
        """
        recipe, graph, votes = self.recipe, Graph(may_cut_short=False), []
        count, middle = len(recipe.classes), "features"
        centre = np.array(recipe.map_unit.context + recipe.map_unit.stride // 2)
        for _ in recipe.graph_shape[1:]:  # the rows and the columns of a picture
            middle = graph.add("Gather", middle, centre, axis=2)
        for member in members:
            shares = member.to_graph(graph)
            if by_majority:
                shares = graph.add(
                    "Gather", np.eye(count), graph.add("ArgMax", shares, axis=1, keepdims=0)
                )
            present = graph.add("Gather", middle, np.array(member.columns[-1:]), axis=1)
            votes.append(graph.add("Mul", shares, present))
        presences = graph.add("Gather", middle, np.array([m.columns[-1] for m in members]), axis=1)
        voters = graph.add("MatMul", presences, np.array([m.known for m in members], float))
        voters = graph.add("Max", voters, np.ones(1))
        graph.normalised(graph.add("Div", graph.add("Sum", *votes), voters))
        return graph.finish(recipe.graph_shape, count)


def network_bytes(columns: Sequence[int]) -> int:
    """Give the size of one ResNet's graph. Only its first layer grows with the columns."""
    return 2_000_000 + 600 * len(columns)


def _included(network: bytes, columns: list[int], graph: Graph) -> str:
    return graph.include(network, graph.add("Gather", "features", np.array(columns), axis=1))


def _balanced(rows: np.ndarray, class_indices: np.ndarray, balancing: str, seed: int) -> np.ndarray:
    """Over- or undersample rows. What remains unequal is left to the learner's weights."""
    rng, counts = np.random.default_rng(seed), np.bincount(class_indices[rows])
    if balancing not in ("oversampling", "undersampling"):
        return rows
    grows = balancing == "oversampling"
    each = counts.max() if grows else max(counts[counts > 0].min(), FEWEST_UNDERSAMPLED)
    classes = (
        rng.permutation(rows[class_indices[rows] == index]) for index in np.flatnonzero(counts)
    )
    return np.concatenate([np.resize(own, each) if grows else own[:each] for own in classes])
