"""What a diagram says, in a form that two readings of one figure can be compared in."""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations

from gold_core.diagram import Diagram, Symbol, Target

Claim = tuple[object, ...]

_UNIT = re.compile(r"(?<=.)\s*(mm|cm|km|ft|in|yd|mi|units?|(?<= )m)\.?(²|\^2)?$")
_SIGNS = {r"\sqrt": "√", r"\pi": "π", "^2": "²", r"^\circ": "", r"\theta": "θ"}


def bare_value(text: str) -> str:
    """A label without its unit, brackets and spacing, whether in LaTeX or as printed."""
    text = re.sub(r"\\frac *\{(.*?)\} *\{(.*?)\}", r"\1/\2", text)
    for written, sign in _SIGNS.items():
        text = text.replace(written, sign)
    text = re.sub(r"[\s(){}*°]|^\w+ ?=", "", _UNIT.sub("", text.strip())).lower()
    return re.sub(r"\.0+$", "", text)


class Claims:
    """A diagram's claims about its points, which `names` gives names shared with another."""

    def __init__(self, diagram: Diagram, names: Mapping[str, str]) -> None:
        self.diagram = diagram
        self.names = {point: names.get(point, f"?{point}") for point in diagram.positions}
        self.runs = {
            line.id: [self.names[point] for point in diagram.points_on(line)]
            for line in diagram.lines
        }
        self.centres = {c.id: self.names.get(diagram.centre_of(c) or "") for c in diagram.circles}

    def incidences(self) -> set[Claim]:
        """geo2geo: each point on a line or a circle."""
        shapes = {line: frozenset(run[:1] + run[-1:]) for line, run in self.runs.items()}
        return {
            (i.kind, self.names[i.point], shapes.get(i.shape) or self.centres.get(i.shape))
            for i in self.diagram.incidences
        }

    def measures_and_marks(self) -> set[Claim]:
        """sym2geo: each value, right angle, and pair of equal or parallel things."""
        claims: set[Claim] = set()
        alike: dict[Claim, set[Claim]] = defaultdict(set)
        for symbol, link in self.diagram.readings():
            thing = self._thing(symbol, link.target)
            if symbol.kind == "perpendicular":
                one, vertex, other = (self.names[point] for point in link.target.points)
                claims.add(("right", frozenset(self._line(vertex, arm) for arm in (one, other))))
            elif symbol.kind != "text":
                alike[symbol.kind, symbol.strokes].add(thing)
            elif symbol.role not in ("point", "line"):
                claims.add((symbol.role, thing, bare_value(symbol.text)))
        for (kind, _), things in alike.items():
            claims |= {(kind, frozenset(pair)) for pair in combinations(things, 2)}
        return claims

    def _thing(self, symbol: Symbol, target: Target) -> Claim:
        """An arc's measure and its central angle are one thing."""
        points = [self.names[point] for point in target.points]
        if target.kind == "line":
            return "line", frozenset(self.runs[target.elements[0]])
        if target.kind == "arc" and symbol.role == "degree":
            points.insert(1, self.centres[target.elements[2]] or "")
        elif target.kind != "angle":
            return target.kind, frozenset(points)
        one, vertex, other = points
        return "angle", vertex, frozenset(self._next(vertex, arm) for arm in (one, other))

    def _line(self, one: str, other: str) -> tuple[str, ...]:
        run = next((run for run in self.runs.values() if one in run and other in run), [one, other])
        return tuple(min(run, run[::-1]))

    def _next(self, vertex: str, arm: str) -> str:
        """The first point on the way from a vertex along an arm."""
        run = self._line(vertex, arm)
        return run[run.index(vertex) + (1 if run.index(arm) > run.index(vertex) else -1)]
