"""A folder of weights: one safetensors file for each network, with its settings in the header."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import safe_open

from gold_core.assets import ASSETS
from gold_core.errors import InputError

VERSION = "1"


class Weights(NamedTuple):
    """One network's settings and tensors."""

    settings: dict[str, Any]
    tensors: dict[str, np.ndarray]


def path_of(name: str, folder: Path) -> Path:
    """Where a folder keeps one network."""
    return folder / f"{name}.safetensors"


def graph_of(name: str, settings: dict[str, Any]) -> Path:
    """Where the ONNX graph of a network with these settings is, if one is shipped."""
    digest = sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()
    return ASSETS / "graphs" / f"{name}-{digest[:8]}.onnx"


@contextmanager
def opened(name: str, folder: Path) -> Iterator[Weights]:
    """A network's weights. If the block can't build the network of them, they are damaged."""
    path = path_of(name, folder)
    try:
        with safe_open(path, "np") as file:
            header = file.metadata() or {}
            if header.get("version") != VERSION:
                raise InputError(f"{path.name} was not written by this release of GeoGloss.")
            tensors = {key: file.get_tensor(key) for key in file.keys()}  # noqa: SIM118
        yield Weights(json.loads(header["settings"]), tensors)
    except InputError:
        raise
    except FileNotFoundError:
        raise InputError(f"The weights folder {folder.name} has no {path.name}.") from None
    except Exception as error:  # ONNX Runtime's errors share no other base
        raise InputError(f"The weights file {path.name} is damaged.") from error
