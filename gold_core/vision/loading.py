"""A network of a weights folder, ready for inference."""

from pathlib import Path

import numpy as np

from gold_core.vision.network import Network
from gold_core.vision.runtime import Session
from gold_core.vision.weights import graph_of, opened


def load_network(name: str, folder: Path) -> Network:
    """In ONNX Runtime, or in torch if it has other settings than the shipped graph."""
    with opened(name, folder) as (settings, tensors):
        if (graph := graph_of(name, settings)).is_file():
            floats = {
                key: t.astype(np.float32) for key, t in tensors.items() if t.dtype.kind == "f"
            }
            return Session(graph, floats, settings)
    from gold_core.vision.networks.saving import load_module

    return load_module(name, folder)
