"""The one place that opens onnxruntime."""

import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...core.engine.memo import Memo

IR_VERSION = 8  # of ONNX, which every supported onnxruntime reads
BATCH, GPU_BATCHES = 256, 32
SHARED_ABOVE = 2**25  # bytes of a graph, whose session then takes several times as many
CPU = "CPUExecutionProvider"
GPUS = ("CUDAExecutionProvider", "DmlExecutionProvider")
# Every Mac has it, but it may compute in 16 bits, which changes classes. So it must be asked for.
COREML = "CoreMLExecutionProvider"
WINNERS_ONLY = "winners_only"  # an optional input of a graph
PROBABILITIES = "probabilities"  # the output that every graph has
WALLS = "walls"  # that of a network which finds party walls


def open_session(
    model: bytes, threads: int, *, optimised: bool = True, gpu: bool = False, coreml: bool = False
) -> Any:
    """Open a graph in onnxruntime, on a GPU if one is wanted and there."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when the library is first imported
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    if not optimised:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # Tiles differ in size, and a plan for each size would hold memory for each.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Weights that a file says lie in other files are looked for where there are none.
    options.add_session_config_entry(
        "session.model_external_initializers_file_folder_path", os.devnull
    )
    # It falls back to the last by itself where a provider does not load.
    wanted = (*GPUS, COREML) if coreml else GPUS
    offered = [each for each in wanted if gpu and each in onnxruntime.get_available_providers()]
    return onnxruntime.InferenceSession(model, options, providers=[*offered, CPU])


@dataclass
class Runner:
    """Runs a graph. Each thread borrows a session, which reuses its memory; a large one is shared.

    Several outputs come as one array, joined along the axis of the classes.
    """

    model: bytes = field(repr=False)
    threads: int
    batch: int = BATCH
    winners_only: bool = False  # a graph may leave probabilities unfinished once a class is sure
    gpu: bool = False
    adapter: Any = None  # of a foreign model, with `before` and `after`
    coreml: bool = False
    outputs: tuple[str, ...] = (PROBABILITIES,)  # names of tensors of the graph
    memo: Memo = field(default_factory=Memo)
    idle: list[Any] = field(default_factory=list, init=False)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "idle": []}

    @contextmanager
    def _session(self) -> Iterator[Any]:
        try:
            session = self.idle.pop()
        except IndexError:
            session = open_session(self.model, self.threads, gpu=self.gpu, coreml=self.coreml)
        if len(self.model) > SHARED_ABOVE and session.get_providers()[0] == CPU:
            self.idle.append(session)  # several threads may run it at once
            yield session
        else:
            yield session
            self.idle.append(session)

    @property
    def device(self) -> str:
        """The provider that is really in use."""
        with self._session() as session:
            return str(session.get_providers()[0]).removesuffix("ExecutionProvider")

    def __call__(self, features: np.ndarray) -> np.ndarray:
        with self._session() as session:
            run = self._caller(session)
            if self.adapter is None:
                return run(features)
            return self.adapter.after(run(self.adapter.before(features))[0])[None]

    def _caller(self, session: Any) -> Callable[[np.ndarray], np.ndarray]:
        offered = {each.name for each in session.get_overridable_initializers()}
        given, options = session.get_inputs()[0].name, {}
        if self.winners_only and WINNERS_ONLY in offered:
            options[WINNERS_ONLY] = np.ones(1, np.float32)

        def run(features: np.ndarray) -> np.ndarray:
            made = session.run(self.outputs, {given: features, **options})
            return made[0] if len(made) == 1 else np.concatenate(made, axis=1)

        return run

    def rows(self, rows: np.ndarray) -> np.ndarray:
        """Run a batch at a time, so that hidden layers stay in the processor's cache."""
        with self._session() as session:
            run, size = self._caller(session), self.batch
            if session.get_providers()[0] != CPU:
                size *= GPU_BATCHES
            batches = (rows[start : start + size] for start in range(0, len(rows), size))
            return np.concatenate([run(np.ascontiguousarray(batch)) for batch in batches])

    def remembered(self, key: Hashable, compute: Callable[[], np.ndarray]) -> np.ndarray:
        return self.memo((hash(self.model), key), compute)
