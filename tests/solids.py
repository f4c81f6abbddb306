"""Generated solids in one plain look, which no change to the generator's styles moves."""

from itertools import count
from random import Random

from gold_core.synthesis.fonts import DEJAVU
from gold_core.synthesis.solids.looks import Look
from gold_core.synthesis.solids.rendering import rendered
from gold_core.synthesis.style import Style
from gold_core.synthesis.typeset import Lettering
from llava_core.sketches import Sketch, solids

STYLE = Style(380, 20, Lettering(DEJAVU), border=(0.6, 0.6))
PLAIN = Look()


def drawn(shape, sizes, labels, names=""):
    """A shape of Geo-LLaVA's corpus, in its first legible view that needs no leader."""
    sketch = Sketch(shape=shape, sizes=sizes, labels=labels, names=tuple(names))
    tries = (
        rendered(getattr(solids, shape)(sketch, rng), STYLE, PLAIN, rng)
        for rng in map(Random, count(1))
    )
    return next(figure for figure in tries if figure and not figure.diagram.leaders)
