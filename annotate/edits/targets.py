"""The pieces of a figure that a symbol can speak of, and the one that lies nearest to it."""

import math
from collections.abc import Iterator
from itertools import pairwise

from annotate.edits.contact import XY, along, bearing
from gold_core.diagram.record import Box, Diagram, Symbol, Target

_WIDEST_ANGLE = 175  # degrees; two arms further apart than this are one straight line


def runs(diagram: Diagram) -> dict[str, list[str]]:
    """The points of each line from end to end, and of each circle clockwise."""
    found = {line.id: diagram.points_on(line) for line in diagram.lines}
    for circle in diagram.circles:
        found[circle.id] = _clockwise(diagram, (circle.x, circle.y), diagram.points_on(circle))
    return found


def fans(diagram: Diagram) -> dict[str, list[str]]:
    """For each point, its neighbour on every line that leaves it, clockwise."""
    arms: dict[str, set[str]] = {point.id: set() for point in diagram.points}
    for line in diagram.lines:
        for one, other in pairwise(diagram.points_on(line)):
            arms[one].add(other)
            arms[other].add(one)
    return {p: _clockwise(diagram, diagram.positions[p], sorted(arms[p])) for p in arms}


def nearest_target(diagram: Diagram, symbol: Symbol) -> Target | None:
    """A first guess at what a symbol speaks of. A point that has a name gets no other."""
    if symbol.box is None:
        return None
    at = _middle(symbol.box)
    named = {link.target for link in diagram.links if link.target.kind == "point"}
    pieces = [*_points(diagram, at), *_lines(diagram, at), *_arcs(diagram, at)]
    allowed = [
        (distance, target)
        for distance, target in (*pieces, *_angles(diagram, at))
        if target.kind in symbol.target_kinds and target not in named
    ]
    return min(allowed, key=lambda piece: piece[0])[1] if allowed else None


def nearest_measure(diagram: Diagram, box: Box) -> str | None:
    """The id of the nearest label that is no point's name and has no leader."""
    led = {leader.symbol for leader in diagram.leaders}
    distances = {
        symbol.id: math.dist(_middle(symbol.box), _middle(box))
        for symbol in diagram.symbols
        if symbol.kind == "text" and symbol.role != "point" and symbol.box and symbol.id not in led
    }
    return min(distances, key=distances.__getitem__, default=None)


def _points(diagram: Diagram, at: XY) -> Iterator[tuple[float, Target]]:
    for point, position in diagram.positions.items():
        yield math.dist(at, position), Target(kind="point", points=(point,))


def _lines(diagram: Diagram, at: XY) -> Iterator[tuple[float, Target]]:
    for line in diagram.lines:
        yield _from_segment(at, line.start, line.end), Target(kind="line", shape=line.id)
        for ends in pairwise(diagram.points_on(line)):
            start, end = (diagram.positions[point] for point in ends)
            yield _from_segment(at, start, end), Target(kind="segment", points=ends)


def _arcs(diagram: Diagram, at: XY) -> Iterator[tuple[float, Target]]:
    rims = runs(diagram)
    for circle in diagram.circles:
        centre = (circle.x, circle.y)
        distance = abs(math.dist(at, centre) - circle.radius)
        yield distance, Target(kind="circle", shape=circle.id)
        if ends := _either_side(diagram, centre, rims[circle.id], at):
            yield distance, Target(kind="arc", points=ends, shape=circle.id)


def _angles(diagram: Diagram, at: XY) -> Iterator[tuple[float, Target]]:
    for vertex, arms in fans(diagram).items():
        origin = diagram.positions[vertex]
        if ends := _either_side(diagram, origin, arms, at):
            first, last = (bearing(origin, diagram.positions[point]) for point in ends)
            if (last - first) % 360 < _WIDEST_ANGLE:
                yield math.dist(at, origin), Target(kind="angle", points=(ends[0], vertex, ends[1]))


def _either_side(diagram: Diagram, origin: XY, points: list[str], at: XY) -> tuple[str, str] | None:
    """Seen from `origin`, the point before `at` and the one after it, clockwise."""
    heading = bearing(origin, at)
    ahead = sorted(points, key=lambda p: (bearing(origin, diagram.positions[p]) - heading) % 360)
    return (ahead[-1], ahead[0]) if len(ahead) > 1 else None


def _clockwise(diagram: Diagram, origin: XY, points: list[str]) -> list[str]:
    return sorted(points, key=lambda point: bearing(origin, diagram.positions[point]))


def _middle(box: Box) -> XY:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _from_segment(at: XY, start: XY, end: XY) -> float:
    far, off = along(at, start, end)
    return math.hypot(max(-far, far - math.dist(start, end), 0), off)
