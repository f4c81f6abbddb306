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
from gold_core.reading.illustrated.redrawing import Redrawing
from gold_core.reading.illustrated.scene import Part, Scene, Way, dimension_lines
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
_FITS = 0.12  # by which share the scales of two labels may differ
_SAME_POINT = 0.06  # of the scene's size


class Labelled(NamedTuple):
    """A problem with its givens, the way in which each side and angle runs, and their diagram."""

    problem: Reading
    ways: dict[Quantity, Way]
    diagram: Diagram | None = None


class _Option(NamedTuple):
    """A part that a label may measure, and how far the label is from it."""

    gap: float
    part: Part


def labelled(
    diagram: Diagram, scene: Scene, question: str, unit: str | None, asks_an_angle: bool
) -> Labelled:
    """Every measure must have a place of its own. A letter is of the kind that is asked for."""
    size = abs(scene.slopes[0][1] - scene.slopes[0][0])
    redrawing = Redrawing(diagram, scene, _SAME_POINT * size)
    figure, names = _figure(redrawing, question)
    problem = Reading(figure, unit=unit, conventions=frozenset({"upright"}))

    def quantity(part: Part) -> Quantity:
        points = [names[point] for point in part.points]
        return figure.angle(*points) if points[2:] else length(*points)

    measures = _measures(diagram, unit)
    options = [
        _options(diagram, symbol, scene, size)
        if "°" not in symbol.text and not (asks_an_angle and isinstance(value, Quantity))
        else _nearest(symbol, [part for part in scene.parts if part.points[2:]])
        for symbol, value in measures
    ]
    placed = _to_scale([constant(value) for _, value in measures], options, size)
    for (symbol, value), chosen, (first, second, *_) in zip(measures, placed, options, strict=True):
        measured = quantity(chosen.part)
        furthest = _FURTHEST * size * (1.5 if chosen.part.points[2:] else 1)  # in a thin wedge
        if chosen.gap > furthest or any(eq.left == measured for eq in problem.equations):
            raise NotUnderstood
        is_clear = chosen is first and second.gap > _CLEARLY * first.gap
        is_clear &= not _is_off_centre(symbol, first.part, scene)
        redrawing.link(symbol, chosen.part, sure := 1.0 if is_clear else LIKELY)
        sure = min(symbol.confidence, sure)
        given = Given(Equation(measured, value), "figure", (symbol.id,), confidence=sure)
        problem.givens.append(given)
    for mark in (symbol for symbol in diagram.symbols if symbol.kind == "perpendicular"):
        for foot, top in scene.slopes:
            corner = foot, complex(top.real, foot.imag), top
            if mark.box and abs(mark.middle - corner[1]) < 1.5 * _SAME_POINT * size:
                redrawing.link(mark, part := Part("foot angle", corner, corner), 1.0)
                problem.give(Equation(quantity(part), degrees(90)), "figure")
    ways = {quantity(part): part.way for part in scene.parts}
    return Labelled(problem, ways, redrawing.diagram())


def _figure(redrawing: Redrawing, question: str) -> tuple[Figure, dict[complex, str]]:
    diagram = redrawing.diagram()
    known = all_names(diagram, question)
    names = {place: known[point] for place, point in redrawing.ids.items()}
    figure = Figure(
        at={name: place for place, name in names.items()},
        elements={known[point]: point for point in redrawing.ids.values()},
        is_seen=True,
        reserved=frozenset(known.values()),
        unlabelled=frozenset(names.values()) - set(printed_names(diagram).values()),
    )
    for line in diagram.lines:
        figure.join(*(points := tuple(known[point] for point in diagram.points_on(line))))
        figure.strokes += (Stroke(figure.in_order(points), False, line.id),)
    return figure, names


def _options(diagram: Diagram, label: Symbol, scene: Scene, size: float) -> list[_Option]:
    """The sides that a length may be of. One that its dimension line spans comes first."""
    found = _nearest(label, [part for part in scene.parts if not part.points[2:]])
    if spanned := _spanned(diagram, label, scene, _SAME_POINT * size):
        return [_Option(0.0, spanned), *(o for o in found if o.part.points != spanned.points)]
    return found


def _nearest(label: Symbol, parts: list[Part]) -> list[_Option]:
    options: dict[tuple[complex, ...], _Option] = {}
    for option in sorted((_Option(_gap(label, p), p) for p in parts), key=lambda one: one.gap):
        options.setdefault(option.part.points, option)
    return list(options.values())


def _to_scale(
    values: list[float | None], options: list[list[_Option]], size: float
) -> list[_Option]:
    """Each label's nearest part, but for one length that only another part puts to scale."""
    chosen = [own[0] for own in options]

    def scale(n: int, option: _Option) -> float:
        return (values[n] or 0) / abs(option.part.points[0] - option.part.points[1])

    lengths = [n for n, value in enumerate(values) if value and not chosen[n].part.points[2:]]
    for n in lengths if lengths[2:] else ():
        others = [scale(m, chosen[m]) for m in lengths if m != n]
        fits = [
            option
            for option in options[n][:3]
            if all(math.isclose(scale(n, option), other, rel_tol=_FITS) for other in others)
        ]
        is_out = not math.isclose(scale(n, chosen[n]), others[0], rel_tol=1.25 * _FITS)
        if fits and is_out and fits[0].gap < _FURTHEST * size / 2:
            return [*chosen[:n], fits[0], *chosen[n + 1 :]]
    return chosen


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
    is_led = any(leader.symbol == label.id for leader in diagram.leaders)
    sides = [part for part in scene.parts if not part.drawn[2:]]
    if heads := dimension_lines(diagram).get(label.id):
        level = [side for side in sides if _miss(side, *heads) < near]
        if _shares_its_line(diagram, label, *heads):
            return None
        return min(level, key=lambda side: abs(sum(side.drawn) - sum(heads)), default=None)
    links = [link for link in diagram.links if link.symbol == label.id and is_led]
    ends = [complex(*diagram.positions[point]) for link in links for point in link.target.points]
    sides = sides if len(ends) == 2 else []
    return next(
        (s for s in sides if all(min(abs(e - d) for e in ends) < near for d in s.drawn)), None
    )


def _shares_its_line(diagram: Diagram, label: Symbol, one: complex, other: complex) -> bool:
    """Whether another number stands between a label's heads, so that a head there was missed."""
    numbers = (s for s in diagram.symbols if s is not label and re.search(r"\d", s.text))
    offsets = ((symbol.middle - label.middle) / (other - one or 1) for symbol in numbers)
    own = ((label.middle - one) / (other - one or 1)).real
    return any(abs(offset.imag) < 0.02 and 0 < own + offset.real < 1 for offset in offsets)


def _miss(side: Part, one: complex, other: complex) -> float:
    """How far a side is from running beside a dimension line, from one head to the other."""
    way = (other - one) / (abs(other - one) or 1) or 1
    start, end = sorted(((point - one) / way for point in side.drawn), key=lambda z: z.real)
    return max(abs(start.real), abs(end.real - abs(other - one)), abs(start.imag - end.imag))


def _is_off_centre(label: Symbol, part: Part, scene: Scene) -> bool:
    """Whether a label is on ground of several stretches, and is not at the middle of its own."""
    runs = {part.points for part in scene.parts if part.way == "run"}
    if part.way != "run" or len(runs) == 1 or "°" in label.text:
        return False
    start, end = part.drawn
    return abs(((label.middle - start) / (end - start)).real - 0.5) > _OFF_CENTRE


def _gap(label: Symbol, part: Part) -> float:
    """How far a label is from the middle of a side, or from the vertex of a wedge that it is in."""
    place = label.middle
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
