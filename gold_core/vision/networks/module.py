"""What the networks share."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

Size = int | tuple[int, int]


class Module(nn.Module):
    """A `Network` in torch. `infer` is what the parser runs, and so what its graph holds."""

    settings: dict[str, Any]

    def infer(self, *inputs: Any) -> tuple[Tensor, ...]:
        """From what the parser gives to what it takes."""
        raise NotImplementedError

    @torch.inference_mode()
    def run(self, *inputs: np.ndarray) -> list[np.ndarray]:
        """`infer`, on arrays."""
        return [out.contiguous().numpy() for out in self.infer(*map(torch.from_numpy, inputs))]


def as_ink(views: Tensor) -> Tensor:
    """Bytes (batch, height, width, 3) as the networks take them: paper at 0, black ink at 1."""
    return 1 - views.permute(0, 3, 1, 2) / 255


def conv_unit(
    inputs: int, outputs: int, size: Size, stride: Size = 1, groups: int = 1
) -> nn.Module:
    """A convolution, batch norm and ReLU. Only odd sizes are padded."""
    rows, columns = (n % 2 * (n // 2) for n in ((size, size) if isinstance(size, int) else size))
    convolution = nn.Conv2d(inputs, outputs, size, stride, (rows, columns), 1, groups, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))
