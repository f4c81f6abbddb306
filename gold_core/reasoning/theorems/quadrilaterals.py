"""Parallelograms, rectangles, rhombi, kites and trapezoids."""

from collections.abc import Iterator
from itertools import pairwise, product

from gold_core.algebra.expressions import degrees
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Relation, length, relation
from gold_core.problem.figure import Names
from gold_core.programs.laws import law
from gold_core.reasoning.derivation.knowledge import RIGHT, Knowledge
from gold_core.reasoning.theorems.lines import bisected, halved, right_angles
from gold_core.reasoning.theorems.theorem import Finding, Findings, found, theorem

PARALLELOGRAMS = ("parallelogram", "rectangle", "rhombus", "square")


def _each(known: Knowledge, *kinds: str) -> Iterator[tuple[Names, Relation]]:
    """Each quadrilateral of some kinds, named from its first vertex and from its second."""
    for fact in known.relations(*kinds):
        yield from ((naming, fact) for naming in poly.rotations(fact.parts[0])[:2])


def shape_of(known: Knowledge, polygon: Names, *kinds: str) -> Relation | None:
    """The relation that a polygon is of one of some kinds, if there is one."""
    return next((f for f in known.relations(*kinds) if set(f.parts[0]) == set(polygon)), None)


def _unproved(known: Knowledge) -> Iterator[Names]:
    """The quadrilaterals that look like parallelograms and are not yet known to be."""
    for a, b, c, d in known.quadrilaterals:
        slant = max(known.figure.slant((a, b), (c, d)), known.figure.slant((b, c), (a, d)))
        if slant <= known.tolerance and not shape_of(known, (a, b, c, d), *PARALLELOGRAMS):
            yield a, b, c, d


@theorem("A quadrilateral with three right angles is a rectangle")
def rectangle_by_angles(known: Knowledge) -> Findings:
    for polygon in _unproved(known):
        rights = [
            right for corner in poly.corners(polygon) if (right := known.right_angle(*corner))
        ]
        if len(rights) > 2:
            yield Finding(relation("rectangle", polygon), tuple(rights[:3]))


@theorem("A quadrilateral with four equal sides is a rhombus")
def rhombus_by_sides(known: Knowledge) -> Findings:
    for polygon in _unproved(known):
        equal = [known.equal_lengths(*pair) for pair in pairwise(poly.sides(polygon))]
        yield from found(relation("rhombus", polygon), *equal)


@theorem("Definition of parallelogram")
def parallelogram_by_parallels(known: Knowledge) -> Findings:
    for a, b, c, d in _unproved(known):
        pairs = known.parallel((a, b), (c, d)), known.parallel((b, c), (a, d))
        yield from found(relation("parallelogram", (a, b, c, d)), *pairs)


@theorem("A quadrilateral with equal opposite sides is a parallelogram")
def parallelogram_by_sides(known: Knowledge) -> Findings:
    for a, b, c, d in _unproved(known):
        pairs = known.equal_lengths((a, b), (c, d)), known.equal_lengths((b, c), (a, d))
        yield from found(relation("parallelogram", (a, b, c, d)), *pairs)


@theorem("A quadrilateral with two sides parallel and equal is a parallelogram")
def parallelogram_by_one_pair(known: Knowledge) -> Findings:
    for polygon in _unproved(known):
        for a, b, c, d in poly.rotations(polygon)[:2]:
            pair = known.parallel((a, b), (c, d)), known.equal_lengths((a, b), (c, d))
            yield from found(relation("parallelogram", polygon), *pair)


@theorem("A quadrilateral whose diagonals bisect each other is a parallelogram")
def parallelogram_by_diagonals(known: Knowledge) -> Findings:
    for a, b, c, d in _unproved(known):
        for (m, first), (n, second) in product(known.midpoints(a, c), known.midpoints(b, d)):
            if m == n:
                yield Finding(relation("parallelogram", (a, b, c, d)), (first, second))


@theorem("A parallelogram with a right angle or equal diagonals is a rectangle")
def rectangle_test(known: Knowledge) -> Findings:
    for fact in known.relations("parallelogram", "rhombus"):
        (polygon,) = fact.parts
        rights = (known.right_angle(*corner) for corner in poly.corners(polygon))
        reason = next(filter(None, rights), None) or known.equal_lengths(
            polygon[::2], polygon[1::2]
        )
        if not shape_of(known, polygon, "square"):
            yield from found(relation("rectangle", polygon), fact, reason)


@theorem("A parallelogram with equal adjacent sides is a rhombus")
def rhombus_test(known: Knowledge) -> Findings:
    for (a, b, c, _), fact in _each(known, "parallelogram", "rectangle"):
        if not shape_of(known, fact.parts[0], "square"):
            yield from found(
                relation("rhombus", *fact.parts), fact, known.equal_lengths((a, b), (b, c))
            )


@theorem("A rectangle that is a rhombus is a square")
def square_test(known: Knowledge) -> Findings:
    for fact in known.relations("rectangle"):
        yield from found(
            relation("square", *fact.parts), fact, shape_of(known, fact.parts[0], "rhombus")
        )


@theorem("Opposite sides of a parallelogram are parallel")
def parallelogram_parallels(known: Knowledge) -> Findings:
    for (a, b, c, d), fact in _each(known, *PARALLELOGRAMS):
        yield Finding(relation("parallel", (a, b), (d, c)), (fact,))


@theorem("Opposite sides of a parallelogram are equal")
def parallelogram_sides(known: Knowledge) -> Findings:
    for (a, b, c, d), fact in _each(known, "parallelogram"):
        yield Finding(law("Equal", length(a, b), length(c, d)), (fact,))


@theorem("Opposite sides of a rectangle are equal")
def rectangle_sides(known: Knowledge) -> Findings:
    for (a, b, c, d), fact in _each(known, "rectangle"):
        yield Finding(law("Equal", length(a, b), length(c, d)), (fact,))


@theorem("Opposite angles of a parallelogram are equal")
def parallelogram_angles(known: Knowledge) -> Findings:
    for (a, b, c, d), fact in _each(known, "parallelogram", "rhombus"):
        yield Finding(law("Equal", known.angle(a, b, c), known.angle(c, d, a)), (fact,))


@theorem("Consecutive angles of a parallelogram are supplementary")
def parallelogram_consecutive_angles(known: Knowledge) -> Findings:
    for fact in known.relations("parallelogram", "rhombus"):
        for a, b, c, d in poly.rotations(fact.parts[0]):
            yield Finding(
                law("Sum", known.angle(a, b, c), known.angle(b, c, d), degrees(180)), (fact,)
            )


@theorem("The diagonals of a parallelogram bisect each other")
def parallelogram_diagonals(known: Knowledge) -> Findings:
    for (a, b, c, d), fact in _each(known, *PARALLELOGRAMS):
        if middle := known.figure.meet((a, c), (b, d)):
            yield from halved(a, middle, c, fact)


@theorem("The angles of a rectangle are right angles")
def rectangle_angles(known: Knowledge) -> Findings:
    for fact in known.relations("rectangle", "square"):
        for corner in poly.corners(fact.parts[0]):
            yield Finding(law("Equal", known.angle(*corner), RIGHT), (fact,))


@theorem("The diagonals of a rectangle are equal and bisect each other")
def rectangle_diagonals(known: Knowledge) -> Findings:
    for fact in known.relations("rectangle", "square"):
        (polygon,) = fact.parts
        yield Finding(law("Equal", length(*polygon[::2]), length(*polygon[1::2])), (fact,))
        if middle := known.figure.meet(polygon[::2], polygon[1::2]):
            for a, b in poly.sides(polygon):
                yield Finding(law("Equal", length(middle, a), length(middle, b)), (fact,))


@theorem("The diagonals of a rhombus are perpendicular")
def rhombus_diagonals(known: Knowledge) -> Findings:
    for fact in known.relations("rhombus", "square"):
        yield from right_angles(known, fact.parts[0][::2], fact.parts[0][1::2], fact)


@theorem("The diagonals of a rhombus bisect its angles")
def rhombus_bisectors(known: Knowledge) -> Findings:
    for fact in known.relations("rhombus", "square"):
        for a, b, c, d in poly.rotations(fact.parts[0]):
            if known.figure.line_through(b, d):
                yield from bisected(known, (a, b, c), d, fact)


@theorem("A quadrilateral with two pairs of equal adjacent sides is a kite")
def kite_test(known: Knowledge) -> Findings:
    for polygon in known.quadrilaterals:
        for a, b, c, d in poly.rotations(polygon)[:2]:
            pairs = known.equal_lengths((a, b), (a, d)), known.equal_lengths((c, b), (c, d))
            if not known.equal_lengths((a, b), (b, c)):
                yield from found(relation("kite", (a, b, c, d)), *pairs)


@theorem("A kite has two pairs of equal adjacent sides")
def kite_sides(known: Knowledge) -> Findings:
    for fact in known.relations("kite"):
        a, b, c, d = fact.parts[0]
        yield from (
            Finding(law("Equal", length(tip, b), length(tip, d)), (fact,)) for tip in (a, c)
        )


@theorem("The angles between a kite's unequal sides are equal")
def kite_angles(known: Knowledge) -> Findings:
    for fact in known.relations("kite"):
        a, b, c, d = fact.parts[0]
        yield Finding(law("Equal", known.angle(a, b, c), known.angle(a, d, c)), (fact,))


@theorem("A kite's axis is the perpendicular bisector of its other diagonal")
def kite_diagonals(known: Knowledge) -> Findings:
    for fact in known.relations("kite"):
        a, b, c, d = fact.parts[0]
        yield from right_angles(known, (a, c), (b, d), fact)
        if middle := known.figure.meet((a, c), (b, d)):
            yield from halved(b, middle, d, fact)


def trapezoids(known: Knowledge) -> Iterator[tuple[Names, Relation]]:
    """Each quadrilateral whose first and third sides are parallel, with that relation."""
    for polygon in known.quadrilaterals:
        for a, b, c, d in poly.rotations(polygon)[:2]:
            if parallel := known.parallel((a, b), (c, d)):
                yield (a, b, c, d), parallel


@theorem("A trapezoid with equal legs, base angles or diagonals is isosceles")
def isosceles_trapezoid_test(known: Knowledge) -> Findings:
    for (a, b, c, d), parallel in trapezoids(known):
        if known.figure.slant((b, c), (a, d)) > min(known.tolerance, 5):
            reason = (
                known.equal_lengths((b, c), (a, d))
                or known.equal(known.angle(d, a, b), known.angle(a, b, c))
                or known.equal_lengths((a, c), (b, d))
            )
            yield from found(relation("isosceles trapezoid", (a, b, c, d)), parallel, reason)


@theorem("Definition of isosceles trapezoid")
def isosceles_trapezoid_sides(known: Knowledge) -> Findings:
    for fact in known.relations("isosceles trapezoid"):
        a, b, c, d = fact.parts[0]
        yield Finding(relation("parallel", (a, b), (d, c)), (fact,))
        yield Finding(law("Equal", length(b, c), length(a, d)), (fact,))


@theorem("Base angles of an isosceles trapezoid are equal")
def isosceles_trapezoid_angles(known: Knowledge) -> Findings:
    for fact in known.relations("isosceles trapezoid"):
        for a, b, c, d in poly.rotations(fact.parts[0])[::2]:
            yield Finding(law("Equal", known.angle(d, a, b), known.angle(a, b, c)), (fact,))


@theorem("The diagonals of an isosceles trapezoid are equal")
def isosceles_trapezoid_diagonals(known: Knowledge) -> Findings:
    for fact in known.relations("isosceles trapezoid"):
        a, b, c, d = fact.parts[0]
        yield Finding(law("Equal", length(a, c), length(b, d)), (fact,))


@theorem("Trapezoid midsegment theorem")
def trapezoid_midsegment(known: Knowledge) -> Findings:
    for (a, b, c, d), parallel in trapezoids(known):
        for (m, first), (n, second) in product(known.midpoints(a, d), known.midpoints(b, c)):
            premises = parallel, first, second
            yield Finding(law("Median", length(a, b), length(m, n), length(c, d)), premises)
            if known.figure.line_through(m, n):
                yield Finding(relation("parallel", (m, n), (a, b)), premises)
                yield Finding(relation("parallel", (m, n), (d, c)), premises)
