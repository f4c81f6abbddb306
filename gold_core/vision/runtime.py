"""ONNX Runtime, which starts in a fraction of the time that importing torch takes."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import psutil

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # it reports home by default

import onnxruntime  # noqa: E402

_MOST_THREADS = 4  # the networks are too small for more, and a container sees its host's cores
_ONLY_FATAL = 4
_FAULTY = ["GemmTransposeFusion"]  # in 1.23 it takes a transposition that swaps nothing for a swap


def threads() -> int:
    """How many threads a network may use: `OMP_NUM_THREADS`, as for torch, or else a few."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    if asked.isdecimal() and int(asked):
        return int(asked)
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else _MOST_THREADS
    return min(psutil.cpu_count(logical=False) or 1, allowed, _MOST_THREADS)


class Session:
    """A graph that holds no weights, with those of a weights file."""

    def __init__(
        self, graph: Path, weights: Mapping[str, np.ndarray], settings: dict[str, Any]
    ) -> None:
        self.settings = settings
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = threads(), _ONLY_FATAL
        options.enable_mem_pattern = False  # it would keep a plan for each size of picture
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._weights = [onnxruntime.OrtValue.ortvalue_from_numpy(w) for w in weights.values()]
        options.add_external_initializers(list(weights), self._weights)
        self._session = onnxruntime.InferenceSession(
            graph.read_bytes(),
            options,
            ["CPUExecutionProvider"],
            enable_fallback=False,
            disabled_optimizers=_FAULTY,
        )
        self._inputs = [given.name for given in self._session.get_inputs()]

    def run(self, *inputs: np.ndarray) -> list[np.ndarray]:
        """The graph's outputs."""
        return self._session.run(None, dict(zip(self._inputs, inputs, strict=True)))
