"""A small network that enlarges a tiny picture of a figure, and restores its strokes and glyphs."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from gold_core.vision.image.frame import as_input
from gold_core.vision.image.ink import Pixels

FACTOR = 4
TINY_SIDE = 160  # pixels: the longer side of the largest picture that is enlarged


class Enlarger(nn.Module):
    """Residual blocks at the picture's own size give what bilinear enlarging leaves out."""

    def __init__(self, width: int = 32, depth: int = 5) -> None:
        super().__init__()
        self.settings = {"width": width, "depth": depth}
        self.stem = nn.Conv2d(3, width, 5, padding=2, padding_mode="replicate")
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(width, width, 3, padding=1),
                nn.ReLU(inplace=True),
                nn.Conv2d(width, width, 3, padding=1),
            )
            for _ in range(depth)
        )
        self.detail = nn.Conv2d(width, 3 * FACTOR**2, 3, padding=1)

    def forward(self, darkness: Tensor) -> Tensor:
        """From pictures as `as_input` gives them, to the same at `FACTOR` times the size."""
        x = self.stem(darkness)
        for block in self.blocks:
            x = x + block(x)
        smooth = functional.interpolate(darkness, scale_factor=FACTOR, mode="bilinear")
        return smooth + functional.pixel_shuffle(self.detail(x), FACTOR) / 4

    @torch.inference_mode()
    def enlarge(self, pixels: Pixels) -> Pixels:
        """A picture of dark strokes on light paper, at `FACTOR` times the size."""
        darkness = self(as_input([pixels]))[0].permute(1, 2, 0)
        return (255 * (1 - darkness)).round().clamp(0, 255).byte().contiguous().numpy()
