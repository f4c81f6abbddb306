"""Exports the shipped networks' ONNX graphs, which hold no weights. Run it when a network changes:

python -m gold_core.research.training.graphs
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from gold_core.vision.detection.inspector import SIZE
from gold_core.vision.labels.reader import HEIGHT
from gold_core.vision.networks.module import Module
from gold_core.vision.networks.saving import load_module
from gold_core.vision.page.cutout import ENLARGER
from gold_core.vision.parser import SHIPPED
from gold_core.vision.relations.layout import blank_inputs
from gold_core.vision.weights import graph_of

_OPSET = 18


class _Inferring(nn.Module):
    def __init__(self, network: Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, inputs: list[Tensor]) -> tuple[Tensor, ...]:
        return self.network.infer(*inputs)


def shipped() -> Iterator[tuple[str, Path, list[np.ndarray], tuple[int, ...]]]:
    """Each network's name and folder, sample inputs, and which of their axes vary in length."""
    yield "detector", SHIPPED, [np.zeros((1, 160, 224, 3), np.uint8)], (1, 2)
    yield "inspector", SHIPPED, [np.zeros((7, SIZE, SIZE, 3), np.uint8)], (0,)
    yield "reader", SHIPPED, [np.zeros((1, 1, HEIGHT, 256), np.float32)], (3,)
    yield "heads", SHIPPED, blank_inputs(11), (0,)
    yield "enlarger", ENLARGER, [np.zeros((1, 20, 30, 3), np.uint8)], (1, 2)


def graph(module: Module, samples: list[np.ndarray], axes: tuple[int, ...]) -> onnx.ModelProto:
    """A network's `infer`, with a place for each of its weights under that weight's name."""
    program = torch.onnx.export(
        _Inferring(module).eval(),
        ([torch.from_numpy(sample) for sample in samples],),
        dynamic_shapes=([dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for _ in samples],),
        opset_version=_OPSET,
        optimize=False,  # folding would mix the weights; ONNX Runtime does it on loading
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    weights = {f"network.{name}": t for name, t in module.state_dict().items()}
    constants = [one for one in model.graph.initializer if one.name not in weights]
    places = [_place(name, t) for name, t in module.state_dict().items() if t.is_floating_point()]
    for node in model.graph.node:
        node.input[:] = [name.removeprefix("network.") for name in node.input]
        node.ClearField("metadata_props")  # the paths and lines of the source
    inputs, outputs = model.graph.input, model.graph.output
    for value in (*inputs, *outputs):
        value.ClearField("metadata_props")
    bare = onnx.helper.make_graph(model.graph.node, "infer", inputs, outputs, constants + places)
    return onnx.helper.make_model(
        bare, opset_imports=model.opset_import, ir_version=model.ir_version
    )


def _place(name: str, weight: Tensor) -> onnx.TensorProto:
    place = onnx.TensorProto(name=name, dims=weight.shape, data_type=onnx.TensorProto.FLOAT)
    place.data_location = onnx.TensorProto.EXTERNAL
    place.external_data.add(key="location", value="weights")
    return place


def main() -> None:
    """Write each graph to where the parser looks for it."""
    for name, folder, samples, axes in shipped():
        module = load_module(name, folder)
        path = graph_of(name, module.settings)
        path.write_bytes(graph(module, samples, axes).SerializeToString())


if __name__ == "__main__":
    main()
