"""A small network that enlarges a tiny picture of a figure, and restores its strokes and glyphs."""

from torch import Tensor, nn
from torch.nn import functional

from gold_core.vision.image.enlarger import FACTOR
from gold_core.vision.networks.module import Module, as_ink


class Enlarger(Module):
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
        """From pictures as `as_ink` gives them, to the same at `FACTOR` times the size."""
        x = self.stem(darkness)
        for block in self.blocks:
            x = x + block(x)
        smooth = functional.interpolate(darkness, scale_factor=FACTOR, mode="bilinear")
        return smooth + functional.pixel_shuffle(self.detail(x), FACTOR) / 4

    def infer(self, views: Tensor) -> tuple[Tensor, ...]:
        """One view's darkness, as (height, width, 3)."""
        return (self(as_ink(views))[0].permute(1, 2, 0),)
