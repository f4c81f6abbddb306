"""A folder of weights: one safetensors file for each network, with its settings in the header."""

import json
from pathlib import Path
from typing import TypeVar

from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from gold_core.errors import InputError
from gold_core.vision.detection.inspector import Inspector
from gold_core.vision.detection.network import Detector
from gold_core.vision.image.enlarger import Enlarger
from gold_core.vision.labels.reader import Reader
from gold_core.vision.relations.heads import Heads

Network = TypeVar("Network", Detector, Inspector, Reader, Heads, Enlarger)
_VERSION = "1"


def path_of(kind: type, folder: Path) -> Path:
    """Where a folder keeps one kind of network."""
    return folder / f"{kind.__name__.lower()}.safetensors"


def save_network(network: Detector | Inspector | Reader | Heads | Enlarger, folder: Path) -> None:
    """Write a network's weights, at half precision."""
    tensors = {
        name: (tensor.half() if tensor.is_floating_point() else tensor).contiguous()
        for name, tensor in network.state_dict().items()
    }
    folder.mkdir(parents=True, exist_ok=True)
    header = {"version": _VERSION, "settings": json.dumps(network.settings)}
    path_of(type(network), folder).write_bytes(save(tensors, header))


def load_network(kind: type[Network], folder: Path) -> Network:
    """Read a network, ready for inference."""
    path = path_of(kind, folder)
    try:
        with safe_open(path, "pt") as file:
            header = file.metadata() or {}
            if header.get("version") != _VERSION:
                raise InputError(f"{path.name} was not written by this release of GeoGloss.")
            network = kind(**json.loads(header["settings"]))
            network.load_state_dict({name: file.get_tensor(name) for name in file.keys()})  # noqa: SIM118
    except FileNotFoundError:
        raise InputError(f"The weights folder {folder.name} has no {path.name}.") from None
    except (SafetensorError, RuntimeError):
        raise InputError(f"The weights file {path.name} is damaged.") from None
    return network.eval()
