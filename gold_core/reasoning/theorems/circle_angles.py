"""Arcs, and the angles that chords, secants and tangents make."""

from collections.abc import Iterator
from itertools import combinations, permutations, product

from gold_core.algebra.expressions import Quantity, degrees
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Fact, Relation, arc, length, radius, relation
from gold_core.problem.figure import Circle, Figure, Names
from gold_core.programs.laws import law
from gold_core.reasoning.derivation.knowledge import RIGHT, Knowledge
from gold_core.reasoning.theorems.lines import right_angles, twice
from gold_core.reasoning.theorems.theorem import Finding, Findings, found, theorem


def far_arc(figure: Figure, circle: Circle, a: str, vertex: str, b: str) -> Quantity:
    """The arc between two points that doesn't hold a third."""
    name, start, end = figure.arc_through(circle, a, vertex, b)
    return arc((name, end, start))


def _inscribed(figure: Figure) -> Iterator[tuple[Circle, str, str, str]]:
    """Each angle whose vertex is on a circle and whose arms are chords."""
    for circle in figure.circles.values():
        for vertex in circle.rim:
            ends = [point for point in circle.rim if figure.line_through(vertex, point)]
            for a, b in combinations(ends, 2):
                if not figure.collinear(a, vertex, b):
                    yield circle, a, vertex, b


def tangents(known: Knowledge) -> Iterator[tuple[Circle, str, Names, Relation]]:
    """Each tangent's circle, point of contact and line."""
    for fact in known.relations("tangent"):
        ends, (circle,), (contact,) = fact.parts
        yield known.figure.circles[circle], contact, known.figure.line_through(*ends), fact


def secants(figure: Figure, circle: Circle, point: str) -> list[tuple[str, str]]:
    """Where each line through a point off a circle cuts it twice, the nearer place first."""
    cuts = ([p for p in line if p in circle.rim] for line in figure.lines if point in line)
    pairs = [cut for cut in cuts if len(cut) == 2 and point not in circle.rim]
    return [(a, b) if figure.between(point, a, b) else (b, a) for a, b in pairs]


@theorem("A diameter cuts off a semicircle", of_the_figure=True)
def semicircle(known: Knowledge) -> Findings:
    for circle in known.figure.circles.values():
        for a, b in permutations(circle.rim, 2):
            if known.figure.collinear(a, b, circle.centre):
                yield Finding(law("Equal", arc((circle.name, a, b)), degrees(180)))


@theorem("An arc measures the same as its central angle", of_the_figure=True)
def central_angle(known: Knowledge) -> Findings:
    figure = known.figure
    for circle in figure.circles.values():
        for a, b in combinations(circle.rim, 2):
            if not figure.collinear(a, b, circle.centre):
                minor = arc(figure.minor_arc(circle, a, b))
                yield Finding(law("Equal", minor, known.angle(a, circle.centre, b)))


@theorem("Arc addition", of_the_figure=True)
def arc_addition(known: Knowledge) -> Findings:
    for circle in known.figure.circles.values():
        for triple in combinations(known.figure.around(circle), 3):
            for a, b, c in poly.rotations(triple):
                parts = [arc((circle.name, *ends)) for ends in ((a, b), (b, c), (a, c))]
                yield Finding(law("Sum", *parts))


@theorem("The arcs of a circle add up to 360°", of_the_figure=True)
def whole_circle(known: Knowledge) -> Findings:
    for circle in known.figure.circles.values():
        rim = known.figure.around(circle)
        for points in (*combinations(rim, 2), *combinations(rim, 3), *[rim] * (len(rim) > 3)):
            parts = [arc((circle.name, *ends)) for ends in poly.sides(points)]
            yield Finding(law("Sum", *parts, degrees(360)))


@theorem("An angle inscribed in a semicircle is a right angle", of_the_figure=True)
def thales(known: Knowledge) -> Findings:
    for circle, a, vertex, b in _inscribed(known.figure):
        if known.figure.collinear(a, b, circle.centre):
            yield Finding(law("Equal", known.angle(a, vertex, b), RIGHT))


@theorem("An inscribed right angle stands on a diameter")
def thales_converse(known: Knowledge) -> Findings:
    for circle, a, vertex, b in _inscribed(known.figure):
        yield from found(twice(radius(circle.name), length(a, b)), known.right_angle(a, vertex, b))


@theorem("Inscribed angle theorem", of_the_figure=True)
def inscribed_angle(known: Knowledge) -> Findings:
    figure = known.figure
    for circle, a, vertex, b in _inscribed(figure):
        angle, far = known.angle(a, vertex, b), far_arc(figure, circle, a, vertex, b)
        yield Finding(twice(angle, far))
        has_radii = all(figure.line_through(circle.centre, end) for end in (a, b))
        is_minor = far.names == figure.minor_arc(circle, a, b)
        if has_radii and is_minor and not figure.collinear(a, b, circle.centre):
            yield Finding(twice(angle, known.angle(a, circle.centre, b)))


def _on_one_chord(known: Knowledge) -> Iterator[tuple[Quantity, Quantity, bool]]:
    """Two inscribed angles on the same chord, and whether they are on the same side of it."""
    figure = known.figure
    for (circle, a, p, b), (other, c, q, d) in combinations(_inscribed(figure), 2):
        if (circle.name, a, b) == (other.name, c, d):
            same = far_arc(figure, circle, a, p, b) == far_arc(figure, circle, a, q, b)
            yield known.angle(a, p, b), known.angle(a, q, b), same


@theorem("Inscribed angles on the same arc are equal", of_the_figure=True)
def same_arc(known: Knowledge) -> Findings:
    return (Finding(law("Equal", a, b)) for a, b, same in _on_one_chord(known) if same)


@theorem("Opposite angles of a cyclic quadrilateral are supplementary", of_the_figure=True)
def cyclic_quadrilateral(known: Knowledge) -> Findings:
    pairs = _on_one_chord(known)
    return (Finding(law("Sum", a, b, degrees(180))) for a, b, same in pairs if not same)


@theorem("A line perpendicular to a radius at its end is a tangent")
def tangent_test(known: Knowledge) -> Findings:
    figure = known.figure
    for circle in figure.circles.values():
        touching = {contact for other, contact, _, _ in tangents(known) if other == circle}
        for contact in sorted(set(circle.rim) - touching):
            for arm in figure.arms(contact):
                if right := known.right_angle(circle.centre, contact, arm):
                    yield Finding(
                        relation("tangent", (arm, contact), circle.name, contact), (right,)
                    )


@theorem("A tangent is perpendicular to the radius at its point of contact")
def tangent_and_radius(known: Knowledge) -> Findings:
    for circle, contact, line, fact in tangents(known):
        yield from right_angles(known, line[:2], (circle.centre, contact), fact)


@theorem("The angle between a tangent and a chord is half the arc inside it")
def tangent_chord_angle(known: Knowledge) -> Findings:
    figure = known.figure
    for circle, contact, line, fact in tangents(known):
        for arm, end in product(figure.arms(contact), circle.rim):
            if arm in line and figure.line_through(contact, end):
                leads_clockwise = figure.sweep(arm, contact, circle.centre) < 180
                inside = arc((circle.name, *(contact, end)[:: 1 if leads_clockwise else -1]))
                yield Finding(twice(known.angle(arm, contact, end), inside), (fact,))


def crossing_chords(figure: Figure) -> Iterator[tuple[Circle, str, Names, Names]]:
    """Two chords that cross at a point other than the centre."""
    for circle, point in product(figure.circles.values(), figure.at):
        chords = [(a, b) for a, b in secants(figure, circle, point) if figure.between(a, point, b)]
        for one, other in combinations(chords if point != circle.centre else (), 2):
            yield circle, point, one, other


@theorem("The angle between two chords is half the sum of its arcs", of_the_figure=True)
def chords_angle(known: Knowledge) -> Findings:
    figure = known.figure
    for circle, point, (a, b), other in crossing_chords(figure):
        for c, d in (other, other[::-1]):
            arcs = far_arc(figure, circle, a, b, c), far_arc(figure, circle, b, a, d)
            yield Finding(law("Chord2_Ang", known.angle(a, point, c), *arcs))
            yield Finding(law("Chord2_Ang", known.angle(b, point, d), *arcs))


def from_outside(known: Knowledge) -> Iterator[tuple[Circle, str, Names, Names, tuple[Fact, ...]]]:
    """Two secants or tangents from an outside point, each as its near and far cut."""
    figure = known.figure
    for circle, point in product(figure.circles.values(), figure.at):
        cuts: list[tuple[Names, tuple[Fact, ...]]] = [
            (ends, ()) for ends in secants(figure, circle, point) if figure.between(point, *ends)
        ]
        cuts += [
            ((contact, contact), (fact,))
            for other, contact, line, fact in tangents(known)
            if other == circle and point in line and point != contact
        ]
        for (one, first), (two, second) in combinations(cuts, 2):
            if not set(one) & set(two):
                yield circle, point, one, two, first + second


@theorem("An angle outside a circle is half the difference of its arcs")
def outside_angle(known: Knowledge) -> Findings:
    figure = known.figure
    for circle, point, one, two, premises in from_outside(known):
        (a, b), (c, d) = (one, two) if figure.sweep(one[0], point, two[0]) < 180 else (two, one)
        near, far = arc((circle.name, c, a)), arc((circle.name, b, d))
        yield Finding(law("TanSec_Ang", known.angle(a, point, c), near, far), premises)
