"""A link's target, to and from PGDP5K's list of ids.

The list can't tell the four angles at a crossing apart, nor the two arcs between two points.
The symbol's position does.
"""

import cmath
import math
from itertools import product

from gold_core.diagram import Diagram, Line, Symbol, Target
from gold_core.diagram.runs import Runs
from gold_core.formats.placing import position, sweep, usual_place


class Targets:
    """The targets that one figure's points, lines and circles allow."""

    def __init__(self, diagram: Diagram) -> None:
        self._diagram = diagram
        self._runs = Runs(diagram)
        self._lines = {line.id: line for line in diagram.lines}
        self._circles = {circle.id: circle for circle in diagram.circles}

    def to_ids(self, symbol: Symbol, target: Target, at: complex) -> list[str] | None:
        """The ids that stand for a target, or None if the loaders would take no list for it.

        A text with one id must name a point, and one with three an angle, a segment or an arc.
        """
        match target.kind:
            case "segment":
                return [*target.points, *filter(None, [self._runs.through(*target.points)])]
            case "angle":
                first, vertex, last = target.points
                one, other = self._runs.through(vertex, first), self._runs.through(vertex, last)
                is_open = len(set(self._runs.widest(target))) == 3
                return [vertex, one, other] if one and other and is_open else None
            case "arc":
                return [*sorted(target.points), target.elements[-1]]
            case "line" | "circle" if symbol.kind == "text":
                shape = target.elements[0]
                its = [i.point for i in self._diagram.incidences if i.shape == shape]
                nearest = min(its, key=lambda point: abs(self._at(point) - at), default=None)
                return [nearest, shape] if nearest else None
            case "region":
                return [*target.points, target.points[0]]
            case _:
                return list(target.elements)

    def from_ids(self, symbol: Symbol, ids: list[str], at: complex) -> Target | None:
        """What a symbol that stands at `at` means by these ids, if anything."""
        points = tuple(dict.fromkeys(i for i in ids if i in self._diagram.positions))
        lines = [self._lines[i] for i in ids if i in self._lines]
        circles = [i for i in ids if i in self._circles]
        allowed = symbol.target_kinds
        if "point" in allowed and len(points) == 1:
            return Target(kind="point", points=points)
        if "line" in allowed and lines:
            return Target(kind="line", shape=lines[0].id)
        if "region" in allowed and len(points) > 2:
            return Target(kind="region", points=points)
        if "circle" in allowed and circles and len(points) < 2:
            return Target(kind="circle", shape=circles[0])
        if "angle" in allowed and len(points) == 1 and len(lines) == 2:
            return self._angle(points[0], lines, at)
        if "arc" in allowed and len(points) == 2 and circles:
            return self._arc(points, circles[0], at)
        if "segment" in allowed and len(points) == 2 and not circles:
            return Target(kind="segment", points=points)
        return None

    def same(self, one: Target, other: Target) -> bool:
        """Whether two targets mean one thing, whichever points of its arms spell an angle."""
        if one.kind == other.kind == "angle":
            return self._runs.widest(one) == self._runs.widest(other)
        if one.kind == other.kind == "segment":
            return set(one.points) == set(other.points)
        return one == other

    def place(self, target: Target) -> complex:
        """Where a symbol without a box is taken to stand, however its angle is spelt."""
        if target.kind == "angle":
            target = target.model_copy(update={"points": self._runs.widest(target)})
        return usual_place(self._diagram, target)

    def _angle(self, vertex: str, lines: list[Line], at: complex) -> Target | None:
        def detour(ends: tuple[str, ...]) -> float:
            """Zero if the symbol is inside the angle, and more the further it is outside."""
            first, last = map(self._at, ends)
            through = self._turn(vertex, first, at) + self._turn(vertex, at, last)
            return round(through - self._turn(vertex, first, last), 6)

        pairs = product(*(self._far_ends(vertex, line) for line in lines))
        ends = min((pair for pair in pairs if pair[0] != pair[1]), key=detour, default=None)
        return Target(kind="angle", points=(ends[0], vertex, ends[1])) if ends else None

    def _arc(self, points: tuple[str, ...], circle: str, at: complex) -> Target:
        start, end = map(self._at, points)
        holds_it = sweep(self._circles[circle], start, at) <= sweep(
            self._circles[circle], start, end
        )
        return Target(kind="arc", points=points if holds_it else points[::-1], shape=circle)

    def _far_ends(self, vertex: str, line: Line) -> list[str]:
        """The ends that an arm may have. Where two lines overlap, the stretch is the first's."""
        run = self._runs[line.id]
        ends = [point for point in (*run[:1], *run[-1:]) if point != vertex]
        return [end for end in ends if self._runs.through(vertex, end) == line.id] or ends

    def _turn(self, vertex: str, one: complex, other: complex) -> float:
        """The angle at a vertex between two positions, in radians."""
        origin = self._at(vertex)
        return abs(
            math.remainder(cmath.phase(one - origin) - cmath.phase(other - origin), math.tau)
        )

    def _at(self, point: str) -> complex:
        return position(self._diagram, point)
