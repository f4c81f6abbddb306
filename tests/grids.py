"""Figures on grids and axes, drawn by the generator, with their grids found from the pixels."""

from random import Random

import numpy as np

from gold_core.diagram import Target
from gold_core.synthesis.figure import lay_out, render
from gold_core.synthesis.fonts import DEJAVU
from gold_core.synthesis.grids import notes_on_grid
from gold_core.synthesis.notes import Note
from gold_core.synthesis.sketch import Sketch, region
from gold_core.synthesis.style import Style
from gold_core.synthesis.typeset import Lettering
from gold_core.vision.relations.axes import with_grid

STYLE = Style(420, 16, Lettering(DEJAVU), stroke=0.14, dots="named")


def drawn(paths, points, *, axes=False, shaded="", circle=None, seed=1):
    """Capitals are printed, and small letters are not. Each word of `paths` is one stroke."""
    sketch = Sketch(dots=list(points.values()))
    sketch.lattice += [-6 - 5j, 7 + 6j, -5 - 5j, *[0] * axes]
    if axes:
        sketch.line(-6, 7)
        sketch.line(-5j, 6j)
    for path in paths.split():
        sketch.path(*(points[letter] for letter in path))
    sketch.shaded += [region(*(points[letter] for letter in face)) for face in shaded.split()]
    if circle:
        sketch.circle(points[circle[0]], circle[1])
    layout = lay_out(sketch, STYLE)
    names = [
        Note(Target(kind="point", points=(layout.point_at(dot),)), role="point", text=letter)
        for letter, dot in zip(points, layout.sketch.dots, strict=True)
        if letter.isupper()
    ]
    return render(layout, notes_on_grid(layout, names, STYLE, Random(0)), STYLE, Random(seed))


def on_grid(*args, **options):
    figure = drawn(*args, **options)
    return with_grid(figure.diagram, np.asarray(figure.picture))
