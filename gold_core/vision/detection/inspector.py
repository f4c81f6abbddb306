"""A second look at each box, from close by.

The detector sees a mark as a few cells, which is too coarse to count its strokes or to tell it
from the arrowhead at the end of a line.
"""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from gold_core.vision.detection.network import BOX_KINDS, MAX_STROKES, conv_unit
from gold_core.vision.image.frame import as_input
from gold_core.vision.image.ink import Floats, Pixels

SIZE = 40
NOTHING = len(BOX_KINDS)  # the class of a box that holds no symbol

_CONTEXT = 1.45


def patch_of(pixels: Pixels, corners: Floats, degrees: float = 0.0) -> Pixels:
    """The square round a box's corners (2, 2), turned about its middle."""
    middle, side = corners.mean(axis=0), max(4.0, _CONTEXT * float(np.ptp(corners, axis=0).max()))
    turn = cv2.getRotationMatrix2D((middle - 0.5).tolist(), degrees, 2 * SIZE / side)
    turn[:, 2] += SIZE - middle
    double = cv2.warpAffine(pixels, turn, (2 * SIZE, 2 * SIZE), borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.resize(double, (SIZE, SIZE), interpolation=cv2.INTER_AREA), np.uint8)


class Inspector(nn.Module):
    """Classifies the symbol in the middle of a patch."""

    def __init__(self) -> None:
        super().__init__()
        self.settings: dict[str, object] = {}
        self.layers = nn.Sequential(
            conv_unit(3, 32, 5, stride=2),
            conv_unit(32, 48, 3, stride=2),
            conv_unit(48, 48, 3),
            conv_unit(48, 96, 3, stride=2),
            conv_unit(96, 96, 3, stride=2),
            nn.Flatten(),
            nn.Linear(96 * 3 * 3, 128),
            nn.ReLU(),
            nn.Linear(128, NOTHING + 1 + MAX_STROKES),
        )

    def forward(self, patches: Tensor) -> Tensor:
        """The logits of each kind and of `NOTHING`, followed by those of each count of strokes."""
        return self.layers(patches)

    @torch.inference_mode()
    def inspect(self, patches: Sequence[Pixels]) -> tuple[Floats, Floats]:
        """The chances of each kind and each count of strokes, averaged with the mirror image."""
        batch = as_input(list(patches))
        logits = self(torch.cat([batch, batch.flip(3)])).unflatten(0, (2, -1)).mean(dim=0)
        kinds, strokes = logits.split([NOTHING + 1, MAX_STROKES], dim=1)
        return kinds.softmax(dim=1).numpy(), strokes.softmax(dim=1).numpy()
