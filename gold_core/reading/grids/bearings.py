"""Giving the coordinates reader the bearings and distances of a sketch with north lines."""

import cmath
import math
import re
from collections import Counter
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Expr, constant, number
from gold_core.diagram import Diagram, Target, printed_names
from gold_core.diagram.doubts import LIKELY, doubts
from gold_core.problem.coordinates import measure
from gold_core.problem.facts import Given
from gold_core.reading.coordinates.scene import Scene, need
from gold_core.text.units import length_unit
from gold_core.text.values import parse_value, units_in

Ray = tuple[str, str]

_UPRIGHT = 4  # degrees
_ROUGH = 40  # degrees by which a sketch may miss its own bearing


class _Turn(NamedTuple):
    """The degrees clockwise from one leg to another at the same place."""

    start: Ray
    end: Ray
    size: float

    @property
    def back(self) -> "_Turn":
        return _Turn(self.end, self.start, -self.size)


def north_lines(diagram: Diagram) -> list[list[str]]:
    """The points of each upright line that is loose at its top, if `N` or `North` heads one."""
    at, shapes = diagram.positions, Counter(i.point for i in diagram.incidences)
    runs = [
        run
        for line in diagram.lines
        if abs(_bearing(line.start, line.end) % 180 - 90) > 90 - _UPRIGHT
        if (run := sorted(diagram.points_on(line), key=lambda point: at[point][1]))
        if shapes[run[0]] == 1
    ]
    for symbol in diagram.symbols:
        if symbol.box and symbol.text in ("N", "North"):
            left, top, right, bottom = symbol.box
            middle, reach = ((left + right) / 2, (top + bottom) / 2), bottom - top + right - left
            if any(math.dist(middle, at[run[0]]) < reach for run in runs):
                return runs
    return []


class Charted:
    """A picture of places and north lines. Every measure on it must be understood."""

    def __init__(self, diagram: Diagram) -> None:
        self._diagram, self._at = diagram, diagram.positions
        self._meridians = list(map(set, north_lines(diagram)))
        self._turns: list[_Turn] = []
        names = printed_names(diagram)
        self._names = {point: names[point] for point in self._at if names.get(point, "N") != "N"}

    def open(self, scene: Scene) -> None:
        """Work in the unit of the first length."""
        units = (
            unit for s in self._diagram.symbols if s.role == "len" for unit in units_in(s.text)
        )
        scene.unit = next(filter(None, map(length_unit, units)), None)

    def close(self, scene: Scene) -> list[Given]:
        """State each label, and return what was taken from the picture."""
        links = {link.symbol: link.target for link in self._diagram.links}
        unsure, taken = doubts(self._diagram), []
        for symbol in self._diagram.symbols:
            if symbol.role in ("len", "degree") or symbol.kind == "perpendicular":
                need(symbol.id in links)
                text = re.sub(r"^0+(?=\d)|°$", "", symbol.text or "90")
                value = parse_value(text, scene.unit)
                sureness = min(
                    unsure.get(symbol.id, 1), self._state(scene, links[symbol.id], value)
                )
                taken.append(Given(Equation(value, value), "figure", (symbol.id,), None, sureness))
        need(taken)
        self._follow_turns(scene)
        return taken

    def _state(self, scene: Scene, target: Target, value: Expr) -> float:
        """State what a label says, and return how surely the sketch bears that out."""
        if target.kind == "segment":
            ends = (self._place(scene, point) for point in target.points)
            scene.state("equal", measure("length", *ends), value)
            return 1
        need(target.kind == "angle" and constant(value))
        (one, vertex, other), size = target.points, constant(value) or 0
        drawn = {arm: _bearing(self._at[vertex], self._at[arm]) for arm in (one, other)}
        upright = [arm for arm in drawn if any({arm, vertex} <= line for line in self._meridians)]
        if not upright:
            is_clockwise = ((drawn[other] - drawn[one]) % 360 < 180) == (size < 180)
            rays = self._ray(scene, vertex, one), self._ray(scene, vertex, other)
            self._turns.append(_Turn(*rays, size if is_clockwise else -size))
            return 1
        meridian, arm = (one, other) if upright[0] == one else (other, one)
        base = 180 * round(drawn[meridian] / 180)
        is_clockwise = ((drawn[arm] - base) % 360 < 180) == (size < 180)
        bearing = (base + (size if is_clockwise else -size)) % 360
        scene.state("bearing", *self._ray(scene, vertex, arm), number(bearing))
        return 1 if abs((bearing - drawn[arm] + 180) % 360 - 180) < _ROUGH else LIKELY

    def _follow_turns(self, scene: Scene) -> None:
        """Carry known bearings round the angles. An angle that none reaches is only an angle."""
        waiting = list(self._turns)
        while done := next(
            (t for t in waiting if _follow(scene, t) or _follow(scene, t.back)), None
        ):
            waiting.remove(done)
        for start, end, size in waiting:
            inner = min(abs(size), 360 - abs(size))
            scene.state("equal", measure("angle", start[1], *end), number(inner))

    def _ray(self, scene: Scene, vertex: str, arm: str) -> Ray:
        return self._place(scene, vertex), self._place(scene, self._named_beyond(vertex, arm))

    def _named_beyond(self, vertex: str, arm: str) -> str:
        """The first place on a ray, which may pass a crossing before it."""
        runs = (self._diagram.points_on(line) for line in self._diagram.lines)
        run = next((run for run in runs if {vertex, arm} <= set(run)), [vertex, arm])
        run = run if run.index(vertex) < run.index(arm) else run[::-1]
        return next((point for point in run[run.index(arm) :] if point in self._names), arm)

    def _place(self, scene: Scene, point: str) -> str:
        need(point in self._names and self._names[point] not in scene.tracks)
        return scene.named(self._names[point], "point").name


def _follow(scene: Scene, turn: _Turn) -> bool:
    """State the bearing at the end of a turn, if that at its start is known."""
    if (base := _known(scene, turn.start)) is None:
        return False
    bearing, way = (base + turn.size) % 360, "clockwise" if turn.size > 0 else "anticlockwise"
    scene.state("bearing", *turn.end, number(bearing))
    (place, first), second = turn.start, turn.end[1]
    scene.assume(
        f"From {place}, {first} is on a bearing of {base:g}°. As drawn, {second} is "
        f"{abs(turn.size):g}° {way} of that, on {bearing:g}°."
    )
    return True


def _known(scene: Scene, ray: Ray) -> float | None:
    """A ray's bearing, if that or its back bearing has been stated as a number."""
    for predicate, names, amounts in scene.conditions:
        is_along = predicate == "bearing" and set(names) == set(ray)
        if is_along and (value := constant(amounts[0])) is not None:
            return value if names == ray else (value + 180) % 360
    return None


def _bearing(start: tuple[float, float], end: tuple[float, float]) -> float:
    return math.degrees(cmath.phase((complex(*end) - complex(*start)) * 1j)) % 360
