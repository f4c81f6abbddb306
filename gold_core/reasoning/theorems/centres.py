"""The centroid, incenter, circumcenter and orthocenter."""

from collections.abc import Iterator
from itertools import combinations

from gold_core.algebra.expressions import multiply
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Fact, length, relation
from gold_core.problem.figure import Figure, Names
from gold_core.programs.laws import law
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.theorems.lines import bisected, halved, right_angles, twice
from gold_core.reasoning.theorems.theorem import Finding, Findings, theorem


def _through_centre(known: Knowledge, kind: str) -> Iterator[tuple[str, Names, str | None, Fact]]:
    """A centre, a corner of its triangle, and where their line meets the opposite side."""
    for fact in known.relations(kind):
        (centre,), triangle = fact.parts
        for a, vertex, b in poly.corners(triangle):
            yield centre, (a, vertex, b), known.figure.meet((vertex, centre), (a, b)), fact


@theorem("The medians of a triangle meet at its centroid")
def centroid_test(known: Knowledge) -> Findings:
    for triangle in known.triangles:
        medians = [
            ((vertex, middle), halves)
            for a, vertex, b in poly.corners(triangle)
            for middle, halves in known.midpoints(a, b)
        ]
        for (one, first), (other, second) in combinations(medians, 2):
            if centre := known.figure.meet(one, other):
                yield Finding(relation("centroid", centre, triangle), (first, second))


@theorem("A line from a vertex through the centroid is a median")
def centroid_medians(known: Knowledge) -> Findings:
    for _, (a, _, b), foot, fact in _through_centre(known, "centroid"):
        yield from halved(a, foot, b, fact) if foot else ()


@theorem("The centroid divides each median in the ratio 2 : 1")
def centroid_ratio(known: Knowledge) -> Findings:
    for centre, (_, vertex, _), foot, fact in _through_centre(known, "centroid"):
        if foot:
            short, whole = length(centre, foot), length(vertex, foot)
            yield Finding(twice(short, length(vertex, centre)), (fact,))
            yield Finding(
                law("Multiple", 3, short, whole, wording=(whole, multiply(3, short))), (fact,)
            )


@theorem("The angle bisectors of a triangle meet at its incenter")
def incenter_test(known: Knowledge) -> Findings:
    figure = known.figure
    for triangle in known.triangles:
        for centre in sorted(figure.at.keys() - set(triangle)):
            halves = [
                known.equal(known.angle(a, vertex, centre), known.angle(centre, vertex, b))
                for a, vertex, b in poly.corners(triangle)
                if figure.line_through(vertex, centre)
                and poly.same_side(figure, (a, b), vertex, centre)
            ]
            if len(equal := [half for half in halves if half]) > 1 and _is_inside(
                figure, centre, triangle
            ):
                yield Finding(relation("incenter", centre, triangle), tuple(equal[:2]))


def _is_inside(figure: Figure, point: str, triangle: Names) -> bool:
    return all(poly.same_side(figure, (a, b), v, point) for a, v, b in poly.corners(triangle))


@theorem("The incenter lies on each angle bisector")
def incenter_bisectors(known: Knowledge) -> Findings:
    for centre, corner, _, fact in _through_centre(known, "incenter"):
        if known.figure.line_through(corner[1], centre):
            yield from bisected(known, corner, centre, fact)


@theorem("The incenter is equidistant from the sides")
def incenter_distances(known: Knowledge) -> Findings:
    for fact in known.relations("incenter"):
        (centre,), triangle = fact.parts
        feet = [
            (foot, upright)
            for a, b in poly.sides(triangle)
            for foot in known.figure.inner_points(a, b)
            if (upright := known.right_angle(a, foot, centre))
        ]
        for (p, first), (q, second) in combinations(feet, 2):
            yield Finding(law("Equal", length(centre, p), length(centre, q)), (fact, first, second))


@theorem("The circumcenter is equidistant from the vertices")
def circumcenter_distances(known: Knowledge) -> Findings:
    for fact in known.relations("circumcenter"):
        (centre,), polygon = fact.parts
        for a, b in combinations(polygon, 2):
            yield Finding(law("Equal", length(centre, a), length(centre, b)), (fact,))


@theorem("A line from a vertex through the orthocenter is an altitude")
def orthocenter_altitudes(known: Knowledge) -> Findings:
    for centre, (a, vertex, b), _, fact in _through_centre(known, "orthocenter"):
        yield from right_angles(known, (vertex, centre), (a, b), fact)
