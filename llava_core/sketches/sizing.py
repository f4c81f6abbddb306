"""How large a sketch's sizes are drawn."""

from random import Random

from llava_core.sketches import Sketch

_THINNEST = 0.45  # No size is drawn smaller than this share of the largest, so that labels fit.


def proportions(rng: Random, *sizes: float) -> list[float]:
    """The sizes as they are drawn: roughly to scale, with the largest near 1."""
    return [max(size / max(sizes), _THINNEST) * rng.uniform(0.93, 1.07) for size in sizes]


def drawn_sizes(sketch: Sketch, symbols: str, rng: Random) -> list[float]:
    """The proportions of some sizes, each named by one letter."""
    return proportions(rng, *(sketch.sizes[symbol] for symbol in symbols))
