"""The figure as the solver sees it: named points, and which lines and circles they lie on.

A position is a complex number in pixels, so a growing phase turns clockwise on the screen.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import FrozenInstanceError, dataclass, field, replace
from functools import cached_property
from itertools import combinations, count
from string import ascii_uppercase
from types import MappingProxyType
from typing import Any, NamedTuple

from gold_core.algebra.expressions import PI, Number, Quantity
from gold_core.problem.vectors import cross

Names = tuple[str, ...]


class Circle(NamedTuple):
    """A circle. Its name is its centre's, with a star for each earlier circle about that point."""

    name: str
    centre: str
    radius: float
    rim: Names = ()
    drawn: tuple[tuple[float, float], ...] = ()  # as `diagram.Circle.arcs`
    element: str = ""


class Stroke(NamedTuple):
    """A line of the diagram, as its points in order."""

    points: Names
    dashed: bool
    element: str


@dataclass
class Figure:
    """Points, lines and circles. `lines` also holds those that the question or a proof adds."""

    at: dict[str, complex] = field(default_factory=dict)
    lines: list[Names] = field(default_factory=list)
    circles: dict[str, Circle] = field(default_factory=dict)
    strokes: tuple[Stroke, ...] = ()
    shades: tuple[tuple[complex, str], ...] = ()
    is_shading_doubtful: bool = False
    is_seen: bool = False  # read from a picture, so that it would show any dashes and shading
    elements: dict[str, str] = field(default_factory=dict)  # a point's id in the diagram
    unlabelled: frozenset[str] = frozenset()
    unplaced: frozenset[str] = frozenset()  # points whose position is only a first guess
    reserved: frozenset[str] = frozenset()  # names that a new point must not take
    angle_numbers: dict[str, Names] = field(default_factory=dict)
    angle_names: tuple[Names, ...] = ()  # as the question letters them
    line_names: dict[str, Names] = field(default_factory=dict)
    pi: Number = PI  # that its circles are measured with

    def copy(self) -> Figure:
        """A figure that can be added to without changing this one."""
        return Figure(**self._fields(dict, list))

    def frozen(self) -> Figure:
        """A copy that refuses to be changed."""
        figure = object.__new__(_FrozenFigure)
        vars(figure).update(self._fields(MappingProxyType, tuple))
        return figure

    def _fields(self, mapping: Callable[..., Any], sequence: Callable[..., Any]) -> dict[str, Any]:
        held = {name: getattr(self, name) for name in self.__dataclass_fields__}
        tables = ("at", "circles", "elements", "angle_numbers", "line_names")
        copies = {name: mapping(dict(held[name])) for name in tables}
        return held | copies | {"lines": sequence(self.lines)}

    def moved(self, at: dict[str, complex], radii: dict[str, float]) -> Figure:
        """The same figure with every point placed anew."""
        circles = {name: c._replace(radius=radii[name]) for name, c in self.circles.items()}
        figure = replace(self.copy(), at=dict(at), circles=circles, unplaced=frozenset())
        figure.lines = [figure.in_order(line) for line in self.lines]
        return figure

    def spare_name(self, preferred: str = "") -> str:
        """A name that nothing has."""
        names = (*preferred, *ascii_uppercase)
        taken = {*self.at, *self.reserved}
        spare = next((name for name in names if name not in taken), None)
        return spare or next(name for n in count(1) if (name := f"P{n}") not in taken)

    def join(self, *points: str) -> None:
        """Put points on one line, merging the lines that then share two points."""
        joined = set(points)
        if len(joined) < 2 or joined <= set(self.line_through(points[0], points[1])):
            return
        while overlapping := [line for line in self.lines if len(joined.intersection(line)) > 1]:
            self.lines = [line for line in self.lines if line not in overlapping]
            joined = joined.union(*overlapping)
        self.lines.append(self.in_order(joined))
        for cached in ("_line_index", "rays"):
            self.__dict__.pop(cached, None)

    def put_on_circle(self, name: str, *points: str) -> None:
        """Add points to a circle's rim."""
        circle = self.circles[name]
        self.circles[name] = circle._replace(rim=tuple(dict.fromkeys(circle.rim + points)))

    def add_circle(self, centre: str, radius: float) -> Circle:
        """A new circle about a point."""
        name = centre + "*" * sum(circle.centre == centre for circle in self.circles.values())
        self.circles[name] = Circle(name, centre, radius)
        return self.circles[name]

    def in_order(self, points: Iterable[str]) -> Names:
        """Points of one line, from one end to the other."""
        pairs = combinations(sorted(points), 2)
        first, last = max(pairs, key=lambda pair: self.distance(*pair))
        along = (self.at[last] - self.at[first]).conjugate()
        return tuple(sorted(points, key=lambda point: ((self.at[point] * along).real, point)))

    @cached_property
    def _line_index(self) -> dict[tuple[str, str], Names]:
        return {(a, b): line for line in self.lines for a in line for b in line if a != b}

    def line_through(self, a: str, b: str) -> Names:
        """The points of the line that joins two points; none if they aren't joined."""
        return self._line_index.get((a, b), ())

    def collinear(self, a: str, b: str, c: str) -> bool:
        """Whether three points are on one line."""
        return c in self.line_through(a, b)

    def between(self, a: str, middle: str, b: str) -> bool:
        """Whether `middle` is inside the segment from `a` to `b`."""
        return middle in self.inner_points(a, b)

    def inner_points(self, a: str, b: str) -> Names:
        """The points inside a segment, from `a` towards `b`."""
        line = self.line_through(a, b)
        if not line:
            return ()
        start, end = line.index(a), line.index(b)
        return line[start + 1 : end] if start < end else line[end + 1 : start][::-1]

    def meet(self, first: Names, second: Names) -> str | None:
        """The point that the lines through two segments share."""
        one, other = (ends[1:] and self.line_through(*ends[:2]) or ends for ends in (first, second))
        shared = set(one) & set(other)
        return shared.pop() if len(shared) == 1 else None

    @cached_property
    def rays(self) -> dict[str, dict[str, Names]]:
        """For each vertex and each point joined to it, the points of that ray, nearest first."""
        rays: dict[str, dict[str, Names]] = {}
        for line in self.lines:
            for n, vertex in enumerate(line):
                for ray in (line[:n][::-1], line[n + 1 :]):
                    rays.setdefault(vertex, {}).update(dict.fromkeys(ray, ray))
        return rays

    def ray(self, vertex: str, point: str) -> Names:
        """The points of a ray, nearest first."""
        return self.rays.get(vertex, {}).get(point, (point,))

    def arm(self, vertex: str, point: str) -> str:
        """The point by which a ray is known: its furthest labelled one."""
        ray = self.ray(vertex, point)
        for other in reversed(ray):
            if other not in self.unlabelled:
                return other
        return ray[0]

    def arms(self, vertex: str) -> list[str]:
        """One point of each ray from a vertex, clockwise."""
        arms = {self.arm(vertex, ray[0]) for ray in set(self.rays.get(vertex, {}).values())}
        return sorted(arms, key=lambda arm: (self.bearing(vertex, arm), arm))

    def angle(self, a: str, vertex: str, b: str) -> Quantity:
        """An angle's measure, the same whichever points name its arms."""
        first, second = sorted(
            self.arm(vertex, p) if self._has_its_order(vertex, p) else p for p in (a, b)
        )
        return Quantity("angle", (first, vertex, second))

    def _has_its_order(self, a: str, b: str) -> bool:
        """Whether the order of the points on a line is more than a first guess."""
        return not self.unplaced or self.unplaced.isdisjoint(self.line_through(a, b))

    def canonical(self, quantity: Quantity) -> Quantity:
        """A quantity as the figure now names it."""
        return self.angle(*quantity.names) if quantity.kind == "angle" else quantity

    def around(self, circle: Circle) -> list[str]:
        """The points of a rim, clockwise."""
        return sorted(circle.rim, key=lambda point: self.bearing(circle.centre, point))

    def minor_arc(self, circle: Circle, a: str, b: str) -> Names:
        """The shorter arc between two points, as (circle, start, end) going clockwise."""
        is_minor = self.sweep(a, circle.centre, b) <= 180
        return (circle.name, a, b) if is_minor else (circle.name, b, a)

    def arc_through(self, circle: Circle, a: str, middle: str, b: str) -> Names:
        """The arc between two points that holds a third."""
        holds = self.sweep(a, circle.centre, middle) < self.sweep(a, circle.centre, b)
        return (circle.name, a, b) if holds else (circle.name, b, a)

    def circles_through(self, *points: str) -> Iterator[Circle]:
        """The circles that pass through all of some points."""
        return (c for c in self.circles.values() if all(point in c.rim for point in points))

    def distance(self, a: str, b: str) -> float:
        """A distance as drawn."""
        return abs(self.at[a] - self.at[b])

    def bearing(self, origin: str, point: str) -> float:
        """A direction as drawn, in degrees clockwise from three o'clock."""
        return math.degrees(cmath.phase(self.at[point] - self.at[origin])) % 360

    def sweep(self, a: str, vertex: str, b: str) -> float:
        """The clockwise turn from one ray to another as drawn, from 0° to 360°."""
        return (self.bearing(vertex, b) - self.bearing(vertex, a)) % 360

    def opening(self, a: str, vertex: str, b: str) -> float:
        """An angle as drawn, from 0° to 180°."""
        return 180 - abs(self.sweep(a, vertex, b) - 180)

    def slant(self, first: Names, second: Names) -> float:
        """The angle between two lines as drawn, from 0° to 90°."""
        return 90 - abs((self.bearing(*first[:2]) - self.bearing(*second[:2])) % 180 - 90)

    def foot(self, point: str, a: str, b: str) -> complex:
        """The position on a line that is nearest to a point."""
        along = self.at[b] - self.at[a] or 1
        return self.at[a] + along * ((self.at[point] - self.at[a]) / along).real

    def crossing(self, first: Names, second: Names) -> complex | None:
        """The position at which the lines through two segments cross."""
        a, b, c, d = (self.at[point] for point in (*first[:2], *second[:2]))
        turn = cross(b - a, d - c)
        if abs(turn) <= 1e-9 * abs(b - a) * abs(d - c):
            return None
        return a + (b - a) * cross(c - a, d - c) / turn

    def extent(self) -> tuple[complex, float]:
        """The middle of the figure, and its size."""
        if not self.at:
            return 0j, 100.0
        middle = sum(self.at.values()) / len(self.at)
        sizes = [abs(z - middle) for z in self.at.values()]
        return middle, max(sizes + [circle.radius for circle in self.circles.values()]) or 100.0

    def elements_of(self, names: Iterable[str]) -> Names:
        """The diagram's ids of some points and circles, and of the strokes that join them."""
        named = dict.fromkeys(names)
        points = [self.elements[name] for name in named if name in self.elements]
        lines = [s.element for s in self.strokes if len(named.keys() & s.points) > 1]
        return tuple(points + lines)


class _FrozenFigure(Figure):
    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"A problem's figure can't be changed: set {name} on a copy.")
