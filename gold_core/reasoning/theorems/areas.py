"""Perimeters and areas. These are stated only for what some equation already speaks of."""

from collections.abc import Iterator
from itertools import combinations, product

from gold_core.algebra.expressions import (
    Equation,
    Quantity,
    apply,
    divide,
    multiply,
    number,
    square,
)
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Fact, arc, area, length, radius
from gold_core.problem.figure import Names
from gold_core.programs.laws import law
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.theorems.lines import twice
from gold_core.reasoning.theorems.quadrilaterals import PARALLELOGRAMS, shape_of
from gold_core.reasoning.theorems.regular import centred
from gold_core.reasoning.theorems.theorem import Finding, Findings, Level, found, theorem
from gold_core.reasoning.theorems.triangles import cevians

_MAX_AREAS = 80


def _polygons(known: Knowledge, size: int | None = None) -> Iterator[tuple[Names, Quantity]]:
    return ((q.names, q) for q in known.wanted("area") if size in (None, len(q.names)))


@theorem("Definition of perimeter")
def polygon_perimeter(known: Knowledge) -> Findings:
    for quantity in known.wanted("perimeter"):
        yield Finding(law("Sum", *(length(*side) for side in poly.sides(quantity.names)), quantity))


@theorem("Perimeter of a polygon with equal sides")
def equilateral_perimeter(known: Knowledge) -> Findings:
    for quantity in known.wanted("perimeter"):
        shape = shape_of(known, quantity.names, "regular", "equilateral", "square", "rhombus")
        for side in poly.sides(quantity.names):
            factors = number(len(quantity.names)), length(*side)
            yield from found(
                law("Multiple", *factors, quantity, wording=(quantity, multiply(*factors))), shape
            )


@theorem("Perimeter of a parallelogram")
def parallelogram_perimeter(known: Knowledge) -> Findings:
    for quantity in known.wanted("perimeter"):
        shape = shape_of(known, quantity.names, "parallelogram", "rectangle")
        for a, b, c in poly.corners(quantity.names):
            yield from found(law("PRK_Perim", length(a, b), length(b, c), quantity), shape)


def _heights(known: Knowledge, base: Names, top: Names) -> Iterator[tuple[Quantity, Equation]]:
    """The perpendiculars between the line of a base and some points, or their line."""
    figure = known.figure
    line = figure.line_through(*base) or base
    for foot, point in product(line, (figure.line_through(*top) if len(top) > 1 else top) or top):
        ends = [(arm, foot, point) for arm in line if arm != foot] if point not in line else []
        ends += [(foot, point, arm) for arm in top if arm != point and point not in line]
        if right := next(filter(None, (known.right_angle(*angle) for angle in ends)), None):
            yield length(foot, point), right


@theorem("Area of a triangle")
def triangle_area(known: Knowledge) -> Findings:
    for triangle, quantity in _polygons(known, 3):
        for a, top, b in poly.corners(triangle):
            for height, right in _heights(known, (a, b), (top,)):
                yield Finding(law("Tria_BH_Area", length(a, b), height, quantity), (right,))


@theorem("Area of a triangle between parallel lines")
def triangle_between_parallels(known: Knowledge) -> Findings:
    for (triangle, quantity), (*lines, parallel) in product(
        _polygons(known, 3), known.parallel_lines()
    ):
        for (a, top, b), (low, high) in product(poly.corners(triangle), (lines, lines[::-1])):
            for height, right in (
                _heights(known, (a, b), high[:2]) if {a, b} <= set(low) and top in high else ()
            ):
                yield Finding(
                    law("Tria_BH_Area", length(a, b), height, quantity), (parallel, right)
                )


@theorem("Area of a triangle from two sides and their angle", Level.ANY_TRIANGLE)
def triangle_area_by_sine(known: Knowledge) -> Findings:
    for triangle, quantity in _polygons(known, 3):
        for a, b, c in poly.corners(triangle):
            yield Finding(
                law("Tria_SAS_Area", length(a, b), known.angle(a, b, c), length(b, c), quantity)
            )


@theorem(
    "Triangles of equal height have areas in the ratio of their bases", Level.RIGHT_TRIGONOMETRY
)
def equal_heights(known: Knowledge) -> Findings:
    for a, top, b, foot in cevians(known) if known.wanted("area") else ():
        for one, other in combinations(((a, foot), (foot, b), (a, b)), 2):
            areas = area((top, *one)), area((top, *other))
            yield Finding(law("Proportion", *areas, length(*one), length(*other)))


@theorem("Area of a square")
def square_area(known: Knowledge) -> Findings:
    for polygon, quantity in _polygons(known, 4):
        for side in (length(*ends) for ends in poly.sides(polygon)):
            product_law = law("Rect_Area", side, side, quantity, wording=(quantity, square(side)))
            yield from found(product_law, shape_of(known, polygon, "square"))


@theorem("Area of a rectangle")
def rectangle_area(known: Knowledge) -> Findings:
    for polygon, quantity in _polygons(known, 4):
        for a, b, c in poly.corners(polygon):
            sides = law("Rect_Area", length(a, b), length(b, c), quantity)
            yield from found(sides, shape_of(known, polygon, "rectangle"))


@theorem("Area of a parallelogram")
def parallelogram_area(known: Knowledge) -> Findings:
    for polygon, quantity in _polygons(known, 4):
        shape = shape_of(known, polygon, "parallelogram", "rhombus")
        for a, b, c, d in poly.rotations(polygon) if shape else ():
            for height, right in _heights(known, (a, b), (c, d)):
                yield from found(law("Para_Area", length(a, b), height, quantity), shape, right)


@theorem("A diagonal halves a parallelogram")
def half_a_parallelogram(known: Knowledge) -> Findings:
    for fact in known.relations(*PARALLELOGRAMS) if known.wanted("area") else ():
        for corner in poly.corners(fact.parts[0]):
            if known.figure.line_through(corner[0], corner[2]):
                yield Finding(twice(area(corner), area(fact.parts[0])), (fact,))


@theorem("Area of a trapezoid")
def trapezoid_area(known: Knowledge) -> Findings:
    for polygon, quantity in _polygons(known, 4):
        for a, b, c, d in poly.rotations(polygon)[:2]:
            parallel = known.parallel((a, b), (c, d))
            if parallel and not shape_of(known, polygon, *PARALLELOGRAMS):
                for height, right in _heights(known, (a, b), (c, d)):
                    bases = length(a, b), length(c, d)
                    yield Finding(law("Trap_Area", *bases, height, quantity), (parallel, right))


@theorem("Area of a quadrilateral with perpendicular diagonals")
def area_by_diagonals(known: Knowledge) -> Findings:
    for (a, b, c, d), quantity in _polygons(known, 4):
        middle = known.figure.meet((a, c), (b, d))
        reason: Fact | None = shape_of(known, (a, b, c, d), "rhombus", "square", "kite")
        if not reason and middle and middle not in (a, b, c, d):
            reason = known.right_angle(a, middle, b)
        yield from found(law("Kite_Area", length(a, c), length(b, d), quantity), reason)


@theorem("Area of a regular polygon")
def regular_area(known: Knowledge) -> Findings:
    for polygon, quantity in _polygons(known):
        shape = shape_of(known, polygon, "regular", "equilateral")
        for side in (length(*ends) for ends in poly.sides(polygon)):
            simpler = quantity, multiply(divide(apply("sqrt", 3), 4), square(side))
            wording = simpler if len(polygon) == 3 else None
            yield from found(
                law("RNgon_B_Area", len(polygon), side, quantity, wording=wording), shape
            )
    for polygon, centre, premises in centred(known):
        if (quantity := area(polygon)) in known.wanted("area"):
            for a, b in poly.sides(polygon):
                yield Finding(
                    law("RNgon_L_Area", len(polygon), length(centre, a), quantity), premises
                )
                for apothem, right in _heights(known, (a, b), (centre,)):
                    yield Finding(
                        law("RNgon_H_Area", len(polygon), apothem, quantity), (*premises, right)
                    )


@theorem("Area addition")
def area_addition(known: Knowledge) -> Findings:
    figure = known.figure
    for polygon, quantity in list(_polygons(known))[:_MAX_AREAS]:
        for pieces in poly.dissections(figure, polygon):
            yield Finding(law("Sum", *map(area, pieces), quantity))


def _of_circles(known: Knowledge, kind: str, operator: str) -> Findings:
    for quantity in known.wanted(kind):
        share = [arc(quantity.names)] if len(quantity.names) == 3 else []
        yield Finding(law(operator, radius(quantity.names[0]), *share, quantity))


@theorem("Circumference of a circle")
def circumference(known: Knowledge) -> Findings:
    return _of_circles(known, "circumference", "Circle_R_Circum")


@theorem("Area of a circle")
def circle_area(known: Knowledge) -> Findings:
    return _of_circles(known, "circle area", "Circle_R_Area")


@theorem("Arc length")
def arc_length(known: Knowledge) -> Findings:
    return _of_circles(known, "arc length", "Circle_R_Circum")


@theorem("Area of a sector")
def sector_area(known: Knowledge) -> Findings:
    return _of_circles(known, "sector area", "Circle_R_Area")


@theorem("A segment of a circle is a sector less a triangle")
def segment_area(known: Knowledge) -> Findings:
    return _of_circles(known, "segment area", "ArcSeg_Area")
