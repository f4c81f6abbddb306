"""The forms of a dimension line: arrows, stops, slashes and braces."""

from random import Random

import numpy as np

from gold_core.synthesis.canvas import Canvas, Extent
from gold_core.synthesis.colours import Colour
from gold_core.synthesis.plane import between, polar, unit
from gold_core.synthesis.style import Span


def draw_span(
    canvas: Canvas, ends: tuple[complex, complex], offset: complex, gap: float
) -> list[Extent]:
    """Draw one in the style's form, `offset` from what it measures, and return its two heads."""
    style, em = canvas.style, canvas.style.em
    habit = Random(style.size)  # All the spans of one figure look alike.
    form: Span = "open" if style.span in (None, "bow") else style.span
    ink = habit.choice([style.text_ink, style.text_ink, style.mark_ink])
    width = max(em * min(style.stroke * habit.uniform(0.5, 1.1), 0.11), 0.9)
    if form == "brace" and not gap:
        return _draw_brace(canvas, ends, unit(offset), ink, width)
    form = "stops" if form == "brace" else form
    dash = 0.3 * em if habit.random() < 0.1 else 0
    middle, normal = between(*ends), unit(offset)
    length = min(habit.uniform(0.3, 0.7), abs(ends[0] - middle) / em * 0.6)
    overhang, to_figure = em * habit.uniform(0.2, 0.5), abs(offset) - em * habit.uniform(0, 0.25)
    back = to_figure if habit.random() < 0.5 else min(overhang, to_figure)
    has_stops = habit.random() < 0.55 or form in ("stops", "slashes") or abs(offset) > 2 * em
    stop_dash = 0.22 * em if habit.random() < 0.25 and back > 0.7 * em else 0
    heads = []
    for end in ends:
        outward = unit(end - middle)
        inset = 0.7 * length * em * (form == "solid")
        canvas.stroke([middle + outward * gap, end - outward * inset], ink, width, dash)
        heads.append(draw_head(canvas, end, outward, form, ink, width, length))
        stop = np.linspace(end + normal * overhang, end - normal * back, 12)
        if has_stops:
            stop = stop[: 12 if canvas.under(stop).max() < 2 else 7]
            canvas.stroke(stop, ink, width * 0.9, stop_dash)
    return heads


def draw_head(
    canvas: Canvas,
    tip: complex,
    heading: complex,
    form: Span,
    ink: Colour,
    width: float,
    ems: float,
) -> Extent:
    """End a line with a head so many `ems` long."""
    length, spread = ems * canvas.style.em, Random(canvas.style.size).uniform(0.2, 0.55)
    barbs = tip + heading * length * np.array([-1 + spread * 1j, 0, -1 - spread * 1j])
    if form == "solid":
        canvas.solid(barbs, ink)
    elif form == "open":
        barbs = tip + (barbs - tip) * 0.8
        canvas.stroke(barbs, ink, width)
    else:
        barbs = tip + heading * polar(45) * canvas.style.em * np.array([-0.22, 0.22])
        if form == "slashes":
            canvas.stroke(barbs, ink, width * 1.3)
    return Extent.of(barbs)


def _draw_brace(
    canvas: Canvas, ends: tuple[complex, complex], normal: complex, ink: Colour, width: float
) -> list[Extent]:
    middle = between(*ends)
    bend = min(canvas.style.em * 0.28, abs(ends[0] - middle) / 2.2)
    quarter = np.linspace(0, np.pi / 2, 6)
    sine, rise = np.sin(quarter), 1 - np.cos(quarter)
    for end in ends:
        along = unit(end - middle)
        beak = middle + bend * (along * rise + normal * (1 - sine))
        hook = end + bend * (along * (sine - 1) - normal * rise)
        canvas.stroke(np.concatenate([beak, hook]), ink, width)
    return [Extent(end - normal * bend / 3, bend * (1 + 1j)) for end in ends]
