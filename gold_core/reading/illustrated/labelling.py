"""A scene as a figure, with each of the picture's measures on the side or angle that it is at."""

import cmath
import math
import re
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Expr, Quantity, constant, degrees, variable
from gold_core.diagram import Diagram, Symbol, all_names, printed_names
from gold_core.diagram.doubts import LIKELY
from gold_core.problem.facts import Given, length
from gold_core.problem.figure import Figure, Stroke
from gold_core.reading.illustrated.scene import Part, Scene, Way, place_of
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.values import number_in, parse_value, units_in

_LETTER = re.compile(r"([a-zα-ω?])°?(?: ?(?:[ckm]?m|ft|in|yd|mi)\.?)?")
_CAPTION = re.compile(r"(?i)fig")
_NO_SCRAP = 0.9  # the confidence of a number that is believed without its unit
_CLEARLY = 1.35  # times as far is the next best place of a label that is placed surely
_OFF_CENTRE = 0.1  # of a stretch
_FURTHEST = 0.4  # of the scene's size
_WEDGE_SLACK = 10.0  # degrees
_SAME_POINT = 0.06  # of the scene's size


class Labelled(NamedTuple):
    """A problem with its givens, and the way in which each of its sides and angles runs."""

    problem: Reading
    ways: dict[Quantity, Way]


def labelled(
    diagram: Diagram, scene: Scene, question: str, unit: str | None, asks_an_angle: bool
) -> Labelled:
    """Every measure must have a place of its own. A letter is of the kind that is asked for."""
    size = abs(scene.slopes[0][1] - scene.slopes[0][0])
    figure, names = _figure(diagram, scene, question, _SAME_POINT * size)
    problem = Reading(figure, unit=unit, conventions=frozenset({"upright"}))

    def quantity(part: Part) -> Quantity:
        points = [names[point] for point in part.points]
        return figure.angle(*points) if points[2:] else length(*points)

    for symbol, value in _measures(diagram, unit):
        is_a_letter = isinstance(value, Quantity)
        is_an_angle = "°" in symbol.text or (is_a_letter and asks_an_angle)
        parts = (part for part in scene.parts if part.way.endswith("angle") == is_an_angle)
        gaps: dict[Quantity, float] = {}
        for gap, part in sorted(((_gap(symbol, p), p) for p in parts), key=lambda pair: pair[0]):
            gaps.setdefault(quantity(part), gap)
        if spanned := _spanned(diagram, symbol, scene, _SAME_POINT * size):
            gaps = {quantity(spanned): 0.0, **{q: gaps[q] for q in gaps if q != quantity(spanned)}}
        (measured, nearest), (_, second) = list(gaps.items())[:2]
        if nearest > _FURTHEST * size or any(eq.left == measured for eq in problem.equations):
            raise NotUnderstood
        is_clear = second > _CLEARLY * nearest and (spanned or not _is_off_centre(symbol, scene))
        sure = min(symbol.confidence, 1.0 if is_clear else LIKELY)
        given = Given(Equation(measured, value), "figure", (symbol.id,), confidence=sure)
        problem.givens.append(given)
    for mark in (symbol for symbol in diagram.symbols if symbol.kind == "perpendicular"):
        for foot, top in scene.slopes:
            base = complex(top.real, foot.imag)
            if mark.box and abs(place_of(mark) - base) < 1.5 * _SAME_POINT * size:
                corner = figure.angle(names[foot], names[base], names[top])
                problem.give(Equation(corner, degrees(90)), "figure")
    return Labelled(problem, {quantity(part): part.way for part in scene.parts})


def _figure(
    diagram: Diagram, scene: Scene, question: str, near: float
) -> tuple[Figure, dict[complex, str]]:
    """Each point has the name of the diagram's point there, and a printed name if one is near."""
    known, printed = all_names(diagram, question), printed_names(diagram)
    figure, names = Figure(is_seen=True, reserved=frozenset(known.values())), {}
    for place in dict.fromkeys(point for line in scene.lines for point in line):
        gaps = {p.id: abs(complex(p.x, p.y) - place) for p in diagram.points}
        close = [p for p, gap in gaps.items() if gap < near and known[p] not in figure.at]
        point = min(close, key=lambda p: (p not in printed, gaps[p]), default=None)
        names[place] = name = known[point] if point else figure.spare_name()
        figure.at[name] = place
        figure.elements |= {name: point} if point else {}
    figure.unlabelled = frozenset(figure.at.keys() - printed.values())
    for points in scene.lines:
        figure.join(*(line := figure.in_order({names[point] for point in points})))
        figure.strokes += (Stroke(line, False, ""),)
    return figure, names


def _measures(diagram: Diagram, unit: str | None) -> list[tuple[Symbol, Expr]]:
    """The labels that are numbers or letters. Windows and rungs read as scraps with no unit."""
    texts = [s for s in diagram.symbols if s.kind == "text" and s.role != "point"]
    if not all(symbol.box for symbol in texts):
        raise NotUnderstood
    has_units = any(units_in(symbol.text) for symbol in texts)
    found: list[tuple[Symbol, Expr]] = []
    for symbol in (symbol for symbol in texts if not _CAPTION.match(symbol.text)):
        is_bare = has_units and not units_in(symbol.text) and "°" not in symbol.text
        if (letter := _LETTER.fullmatch(symbol.text)) and symbol.confidence > LIKELY:
            found.append((symbol, variable(letter[1])))
        elif is_bare and (symbol.confidence < _NO_SCRAP or number_in(symbol.text) is None):
            continue
        elif re.search(r"\d", symbol.text):
            found.append((symbol, parse_value(symbol.text, unit)))
    if any(constant(value) is None and not isinstance(value, Quantity) for _, value in found):
        raise NotUnderstood
    return found


def _spanned(diagram: Diagram, label: Symbol, scene: Scene, near: float) -> Part | None:
    """The side that a label's dimension line runs along, wherever on it the label is printed."""
    links = [link for link in diagram.links if link.symbol == label.id]
    if all(leader.symbol != label.id for leader in diagram.leaders) or not links:
        return None
    ends = [complex(*diagram.positions[point]) for point in links[0].target.points]
    sides = (part for part in scene.parts if len(part.drawn) == len(ends) == 2)
    return next(
        (s for s in sides if all(min(abs(e - d) for e in ends) < near for d in s.drawn)), None
    )


def _is_off_centre(label: Symbol, scene: Scene) -> bool:
    """Whether a label is on ground of several stretches, and is not at the middle of any."""
    nearest = min(scene.parts, key=lambda part: _gap(label, part))
    runs = {part.points for part in scene.parts if part.way == "run"}
    if nearest.way != "run" or len(runs) == 1 or "°" in label.text:
        return False
    start, end = nearest.drawn
    return abs(((place_of(label) - start) / (end - start)).real - 0.5) > _OFF_CENTRE


def _gap(label: Symbol, part: Part) -> float:
    """How far a label is from the middle of a side, or from the vertex of a wedge that it is in."""
    place = place_of(label)
    if len(part.drawn) == 2:
        start, end = part.drawn
        offset = (place - (start + end) / 2) / (end - start) * abs(end - start)
        return math.hypot(1.5 * offset.real, offset.imag)
    one, vertex, other = part.drawn
    opening, turn = (
        math.degrees(cmath.phase((point - vertex) / (one - vertex))) for point in (other, place)
    )
    is_inside = abs(turn - opening / 2) < abs(opening / 2) + _WEDGE_SLACK
    is_over = abs(turn - opening / 2) > abs(opening / 2)
    return abs(place - vertex) * (1 + is_over / 2) if is_inside else math.inf
