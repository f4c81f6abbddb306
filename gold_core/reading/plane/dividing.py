"""Points and rays that divide a segment or an angle: in a ratio, in equal parts, or by a share."""

from itertools import pairwise

from gold_core.algebra.expressions import Equation, Expr, constant, multiply
from gold_core.problem.facts import length, relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence, roles
from gold_core.reading.plane.amounts import amounts
from gold_core.reading.plane.equalities import in_ratio
from gold_core.reading.plane.positions import Phrases
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing


def in_a_ratio(problem: Reading, points: Phrases, segments: Phrases, ratio: Phrases) -> None:
    """`P divides AB in the ratio 2 : 3`."""
    parts = refer_all(problem, points + segments)
    if [part.kind for part in parts] != ["point", "segment"]:
        raise NotUnderstood
    (point,), (a, b) = parts[0].names, parts[1].names
    incidence.put_on(problem, point, parts[1])
    in_ratio(problem, (length(a, point), length(point, b)), ratio)


def into_equal_parts(problem: Reading, dividers: Phrases, whole: Phrases, parts: Phrases) -> None:
    """`D and E divide BC into three equal parts`."""
    first = parts[0] if len(parts) == 1 and isinstance(parts[0], Thing) else Thing()
    if first.noun != "equal part" or [word.isdigit() for word in first.modifiers] != [True]:
        raise NotUnderstood
    _equally(problem, dividers, whole, int(first.modifiers[0]))


def trisect(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Two points trisect a segment, or two rays an angle."""
    _equally(problem, subjects, objects, 3)


def _equally(problem: Reading, subjects: Phrases, objects: Phrases, count: int) -> None:
    """The dividers come in the drawing's order, or else in the order that they are named."""
    figure, dividers, wholes = problem.figure, *(refer_all(problem, p) for p in (subjects, objects))
    if len(wholes) != 1 or len(dividers) != count - 1:
        raise NotUnderstood
    (whole,), kinds = wholes, {divider.kind for divider in dividers}
    first, last = whole.names[0], whole.names[-1]
    if (whole.kind, kinds) == ("segment", {"point"}):
        points = [divider.names[0] for divider in dividers]
        if figure.unplaced.isdisjoint(points):
            points.sort(key=lambda point: figure.distance(first, point))
        sizes: list[Expr] = _segment_parts(problem, (first, *points, last))
    elif (whole.kind, kinds) == ("angle", {"segment"}):
        vertex = whole.names[1]
        points = [point for divider in dividers for point in divider.names if point != vertex]
        if len(points) != len(dividers):
            raise NotUnderstood
        if figure.unplaced.isdisjoint(points):
            points.sort(key=lambda point: figure.opening(first, vertex, point))
        sizes = _angle_parts(problem, vertex, (first, *points, last))
    else:
        raise NotUnderstood
    for pair in pairwise(sizes):
        problem.give(Equation(*pair))


def _segment_parts(problem: Reading, points: Names) -> list[Expr]:
    for before, point in pairwise(points[:-1]):
        incidence.put_on(problem, point, Referent("segment", (before, points[-1])))
    return [length(*pair) for pair in pairwise(points)]


def _angle_parts(problem: Reading, vertex: str, arms: Names) -> list[Expr]:
    for before, arm in pairwise(arms[:-1]):
        if arm in problem.figure.unplaced:
            problem.give(relation("same side", arm, before, (vertex, arms[-1])), "drawn")
            problem.give(relation("same side", arm, arms[-1], (vertex, before)), "drawn")
    return [problem.figure.angle(a, vertex, b) for a, b in pairwise(arms)]


def halfway(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """`M is halfway between A and B`."""
    point, *ends = _three_points(problem, subjects + objects)
    roles.midpoint(problem, (point,), Referent("segment", tuple(ends)))


def part_way(problem: Reading, points: Phrases, share: Phrases, ends: Phrases) -> None:
    """`P is one third of the way from A to B`."""
    (point, start, end), shares = _three_points(problem, points + ends), amounts(problem, share)
    if len(shares) != 1 or not 0 < (constant(shares[0]) or 0) < 1:
        raise NotUnderstood
    incidence.put_on(problem, point, Referent("segment", (start, end)))
    problem.give(Equation(length(start, point), multiply(shares[0], length(start, end))))


def _three_points(problem: Reading, phrases: Phrases) -> Names:
    parts = refer_all(problem, phrases, "point")
    if [part.kind for part in dict.fromkeys(parts)] != ["point"] * 3 or parts[3:]:
        raise NotUnderstood
    return tuple(part.names[0] for part in parts)
