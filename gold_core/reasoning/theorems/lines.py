"""Segments on a line, and angles at a point."""

from collections.abc import Iterator
from itertools import combinations, pairwise, product

from gold_core.algebra.expressions import Equation, Expr, add, degrees, divide, multiply, subtract
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Fact, length
from gold_core.problem.figure import Figure, Names
from gold_core.programs.laws import Law, law
from gold_core.reasoning.derivation.knowledge import RIGHT, Knowledge
from gold_core.reasoning.theorems.theorem import Finding, Findings, found, theorem


@theorem("Segment addition", of_the_figure=True)
def segment_addition(known: Knowledge) -> Findings:
    for line in known.figure.lines:
        for a, b, c in combinations(line, 3):
            yield Finding(law("Sum", length(a, b), length(b, c), length(a, c)))


@theorem("Definition of midpoint")
def midpoint(known: Knowledge) -> Findings:
    for fact in known.relations("midpoint"):
        (middle,), (a, b) = fact.parts
        yield from halved(a, middle, b, fact)


def halved(a: str, middle: str, b: str, *premises: Fact | None) -> Findings:
    """That a point halves a segment, in the three ways in which that is used."""
    yield from found(law("Equal", length(a, middle), length(middle, b)), *premises)
    for end in (a, b):
        yield from found(twice(length(end, middle), length(a, b)), *premises)


def twice(half: Expr, whole: Expr) -> Law:
    """That one thing is twice another."""
    return law("Multiple", 2, half, whole, wording=(whole, multiply(2, half)))


@theorem("Definition of perpendicular lines")
def perpendicular_lines(known: Knowledge) -> Findings:
    for fact in known.relations("perpendicular"):
        yield from right_angles(known, fact.parts[0], fact.parts[1], fact)


@theorem("Perpendicular lines form four right angles")
def four_right_angles(known: Knowledge) -> Findings:
    for a, vertex, b, between in _straight_angles(known.figure):
        for arm in between:
            if right := known.right_angle(a, vertex, arm) or known.right_angle(b, vertex, arm):
                yield from right_angles(known, (a, vertex), (arm, vertex), right)


def right_angles(known: Knowledge, first: Names, second: Names, *premises: Fact | None) -> Findings:
    """That the angles at which two lines meet are right."""
    figure = known.figure
    if vertex := figure.meet(first, second):
        arms = [
            [arm for arm in figure.arms(vertex) if arm in figure.line_through(*line)]
            for line in (first, second)
        ]
        for a, b in product(*arms):
            yield from found(law("Equal", known.angle(a, vertex, b), RIGHT), *premises)


@theorem("Definition of angle bisector")
def angle_bisector(known: Knowledge) -> Findings:
    for fact in known.relations("bisects"):
        (_, inner), angle = fact.parts
        yield from bisected(known, angle, inner, fact)


@theorem("An external bisector halves the angle beside the interior one")
def external_bisector(known: Knowledge) -> Findings:
    for fact in known.relations("bisects externally"):
        (_, point), (a, vertex, b) = fact.parts
        for arm in (a, b):
            turn = subtract if known.figure.opening(arm, vertex, point) < 90 else add
            beside = turn(degrees(90), divide(known.angle(a, vertex, b), 2))
            yield Finding(Equation(known.angle(arm, vertex, point), beside), (fact,))


def bisected(known: Knowledge, angle: Names, inner: str, *premises: Fact | None) -> Findings:
    """That the ray to a point halves an angle."""
    a, vertex, b = angle
    halves = known.angle(a, vertex, inner), known.angle(inner, vertex, b)
    yield from found(law("Equal", *halves), *premises)
    for half in halves if not known.figure.collinear(*angle) else ():
        yield from found(twice(half, known.angle(*angle)), *premises)


def _straight_angles(figure: Figure) -> Iterator[tuple[str, str, str, list[str]]]:
    """Each side of each straight angle: its arms and vertex, and the arms between, in order."""
    for vertex in figure.at:
        arms = figure.arms(vertex)
        for n, a in enumerate(arms):
            onward = arms[n + 1 :] + arms[:n]
            for m, b in enumerate(onward):
                if figure.collinear(a, vertex, b):
                    yield a, vertex, b, onward[:m]


@theorem("Vertical angles", of_the_figure=True)
def vertical_angles(known: Knowledge) -> Findings:
    straight = [angle[:3] for angle in _straight_angles(known.figure)]
    for (a, vertex, b), (c, other, d) in combinations(straight, 2):
        if vertex == other and {a, b} != {c, d}:
            yield Finding(law("Equal", known.angle(a, vertex, c), known.angle(b, vertex, d)))


@theorem("Linear pair", of_the_figure=True)
def linear_pair(known: Knowledge) -> Findings:
    for a, vertex, b, between in _straight_angles(known.figure):
        for arm in between:
            pair = known.angle(a, vertex, arm), known.angle(arm, vertex, b)
            yield Finding(law("Sum", *pair, degrees(180)))


@theorem("Angles on a straight line", of_the_figure=True)
def angles_on_a_line(known: Knowledge) -> Findings:
    for a, vertex, b, between in _straight_angles(known.figure):
        for first, second in combinations(between, 2) if len(between) < 5 else ():
            parts = [known.angle(p, vertex, q) for p, q in pairwise((a, first, second, b))]
            yield Finding(law("Sum", *parts, degrees(180)))


def _fans(known: Knowledge) -> Iterator[tuple[str, Names, list[float]]]:
    """Three arms at a vertex, no two near a line, with the clockwise turn from each to the next."""
    figure = known.figure
    for vertex in figure.at:
        for arms in combinations(figure.arms(vertex), 3):
            turns = [figure.sweep(a, vertex, b) for a, b in poly.sides(arms)]
            is_straight = any(figure.collinear(a, vertex, b) for a, b in poly.sides(arms))
            if not is_straight and not known.is_unclear(max(turns)):
                yield vertex, arms, turns


@theorem("Angle addition", of_the_figure=True)
def angle_addition(known: Knowledge) -> Findings:
    for vertex, arms, turns in _fans(known):
        if max(turns) > 180:
            b, a, inner = poly.rotations(arms)[turns.index(max(turns))]
            parts = known.angle(a, vertex, inner), known.angle(inner, vertex, b)
            yield Finding(law("Sum", *parts, known.angle(a, vertex, b)))


@theorem("Angles around a point", of_the_figure=True)
def angles_at_a_point(known: Knowledge) -> Findings:
    for vertex, arms, turns in _fans(known):
        if max(turns) <= 180:
            parts = [known.angle(a, vertex, b) for a, b in poly.sides(arms)]
            yield Finding(law("Sum", *parts, degrees(360)))


@theorem("Perpendicular bisector theorem")
def perpendicular_bisector(known: Knowledge) -> Findings:
    for a, point, b in known.corners:
        for middle, halves in known.midpoints(a, b):
            if known.figure.line_through(point, middle):
                upright = known.right_angle(a, middle, point) or known.right_angle(b, middle, point)
                yield from found(law("Equal", length(point, a), length(point, b)), halves, upright)


def _distances_to_arms(known: Knowledge) -> Iterator[tuple[str, str, Names, tuple[Fact, ...]]]:
    """A vertex, a point inside its angle, and the feet of that point's perpendiculars."""
    for quadrilateral in known.quadrilaterals:
        for vertex, a, point, b in poly.rotations(quadrilateral):
            first, second = known.right_angle(vertex, a, point), known.right_angle(vertex, b, point)
            if first and second and known.figure.line_through(vertex, point):
                yield vertex, point, (a, b), (first, second)


@theorem("A point on an angle's bisector is equidistant from its sides")
def bisector_distances(known: Knowledge) -> Findings:
    for vertex, point, (a, b), upright in _distances_to_arms(known):
        halves = known.equal(known.angle(a, vertex, point), known.angle(point, vertex, b))
        yield from found(law("Equal", length(point, a), length(point, b)), halves, *upright)


@theorem("A point equidistant from an angle's sides is on its bisector")
def bisector_distances_converse(known: Knowledge) -> Findings:
    for vertex, point, (a, b), upright in _distances_to_arms(known):
        equal = known.equal_lengths((point, a), (point, b))
        yield from bisected(known, (a, vertex, b), point, equal, *upright)
