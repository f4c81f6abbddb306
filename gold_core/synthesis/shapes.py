"""Draws a layout's lines, circles and dots."""

import numpy as np
import shapely

from gold_core.synthesis.canvas import Canvas
from gold_core.synthesis.colours import BLACK, Colour, vivid
from gold_core.synthesis.fills import Filled
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import Path, arc, opening, pairs, unit


def draw_strokes(canvas: Canvas, layout: Layout, filled: Filled) -> None:
    """Draw the lines and the circles, helper lines first."""
    style = canvas.style
    ink = style.fill.edge if filled.faces else style.ink
    width, head = style.stroke * style.em, style.em * canvas.rng.uniform(0.55, 0.75)
    is_open = style.chevrons and canvas.rng.random() < 0.6
    paths = [(ring.path, ring.helper) for ring in layout.sketch.rings]
    for stroke in layout.sketch.strokes:
        ends = [stroke.start, stroke.end]
        for n, tip in enumerate(list(ends)):
            if style.arrowheads and layout.point_at(tip) in layout.open_ends:
                heading = unit(tip - ends[1 - n])
                if is_open:
                    barbs = tip + heading * head * np.array([-0.7 + 0.35j, 0, -0.7 - 0.35j])
                    canvas.stroke(barbs, ink, width)
                else:
                    canvas.arrowhead(tip, heading, head, ink)
                    ends[n] = tip - heading * head * 0.7
        paths.append((np.array(ends, np.complex128), stroke.helper))
    solid: list[Path] = []
    for path, helper in paths:
        if helper and not style.hollow:
            canvas.stroke(
                path, style.helper_ink, width * style.helper_stroke, style.dash * style.em
            )
        elif filled.edges and filled.edges.contains(shapely.linestrings(pairs(path))):
            canvas.reserve(path, 2)
        else:
            solid.append(path)
    for colour, thickness in [(ink, width)] + [(style.paper, width * 0.55)] * style.hollow:
        for path in solid:
            _draw_solid(canvas, path, colour, thickness)


def _draw_solid(canvas: Canvas, path: Path, colour: Colour, width: float) -> None:
    style, rng = canvas.style, canvas.rng
    width *= rng.choice([0.55, 1, 1, 1.6]) if style.uneven else 1
    canvas.stroke(path, vivid(rng) if style.motley else colour, width)


def draw_dots(canvas: Canvas, layout: Layout, named: set[str]) -> None:
    """Dot the points that nothing else shows, most centres, and the named ones if so styled."""
    style = canvas.style
    centres = {circle.centre for circle in layout.circles.values()}
    on_rim = {point for circle in layout.circles.values() for point in circle.points}
    for point, position in layout.points.items():
        if point in layout.unseen or (style.arrowheads and point in layout.open_ends):
            continue
        needed = point not in on_rim and not _is_corner(layout, point)
        usual = point in centres and canvas.rng.random() < (0.9 if style.arrowheads else 0.6)
        if style.dots == "ticks" and point in named and len(layout.lines) == 1 and not on_rim:
            across = unit(layout.points[layout.neighbours[point][0]] - position) * 1j
            tick = position + across * style.em * np.array([style.dot_radius - 0.16, 0.3])
            canvas.stroke(tick, style.ink, style.stroke * style.em)
        elif needed or usual or (style.dots == "named" and point in named):
            _draw_dot(canvas, position)


def _draw_dot(canvas: Canvas, position: complex) -> None:
    style = canvas.style
    radius, width = style.dot_radius * style.em, max(style.em * 0.05, 1)
    if style.dot_shape == "cross":
        for arm in (1 + 1j, 1 - 1j):
            reach = arm * max(radius, 0.2 * style.em)
            canvas.stroke([position - reach, position + reach], style.dot_ink, width)
    elif style.dot_shape == "ring":
        rim = arc(position, radius + width / 2)[::4]
        canvas.solid(rim, style.paper if style.dot_ink == BLACK else style.dot_ink)
        canvas.stroke(rim, BLACK, width)
    else:
        canvas.solid(arc(position, radius)[::4], style.dot_ink)


def _is_corner(layout: Layout, point: str) -> bool:
    arms = [layout.points[other] for other in layout.neighbours[point]]
    turns = [abs(opening(arms[0], layout.points[point], arm)) for arm in arms]
    return len(arms) == 1 or any(1 < turn < 179 for turn in turns)
