"""Which parts of a circle are drawn, which logic forms don't say but often betray."""

import math
from itertools import pairwise

import shapely

from gold_core.diagram import Circle, Diagram

_CLEAR = 0.25  # of the radius: how far from a point of the rim a crossing must be to count
_STEPS = 24


def with_drawn_arcs(diagram: Diagram, has_size: bool) -> Diagram:
    """A diagram without the arcs that would leave the picture, or cross a line at no point."""
    circles = [
        circle.model_copy(update={"arcs": _drawn(diagram, circle, has_size)})
        for circle in diagram.circles
    ]
    return diagram.replace(circles=circles) if any(c.arcs for c in circles) else diagram


def _drawn(diagram: Diagram, circle: Circle, has_size: bool) -> tuple[tuple[float, float], ...]:
    rim = [diagram.positions[point] for point in diagram.points_on(circle)]
    bearings = sorted(math.degrees(math.atan2(y - circle.y, x - circle.x)) % 360 for x, y in rim)
    if not 2 <= len(bearings) <= 3:
        return ()
    arcs = [(start, (end - start) % 360) for start, end in pairwise([*bearings, bearings[0]])]
    kept = tuple(arc for arc in arcs if _is_possible(diagram, circle, *arc, has_size))
    return kept if len(kept) < len(arcs) else ()


def _is_possible(
    diagram: Diagram, circle: Circle, start: float, sweep: float, has_size: bool
) -> bool:
    turns = [math.radians(start + sweep * n / _STEPS) for n in range(_STEPS + 1)]
    inner = 0.9 * circle.radius  # a line that only grazes the circle may be a tangent
    arc = shapely.LineString(
        [(circle.x + inner * math.cos(t), circle.y + inner * math.sin(t)) for t in turns]
    )
    if has_size and not shapely.box(0, 0, diagram.width, diagram.height).contains(arc):
        return False
    points = shapely.MultiPoint(list(diagram.positions.values()))
    lines = shapely.MultiLineString([[line.start, line.end] for line in diagram.lines])
    crossings = [part for part in shapely.get_parts(arc.intersection(lines)) if not part.is_empty]
    return all(crossing.distance(points) < _CLEAR * circle.radius for crossing in crossings)
