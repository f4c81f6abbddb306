"""The angles of polygons, and regular polygons."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from gold_core.algebra.expressions import degrees, divide, multiply, subtract
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Fact, length, relation
from gold_core.problem.figure import Names
from gold_core.programs.laws import law
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.theorems.theorem import Finding, Findings, found, theorem

_REGULAR = ("regular", "equilateral", "square")


@theorem("Polygon angle sum", of_the_figure=True)
def polygon_angle_sum(known: Knowledge) -> Findings:
    figure = known.figure
    larger = [p for p in known.outlines if len(p) > 4 and poly.is_convex(figure, p)]
    for polygon in known.quadrilaterals + larger:
        angles = [known.angle(*corner) for corner in poly.corners(polygon)]
        yield Finding(law("Sum", *angles, degrees(180 * (len(polygon) - 2))))


@theorem("The reflex corner of a dart is the sum of its other angles", of_the_figure=True)
def dart(known: Knowledge) -> Findings:
    for polygon in known.outlines:
        drawn = poly.drawn_angles(known.figure, polygon)
        if len(polygon) == 4 and max(drawn) > 180:
            angles = [known.angle(*corner) for corner in poly.corners(polygon)]
            notch = angles.pop(drawn.index(max(drawn)))
            yield Finding(law("Sum", *angles, notch))


@theorem("An equilateral polygon inscribed in a circle is regular")
def inscribed_equilateral(known: Knowledge) -> Findings:
    figure = known.figure
    for circle in figure.circles.values():
        polygon = poly.standard(tuple(figure.around(circle))) if circle.rim else ()
        if len(polygon) > 3 and all(figure.line_through(*side) for side in poly.sides(polygon)):
            equal = [known.equal_lengths(*pair) for pair in pairwise(poly.sides(polygon))]
            yield from found(
                relation("square" if len(polygon) == 4 else "regular", polygon), *equal
            )


def _sides(known: Knowledge, *kinds: str) -> Findings:
    for fact in known.relations(*kinds):
        for first, second in combinations(poly.sides(fact.parts[0]), 2):
            yield Finding(law("Equal", length(*first), length(*second)), (fact,))


@theorem("The sides of an equilateral triangle are equal")
def equilateral_sides(known: Knowledge) -> Findings:
    return _sides(known, "equilateral")


@theorem("Each angle of an equilateral triangle is 60°")
def equilateral_angles(known: Knowledge) -> Findings:
    for fact in known.relations("equilateral"):
        for corner in poly.corners(fact.parts[0]):
            yield Finding(law("Equal", known.angle(*corner), degrees(60)), (fact,))


@theorem("The sides of a square are equal")
def square_sides(known: Knowledge) -> Findings:
    return _sides(known, "square")


@theorem("The sides of a rhombus are equal")
def rhombus_sides(known: Knowledge) -> Findings:
    return _sides(known, "rhombus")


@theorem("The sides of a regular polygon are equal")
def regular_sides(known: Knowledge) -> Findings:
    return _sides(known, "regular")


@theorem("Interior angle of a regular polygon")
def regular_angles(known: Knowledge) -> Findings:
    for fact in known.relations("regular"):
        count = len(fact.parts[0])
        each = divide(multiply(subtract(count, 2), degrees(180)), count)
        for corner in poly.corners(fact.parts[0]):
            angle, total = known.angle(*corner), 180 * (count - 2)
            yield Finding(law("Multiple", count, angle, total, wording=(angle, each)), (fact,))


def centred(known: Knowledge) -> Iterator[tuple[Names, str, tuple[Fact, ...]]]:
    """Each regular polygon that has a centre, with it and the facts that say so."""
    figure = known.figure
    for fact in known.relations(*_REGULAR):
        (polygon,) = fact.parts
        for circle in figure.circles_through(*polygon):
            yield polygon, circle.centre, (fact,)
        for other in known.relations("circumcenter", "incenter", "centroid"):
            if set(other.parts[1]) == set(polygon):
                yield polygon, other.parts[0][0], (fact, other)
        lines = {figure.line_through(*side) for side in poly.sides(polygon)}
        for circle in figure.circles.values():
            tangents = [t for t in known.relations("tangent") if t.parts[1] == (circle.name,)]
            tangents = [t for t in tangents if figure.line_through(*t.parts[0]) in lines]
            if len(tangents) > 2 and poly.same_side(figure, polygon, polygon[2], circle.centre):
                yield polygon, circle.centre, (fact, *tangents[:3])


@theorem("Central angle of a regular polygon")
def regular_central_angle(known: Knowledge) -> Findings:
    for polygon, centre, premises in centred(known):
        for a, b in poly.sides(polygon):
            angle, count = known.angle(a, centre, b), len(polygon)
            share = law("Multiple", count, angle, 360, wording=(angle, divide(degrees(360), count)))
            yield Finding(share, premises)


@theorem("The center of a regular polygon is equidistant from its vertices")
def regular_radii(known: Knowledge) -> Findings:
    for polygon, centre, premises in centred(known):
        for a, b in combinations(polygon, 2):
            yield Finding(law("Equal", length(centre, a), length(centre, b)), premises)


@theorem("The exterior angles of a polygon add up to 360°", of_the_figure=True)
def exterior_angle_sum(known: Knowledge) -> Findings:
    figure = known.figure
    for polygon in (p for p in known.outlines if poly.is_convex(figure, p)):
        for naming in (polygon, polygon[::-1]):
            angles = [
                known.angle(beyond, vertex, b)
                for a, vertex, b in poly.corners(naming)
                for beyond in figure.arms(vertex)
                if figure.between(a, vertex, beyond)
            ]
            if len(angles) == len(polygon):
                yield Finding(law("Sum", *angles, degrees(360)))
