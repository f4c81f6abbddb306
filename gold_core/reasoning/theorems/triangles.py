"""The angles and sides of any triangle, and of isosceles ones."""

from collections.abc import Iterator
from itertools import product

from gold_core.algebra.expressions import Equation, degrees, divide, multiply, number
from gold_core.problem import polygons as poly
from gold_core.problem.facts import length, relation
from gold_core.programs.laws import law
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.theorems.lines import bisected, halved, right_angles, twice
from gold_core.reasoning.theorems.theorem import Finding, Findings, Level, found, theorem


@theorem("Triangle angle sum", of_the_figure=True)
def triangle_angle_sum(known: Knowledge) -> Findings:
    for triangle in known.triangles:
        angles = [known.angle(*corner) for corner in poly.corners(triangle)]
        yield Finding(law("Sum", *angles, degrees(180)))


@theorem("Exterior angle theorem", of_the_figure=True)
def exterior_angle(known: Knowledge) -> Findings:
    figure = known.figure
    for first, vertex, second in known.corners:
        for a, b in ((first, second), (second, first)):
            for beyond in figure.arms(vertex):
                if figure.between(a, vertex, beyond):
                    remote = known.angle(vertex, a, b), known.angle(a, b, vertex)
                    yield Finding(law("Sum", *remote, known.angle(beyond, vertex, b)))


@theorem("Base angles of an isosceles triangle are equal")
def isosceles_triangle(known: Knowledge) -> Findings:
    for a, apex, b in known.corners:
        if legs := known.equal_lengths((apex, a), (apex, b)):
            yield Finding(law("Equal", known.angle(apex, a, b), known.angle(a, b, apex)), (legs,))


@theorem("Sides opposite equal angles are equal")
def isosceles_triangle_converse(known: Knowledge) -> Findings:
    for a, apex, b in known.corners:
        if angles := known.equal(known.angle(apex, a, b), known.angle(a, b, apex)):
            yield Finding(law("Equal", length(apex, a), length(apex, b)), (angles,))


@theorem("A triangle with three equal sides is equilateral")
def equilateral_triangle_test(known: Knowledge) -> Findings:
    for a, b, c in known.triangles:
        sides = known.equal_lengths((a, b), (b, c)), known.equal_lengths((b, c), (c, a))
        yield from found(relation("equilateral", (a, b, c)), *sides)


def cevians(known: Knowledge) -> Iterator[tuple[str, str, str, str]]:
    """Each segment from a vertex to inside the opposite side, as (a, vertex, b, foot)."""
    figure = known.figure
    for a, vertex, b in known.corners:
        for foot in figure.inner_points(a, b):
            if figure.line_through(vertex, foot):
                yield a, vertex, b, foot


@theorem("In an isosceles triangle the altitude, median and bisector from the apex coincide")
def isosceles_axis(known: Knowledge) -> Findings:
    for a, apex, b, foot in cevians(known):
        legs = known.equal_lengths((apex, a), (apex, b))
        is_axis = legs and (
            known.right_angle(a, foot, apex)
            or known.equal_lengths((a, foot), (foot, b))
            or known.equal(known.angle(a, apex, foot), known.angle(foot, apex, b))
        )
        if is_axis:
            yield from halved(a, foot, b, legs, is_axis)
            yield from bisected(known, (a, apex, b), foot, legs, is_axis)
            yield from right_angles(known, (apex, foot), (a, b), legs, is_axis)


@theorem("Triangle angle bisector theorem")
def angle_bisector_ratio(known: Knowledge) -> Findings:
    for a, vertex, b, foot in cevians(known):
        if halves := known.equal(known.angle(a, vertex, foot), known.angle(foot, vertex, b)):
            parts = length(a, foot), length(foot, b), length(vertex, a), length(vertex, b)
            yield Finding(law("Proportion", *parts), (halves,))


@theorem("Triangle midsegment theorem")
def midsegment(known: Knowledge) -> Findings:
    for a, apex, b in known.corners:
        for (m, first), (n, second) in product(known.midpoints(apex, a), known.midpoints(apex, b)):
            yield Finding(twice(length(m, n), length(a, b)), (first, second))
            if known.figure.line_through(m, n):
                yield Finding(relation("parallel", (m, n), (a, b)), (first, second))


@theorem("Menelaus's theorem", Level.ANY_TRIANGLE, of_the_figure=True)
def menelaus(known: Knowledge) -> Findings:
    figure = known.figure
    for (a, b, c), line in product(known.triangles, (line for line in figure.lines if line[2:])):
        sides = ((a, b), (b, c), (c, a))
        cuts = [figure.meet(side, line) for side in sides] if {a, b, c}.isdisjoint(line) else [None]
        if all(cuts):
            shares = (
                divide(length(p, cut), length(cut, q))
                for (p, q), cut in zip(sides, filter(None, cuts), strict=True)
            )
            yield Finding(Equation(multiply(*shares), number(1)))


@theorem("Law of sines", Level.ANY_TRIANGLE, of_the_figure=True)
def law_of_sines(known: Knowledge) -> Findings:
    for a, b, c in known.corners:
        parts = known.angle(b, a, c), length(b, c), known.angle(a, c, b), length(a, b)
        yield Finding(law("Sin_Law", *parts))


@theorem("Law of cosines", Level.ANY_TRIANGLE, of_the_figure=True)
def law_of_cosines(known: Knowledge) -> Findings:
    for a, b, c in known.corners:
        yield Finding(
            law("Cos_Law", length(a, c), length(a, b), length(b, c), known.angle(a, b, c))
        )
