"""How GOLD's description refers to the things that labels and marks speak of."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from gold_core.diagram.naming import all_names
from gold_core.diagram.record import Diagram, Target
from gold_core.diagram.runs import Runs

# An arc within this many degrees of a half circle is called neither minor nor major.
_SEMICIRCLE_SLACK = 5


class Phrase(NamedTuple):
    """Some words, with the ids of the elements that they speak of."""

    text: str
    elements: tuple[str, ...]

    def within(self, before: str, after: str) -> "Phrase":
        """The phrase with words on either side."""
        return Phrase(before + self.text + after, self.elements)


class Phrases:
    """Phrases for the parts of one diagram."""

    def __init__(self, diagram: Diagram, question: str = "") -> None:
        self.names = all_names(diagram, question)
        self._diagram = diagram
        self._runs = Runs(diagram)
        self._ends = {(i.point, i.shape) for i in diagram.incidences if i.kind == "endpoint"}
        self._numbers = {
            self._runs.widest(link.target): symbol.text
            for symbol, link in diagram.readings()
            if symbol.role == "angle" and symbol.kind == "text" and symbol.text
        }

    def points(self, ids: Iterable[str], separator: str = ", ") -> str:
        """`Point A, Point B`."""
        return separator.join(f"Point {self.names[point]}" for point in ids)

    def labels(self, ids: list[str]) -> list[str]:
        """Ids of the symbols that name these points, lines or circles."""
        return [
            symbol.id
            for symbol, link in self._diagram.readings()
            if symbol.role in ("point", "line") and link.target.elements[0] in ids
        ]

    def target(self, target: Target) -> Phrase:
        """The target as the subject or object of a sentence."""
        match target.kind:
            case "segment":
                return self._segment(target)
            case "arc":
                return self._arc(target)
            case "angle":
                number = self._numbers.get(self._runs.widest(target))
                angle = self.angle_by_points(target)
                return Phrase(f"Angle {number}", angle.elements) if number else angle
            case "region":
                corners = self.points(target.points)
                return Phrase(f"the region with corners {corners}", target.points)
            case _:
                name = self.names[target.elements[0]]
                return Phrase(f"{target.kind.title()} {name}", target.elements)

    def angle_by_points(self, angle: Target) -> Phrase:
        """`Angle ABC`."""
        first, vertex, last = angle.points
        arms = filter(None, [self._runs.through(vertex, first), self._runs.through(vertex, last)])
        letters = "".join(self.names[point] for point in angle.points)
        return Phrase(f"Angle {letters}", (*angle.points, *arms))

    def measured(self, target: Target) -> Phrase:
        """What has a degree: two lines that cross, wherever those can mean only this target."""
        plain = self.target(target)
        if target.kind == "angle":
            first, vertex, last = target.points
            numbered = self._runs.widest(target) in self._numbers
            arms = None if numbered else self._corner(first, vertex, last)
            place = self.points([vertex])
        else:
            circle = next(c for c in self._diagram.circles if c.id == target.shape)
            vertex = self._diagram.centre_of(circle) or ""
            minor = vertex and self._sweep(target) < 180
            arms = self._corner(target.points[0], vertex, target.points[1]) if minor else None
            place = f"the center point {self.names.get(vertex)} of Circle {self.names[circle.id]}"
        if not arms:
            return plain
        text = f"Line {self.names[arms[0]]} and Line {self.names[arms[1]]} cross at {place}"
        return Phrase(text, (*plain.elements, vertex, *arms))

    def right_angle(self, angle: Target) -> Phrase:
        """That the angle's arms are perpendicular."""
        first, vertex, last = angle.points
        one, other = self._line_name(vertex, first), self._line_name(vertex, last)
        text = f"Line {one} is perpendicular with Line {other} at {self.points([vertex])}"
        return Phrase(text, self.angle_by_points(angle).elements)

    def _segment(self, segment: Target) -> Phrase:
        line = self._runs.through(*segment.points)
        ends = self.points(segment.points, " and ")
        text = f"Line {self._line_name(*segment.points)} between {ends}"
        return Phrase(text, (*segment.points, *filter(None, [line])))

    def _arc(self, arc: Target) -> Phrase:
        excess = self._sweep(arc) - 180
        circle = self.names[arc.elements[-1]]
        if abs(excess) <= _SEMICIRCLE_SLACK:
            which = f"arc clockwise from {self.points(arc.points, ' to ')}"
        else:
            size = "major" if excess > 0 else "minor"
            which = f"{size} arc between {self.points(arc.points, ' and ')}"
        return Phrase(f"the {which} on Circle {circle}", arc.elements)

    def _sweep(self, arc: Target) -> float:
        circle = next(c for c in self._diagram.circles if c.id == arc.shape)
        ends = (self._diagram.positions[point] for point in arc.points)
        start, end = (math.degrees(math.atan2(y - circle.y, x - circle.x)) for x, y in ends)
        return (end - start) % 360

    def _line_name(self, *points: str) -> str:
        line = self._runs.through(*points)
        return self.names[line] if line else "".join(self.names[point] for point in points)

    def _corner(self, first: str, vertex: str, last: str) -> tuple[str, str] | None:
        """The lines along an angle's arms, if both end at its vertex and so make no other angle."""
        one, other = self._runs.through(vertex, first), self._runs.through(vertex, last)
        if one and other and {(vertex, one), (vertex, other)} <= self._ends:
            return one, other
        return None
