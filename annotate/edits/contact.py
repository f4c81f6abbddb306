"""Which points lie on which lines and circles, judged by where they are drawn."""

import math
from collections.abc import Iterable
from itertools import product

from annotate.edits.operation import BY_PERSON
from gold_core.diagram.record import Circle, Diagram, Incidence, IncidenceKind, Line, Point

XY = tuple[float, float]

SLACK = 4  # a relation that is stated already holds this many reaches away


def reach(diagram: Diagram) -> float:
    """How near, in pixels, two things must be to touch."""
    return min(max(diagram.width / 120, diagram.height / 120, 2.5), 8.0)


def along(position: XY, start: XY, end: XY) -> tuple[float, float]:
    """How far a position lies along the way from `start` to `end`, and how far off it."""
    length = math.dist(start, end) or 1.0
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    x, y = position[0] - start[0], position[1] - start[1]
    return x * dx + y * dy, abs(x * dy - y * dx)


def bearing(origin: XY, position: XY) -> float:
    """Degrees clockwise on the screen from three o'clock."""
    return math.degrees(math.atan2(position[1] - origin[1], position[0] - origin[0])) % 360


def point_at(diagram: Diagram, position: XY) -> Point | None:
    """The nearest point within reach."""
    nearest = min(diagram.points, key=lambda p: math.dist((p.x, p.y), position), default=None)
    if nearest and math.dist((nearest.x, nearest.y), position) <= reach(diagram):
        return nearest
    return None


def contact(position: XY, shape: Line | Circle, within: float) -> IncidenceKind | None:
    """How a position touches a shape, if it does."""
    if isinstance(shape, Line):
        if min(math.dist(position, shape.start), math.dist(position, shape.end)) <= within:
            return "endpoint"
        far, off = along(position, shape.start, shape.end)
        return "online" if off <= within and 0 < far < math.dist(shape.start, shape.end) else None
    distance = math.dist(position, (shape.x, shape.y))
    if distance <= min(within, shape.radius / 2):
        return "center"
    margin = math.degrees(within / shape.radius)
    turn = bearing((shape.x, shape.y), position) + margin
    drawn = any((turn - start) % 360 <= sweep + 2 * margin for start, sweep in shape.arcs)
    on_rim = abs(distance - shape.radius) <= within and (drawn or not shape.arcs)
    return "oncircle" if on_rim else None


def reattach(diagram: Diagram, points: Iterable[Point], shapes: Iterable[Line | Circle]) -> Diagram:
    """Relate these points to those of these shapes that they touch, and to no other of them."""
    incidences = {(i.point, i.shape): i for i in diagram.incidences}
    near = reach(diagram)
    for point, shape in product(points, shapes):
        pair, position = (point.id, shape.id), (point.x, point.y)
        old = incidences.get(pair)
        kind = contact(position, shape, near)
        if old and not kind:
            kind = contact(position, shape, SLACK * near)
        if old and old.kind == kind:
            continue
        incidences.pop(pair, None)
        centred = (i.shape for i in incidences.values() if i.kind == "center")
        if kind and not (kind == "center" and shape.id in centred):
            incidences[pair] = Incidence(point=point.id, shape=shape.id, kind=kind, **BY_PERSON)
    return diagram.replace(incidences=tuple(incidences.values()))
