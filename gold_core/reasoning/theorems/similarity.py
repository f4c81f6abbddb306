"""Congruent and similar figures: the tests, and what follows from them."""

from collections.abc import Iterator
from itertools import combinations

from gold_core.algebra.expressions import Equation, Quantity, divide
from gold_core.programs.laws import law
from gold_core.reasoning import polygons as poly
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.facts import Relation, area, length, perimeter, relation
from gold_core.reasoning.figure import Names
from gold_core.reasoning.theorems.theorem import Finding, Findings, Theorem, found, theorem


def _unproved(known: Knowledge, predicate: str) -> Iterator[tuple[Relation, Names, Names]]:
    """Each pair of triangles that may be congruent, or similar, in each of its six namings."""
    figure = known.figure
    for first, second in known.look_alikes:
        ratio = figure.distance(*first[:2]) / (figure.distance(*second[:2]) or 1)
        may_be_congruent = abs(ratio - 1) <= known.tolerance / 50
        fact, congruent = relation(predicate, first, second), relation("congruent", first, second)
        if known.is_open(fact) and (
            may_be_congruent if fact == congruent else not known.justify(congruent)
        ):
            for one, other in zip(poly.namings(first), poly.namings(second), strict=True):
                yield fact, one, other


def _side(known: Knowledge, one: Names, other: Names, n: int) -> Equation | None:
    """That the sides from the n-th vertices to the next are equal."""
    return known.equal_lengths((one[n], one[(n + 1) % 3]), (other[n], other[(n + 1) % 3]))


def _angle(known: Knowledge, one: Names, other: Names, n: int) -> Equation | None:
    """That the angles at the n-th vertices are equal."""
    return known.equal(known.angle(*poly.corners(one)[n]), known.angle(*poly.corners(other)[n]))


def _in_proportion(known: Knowledge, one: Names, other: Names) -> Equation | None:
    """That the sides at the middle vertices are in proportion."""
    ratios = (divide(length(*one[n : n + 2]), length(*other[n : n + 2])) for n in (0, 1))
    return known.follows(*ratios)


def _congruence(name: str, pattern: str, vertices: str) -> Theorem:
    """A test of congruence. Each `S` or `A` of the pattern is at the vertex of that position."""

    def search(known: Knowledge) -> Findings:
        for fact, one, other in _unproved(known, "congruent"):
            parts = zip(pattern, map(int, vertices), strict=True)
            yield from found(
                fact, *((_side if p == "S" else _angle)(known, one, other, n) for p, n in parts)
            )

    return Theorem(f"{pattern.lower()}_congruence", name, search)


sss = _congruence("SSS congruence", "SSS", "012")
sas = _congruence("SAS congruence", "SAS", "011")
asa = _congruence("ASA congruence", "ASA", "001")
aas = _congruence("AAS congruence", "AAS", "011")


@theorem("Hypotenuse-leg congruence")
def hl_congruence(known: Knowledge) -> Findings:
    for fact, one, other in _unproved(known, "congruent"):
        rights = known.right_angle(*one), known.right_angle(*other)
        yield from found(fact, *rights, _side(known, one, other, 2), _side(known, one, other, 0))


@theorem("AA similarity")
def aa_similarity(known: Knowledge) -> Findings:
    for fact, one, other in _unproved(known, "similar"):
        yield from found(fact, _angle(known, one, other, 0), _angle(known, one, other, 1))


@theorem("SAS similarity")
def sas_similarity(known: Knowledge) -> Findings:
    for fact, one, other in _unproved(known, "similar"):
        if one[0] < one[2] and (angle := _angle(known, one, other, 1)):
            yield from found(fact, angle, _in_proportion(known, one, other))


@theorem("SSS similarity")
def sss_similarity(known: Knowledge) -> Findings:
    for fact, one, other in _unproved(known, "similar"):
        if one == fact.parts[0] and (first := _in_proportion(known, one, other)):
            turned = (poly.rotations(triangle)[1] for triangle in (one, other))
            yield from found(fact, first, _in_proportion(known, *turned))


def _equal_angles(known: Knowledge, predicate: str) -> Findings:
    for fact in known.relations(predicate):
        for one, other in zip(*map(poly.corners, fact.parts), strict=True):
            yield Finding(law("Equal", known.angle(*one), known.angle(*other)), (fact,))


def _side_pairs(fact: Relation) -> list[tuple[Quantity, Quantity]]:
    pairs = zip(*map(poly.sides, fact.parts), strict=True)
    return [(length(*one), length(*other)) for one, other in pairs]


@theorem("Corresponding parts of congruent figures are equal")
def congruent_parts(known: Knowledge) -> Findings:
    yield from _equal_angles(known, "congruent")
    for fact in known.relations("congruent"):
        yield from (Finding(law("Equal", *pair), (fact,)) for pair in _side_pairs(fact))
        if known.wanted("area"):
            yield Finding(law("Equal", *map(area, fact.parts)), (fact,))


@theorem("Corresponding angles of similar figures are equal")
def similar_angles(known: Knowledge) -> Findings:
    return _equal_angles(known, "similar")


@theorem("Corresponding sides of similar figures are proportional")
def similar_sides(known: Knowledge) -> Findings:
    for fact in known.relations("similar"):
        for one, other in combinations(_side_pairs(fact), 2):
            yield Finding(law("Proportion", *one, *other), (fact,))


@theorem("Perimeters of similar figures are in the ratio of their sides")
def similar_perimeters(known: Knowledge) -> Findings:
    wanted = known.wanted("perimeter")
    for fact in known.relations("similar"):
        perimeters = [perimeter(polygon) for polygon in fact.parts]
        for pair in _side_pairs(fact) if set(perimeters) & set(wanted) else ():
            yield Finding(law("Proportion", *perimeters, *pair), (fact,))


@theorem("Areas of similar figures are in the square of the ratio of their sides")
def similar_areas(known: Knowledge) -> Findings:
    wanted = known.wanted("area")
    for fact in known.relations("similar"):
        areas = [area(polygon) for polygon in fact.parts]
        for pair in _side_pairs(fact) if set(areas) & set(wanted) else ():
            yield Finding(law("Proportion", *pair, *areas, 2), (fact,))
