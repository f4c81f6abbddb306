"""The networks to and from a folder of weights."""

import json
from pathlib import Path

import torch
from safetensors.torch import save

from gold_core.vision.networks.detector import Detector
from gold_core.vision.networks.enlarger import Enlarger
from gold_core.vision.networks.heads import Heads
from gold_core.vision.networks.inspector import Inspector
from gold_core.vision.networks.module import Module
from gold_core.vision.networks.reader import Reader
from gold_core.vision.weights import VERSION, opened, path_of

KINDS: dict[str, type[Module]] = {
    kind.__name__.lower(): kind for kind in (Detector, Inspector, Reader, Heads, Enlarger)
}


def save_module(module: Module, folder: Path) -> None:
    """Write a network's weights, at half precision."""
    tensors = {
        name: (tensor.half() if tensor.is_floating_point() else tensor).contiguous()
        for name, tensor in module.state_dict().items()
    }
    folder.mkdir(parents=True, exist_ok=True)
    header = {"version": VERSION, "settings": json.dumps(module.settings)}
    path_of(type(module).__name__.lower(), folder).write_bytes(save(tensors, header))


def load_module(name: str, folder: Path) -> Module:
    """Read a network, ready for inference or for more training."""
    with opened(name, folder) as (settings, tensors):
        module = KINDS[name](**settings)
        module.load_state_dict({key: torch.from_numpy(t) for key, t in tensors.items()})
    return module.eval()
