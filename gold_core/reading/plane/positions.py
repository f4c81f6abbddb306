"""The links that say where things lie: on, between, inside, outside, in a line."""

from itertools import pairwise, product
from math import prod

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    add,
    apply,
    degrees,
    number,
    subtract,
)
from gold_core.problem.facts import relation
from gold_core.problem.figure import Names
from gold_core.problem.polygons import POLYGON_SIDES, sides
from gold_core.problem.record import Referent
from gold_core.problem.vectors import side_of
from gold_core.reading.plane import belonging, incidence, unnamed
from gold_core.reading.plane.placing import guess
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Phrase, Thing, labels_of

Phrases = tuple[Phrase, ...]
LINES = ("segment", "line", "extension")
_CLEARLY = number(0.1)  # by which a strict inequality holds


def pairs_of(
    problem: Reading, subjects: Phrases, objects: Phrases, want: str = ""
) -> list[tuple[Referent, Referent]]:
    """The parts that a link joins: each subject with its object, or with the next subject."""
    if not (left := refer_all(problem, subjects, want)):
        raise NotUnderstood
    right = refer_all(problem, objects, want or (left[0].kind if left[0].kind == "angle" else ""))
    if len(left) == len(right):
        return list(zip(left, right, strict=True))
    if len(left) + len(right) < 2 or min(len(left), len(right)) > 1:
        raise NotUnderstood
    return list(product(left, right) if right else pairwise(left))


def line_of(part: Referent) -> Names:
    """Two points of a part that must be straight."""
    if part.kind not in LINES:
        raise NotUnderstood
    return part.names


def letters_of(phrase: Phrase) -> Names:
    """The letters of a phrase such as `m`, `line m` or `lines m and n`."""
    if isinstance(phrase, Quantity):
        return phrase.names
    if not isinstance(phrase, Thing) or phrase.noun != "line":
        return ()
    return phrase.labels if "".join(phrase.labels).islower() else ()


def is_any_side(phrase: Phrase) -> bool:
    """Whether a phrase is like `a side of the square`."""
    if not isinstance(phrase, Thing) or phrase[:3] != ("side", (), ()) or phrase.plural:
        return False
    return all(getattr(owner, "noun", "") in POLYGON_SIDES for owner in phrase.owners)


def is_guessed(problem: Reading, part: Referent) -> bool:
    """Whether a line's name may be its parallel's, so that only the drawing shows what is on it."""
    return part.kind == "line" and part.names in problem.guessed_lines


def on(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Points, or the end of a ray, lie on lines and circles."""
    is_recalled = objects == (Thing("line"),) and belonging.recalled(problem, Thing("line"))
    if objects in ((Thing("line"),), (Thing("segment"),)) and not is_recalled:
        collinear(problem, subjects, (), ())
        return
    pairs = pairs_of(problem, subjects, objects)
    is_unnamed = all(isinstance(one, Thing) and not one.labels for one in objects)
    if is_unnamed and pairs[1:] and {(a.kind, b.kind) for a, b in pairs} == {("point", "segment")}:
        pairs = _on_their_sides(problem, pairs)
    is_open = any(map(is_any_side, objects)) and pairs[0][0].kind == "point"
    if is_open and not problem.figure.collinear(*pairs[0][0].names, *pairs[0][1].names):
        raise NotUnderstood("it is not said which side")
    _give_order(problem, pairs)
    for point, part in pairs:
        if is_guessed(problem, part):
            continue
        if point.kind == "circle" and part.kind in LINES and labels_of(subjects[0]):
            point = Referent("point", point.names)  # a circle with its centre O on AB
        is_on_a_ray = getattr(objects[0], "noun", "") == "ray" and part.kind == "segment"
        if (
            is_on_a_ray
            and point.kind == "point"
            and point.names[0] in problem.figure.unplaced - set(part.names)
        ):
            problem.give(relation("acute", (part.names[1], part.names[0], *point.names)), "drawn")
            part = Referent("line", part.names)
        if point.kind == "point":
            incidence.put_on(problem, point.names[0], part)
        elif problem.figure.unplaced.intersection(point.names) and not (
            {point.kind, part.kind} <= set(LINES) and problem.figure.meet(point.names, part.names)
        ):
            if point.kind != "segment" or part.kind not in LINES:
                raise NotUnderstood
            is_a_ray = getattr(subjects[0], "noun", "") == "ray"  # which only starts on the line
            for end in point.names[: 1 if is_a_ray else 2]:
                incidence.put_on(
                    problem, end, Referent("segment" if is_a_ray else part.kind, part.names)
                )


def _on_their_sides(
    problem: Reading, pairs: list[tuple[Referent, Referent]]
) -> list[tuple[Referent, Referent]]:
    """`on the legs` doesn't say which point is on which, but the drawing may."""
    points, sides = zip(*pairs, strict=True)
    if len(set(points)) == 1:
        raise NotUnderstood("it is not said which side")
    is_on = problem.figure.collinear
    drawn = [(p, s) for p in points for s in dict.fromkeys(sides) if is_on(*s.names, *p.names)]
    return drawn if tuple(point for point, _ in drawn) == points else pairs


def _give_order(problem: Reading, pairs: list[tuple[Referent, Referent]]) -> None:
    """New points that are said to lie `in that order` round a circle, or along a line."""
    points = tuple(point.names[0] for point, _ in pairs if point.kind == "point")
    paths = {path for _, path in pairs}
    if "in order" not in problem.conventions or len(paths) > 1 or not problem.figure.unplaced:
        return
    if paths.pop().kind == "circle" and len(points) > 3:
        incidence.inscribe(problem, Referent("polygon", points), pairs[0][1])
        problem.give(relation("convex", points), "drawn")
    elif pairs[0][1].kind in LINES:
        for before, middle, beyond in zip(points, points[1:], points[2:], strict=False):
            problem.give(relation("between", middle, (before, beyond)), "drawn")


def between(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Points lie inside the segment between two others."""
    ends = tuple(name for part in refer_all(problem, objects, "point") for name in part.names)
    if len(set(ends)) == len(ends) == 4:  # E is between the parallels
        for point in refer_all(problem, subjects, "point"):
            for line, other in ((ends[:2], ends[2]), (ends[2:], ends[0])):
                problem.give(relation("same side", point.names[0], other, line), "drawn")
        return
    if len(ends) == 4 and ends[0] == ends[2] != ends[3] != ends[1]:  # OC is between OA and OD
        placed(
            "same side", problem, subjects, (Thing("angle", (ends[1] + ends[0] + ends[3],)),), at
        )
        return
    if len(ends) != 2 or ends[0] == ends[1]:
        raise NotUnderstood
    for point in refer_all(problem, subjects, "point"):
        incidence.put_on(problem, point.names[0], Referent("segment", ends))


def as_drawn(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Inside, outside and beside, which the drawing shows. With no drawing, of points alone."""
    parts = refer_all(problem, subjects + objects)
    if not problem.figure.strokes and parts[0].kind != "point":
        raise NotUnderstood


def placed(word: str, problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Inside or outside. New points go on that side of each side of a polygon that bears on it."""
    for part, polygon in (
        pairs_of(problem, subjects, objects) if objects else _in_it(problem, subjects)
    ):
        own = [p for p in part.names if p in problem.figure.unplaced and p not in polygon.names]
        if (polygon.kind, word) == ("angle", "same side") and len(own) == 1:
            a, vertex, b = polygon.names
            problem.give(relation(word, own[0], a, (vertex, b)), "drawn")
            problem.give(relation(word, own[0], b, (vertex, a)), "drawn")
            continue
        if polygon.kind == "angle" and len(own) == 1:
            (a, vertex, b), angle = polygon.names, problem.figure.angle
            problem.figure.join(vertex, own[0])
            give_excess(
                problem,
                add(angle(a, vertex, own[0]), angle(own[0], vertex, b)),
                angle(a, vertex, b),
            )
            continue
        if (part.kind, polygon.kind) == ("point", "circle") and own:
            where = "inside" if word == "same side" else "outside"
            problem.give(relation(where, part.names, polygon.names), "drawn")
            continue
        if polygon.kind != "polygon" or part.kind not in ("point", "polygon"):
            as_drawn(problem, subjects, objects, at)
            continue
        _put_beside(problem, word, part, polygon)


def give_excess(problem: Reading, larger: Expr, smaller: Expr) -> None:
    """Give that one amount is greater than another, as an equation that only bounds them."""
    problem.give(Equation(apply("min", subtract(larger, smaller), _CLEARLY), _CLEARLY), "drawn")


def _put_beside(problem: Reading, word: str, part: Referent, polygon: Referent) -> None:
    own = [p for p in part.names if p in problem.figure.unplaced and p not in polygon.names]
    shared = [side for side in sides(polygon.names) if set(side) <= set(part.names)]
    for other in problem.mentioned if part.kind == "point" else ():  # E of △BCE is outside ABCD
        if other.kind == "polygon" and part.names[0] in other.names and word != "same side":
            shared += [side for side in sides(polygon.names) if set(side) <= set(other.names)]
    for point, side in product(own, shared or sides(polygon.names) * (word == "same side")):
        beyond = next(vertex for vertex in polygon.names if vertex not in side)
        problem.give(relation(word, point, beyond, side), "drawn")
        at = problem.figure.at
        sign = prod(side_of(at[side[0]], at[side[1]], at[name]) for name in (point, beyond))
        if shared and (sign > 0) != (word == "same side"):
            guess(problem.figure, point, 2 * problem.figure.foot(point, *side) - at[point])


def _in_it(problem: Reading, subjects: Phrases) -> list[tuple[Referent, Referent]]:
    """Each subject with the shape that `inside it` means: the last other one."""
    parts = refer_all(problem, subjects)
    wholes = [p for p in problem.mentioned if p.kind in ("polygon", "circle") and p not in parts]
    if not wholes and not problem.figure.strokes:
        raise NotUnderstood
    return list(product(parts, wholes[-1:]))


def built(word: str, problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Polygons stand on sides: if so said, outside the polygon that has those sides."""
    earlier = [part for part in problem.mentioned[: problem.clause_start] if part.kind == "polygon"]
    for part, side in pairs_of(problem, subjects, objects):
        if part.kind != "polygon" or side.kind not in ("segment", "polygon"):
            on(problem, subjects, objects, at)
            return
        shared = tuple(point for point in side.names if point in part.names)
        hosts = [side] * (side.kind == "polygon") + earlier[::-1]
        host = next((h for h in hosts if h != part and set(shared) <= set(h.names)), None)
        if len(shared) != 2 or (word and not host):
            raise NotUnderstood
        if word and host:
            _put_beside(problem, word, part, host)


def joined(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Two polygons share a side, and lie on either side of it."""
    polygons, shared = refer_all(problem, subjects), refer_all(problem, objects)
    if [part.kind for part in polygons + shared] != ["polygon", "polygon", "segment"]:
        raise NotUnderstood
    _put_beside(problem, "opposite sides", polygons[1], polygons[0])


def clear(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Two polygons with a common side don't overlap, and so lie on either side of it."""
    parts = refer_all(problem, subjects + objects)
    if [part.kind for part in parts] != ["polygon"] * 2:
        raise NotUnderstood
    _put_beside(problem, "opposite sides", parts[1], parts[0])


def sides_of(word: str, problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Two points or rays lie on one side of a line, or not; or two chords, of their centre."""
    parts, bounds = refer_all(problem, subjects), refer_all(problem, objects)
    if len(parts) < 2 or len(bounds) != 1 or (parts[2:] and word != "same side"):
        raise NotUnderstood
    figure, bound = problem.figure, bounds[0].names
    if bounds[0].kind == "point" and [part.kind for part in parts] == ["segment"] * 2:
        (_, one), (_, other) = (unnamed.drop(problem, bound[0], part.names) for part in parts)
        opening = "acute" if word == "same side" else "obtuse"
        problem.give(relation(opening, (one, bound[0], other)), "drawn")
        return
    line = figure.line_through(*bound) if bounds[0].kind in LINES else ()
    points = [point for part in parts for point in part.names if point not in line]
    if not line or len(points) != len(parts):
        raise NotUnderstood
    for pair in pairwise(points):
        problem.give(relation(word, *pair, bound))


def collinear(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Points lie on one line, or angles side by side on one."""
    parts = refer_all(problem, subjects + objects)
    if any(part.kind == "angle" for part in parts):
        if len({(part.kind, part.names[1:2]) for part in parts}) > 1 or not parts[1:]:
            raise NotUnderstood
        problem.give(Equation(add(*(problem.figure.angle(*p.names) for p in parts)), degrees(180)))
        return
    problem.figure.join(*(name for part in parts for name in part.names))
    _give_order(problem, [(part, Referent("line", ())) for part in parts])


def cut_by(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """That lines cross is shown by their drawing, whether or not it letters them."""
    if not problem.figure.strokes:  # but letters show that a diagonal crosses its polygon
        whole, *lines = refer_all(problem, subjects + objects)
        if whole.kind != "polygon" or any(not set(p.names) < set(whole.names) for p in lines):
            raise NotUnderstood
    refer_all(problem, tuple(phrase for phrase in subjects + objects if not letters_of(phrase)))
