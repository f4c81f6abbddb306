"""Generated solids in one plain look, which no change to the generator's styles moves."""

from itertools import count
from random import Random

from gold_core.synthesis import Figure
from gold_core.synthesis.fonts import STIX
from gold_core.synthesis.solids.looks import Look
from gold_core.synthesis.solids.rendering import rendered
from gold_core.synthesis.styles import Style
from gold_core.synthesis.typeset import Lettering
from llava_core.sketches import Sketch, solids

STYLE = Style(340, 26, Lettering(STIX), border=(0.6, 0.6))
PLAIN = Look()


def drawn(shape, sizes, labels, names=""):
    """A shape of Geo-LLaVA's corpus, in its first legible view."""
    sketch = Sketch(shape=shape, sizes=sizes, labels=labels, names=tuple(names))
    tries = (
        rendered(getattr(solids, shape)(sketch, rng), STYLE, PLAIN, rng)
        for rng in map(Random, count(2))
    )
    return Figure(*next(filter(None, tries)))
