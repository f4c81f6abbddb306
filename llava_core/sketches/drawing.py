"""Has the figure generator draw a sketch, with every label that it asks for."""

from collections import Counter
from dataclasses import replace
from random import Random

from gold_core.errors import InputError
from gold_core.synthesis import Figure
from gold_core.synthesis.solids.looks import random_look
from gold_core.synthesis.solids.rendering import rendered
from gold_core.synthesis.style import Style
from gold_core.synthesis.styles import random_style
from llava_core.sketches import Sketch, plane, solids

_PLANE = {shape.__name__: shape for shape in plane.SHAPES}
_SOLIDS = {shape.__name__: shape for shape in solids.SHAPES}
_STYLES = ("textbook", "worksheet", "tikz")
_WEAR = ("blur", "coarse", "jpeg")  # and no stray text, which would read as a given
_SIZE = 340
_CHOOSY_TRIES, _TRIES = 10, 30


def draw(sketch: Sketch, variation: int = 0) -> Figure:
    """The figure of a sketch. Each `variation` has another viewpoint, typeface and colouring."""
    rng, wanted = Random(f"{sketch.look} {variation}"), Counter(sketch.labels.values())
    wanted.update(sketch.names if sketch.shape in _SOLIDS else ())
    lacking = []
    for number in range(_TRIES):
        try:
            figure = _attempt(sketch, rng, is_choosy=number < _CHOOSY_TRIES)
        except KeyError as missing:
            raise InputError(f"The sketch of a {sketch.shape} lacks {missing}.") from None
        if figure:
            unprinted = wanted - Counter(symbol.text for symbol in figure.diagram.symbols)
            if not unprinted:
                return figure
            lacking.append((unprinted.total(), figure))
    return min(lacking, key=lambda item: item[0])[1]


def _attempt(sketch: Sketch, rng: Random, is_choosy: bool) -> Figure | None:
    style = _style(rng)
    if sketch.shape in _PLANE:
        return _PLANE[sketch.shape](sketch, rng).figure(style)
    scene = _SOLIDS[sketch.shape](sketch, rng)
    scene.joins += [(scene.names[start], scene.names[end]) for start, end in sketch.joins]
    if sketch.names:
        scene.shows_hidden = True
    return rendered(scene, style, random_look(style, rng), rng, takes_any_view=not is_choosy)


def _style(rng: Random) -> Style:
    """Type that a model can still read when the picture is shrunk."""
    style = random_style(rng.choice(_STYLES), rng)
    wear = tuple(flaw for flaw in style.wear if flaw in _WEAR)
    return replace(style, size=_SIZE, em=rng.uniform(24, 36), wear=wear, pattern="plain")
