"""Reading a logic-forms object."""

import math
import re
from collections import defaultdict
from collections.abc import Sized
from string import digits
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from gold_core.diagram import (
    Circle,
    Diagram,
    Incidence,
    Line,
    Link,
    Point,
    Symbol,
    Target,
)
from gold_core.diagram.record import MAX_ELEMENTS, Role, SymbolKind
from gold_core.errors import InputError
from gold_core.formats.logic_forms.arcs import with_drawn_arcs
from gold_core.text.values import as_printed

_CALL = re.compile(r"([A-Z][A-Za-z]+)\((.*)\)", re.DOTALL)
_OFF_LINE = 12.0  # pixels; a point further than this from a line is not on it
_MAX_FORMS = 20_000
_LONGEST_NAME = 30
_Form = Annotated[str, Field(max_length=500)]
_FormList = Annotated[list[_Form], Field(max_length=_MAX_FORMS, fail_fast=True)]
_Pixels = Annotated[float, Field(gt=-1e6, lt=1e6)]


class _Forms(BaseModel, allow_inf_nan=False):
    point_positions: dict[str, tuple[_Pixels, _Pixels]] = Field(max_length=MAX_ELEMENTS // 2)
    line_instances: _FormList = []
    circle_instances: _FormList = []
    diagram_logic_forms: _FormList = []
    names: dict[str, str] = Field(default={}, max_length=MAX_ELEMENTS)


def from_logic_forms(obj: dict[str, Any], size: tuple[int, int] | None = None) -> Diagram:
    """Read a logic-forms object. `size` is the picture's; without it the points' extent is used."""
    try:
        return with_drawn_arcs(_Reader(_Forms.model_validate(obj)).diagram(size), bool(size))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "diagram"
        raise InputError(f"The logic forms are not usable: {place}: {first['msg']}.") from None


def _check_count(parts: Sized, what: str) -> None:
    if len(parts) > MAX_ELEMENTS:
        raise InputError(f"The logic forms have more than {MAX_ELEMENTS:,} {what}.")


def _call(form: str) -> tuple[str, list[str]]:
    """A form's predicate and arguments; a value has the predicate ""."""
    match = _CALL.fullmatch(form.strip())
    if not match:
        return "", [form.strip()]
    arguments, depth = [""], 0
    for char in match[2]:
        depth += (char in "({") - (char in ")}")
        if char == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += char
    return match[1], [argument.strip() for argument in arguments]


class _Reader:
    def __init__(self, forms: _Forms) -> None:
        self.forms = forms
        self.calls = [_call(form) for form in forms.diagram_logic_forms]
        own = {name: forms.names.get(name, name) for name in forms.point_positions}
        self.printed = {name: f"p{n}" for n, name in enumerate(dict.fromkeys(own.values()))}
        self.ids = {name: self.printed[own[name]] for name in own}
        self.at: dict[str, tuple[float, float]] = {}
        for name, position in forms.point_positions.items():
            self.at.setdefault(self.ids[name], position)
        self.lines = {f"l{n}": run for n, run in enumerate(self._runs())}
        self.circles: dict[str, tuple[str, list[str]]] = {}
        self.symbols: list[Symbol] = []
        self.links: list[Link] = []
        self.groups: dict[SymbolKind, list[set[Target]]] = defaultdict(list)

    def diagram(self, size: tuple[int, int] | None) -> Diagram:
        self._read_circles()
        for name, point in self.printed.items():
            self._say("text", Target(kind="point", points=(point,)), role="point", text=name)
        facts = [call for call in self.calls if not call[0].startswith("PointLiesOn")]
        _check_count(facts, "measures and marks")
        for predicate, arguments in facts:
            if len(arguments) == 2:
                self._read_fact(predicate, *arguments)
        for kind, groups in self.groups.items():
            for strokes, group in enumerate(groups, 1):
                for target in sorted(group, key=lambda t: t.elements):
                    self._say(kind, target, strokes=strokes)
        extent = [math.ceil(max([0, *(p[k] for p in self.at.values())])) + 20 for k in (0, 1)]
        width, height = size or extent
        return Diagram(
            width=width,
            height=height,
            points=tuple(Point(id=p, x=x, y=y) for p, (x, y) in self.at.items()),
            lines=tuple(
                Line(id=line, start=self.at[run[0]], end=self.at[run[-1]])
                for line, run in self.lines.items()
            ),
            circles=tuple(self._circle(circle) for circle in self.circles),
            incidences=tuple(self._incidences()),
            symbols=tuple(self.symbols),
            links=tuple(self.links),
        )

    def _points(self, names: list[str]) -> tuple[str, ...]:
        """The ids of distinct known points, or nothing."""
        points = tuple(self.ids[name] for name in names if name in self.ids)
        return points if len(set(points)) == len(names) else ()

    def _runs(self) -> list[list[str]]:
        """The maximal lines, each as its points in order."""
        pieces = [
            set(self._points([pair[:cut], pair[cut:]]))
            for pair in self.forms.line_instances
            for cut in range(1, min(len(pair), _LONGEST_NAME))
        ]
        for predicate, arguments in self.calls:
            if predicate == "PointLiesOnLine" and len(arguments) == 2:
                pieces.append(set(self._points([arguments[0], *_call(arguments[1])[1]])))
        runs: list[set[str]] = []
        for piece in sorted((p for p in pieces if p and self._straight(p)), key=len, reverse=True):
            for run in [run for run in runs if len(run & piece) > 1]:
                if piece <= run or self._straight(run | piece):
                    runs.remove(run)
                    piece |= run
            runs.append(piece)
            _check_count(runs, "lines")
        return [self._ordered(run) for run in runs]

    def _ordered(self, run: set[str]) -> list[str]:
        def furthest(start: str) -> str:
            return max(sorted(run), key=lambda point: math.dist(self.at[start], self.at[point]))

        end = furthest(min(run))
        first = min(end, furthest(end))
        return sorted(run, key=lambda p: (math.dist(self.at[first], self.at[p]), p))

    def _straight(self, run: set[str]) -> bool:
        (ax, ay), *inner, (bx, by) = (self.at[p] for p in self._ordered(run))
        limit = _OFF_LINE * math.hypot(bx - ax, by - ay)
        return all(abs((x - ax) * (by - ay) - (y - ay) * (bx - ax)) <= limit for x, y in inner)

    def _read_circles(self) -> None:
        rims: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for predicate, arguments in self.calls:
            if predicate == "PointLiesOnCircle" and len(arguments) == 2:
                circle = tuple(_call(arguments[1])[1])
                # Circles about one point A are written Circle(A0) and Circle(A1).
                centre = circle[0] if circle[0] in self.ids else circle[0].rstrip(digits)
                if points := self._points([arguments[0], centre]):
                    circle = (centre, *circle)
                    rims[circle].append(points[0])
        for n, (circle, rim) in enumerate(rims.items()):
            self.circles[f"c{n}"] = self.ids[circle[0]], list(dict.fromkeys(rim))

    def _circle(self, circle: str) -> Circle:
        centre, rim = self.circles[circle]
        radii = sorted(math.dist(self.at[centre], self.at[p]) for p in rim)
        x, y = self.at[centre]
        return Circle(id=circle, x=x, y=y, radius=max(radii[len(radii) // 2], 1))

    def _incidences(self) -> list[Incidence]:
        found = [
            Incidence(point=p, shape=line, kind="online" if p in run[1:-1] else "endpoint")
            for line, run in self.lines.items()
            for p in run
        ]
        for circle, (centre, rim) in self.circles.items():
            found.append(Incidence(point=centre, shape=circle, kind="center"))
            found += [Incidence(point=p, shape=circle, kind="oncircle") for p in rim]
        return found

    def _say(self, kind: SymbolKind, target: Target, **fields: Any) -> None:
        self.symbols.append(Symbol(id=f"s{len(self.symbols)}", kind=kind, **fields))
        self.links.append(Link(symbol=self.symbols[-1].id, target=target))

    def _read_fact(self, predicate: str, left: str, right: str) -> None:
        if predicate == "Equals":
            self._read_equality(left, right)
            return
        first, second = self._points(_call(left)[1]), self._points(_call(right)[1])
        if len(first) != 2 or len(second) != 2:
            return
        if predicate == "Parallel":
            lines = [self._line_through(first), self._line_through(second)]
            if all(lines):
                self._group("parallel", {Target(kind="line", shape=line) for line in lines})
        elif predicate == "Perpendicular" and (corner := self._corner(first, second)):
            self._say("perpendicular", Target(kind="angle", points=corner))

    def _line_through(self, ends: tuple[str, ...]) -> str | None:
        return next((line for line, run in self.lines.items() if set(ends) <= set(run)), None)

    def _corner(self, first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
        runs = [self.lines.get(self._line_through(ends) or "", ends) for ends in (first, second)]
        shared = set(first) & set(second) or set(runs[0]) & set(runs[1])
        if len(shared) != 1:
            return ()
        one, other = (next(p for p in ends if p not in shared) for ends in (first, second))
        return one, shared.pop(), other

    def _read_equality(self, left: str, right: str) -> None:
        (role, target), (_, other) = self._quantity(left), self._quantity(right)
        if target is None:
            if other is not None:
                self._read_equality(right, left)
        elif other is not None:
            self._group("angle" if target.kind == "angle" else "bar", {target, other})
        elif number := re.fullmatch(r"MeasureOf\([Aa]ngle[ (]*(\w+)\)?\) ?", right):
            if target.kind == "angle":
                self._say("text", target, role="angle", text=number[1])
        else:
            predicate, arguments = _call(right)
            if predicate in ("", "LengthOf") and not _call(arguments[0])[0]:
                self._say("text", target, role=role, text=as_printed(arguments[0]))

    def _quantity(self, form: str) -> tuple[Role, Target | None]:
        measure, arguments = _call(form)
        shape, names = _call(arguments[0]) if measure.endswith("Of") else (measure, arguments)
        side = shape
        while shape in ("Major", "Minor", "MeasureOf"):
            shape, names = _call(names[0])
        points = self._points(names)
        if shape == "Line" and len(points) == 2:
            return "len", Target(kind="segment", points=tuple(sorted(points)))
        if shape == "Angle" and len(points) == 3:
            return "degree", Target(kind="angle", points=min(points, points[::-1]))
        if shape == "Arc" and len(points) in (2, 3, 4):
            return "len" if measure == "LengthOf" else "degree", self._arc(points, side == "Major")
        if measure == "AreaOf" and shape == "Circle":
            about = (
                c for c, (centre, _) in self.circles.items() if centre == self.ids.get(names[0])
            )
            return "area", next((Target(kind="circle", shape=circle) for circle in about), None)
        if measure == "AreaOf" and len(points) > 2:
            return "area", Target(kind="region", points=points)
        return "other", None

    def _arc(self, named: tuple[str, ...], is_major: bool) -> Target | None:
        """The minor or major arc between two points, or the arc through three.

        The circle's centre may come first.
        """
        circles = sorted(self.circles.items(), key=lambda circle: circle[1][0] != named[0])
        for circle, (centre, rim) in circles:
            points = named[centre == named[0] :]
            if len(points) in (2, 3) and set(points) <= set(rim):
                x, y = self.at[centre]
                turns = [math.atan2(self.at[p][1] - y, self.at[p][0] - x) for p in points]
                sweeps = [(turn - turns[0]) % math.tau for turn in turns]
                clockwise = sweeps[1] <= (math.pi if len(points) == 2 else sweeps[2])
                clockwise ^= is_major and len(points) == 2
                ends = (points[0], points[-1])
                return Target(kind="arc", points=ends if clockwise else ends[::-1], shape=circle)
        return None

    def _group(self, kind: SymbolKind, members: set[Target]) -> None:
        groups = self.groups[kind]
        joined = members.union(*(group for group in groups if group & members))
        groups[:] = [*(group for group in groups if not group & members), joined]
