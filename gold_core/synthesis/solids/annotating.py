"""Adds to a wireframe the lines that its labels need, and turns what a scene says into notes."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from gold_core.diagram import Target
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.notes import Manner, Note
from gold_core.synthesis.plane import unit
from gold_core.synthesis.solids.looks import Look
from gold_core.synthesis.solids.measuring import Measure
from gold_core.synthesis.solids.scene import Body, Corner, Label, Span
from gold_core.synthesis.solids.space import Vector
from gold_core.synthesis.solids.wireframe import Guide, Wireframe


class Placed(NamedTuple):
    """A label with the span that it was given. One that `is_apart` has only a dimension line."""

    label: Label
    span: Span | None
    is_apart: bool = False


def placed_labels(frame: Wireframe, look: Look, rng: Random) -> list[Placed]:
    """Give each label a span, and add the guides and dots that it and the scene's joins need."""
    scene, placed = frame.scene, list[Placed]()
    for start, end in scene.joins:
        _add_guide(frame, start, end, scene.bodies[0], look.dashes_guides)
    for label in scene.labels:
        spans = [span for span in label.body.spans if span.measure == label.measure]
        taken = [span for span in spans if any(_overlap(span, one.span) for one in placed)]
        free = [span for span in spans if not span.is_edge or all(span is not t for t in taken)]
        span = frame.best_span(free, label.body, rng)
        if span is None or span.is_edge:
            placed += [Placed(label, span)] * bool(span or not spans)
            continue
        may_part = label.measure.endswith(("height", "diameter", "radius"))
        is_apart = may_part and "slant" not in label.measure and rng.random() < look.dimensioning
        is_taken = any(span is other for other in taken)
        if is_taken or (not look.has_outline and frame.is_hidden(span.start, label.body)):
            is_apart = may_part
        if not is_apart or ("diameter" not in label.measure and rng.random() < 0.5):
            _add_guide(frame, span.start, span.end, label.body, look.dashes_guides)
        _add_dots(frame, span, look.dots_centres, is_apart)
        placed.append(Placed(label, span, is_apart))
    frame.dots += [at for at in map(frame.view, scene.names.values()) if _is_bare(frame, at)]
    return placed


def _overlap(span: Span, other: Span | None) -> bool:
    """Whether one span runs along a part of another."""
    if other is None:
        return False
    way = span.end - span.start
    offsets = np.array([other.start, other.end]) - span.start
    shares = offsets @ way / (way @ way)
    is_in_line = np.allclose(offsets, shares[:, None] * way)
    return bool(is_in_line and min(shares.max(), 1) - max(shares.min(), 0) > 0.01)


def _add_guide(frame: Wireframe, start: Vector, end: Vector, body: Body, is_dashed: bool) -> None:
    ends = frame.view(start), frame.view(end)
    if abs(ends[0] - ends[1]) > 1 and not frame.is_drawn(*ends):
        frame.guides.append(Guide(*ends, is_dashed or frame.is_hidden((start + end) / 2, body)))


def _add_dots(frame: Wireframe, span: Span, dots_centres: bool, is_apart: bool) -> None:
    start, end = frame.view(span.start), frame.view(span.end)
    if span.measure.endswith("radius") and (dots_centres or is_apart):
        frame.dots.append(start)
    elif span.measure.endswith("diameter") and dots_centres and not is_apart:
        frame.dots.append((start + end) / 2)


def _is_bare(frame: Wireframe, position: complex) -> bool:
    """Whether no edge or guide ends at a position, so that it needs a dot."""
    ends = [end for guide in frame.guides for end in guide[:2]]
    ends += [end for path in frame.paths for end in (path[0], path[-1])]
    return all(abs(end - position) > 0.05 for end in ends)


def measure_of(
    placed: Placed, frame: Wireframe, layout: Layout, look: Look, rng: Random
) -> Measure:
    """A label's note. It has a target if both its ends are points of the drawing."""
    (body, measure, text), span = placed.label, placed.span
    if span is None:
        return Measure(None, text=text, body=body, measure=measure)
    ends = frame.view(span.start), frame.view(span.end)
    manner: Manner = "plain"
    is_sloping = abs(unit(ends[1] - ends[0]).imag) > 0.1
    if span.is_edge and rng.random() < look.dimensioning:
        manner = "dimension"
    elif is_sloping and rng.random() < look.slanting * (1 if (ends[1] - ends[0]).real else 0.4):
        manner = "slanted"
    elif rng.random() < look.leading * (0.3 if span.is_edge else 1.5):
        manner = "leader"
    elif not span.is_edge and not placed.is_apart and rng.random() < look.arrowing:
        manner = rng.choice(("arrowed", "arrowed", "struck"))
    target = _segment(layout, *ends)
    note = Measure(target, role="len", text=text, manner=manner, body=body, measure=measure)
    return replace(note, ends=ends, is_apart=placed.is_apart)


def other_notes(frame: Wireframe, layout: Layout, squares: list[Corner]) -> Iterator[Note]:
    """The scene's names, right angles, angles and ticks, where the drawing shows their place."""
    scene, named = frame.scene, set[str]()
    for name, position in scene.names.items():
        if (point := layout.point_at(frame.view(position))) and point not in named:
            named.add(point)
            yield Note(Target(kind="point", points=(point,)), role="point", text=name)
    marked = (angle_at(frame, layout, corner) for corner in squares)
    yield from (Note(angle, "perpendicular") for angle in dict.fromkeys(marked) if angle)
    for corner, text in scene.degrees:
        if angle := angle_at(frame, layout, corner):
            yield Note(angle, role="degree", text=text, manner="arc")
    for strokes, spans in enumerate(scene.ticks, 1):
        for span in spans:
            ends = frame.view(span.start), frame.view(span.end)
            if frame.is_drawn(*ends, as_seen=True) and (target := _segment(layout, *ends)):
                body, measure = scene.bodies[0], span.measure
                yield Measure(target, "bar", strokes=strokes, body=body, measure=measure, ends=ends)


def angle_at(frame: Wireframe, layout: Layout, corner: Corner) -> Target | None:
    """The angle between the rays that leave a corner's vertex along its two arms, if drawn."""
    here = frame.view(corner.vertex)
    if not (vertex := layout.point_at(here)):
        return None
    arms = [
        next(
            (
                p
                for p in layout.neighbours[vertex]
                if abs(unit(layout.points[p] - here) - way) < 1e-3
            ),
            "",
        )
        for way in (unit(frame.view(end) - here) for end in (corner.one, corner.other))
    ]
    is_drawn = all(arms) and arms[0] != arms[1]
    return Target(kind="angle", points=(arms[0], vertex, arms[1])) if is_drawn else None


def _segment(layout: Layout, start: complex, end: complex) -> Target | None:
    a, b = layout.point_at(start), layout.point_at(end)
    return Target(kind="segment", points=(a, b)) if a and b and a != b else None
