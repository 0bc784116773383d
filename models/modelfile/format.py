"""The model file: one ONNX graph from features to probabilities, with its recipe as metadata."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...core.deserialize import restored, within
from ...core.engine import Job
from ...core.errors import InputError, OutputError
from ...core.recipe import Recipe
from .deepness import Deepness, read_deepness
from .session import BATCH, IR_VERSION, Runner, open_session

FORMAT = 2  # it only adds to format 1, and what it adds has defaults
METADATA_KEY = "urbanfabric"
MAX_BATCH = 2**16
MAX_BYTES = 2**31 - 1
BUNDLED = Path(__file__).parents[2] / "resources" / "buildings.onnx"


@dataclass(frozen=True)
class Model:
    graph: bytes = field(repr=False)
    recipe: Recipe
    method: str
    scores: dict[str, float] = field(default_factory=dict)  # from spatial validation
    name: str = ""
    batch: int = BATCH  # rows that the graph takes best at once
    class_f1: tuple[float, ...] = ()  # of each class, from spatial validation
    adapter: Deepness | None = None

    @classmethod
    def open(cls, path: Path = BUNDLED) -> Model:
        """Needs only onnxruntime, and runs no code from the file."""
        try:
            if path.stat().st_size > MAX_BYTES:
                raise OSError("larger than 2 GB")
            graph = path.read_bytes()
        except OSError as error:
            raise _damaged(path, error) from error
        return cls._from_bytes(graph, path)

    @classmethod
    def _from_bytes(cls, graph: bytes, path: Path) -> Model:
        """`graph` is the content of a whole file, and `path` only names it."""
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
            if METADATA_KEY not in metadata:
                recipe, adapter = read_deepness(session, path.name)
                return cls(graph, recipe, "Deepness", name=path.name, adapter=adapter)
            stored = json.loads(metadata[METADATA_KEY])
            if stored["format"] > FORMAT:
                raise InputError(
                    "'{name}' has model format {found}, and this version reads up to {known}. "
                    "Update Urban Fabric.",
                    name=path.name,
                    found=stored["format"],
                    known=FORMAT,
                )
            recipe = Recipe.from_json(stored["recipe"])
            _check_graph(session, recipe)
            scores = {name: float(score) for name, score in stored["scores"].items()}
            batch = restored(int, stored.get("batch", BATCH))
            class_f1 = restored(tuple[float, ...], stored.get("class_f1", []))
            within(len(class_f1) or len(recipe.classes), len(recipe.classes), len(recipe.classes))
            within(batch, 1, MAX_BATCH, "the batch")
            return cls(graph, recipe, str(stored["method"]), scores, path.name, batch, class_f1)
        except (
            ArithmeticError,
            AttributeError,
            LookupError,
            RecursionError,
            TypeError,
            ValueError,
        ) as error:
            raise _damaged(path, error) from error

    def runner(self, job: Job, threads: int = 1, *, winners_only: bool = False) -> Runner:
        """On a cluster, each worker opens its own on the device that it has."""
        gpu = job.gpu and "forest" not in self.method  # a GPU has no kernel for trees
        threads = 1 if job.cluster else threads
        run = Runner(self.graph, threads, self.batch, winners_only, gpu, self.adapter, job.coreml)
        if job.cluster is None:
            job.feedback.info("The model runs on the device '{device}'.", device=run.device)
        return run

    def save(self, path: Path) -> None:
        """Writes the file only once its content has been read back, as `open` will read it."""
        import onnx  # only training needs it
        from google.protobuf.message import EncodeError

        stored = {
            "format": FORMAT,
            "method": self.method,
            "recipe": self.recipe.to_json(),
            "scores": self.scores,
            "batch": self.batch,
            "class_f1": self.class_f1,
        }
        proto = onnx.load_from_string(self.graph)
        proto.ir_version = IR_VERSION
        try:
            onnx.helper.set_model_props(proto, {METADATA_KEY: json.dumps(stored, allow_nan=False)})
            content = proto.SerializeToString()
            within(len(content), 1, MAX_BYTES, "the size in bytes")
            self._from_bytes(content, path)
        except (EncodeError, InputError, ValueError) as error:
            raise OutputError(
                "The model is not saved, because its file could not be opened again. ({cause})",
                cause=error.__cause__ or error,
            ) from error
        path.write_bytes(content)


def _check_graph(session: Any, recipe: Recipe) -> None:
    (given,), (made,) = session.get_inputs(), session.get_outputs()
    shape = recipe.graph_shape
    fits = len(given.shape) == len(shape) + 1 and given.shape[1] == shape[0]
    if not fits or (given.name, made.name, made.shape[1]) != (
        "features",
        "probabilities",
        len(recipe.classes),
    ):
        raise ValueError("the graph does not fit the recipe")


def _damaged(path: Path, error: Exception) -> InputError:
    return InputError(
        "The model '{name}' cannot be read. It may be damaged or cut short: copy it again. "
        "({cause})",
        name=path.name,
        cause=str(error)[:200],
    )
