"""Writing a logic-forms object, in the notation of Geometry3K's annotations."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Any

from gold_core.diagram import Circle, Diagram, Symbol, Target, all_names
from gold_core.text.values import as_latex, units_in

_SHORT_LINE = 12  # points
_OPENINGS = {"segment": "LengthOf(Line", "angle": "MeasureOf(Angle", "region": "AreaOf(Polygon"}


def to_logic_forms(diagram: Diagram, question: str = "") -> dict[str, Any]:
    """Write a diagram as a logic-forms object. Shading and the names of lines are left out."""
    names = all_names(diagram, question)
    centres = {
        circle.id: names[diagram.centre_of(circle) or circle.id] for circle in diagram.circles
    }
    return Writer(diagram, names | centres).forms()


class Writer:
    """`names` has each point's name, and for each circle its centre's."""

    def __init__(self, diagram: Diagram, names: dict[str, str]) -> None:
        self.diagram, self.names = diagram, names
        self._runs = {n.id: [names[p] for p in diagram.points_on(n)] for n in diagram.lines}
        self._units = {unit for symbol in diagram.symbols for unit in units_in(symbol.text)}

    def forms(self) -> dict[str, Any]:
        """The logic-forms object."""
        diagram, names, runs = self.diagram, self.names, self._runs.values()
        positions = {names[p.id]: [round(p.x, 1), round(p.y, 1)] for p in diagram.points}
        forms = [
            f"PointLiesOnLine({middle}, Line({first}, {last}))"
            for run in runs
            for first, middle, last in _subsets(run, 3)
        ]
        for n, circle in enumerate(diagram.circles):
            positions.setdefault(names[circle.id], [round(circle.x, 1), round(circle.y, 1)])
            forms += [
                f"PointLiesOnCircle({names[p]}, Circle({names[circle.id]}, radius_{n}_0))"
                for p in diagram.points_on(circle)
            ]
        return {
            "point_positions": positions,
            "line_instances": [a + b for run in runs for a, b in _subsets(run, 2)],
            "circle_instances": list(dict.fromkeys(names[c.id] for c in diagram.circles)),
            "diagram_logic_forms": [*forms, *self._symbol_forms()],
        }

    def label(self, symbol: Symbol, target: Target) -> str | None:
        """The form that a measure or an angle's number states."""
        if symbol.role == "angle":
            value = f"MeasureOf(angle {symbol.text})"
        elif len(self._units) > 1 and units_in(symbol.text):
            value = symbol.text
        else:
            value = as_latex(symbol.text)
        return f"Equals({self.term(symbol, target)}, {value})"

    def marked(self, symbol: Symbol, target: Target) -> str | None:
        """What a tick or an angle's arc makes equal to others."""
        return self.term(symbol, target)

    def term(self, symbol: Symbol, target: Target) -> str:
        """The quantity that a symbol speaks of."""
        if target.kind == "circle":
            return f"AreaOf(Circle({self.names[target.elements[0]]}))"
        if target.kind == "arc":
            return f"{'LengthOf' if symbol.role == 'len' else 'MeasureOf'}({self.arc(target)})"
        return f"{_OPENINGS[target.kind]}({self.listed(*target.points)}))"

    def arc(self, target: Target) -> str:
        """A minor arc by its ends, and a major one through a third point if it has any."""
        circle = self._circle(target)

        def turn(point: str) -> float:
            x, y = self.diagram.positions[point]
            return math.atan2(y - circle.y, x - circle.x)

        start, end = target.points
        rim = (*self.diagram.points_on(circle), end)
        sweeps = {point: (turn(point) - turn(start)) % math.tau for point in rim}
        inner = [point for point, sweep in sweeps.items() if 0 < sweep < sweeps[end]]
        if sweeps[end] <= math.pi:
            return f"Arc({self.listed(start, end)})"
        if inner:
            return f"Arc({self.listed(start, inner[0], end)})"
        return f"Major(Arc({self.listed(start, end)}))"

    def listed(self, *elements: str) -> str:
        """Names as a form's arguments."""
        return ", ".join(self.names[element] for element in elements)

    def _circle(self, target: Target) -> Circle:
        return next(circle for circle in self.diagram.circles if circle.id == target.shape)

    def _symbol_forms(self) -> Iterator[str]:
        groups: dict[tuple[str, int, str], list[str]] = defaultdict(list)
        for symbol, link in self.diagram.readings():
            target = link.target
            if symbol.kind == "perpendicular":
                a, vertex, b = target.points
                one, other = self.listed(a, vertex), self.listed(b, vertex)
                yield f"Perpendicular(Line({one}), Line({other}))"
            elif symbol.kind == "parallel":
                if len(run := self._runs[target.elements[0]]) > 1:
                    groups["Parallel", symbol.strokes, ""].append(f"Line({run[0]}, {run[-1]})")
            elif symbol.kind != "text":
                if term := self.marked(symbol, target):
                    groups["Equals", symbol.strokes, target.kind].append(term)
            elif symbol.role not in ("point", "line") and (form := self.label(symbol, target)):
                yield form
        for (predicate, _, _), (first, *others) in groups.items():
            yield from (f"{predicate}({first}, {other})" for other in others)


def _subsets(run: list[str], size: int) -> Iterable[tuple[str, ...]]:
    """Each choice of a line's points, or of a long line's just those that hold both its ends."""
    if len(run) <= _SHORT_LINE:
        return combinations(run, size)
    return ((run[0], *inner, run[-1]) for inner in combinations(run[1:-1], size - 2))
