"""Lengths in a circle: radii, chords, secants and tangents."""

from collections.abc import Iterator
from itertools import combinations, product

from gold_core.algebra.expressions import Equation, Quantity, multiply
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Fact, arc, length, radius
from gold_core.problem.figure import Circle, Figure, Names
from gold_core.programs.laws import Law, law
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.theorems.circle_angles import crossing_chords, from_outside, tangents
from gold_core.reasoning.theorems.lines import halved, right_angles, twice
from gold_core.reasoning.theorems.theorem import Finding, Findings, found, theorem

Chord = tuple[Circle, str, str]


@theorem("Definition of radius", of_the_figure=True)
def radius_length(known: Knowledge) -> Findings:
    for circle in known.figure.circles.values():
        for point in circle.rim:
            yield Finding(law("Equal", length(circle.centre, point), radius(circle.name)))


@theorem("Radii of a circle are equal", of_the_figure=True)
def equal_radii(known: Knowledge) -> Findings:
    for circle in known.figure.circles.values():
        for a, b in combinations(circle.rim, 2):
            yield Finding(law("Equal", length(circle.centre, a), length(circle.centre, b)))


@theorem("A diameter is twice a radius", of_the_figure=True)
def diameter(known: Knowledge) -> Findings:
    for circle, a, b in _chords(known.figure):
        if known.figure.collinear(a, b, circle.centre):
            for half in (radius(circle.name), length(circle.centre, a), length(circle.centre, b)):
                yield Finding(twice(half, length(a, b)))


def _chords(figure: Figure) -> list[Chord]:
    pairs = ((c, a, b) for c in figure.circles.values() for a, b in combinations(c.rim, 2))
    return [(circle, a, b) for circle, a, b in pairs if figure.line_through(a, b)]


def _comparable(known: Knowledge) -> Iterator[tuple[Chord, Chord, tuple[Fact, ...]]]:
    """Two chords of one circle, or of equal circles with the equation of their radii."""
    for one, other in combinations(_chords(known.figure), 2):
        if one[0] == other[0]:
            yield one, other, ()
        elif equal := known.equal(radius(one[0].name), radius(other[0].name)):
            yield one, other, (equal,)


def _minor(known: Knowledge, chord: Chord) -> Quantity:
    return arc(known.figure.minor_arc(*chord))


@theorem("Equal chords cut off equal arcs")
def equal_chords(known: Knowledge) -> Findings:
    for one, other, circles in _comparable(known):
        arcs = law("Equal", _minor(known, one), _minor(known, other))
        yield from found(arcs, known.equal_lengths(one[1:], other[1:]), *circles)


@theorem("Equal arcs have equal chords")
def equal_arcs(known: Knowledge) -> Findings:
    for one, other, circles in _comparable(known):
        arcs = known.equal(_minor(known, one), _minor(known, other))
        yield from found(law("Equal", length(*one[1:]), length(*other[1:])), arcs, *circles)


def _feet(known: Knowledge, chord: Chord) -> Iterator[tuple[str, Equation]]:
    """The foot of the perpendicular from the centre to a chord, if it is known."""
    circle, a, b = chord
    for foot in known.figure.inner_points(a, b):
        rights = (
            known.right_angle(circle.centre, foot, end) for end in (a, b) if foot != circle.centre
        )
        if right := next(filter(None, rights), None):
            yield foot, right


@theorem("The perpendicular from the center bisects a chord and its arcs")
def perpendicular_to_chord(known: Knowledge) -> Findings:
    figure = known.figure
    for circle, a, b in _chords(figure):
        for foot, right in _feet(known, (circle, a, b)):
            yield from halved(a, foot, b, right)
            for end in (p for p in figure.line_through(circle.centre, foot) if p in circle.rim):
                name, start, stop = figure.arc_through(circle, a, end, b)
                halves = arc((name, start, end)), arc((name, end, stop))
                yield Finding(law("Equal", *halves), (right,))
                yield from (
                    Finding(twice(half, arc((name, start, stop))), (right,)) for half in halves
                )


@theorem("The line from the center to a chord's midpoint is perpendicular to it")
def chord_midpoint(known: Knowledge) -> Findings:
    for circle, a, b in _chords(known.figure):
        for middle, halves in known.midpoints(a, b):
            if not known.figure.collinear(a, b, circle.centre):
                yield from right_angles(known, (circle.centre, middle), (a, b), halves)


@theorem("Chords are equal exactly when they are equidistant from the center")
def equidistant_chords(known: Knowledge) -> Findings:
    for one, other, circles in _comparable(known):
        for (p, first), (q, second) in product(_feet(known, one), _feet(known, other)):
            chords = length(*one[1:]), length(*other[1:])
            distances = length(one[0].centre, p), length(other[0].centre, q)
            for given, follows in ((chords, distances), (distances, chords)):
                yield from found(
                    law("Equal", *follows), known.equal(*given), first, second, *circles
                )


@theorem("Intersecting chords theorem", of_the_figure=True)
def intersecting_chords(known: Knowledge) -> Findings:
    for _, point, one, other in crossing_chords(known.figure):
        yield Finding(_equal_products(point, one, other))


def _equal_products(point: str, one: Names, other: Names) -> Law:
    (a, b), (c, d) = ([length(point, end) for end in ends] for ends in (one, other))
    return law("Proportion", a, c, d, b, wording=(multiply(a, b), multiply(c, d)))


@theorem("Secant segments theorem")
def two_secants(known: Knowledge) -> Findings:
    for _, point, one, other, premises in from_outside(known):
        if not premises:
            yield Finding(_equal_products(point, one, other))


@theorem("Tangent-secant theorem")
def tangent_and_secant(known: Knowledge) -> Findings:
    for _, point, (near, far), (contact, _), premises in from_outside(known):
        if len(premises) == 1:
            parts = length(point, near), length(point, far), length(point, contact)
            yield Finding(law("Geo_Mean", *parts), premises)


@theorem("Tangents from one point are equal")
def two_tangents(known: Knowledge) -> Findings:
    for _, point, (a, _), (b, _), premises in from_outside(known):
        if len(premises) == 2:
            yield Finding(law("Equal", length(point, a), length(point, b)), premises)


@theorem("A circle that touches opposite sides of a rectangle is as wide as it")
def circle_in_rectangle(known: Knowledge) -> Findings:
    through = known.figure.line_through
    for fact in known.relations("rectangle", "square"):
        for one, other in combinations(tangents(known), 2):
            for a, b, c, d in poly.rotations(fact.parts[0]):
                if one[0] == other[0] and (one[2], other[2]) == (through(a, b), through(c, d)):
                    yield Finding(
                        twice(radius(one[0].name), length(b, c)), (fact, one[3], other[3])
                    )
