"""Parallel lines: the angles at a transversal, and the segments that they cut."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, product

from gold_core.algebra.expressions import degrees
from gold_core.problem import polygons as poly
from gold_core.problem.facts import Relation, length, relation
from gold_core.problem.figure import Figure, Names
from gold_core.programs.laws import Law, law
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.theorems.theorem import Finding, Findings, Theorem, found, theorem

_STRAIGHT = degrees(180)


def _transversals(figure: Figure, first: Names, second: Names) -> Iterator[tuple[str, str]]:
    return ((p, q) for p in first for q in second if figure.line_through(p, q))


def _arms_along(figure: Figure, vertex: str, line: Names, along: complex) -> list[tuple[str, bool]]:
    """The arms at a point of a line, each with whether it points the way of `along`."""
    arms = [arm for arm in figure.arms(vertex) if arm in line]
    return [(arm, ((figure.at[arm] - figure.at[vertex]) / along).real > 0) for arm in arms]


def _angle_pairs(known: Knowledge, first: Names, second: Names, kind: str) -> Iterator[Law]:
    """What would hold of one kind of pair of angles, if two lines were parallel."""
    figure = known.figure
    along = figure.at[first[-1]] - figure.at[first[0]] or 1
    for p, q in _transversals(figure, first, second):
        at_p, at_q = (
            [
                (known.angle(arm, vertex, across), forward, across in figure.ray(vertex, other))
                for arm, forward in _arms_along(figure, vertex, line, along)
                for across in figure.arms(vertex)
                if across in figure.line_through(p, q)
            ]
            for vertex, other, line in ((p, q, first), (q, p, second))
        )
        for (one, side, is_inner), (two, other_side, other_is_inner) in product(at_p, at_q):
            if _KINDS.get((side == other_side, is_inner + other_is_inner)) == kind:
                is_sum = kind == "consecutive interior"
                yield law("Sum", one, two, _STRAIGHT) if is_sum else law("Equal", one, two)


# By whether two angles are on one side of the transversal, and how many are between the lines.
_KINDS = {
    (True, 1): "corresponding",
    (False, 2): "alternate interior",
    (False, 0): "alternate exterior",
    (True, 2): "consecutive interior",
}


def _angles(kind: str, known: Knowledge) -> Findings:
    for first, second, parallel in known.parallel_lines():
        for pair in _angle_pairs(known, first, second, kind):
            yield Finding(pair, (parallel,))


def _converse(kind: str, known: Knowledge) -> Findings:
    for first, second in _unproved_parallels(known):
        for pair in _angle_pairs(known, first, second, kind):
            yield from found(_parallel(first, second), known.follows(*pair.equation))


def _unproved_parallels(known: Knowledge) -> Iterator[tuple[Names, Names]]:
    figure = known.figure
    for first, second in combinations(figure.lines, 2):
        looks_so = figure.slant(first, second) <= known.tolerance and not set(first) & set(second)
        if looks_so and known.is_open(_parallel(first, second)):
            yield first, second


def _parallel(first: Names, second: Names) -> Relation:
    return relation("parallel", (first[0], first[-1]), (second[0], second[-1]))


def _pair(kind: str) -> tuple[Theorem, Theorem]:
    """The theorem about one kind of pair of angles, and its converse."""
    name, key = f"{kind} angles", f"{kind} angles".replace(" ", "_")
    return (
        Theorem(key, name.capitalize(), partial(_angles, kind)),
        Theorem(f"{key}_converse", f"Converse of the {name} theorem", partial(_converse, kind)),
    )


@theorem("Lines parallel to the same line are parallel")
def parallel_to_the_same_line(known: Knowledge) -> Findings:
    for (*one, first), (*other, second) in combinations(known.parallel_lines(), 2):
        if len(ends := sorted(set(one) ^ set(other))) == 2:
            yield Finding(_parallel(*ends), (first, second))


corresponding, corresponding_converse = _pair("corresponding")
alternate_interior, alternate_interior_converse = _pair("alternate interior")
alternate_exterior, alternate_exterior_converse = _pair("alternate exterior")
consecutive_interior, consecutive_interior_converse = _pair("consecutive interior")


@theorem("Alternate angles, with a third parallel drawn through the bend")
def bent_transversal(known: Knowledge) -> Findings:
    figure = known.figure
    for first, second, parallel in known.parallel_lines():
        along = figure.at[first[-1]] - figure.at[first[0]] or 1
        for p, q, bend in product(first, second, sorted(figure.at.keys() - {*first, *second})):
            is_bent = figure.line_through(p, bend) and figure.line_through(bend, q)
            is_between = poly.same_side(figure, first, bend, q) and poly.same_side(
                figure, second, bend, p
            )
            if not is_bent or not is_between or figure.line_through(p, q):
                continue
            arms = product(
                _arms_along(figure, p, first, along), _arms_along(figure, q, second, along)
            )
            for (a, side), (b, other_side) in arms:
                parts, whole = (
                    (known.angle(a, p, bend), known.angle(b, q, bend)),
                    known.angle(p, bend, q),
                )
                is_inside = figure.opening(a, p, bend) + figure.opening(b, q, bend) < 180
                total = (
                    law("Sum", *parts, whole)
                    if is_inside
                    else law("Sum", *parts, whole, degrees(360))
                )
                if side == other_side:
                    yield Finding(total, (parallel,))


@theorem("Triangle proportionality theorem")
def side_splitter(known: Knowledge) -> Findings:
    figure = known.figure
    for *lines, parallel in known.parallel_lines():
        for near, far in (lines, lines[::-1]):
            for (p, a), (q, b) in combinations(_transversals(figure, near, far), 2):
                apex = figure.meet((p, a), (q, b))
                if apex and p != q and a != b and figure.between(apex, p, a):
                    parts = length(apex, p), length(p, a), length(apex, q), length(q, b)
                    yield Finding(law("Proportion", *parts), (parallel,))


@theorem("Parallel lines cut transversals proportionally")
def three_parallels(known: Knowledge) -> Findings:
    figure = known.figure
    for (*one, first), (*other, second) in combinations(known.parallel_lines(), 2):
        if len(lines := sorted({*one, *other})) != 3:
            continue
        cuts = [[figure.meet(across, line) or "" for line in lines] for across in figure.lines]
        cuts = [cut for cut in cuts if all(cut) and len(set(cut)) == 3]
        for left, right in combinations(cuts, 2):
            for (i, j), (k, m) in combinations(combinations(range(3), 2), 2):
                parts = [
                    length(cut[x], cut[y]) for cut in (left, right) for x, y in ((i, j), (k, m))
                ]
                yield Finding(law("Proportion", *parts), (first, second))
