"""Enlarging a tiny picture of a figure with a network that restores its strokes and glyphs."""

import numpy as np

from gold_core.vision.image.ink import Pixels
from gold_core.vision.network import Network

FACTOR = 4
TINY_SIDE = 160  # pixels: the longer side of the largest picture that is enlarged


def enlarge(enlarger: Network, pixels: Pixels) -> Pixels:
    """A picture of dark strokes on light paper, at `FACTOR` times the size."""
    (darkness,) = enlarger.run(np.stack([pixels]))
    return (255 * (1 - darkness)).round().clip(0, 255).astype(np.uint8)
