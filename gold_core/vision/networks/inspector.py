"""The inspector: a small classifier of the patch round a box."""

from torch import Tensor, nn

from gold_core.vision.detection.channels import MAX_STROKES
from gold_core.vision.detection.inspector import NOTHING
from gold_core.vision.networks.module import Module, as_ink, conv_unit


class Inspector(Module):
    """Classifies the symbol in the middle of a patch."""

    def __init__(self) -> None:
        super().__init__()
        self.settings = {}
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

    def infer(self, patches: Tensor) -> tuple[Tensor, ...]:
        """The chances of each kind and each count of strokes, averaged with the mirror image."""
        batch = as_ink(patches)
        logits = (self(batch) + self(batch.flip(3))) / 2
        kinds, strokes = logits.split([NOTHING + 1, MAX_STROKES], dim=1)
        return kinds.softmax(dim=1), strokes.softmax(dim=1)
