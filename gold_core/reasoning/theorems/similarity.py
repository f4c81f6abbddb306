"""Congruent and similar figures: the tests, and what follows from them."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Quantity, divide
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Relation, area, length, perimeter, relation
from gold_core.programs.laws import law
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.theorems.theorem import Finding, Findings, found, theorem

Pair = tuple[Quantity, Quantity]


class _Match(NamedTuple):
    """Two triangles that look alike: at each vertex, the angles and the opposite sides."""

    fact: Relation
    angles: list[Pair]
    sides: list[Pair]


def _matches(known: Knowledge, predicate: str) -> Iterator[_Match]:
    """The pairs of triangles that may yet be shown congruent, or similar."""
    figure = known.figure
    for first, second in known.look_alikes:
        ratio = figure.distance(*first[:2]) / (figure.distance(*second[:2]) or 1)
        if predicate == "congruent" and abs(ratio - 1) > known.tolerance / 100:
            continue
        fact, congruent = relation(predicate, first, second), relation("congruent", first, second)
        if known.is_open(fact) and (fact == congruent or not known.justify(congruent)):
            corners = list(zip(poly.corners(first), poly.corners(second), strict=True))
            angles = [(known.angle(*one), known.angle(*other)) for one, other in corners]
            sides = [(length(*one[::2]), length(*other[::2])) for one, other in corners]
            yield _Match(fact, angles, sides)


def _equal(known: Knowledge, pairs: list[Pair]) -> list[Equation | None]:
    return [known.equal(*pair) for pair in pairs]


def _congruence_parts(known: Knowledge) -> Iterator[tuple[Relation, list, list]]:
    """Each match in each order of its vertices, with the angles and sides known to be equal."""
    for fact, angles, sides in _matches(known, "congruent"):
        if any(equal_sides := _equal(known, sides)):
            equal_angles = _equal(known, angles)
            for order in permutations(range(3)):
                yield fact, [equal_angles[n] for n in order], [equal_sides[n] for n in order]


@theorem("SSS congruence")
def sss_congruence(known: Knowledge) -> Findings:
    for fact, _, sides in _matches(known, "congruent"):
        yield from found(fact, *_equal(known, sides))


@theorem("SAS congruence")
def sas_congruence(known: Knowledge) -> Findings:
    for fact, angles, sides in _congruence_parts(known):
        yield from found(fact, sides[0], angles[1], sides[2])


@theorem("ASA congruence")
def asa_congruence(known: Knowledge) -> Findings:
    for fact, angles, sides in _congruence_parts(known):
        yield from found(fact, angles[0], sides[1], angles[2])


@theorem("AAS congruence")
def aas_congruence(known: Knowledge) -> Findings:
    for fact, angles, sides in _congruence_parts(known):
        yield from found(fact, angles[0], angles[1], sides[0])


@theorem("Hypotenuse-leg congruence")
def hl_congruence(known: Knowledge) -> Findings:
    for fact, angles, sides in _congruence_parts(known):
        if angles[0]:
            rights = [known.measures(angle, 90) for angle in angles[0]]
            yield from found(fact, *rights, sides[0], sides[1])


@theorem("AA similarity")
def aa_similarity(known: Knowledge) -> Findings:
    for fact, angles, _ in _matches(known, "similar"):
        for pair in combinations(_equal(known, angles), 2):
            yield from found(fact, *pair)


def _in_proportion(known: Knowledge, one: Pair, other: Pair) -> Equation | None:
    return known.follows(divide(*one), divide(*other))


@theorem("SAS similarity")
def sas_similarity(known: Knowledge) -> Findings:
    for fact, angles, sides in _matches(known, "similar"):
        for n, angle in enumerate(_equal(known, angles)):
            if angle:
                yield from found(fact, angle, _in_proportion(known, sides[n - 1], sides[n - 2]))


@theorem("SSS similarity")
def sss_similarity(known: Knowledge) -> Findings:
    for fact, _, sides in _matches(known, "similar"):
        if first := _in_proportion(known, *sides[:2]):
            yield from found(fact, first, _in_proportion(known, *sides[1:]))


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
