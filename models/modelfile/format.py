"""The model file: one ONNX graph from features to probabilities, with its recipe as metadata."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ...core.deserialize import restored, within
from ...core.engine import Job
from ...core.errors import InputError, OutputError
from ...core.recipe import Postprocessing, Recipe
from ...core.recipe.postprocessing import Smoothing
from ...core.recipe.stored import from_json, to_json
from ...core.recipe.units import Patch, Sliding
from .bases import add_bases, taken_apart
from .capabilities import Capabilities
from .deepness import Deepness, read_deepness
from .encoder import with_encoder
from .session import BATCH, IR_VERSION, PROBABILITIES, WALLS, Runner, open_session

FORMAT = 4  # each only adds to the one before, and what it adds has defaults
METADATA_KEY = "urbanfabric"
MAX_BATCH = 2**16
MAX_BYTES = 2**31 - 1
BUNDLED = Path(__file__).parents[2] / "resources" / "buildings.onnx"
ORTHOPHOTO = BUNDLED.with_name("orthophoto_without_encoder.onnx")
# What reading malformed metadata can raise.
MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


@dataclass(frozen=True)
class Model:
    """A trained graph, with the recipe of its features and the post-processing of its maps."""

    graph: bytes = field(repr=False)
    recipe: Recipe
    method: str  # for display only
    postprocessing: Postprocessing = field(default_factory=Postprocessing)
    scores: dict[str, float] = field(default_factory=dict)  # from spatial validation
    class_f1: tuple[float, ...] = ()  # of each class, from spatial validation
    name: str = ""  # of its file
    batch: int = BATCH  # rows that the graph takes best at once
    # The graph's tensor for each output, by the output's name. Every model has `probabilities`.
    outputs: Mapping[str, str] = field(default_factory=lambda: {PROBABILITIES: PROBABILITIES})
    adapter: Deepness | None = None
    bases: tuple[Model, ...] = ()  # the networks whose opinions are among its features

    @cached_property
    def capabilities(self) -> Capabilities:
        return Capabilities.of(self.graph, self.recipe, self.outputs)

    @property
    def smoothing(self) -> Smoothing:
        return self.postprocessing.smoothing_at(self.recipe.classified_cell_size)

    @property
    def halo(self) -> int:
        """How many cells away an input can still change a class of a map."""
        return self.recipe.map_unit.halo(self.recipe, self.smoothing)

    @property
    def reach(self) -> float:
        """The same in metres, and through the bases too."""
        of_bases = max((base.reach for base in self.bases), default=0)
        return self.halo * self.recipe.cell_size + of_bases

    @property
    def planes(self) -> tuple[str, ...]:
        """The names of what its runner gives: the classes, and then any walls."""
        return *(each.name for each in self.recipe.classes), *list(self.outputs)[1:]

    @classmethod
    def for_orthophotos(cls) -> Model:
        """Give the ready network of land cover, whose encoder must be installed."""
        return cls._from_bytes(with_encoder(ORTHOPHOTO), ORTHOPHOTO.with_name("orthophoto"))

    @classmethod
    def open(cls, path: Path = BUNDLED) -> Model:
        """Read a model file. This runs no code from the file."""
        try:
            if path.stat().st_size > MAX_BYTES:
                raise OSError("larger than 2 GB")
            graph = path.read_bytes()
        except OSError as error:
            raise _damaged(path, error) from error
        return cls._from_bytes(graph, path)

    @classmethod
    def _from_bytes(cls, graph: bytes, path: Path) -> Model:
        """Read the content of a whole file, which `path` only names."""
        try:
            session = open_session(graph, 1, optimised=False)
        except ImportError:
            raise
        except Exception as error:  # onnxruntime's errors have no narrower base
            raise _damaged(path, error) from error
        metadata = session.get_modelmeta().custom_metadata_map
        if not metadata.keys() & {METADATA_KEY, "model_type"}:
            raise InputError(
                "'{name}' is an ONNX file, but no Urban Fabric model. Choose a file that one of "
                "the training algorithms wrote, or one for Deepness.",
                name=path.name,
            )
        try:
            if METADATA_KEY in metadata:
                return cls._from_stored(graph, session, json.loads(metadata[METADATA_KEY]), path)
            recipe, adapter = read_deepness(session, path.name)
        except MALFORMED as error:
            raise _damaged(path, error) from error
        outputs = {PROBABILITIES: session.get_outputs()[0].name}
        return cls(graph, recipe, "Deepness", name=path.name, outputs=outputs, adapter=adapter)

    @classmethod
    def _from_stored(cls, graph: bytes, session: Any, stored: dict[str, Any], path: Path) -> Model:
        if stored["format"] > FORMAT:
            raise InputError(
                "'{name}' has model format {found}, and this version reads up to {known}. "
                "Update Urban Fabric.",
                name=path.name,
                found=stored["format"],
                known=FORMAT,
            )
        recipe, postprocessing = from_json(stored["recipe"])
        _check_graph(session, recipe)
        scores = {name: float(score) for name, score in stored["scores"].items()}
        class_f1 = restored(tuple[float, ...], stored.get("class_f1", []))
        if class_f1 and len(class_f1) != len(recipe.classes):
            raise ValueError("the scores do not fit the classes")
        batch = restored(int, stored.get("batch", BATCH))
        within(batch, 1, MAX_BATCH, "the batch")
        method = str(stored["method"])
        offered = {each.name for each in session.get_outputs()}
        outputs = {name: name for name in (PROBABILITIES, WALLS) if name in offered}
        model = cls(
            graph, recipe, method, postprocessing, scores, class_f1, path.name, batch, outputs
        )
        if not recipe.opinions:
            return model
        graph, contents = taken_apart(graph, max(each.base for each in recipe.opinions))
        bases = tuple(cls._from_bytes(content, path) for content in contents)
        for opinion in recipe.opinions:
            base = bases[opinion.base - 1]
            fits = opinion.names == base.planes[: len(opinion.names)]
            if base.bases or not (fits and base.capabilities.makes_maps):
                raise ValueError("a network does not fit the features")
        return replace(model, graph=graph, bases=bases)

    def runner(self, job: Job, threads: int = 1, *, winners_only: bool = False) -> Runner:
        """Give a function from features to the probabilities of the classes, and then of any walls.

        On a cluster, each worker has its own.
        """
        run = Runner(
            self.graph,
            1 if job.cluster else threads,
            self.batch,
            winners_only=winners_only,
            gpu=job.gpu and self.capabilities.runs_on_gpu,
            coreml=job.coreml,
            adapter=self.adapter,
            outputs=tuple(self.outputs.values()),
            memo=job.memo,
        )
        if job.cluster is None and not self.bases:  # those do the work, and say it themselves
            job.feedback.info("The model runs on the device '{device}'.", device=run.device)
        return run

    def save(self, path: Path) -> None:
        """Write the file, but only once its content has been read back as `open` will read it."""
        from google.protobuf.message import EncodeError

        try:
            content = self._content()
            within(len(content), 1, MAX_BYTES, "the size in bytes")
            self._from_bytes(content, path)
        except (EncodeError, InputError, ValueError) as error:
            raise OutputError(
                "The model is not saved, because its file could not be opened again. ({cause})",
                cause=error.__cause__ or error,
            ) from error
        path.write_bytes(content)

    def _content(self) -> bytes:
        import onnx

        stored = {
            "format": FORMAT,
            "method": self.method,
            "recipe": to_json(self.recipe, self.postprocessing),
            "scores": self.scores,
            "batch": self.batch,
            "class_f1": self.class_f1,
        }
        proto = onnx.load_from_string(self.graph)
        proto.ir_version = IR_VERSION
        onnx.helper.set_model_props(proto, {METADATA_KEY: json.dumps(stored, allow_nan=False)})
        add_bases(proto, [base._content() for base in self.bases])
        return proto.SerializeToString()


def _check_graph(session: Any, recipe: Recipe) -> None:
    (given,) = session.get_inputs()
    made = {each.name: each.shape for each in session.get_outputs()}
    shape = recipe.graph_shape
    if WALLS in made and not (isinstance(recipe.unit, Patch | Sliding) and len(made[WALLS]) == 4):
        raise ValueError("the graph's walls do not fit the recipe")
    found = given.name, len(given.shape), given.shape[1], made[PROBABILITIES][1]
    if found != ("features", len(shape) + 1, shape[0], len(recipe.classes)):
        raise ValueError("the graph does not fit the recipe")


def _damaged(path: Path, error: Exception) -> InputError:
    return InputError(
        "The model '{name}' cannot be read. It may be damaged or cut short: copy it again. "
        "({cause})",
        name=path.name,
        cause=str(error)[:200],
    )
