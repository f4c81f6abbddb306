"""Less usual ways to tie a measure to its target. Those that place the label return its spot."""

import shapely

from gold_core.diagram import Target
from gold_core.synthesis.canvas import Canvas, Extent
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.marks import Marker
from gold_core.synthesis.plane import bearing, between, opening, pairs, polar, unit
from gold_core.synthesis.spans import draw_head
from gold_core.synthesis.spots import Spotter
from gold_core.synthesis.style import Span


def in_a_gap(canvas: Canvas, layout: Layout, segment: Target, size: complex) -> complex | None:
    """Break a line for its length."""
    box = _at_the_middle(canvas, layout, segment, size)
    if box:
        canvas.clear(box.grown(0.12 * canvas.style.em))
    return box.centre if box else None


def touching(canvas: Canvas, spotter: Spotter, segment: Target, size: complex) -> complex | None:
    """Against the line, as a script that never looks would put it."""
    if not (box := _at_the_middle(canvas, spotter.layout, segment, size)):
        return None
    normal = spotter.normals(*spotter.layout.at(segment))[0]
    spot = box.centre + normal * box.reach(normal) * canvas.rng.uniform(0.7, 1.1)
    return None if canvas.has_label(Extent(spot, size)) else spot


def _at_the_middle(canvas: Canvas, layout: Layout, segment: Target, size: complex) -> Extent | None:
    """A label's box on a segment, if it is short enough and nothing else passes there."""
    a, b = layout.at(segment)
    box = Extent(between(a, b), size)
    room = box.grown(0.2 * canvas.style.em)
    passing = layout.ink & shapely.Polygon(pairs(room.corners))
    is_alone = passing.geom_type == "LineString" and not canvas.has_label(room)
    return box if is_alone and 2 * box.reach(unit(b - a)) < 0.45 * abs(b - a) else None


def draw_heads(canvas: Canvas, layout: Layout, segment: Target) -> None:
    """Arrowheads on a height or a radius. It stays a line, and they make no symbols."""
    style, centres = canvas.style, {circle.centre for circle in layout.circles.values()}
    ink = style.helper_ink if layout.lines[layout.line_of(segment)].helper else style.ink
    form: Span = "solid" if style.span == "solid" else "open"
    for point, other in (segment.points, segment.points[::-1]):
        tip, tail = layout.points[point], layout.points[other]
        if point not in centres and abs(tip - tail) > 1.6 * style.em:
            draw_head(canvas, tip, unit(tip - tail), form, ink, style.stroke * style.em * 0.9, 0.5)


def reflex(marker: Marker, angle: Target, size: complex) -> complex | None:
    """Draw the arc round the outside of an angle, and put the label beyond it."""
    (a, vertex, b), em = marker.layout.at(angle), marker.style.em
    back = -polar(bearing(a - vertex) + opening(a, vertex, b) / 2)
    radius = em * marker.rng.uniform(0.5, 0.9)
    spot = vertex + back * (radius + Extent(0, size).reach(back) + 0.25 * em)
    if not marker.canvas.is_free(Extent(spot, size)):
        return None
    marker.reflex(angle, radius)
    return spot
