"""Points and rays that divide a segment or an angle: in a ratio, in equal parts, or by a share."""

from itertools import pairwise

from gold_core.algebra.expressions import Equation, Expr, constant, multiply
from gold_core.problem.facts import arc, is_angular, length, relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence, roles
from gold_core.reading.plane.amounts import amounts
from gold_core.reading.plane.equalities import ratio_facts
from gold_core.reading.plane.positions import Phrases
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Link, NotUnderstood, Thing


def divide(problem: Reading, subjects: Phrases, links: list[Link]) -> None:
    """Points or lines divide a whole `into` parts that have names or sizes, or `in` a ratio."""
    said = {link.word: link.objects for link in links}
    if list(said) == ["divides", "externally in ratio"] and all(said.values()):
        externally(problem, subjects, *said.values())
        return
    if len(said) < len(links) or not said.keys() <= {
        "divides",
        "into",
        "in ratio",
        "is",
        "counted from",
    }:
        raise NotUnderstood
    into = said.get("into", ())
    noun = into[0] if into and isinstance(into[0], Thing) else Thing()
    if noun.noun == "equal part":
        into_equal_parts(problem, subjects, said["divides"], into)
        return
    wholes = refer_all(problem, said["divides"])
    is_plain = (
        list(said) == ["divides", "into"] and set(noun.modifiers) <= {"2"} and not noun.owners
    )
    if (
        [whole.kind for whole in wholes] == ["polygon"]
        and is_plain
        and noun.noun in ("triangle", "region")
    ):
        refer_all(problem, subjects + (into if noun.labels else ()))  # as any line across it does
        return
    if len(wholes) != 1 or set(noun.modifiers) - {
        str(len(refer_all(problem, subjects)) + n) for n in (0, 1)
    }:
        raise NotUnderstood
    pieces = _pieces(problem, subjects, wholes[0])
    start = [part.names for part in refer_all(problem, said.get("counted from", ()), "point")]
    if start and start[0][0] not in (wholes[0].names[0], wholes[0].names[-1]):
        raise NotUnderstood
    pieces = pieces[::-1] if start and start[0][0] != wholes[0].names[0] else pieces
    is_named = bool(noun.labels) and not noun.owners
    if is_named:
        kind = "" if noun.noun == "region" else noun.noun
        named = amounts(
            problem,
            (noun._replace(noun=kind, modifiers=()), *into[1:]),
            "angle" * is_angular(*pieces),
        )
        pieces, is_whole = named, len(named) == len(pieces)
    sizes = said.get("is", ()) or noun.owners or (into if noun == Thing() else ())
    if (
        (is_named and not is_whole)
        or (sizes and "in ratio" in said)
        or (into[1:] and noun != Thing() and not is_named)
    ):
        raise NotUnderstood
    is_in_order = is_named or bool(start) or not into
    orders = [pieces] if is_in_order else [pieces, pieces[::-1]]
    problem.give_either(
        *(_facts(problem, order, sizes, said.get("in ratio", ())) for order in orders)
    )


def _facts(
    problem: Reading, pieces: list[Expr], sizes: Phrases, ratio: Phrases
) -> tuple[Equation, ...]:
    if ratio:
        return ratio_facts(problem, pieces, ratio)
    values = amounts(problem, sizes)
    if values and len(values) != len(pieces):
        raise NotUnderstood
    return tuple(map(Equation, pieces, values))


def _pieces(problem: Reading, subjects: Phrases, whole: Referent) -> list[Expr]:
    """The measures of the parts, from the first letter of the whole to its last."""
    figure, dividers = problem.figure, refer_all(problem, subjects)
    kinds, first, last = {part.kind for part in dividers}, whole.names[0], whole.names[-1]
    if whole.kind == "segment" and kinds <= {"point", "segment", "line"}:
        points = [
            p.names[0] if p.kind == "point" else incidence.crossing(problem, p.names, whole.names)
            for p in dividers
        ]
        if set(points) & set(whole.names):
            raise NotUnderstood
        return _segment_parts(problem, (first, *points, last))
    if (whole.kind, kinds) == ("angle", {"segment"}) and len(dividers) == 1:
        ends = tuple(point for point in dividers[0].names if point not in whole.names)
        if len(ends) == 1:
            return _angle_parts(problem, whole.names[1], (first, *ends, last))
    if (whole.kind, kinds) == ("circle", {"point"}) and dividers[1:] and not figure.strokes:
        points = [part.names[0] for part in dividers]
        incidence.inscribe(problem, Referent("polygon", tuple(points)), whole)
        if points[2:]:
            problem.give(relation("convex", tuple(points)), "drawn")
        return [arc((first, a, b)) for a, b in pairwise([*points, points[0]])]
    raise NotUnderstood


def as_far(problem: Reading, points: Phrases, times: Phrases, ends: Phrases) -> None:
    """`D is twice as far from B as from C`."""
    (point, one, other), factors = _three_points(problem, points + ends), amounts(problem, times)
    if len(factors) != 1:
        raise NotUnderstood
    problem.give(Equation(length(point, one), multiply(factors[0], length(point, other))))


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


def externally(problem: Reading, points: Phrases, segments: Phrases, ratio: Phrases) -> None:
    """`P divides AB externally in the ratio 3 : 1`, beyond the end that it is nearer to."""
    parts, terms = refer_all(problem, points + segments), getattr(ratio[0], "operands", ())
    sizes = [constant(term) or 0 for term in amounts(problem, terms)]
    if [part.kind for part in parts] != ["point", "segment"] or len(set(sizes)) != 2:
        raise NotUnderstood
    (point,), (a, b) = parts[0].names, parts[1].names
    incidence.put_on(
        problem, point, Referent("extension", (a, b) if sizes[0] > sizes[1] else (b, a))
    )
    for fact in ratio_facts(problem, [length(a, point), length(point, b)], ratio):
        problem.give(fact)
