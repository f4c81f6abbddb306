"""From a seed to a picture with its exact annotation."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from shapely.errors import GEOSException

from gold_core.synthesis import fills, grids, illustrations, scenery, shapes
from gold_core.synthesis.asides import asides
from gold_core.synthesis.canvas import MARGIN, Canvas
from gold_core.synthesis.constructions import random_construction, random_sketch
from gold_core.synthesis.finishing import finished
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.measures import Measures
from gold_core.synthesis.notes import Note, line_names, names, random_marks, right_angles
from gold_core.synthesis.printing import Printer
from gold_core.synthesis.recording import Figure, record
from gold_core.synthesis.sketch import Sketch
from gold_core.synthesis.solids.rendering import random_solid
from gold_core.synthesis.style import Style
from gold_core.synthesis.styles import random_style

SOLIDS = 0.2  # of the default mix
_TRIES = 12  # for a legible figure of one kind, before another kind is taken


def generate(seed: int, style: str | None = None, solids: float = SOLIDS) -> Figure:
    """The figure of a seed, in one of `STYLES` or in a style drawn from the default mix.

    `solids` is the share of seeds that give a solid.
    """
    rng = Random(seed)
    if Random(f"solid {seed}").random() < solids:
        return random_solid(random_style(style, rng), rng)
    while True:
        with suppress(GEOSException):  # Regions that only touch can defeat its arithmetic.
            layout, look = random_layout(random_style(style, rng), rng)
            return render(layout, random_notes(layout, look, rng), look, rng)


def random_layout(style: Style, rng: Random) -> tuple[Layout, Style]:
    """A legible figure, and the style with its size suited to that figure."""
    if style.subject == "lattice":
        size = max(style.size, 290)
        style = replace(style, size=size, em=min(style.em, size / 17), pattern="plain", clutter=0)
    elif style.subject == "mensuration":
        style = replace(style, clutter=style.clutter / 3)
    while True:
        construction = random_construction(rng, style.circle_bias, style.subject)
        extra_lines = next(n for n in count() if n == 3 or rng.random() >= style.clutter)
        for _ in range(_TRIES):
            sketch = random_sketch(construction, rng, extra_lines)
            look = replace(style, size=style.size * _enlargement(sketch))
            layout = lay_out(sketch, look)
            if layout.is_legible(gap=style.spacing * style.em):
                return layout, look


def lay_out(sketch: Sketch, style: Style) -> Layout:
    """A sketch scaled to the style's size, with y pointing down and a margin for labels."""
    low, high = sketch.bounds()
    scale = style.size / max((high - low).real, (high - low).imag)
    corner = (1 + 1j) * MARGIN * style.em
    return Layout(sketch.moved(scale, corner - scale * complex(low.real, -high.imag), mirror=True))


def random_notes(layout: Layout, style: Style, rng: Random) -> list[Note]:
    """Names, marks and measures, about as many as a book would print."""
    named = rng.random() < style.naming * (0.5 if layout.sketch.shaded else 1)
    lettered = names(layout, rng) if named else []
    if layout.sketch.lattice:
        return grids.notes_on_grid(layout, lettered, style, rng)
    notes = [*lettered, *line_names(layout, rng)]
    if rng.random() < style.marking:
        is_bare = style.subject == "mensuration" and rng.random() < 0.65
        notes += (
            right_angles(layout, rng)[: rng.choice([0, 0, 1, 2])]
            if is_bare
            else random_marks(layout, rng)
        )
        squared = [note.target for note in notes if note.kind == "perpendicular"]
        measures = Measures(layout, style, rng, lettered)
        notes += measures.choose(squared, at_least_one=not named)
        notes += asides(measures) if style.liberal else []
    elif rng.random() < 0.4:
        notes += right_angles(layout, rng)[:2]
    return notes


def render(layout: Layout, notes: list[Note], style: Style, rng: Random) -> Figure:
    """Draw a layout with those of the notes that find room."""
    canvas = Canvas(style, rng)
    if "illustration" in style.wear and not layout.sketch.lattice:
        illustrations.illustrate(canvas, layout)
    filled = fills.draw_fills(canvas, layout)
    if layout.sketch.lattice:
        grids.draw_grid(canvas, layout)
    shapes.draw_strokes(canvas, layout, filled)
    named = {note.target.points[0] for note in notes if note.target and note.role == "point"}
    shapes.draw_dots(canvas, layout, named)
    is_ticked = any(note.kind in ("bar", "parallel") for note in notes)
    if (
        "scenery" in style.wear
        and not layout.circles
        and not is_ticked
        and not layout.sketch.lattice
    ):
        scenery.draw_scenery(canvas, layout)
    printer = Printer(canvas, layout)
    printer.print_notes(notes)
    picture, view = finished(canvas, printer)
    diagram = record(layout, printer.printed, filled.faces, style, view, filled.colours)
    return Figure.of(picture, diagram, printer.printed)


def _enlargement(sketch: Sketch) -> float:
    """Books give more room to a long, flat figure, and to one with open-ended lines."""
    low, high = sketch.bounds()
    short, long = sorted([(high - low).real, (high - low).imag])
    least = 1.2 if any(stroke.open_end for stroke in sketch.strokes) else 1
    return max(0.95 * (long / max(short, long / 3)) ** 0.36, least)
