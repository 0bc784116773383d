"""The one place that opens onnxruntime, for the plugin and for the training process."""

import os
import threading
from typing import Any

import numpy as np

# Versions that every supported onnxruntime reads.
IR_VERSION, OPSET = 8, 17
BATCH = 256
WINNERS_ONLY = "winners_only"


def open_session(model: bytes, threads: int, *, optimised: bool = True) -> Any:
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
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class Runner:
    """Features in, probabilities out. A session for each thread reuses its memory tile by tile."""

    def __init__(
        self, model: bytes, threads: int, batch: int = BATCH, *, winners_only: bool = False
    ) -> None:
        """With `winners_only`, a graph may leave probabilities unfinished once a class is sure."""
        self.model, self.threads, self.batch = model, threads, batch
        self.winners_only = winners_only
        self.sessions: dict[int, tuple[Any, dict[str, np.ndarray]]] = {}

    def __call__(self, features: np.ndarray) -> np.ndarray:
        thread = threading.get_ident()
        if thread not in self.sessions:
            session = open_session(self.model, self.threads)
            offered = {each.name for each in session.get_overridable_initializers()}
            wanted = {WINNERS_ONLY} if self.winners_only else set()
            self.sessions[thread] = session, dict.fromkeys(offered & wanted, np.ones(1, np.float32))
        session, options = self.sessions[thread]
        return session.run(["probabilities"], {"features": features, **options})[0]

    def rows(self, rows: np.ndarray) -> np.ndarray:
        """A batch at a time, so that hidden layers stay in the processor's cache."""
        batches = (rows[start : start + self.batch] for start in range(0, len(rows), self.batch))
        return np.concatenate([self(np.ascontiguousarray(batch)) for batch in batches])
