"""Lines and circles that meet at named points."""

from itertools import product

from gold_core.problem.facts import Fact, relation
from gold_core.problem.figure import Figure
from gold_core.problem.polygons import POLYGON_SIDES, sides
from gold_core.problem.record import Referent
from gold_core.reading.plane import (
    circular,
    incidence,
    positions,
    roles,
)
from gold_core.reading.plane.positions import LINES, Phrases, is_guessed, pairs_of
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing, labels_of

_CENTRES = {"median": "centroid", "altitude": "orthocenter", "height": "orthocenter"}
_CENTRES |= {"bisector": "incenter", "perpendicular bisector": "circumcenter"}


def intersects(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Each point is on the two parts that meet there."""
    are_shapes = all(getattr(phrase, "noun", "") in POLYGON_SIDES for phrase in subjects + objects)
    if are_shapes and at == (Thing("point"),):
        positions.as_drawn(problem, subjects, objects, ())
        return
    if subjects == (Thing("circle", plural=True),) and not objects and not any(map(labels_of, at)):
        refer_all(problem, subjects)
        circular.crossings(problem)
        return
    if not objects and (centre := _centre_where(subjects)):
        for named in refer_all(problem, at, "point"):
            triangle = next(iter(refer_all(problem, centre[1])), None)
            roles.POINT_ROLES[centre[0]](problem, named.names, triangle)
        return
    pairs = pairs_of(problem, subjects, objects, "straight" * (not problem.figure.circles))
    if len(at) == 1 and isinstance(at[0], Thing) and at[0].noun == "midpoint" and not at[0].owners:
        at = (at[0]._replace(owners=subjects + objects),)  # at their common midpoint
    points = [point.names[0] for point in refer_all(problem, at, "point")]
    if not objects and len(points) == len(pairs) > 1:  # EF and AB, CD meet at G, H
        pairs = [(pairs[0][0], other) for _, other in pairs]
    if len(points) == len(pairs):
        meetings = list(zip(pairs, points, strict=True))
    elif points[1:] and all(part.kind in LINES for pair in pairs for part in pair):
        raise NotUnderstood("two lines meet only once")
    else:
        meetings = list(product(pairs, points))
    for (one, other), point in meetings:
        if is_guessed(problem, one) or is_guessed(problem, other):
            continue
        if one.kind in LINES and other.kind in LINES:
            incidence.crossing(problem, one.names, other.names, point)
        is_new = point in problem.figure.unplaced
        if is_new and all(_stands_alone(problem.figure, line, point) for line in (one, other)):
            for ends, line in ((one.names, other.names), (other.names, one.names)):
                problem.give(relation("opposite sides", *ends, line), "drawn")
        nouns = [getattr(phrases[0], "noun", "") for phrases in (subjects, objects or subjects)]
        are_chords = nouns[0] == "chord" and "extension" not in (one.kind, other.kind)
        _give_near_side(problem, one, other, point, len(points))
        is_bare = not problem.figure.circles and all(p.kind != "polygon" for p in problem.mentioned)
        are_chords |= is_bare and set(nouns) <= {"", "segment"} and not objects
        for part, noun in zip((one, other), nouns, strict=True):
            is_within = are_chords or (
                part is other and bool(objects) and (noun == "side" or one.kind == "circle")
            )
            is_free = is_new and part.kind == "segment" and not is_within
            is_free |= (
                is_new and one.kind == other.kind == "extension" and _are_sides(problem, one, other)
            )
            incidence.put_on(problem, point, Referent("line", part.names) if is_free else part)
            is_met = part is other and bool(objects) and not problem.figure.strokes
            if is_free and part.kind == "segment" and (is_met or _are_sides(problem, part, part)):
                _note_as_likely(problem, relation("between", point, part.names))


def _are_sides(problem: Reading, one: Referent, other: Referent) -> bool:
    """Whether two lines are sides of one polygon, so that they can meet only beyond their ends."""
    polygons = (part.names for part in problem.mentioned if part.kind == "polygon")
    wanted = {frozenset(one.names), frozenset(other.names)}
    return any(wanted <= set(map(frozenset, sides(polygon))) for polygon in polygons)


def _give_near_side(
    problem: Reading, line: Referent, circle: Referent, point: str, count: int
) -> None:
    """`PO cuts the circle at B` only once, between P and the centre."""
    figure = problem.figure
    is_once = line.kind in ("segment", "line") and (circle.kind, count) == ("circle", 1)
    if is_once and point in figure.unplaced:
        centre, rim = figure.circles[circle.names[0]].centre, figure.circles[circle.names[0]].rim
        ends = [end for end in line.names if end != centre]
        if len(ends) == 1 and ends[0] not in (*rim, point):
            near = relation("acute", (ends[0], centre, point))
            if line.kind == "segment":
                problem.give(near, "drawn")
            else:
                _note_as_likely(problem, near)


def _note_as_likely(problem: Reading, fact: Fact) -> None:
    """Books seldom say that lines meet between their letters. That is tried if it is needed."""
    problem.doubtful += [] if problem.figure.strokes else [fact]


def _centre_where(lines: Phrases) -> tuple[str, Phrases] | None:
    """The centre at which `the medians of △ABC` meet, and their triangle if it is named."""
    match lines:
        case (Thing(noun, (), (() | ("3",)), (() | (Thing("triangle"),)) as owners, True),) if (
            noun in _CENTRES
        ):
            return _CENTRES[noun], owners
    return None


def cut_by(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """`Intersects`, said the other way round."""
    if at:
        intersects(problem, objects, subjects, at)
    else:
        positions.cut_by(problem, subjects, objects, at)


def _stands_alone(figure: Figure, line: Referent, crossing: str) -> bool:
    """Whether a line's ends only name it, so that what it crosses comes between them."""
    ends = line.names if line.kind in ("segment", "line") and crossing not in line.names else ()
    on_one_line = (sum(end in other for other in figure.lines) == 1 for end in ends)
    return bool(ends) and all(on_one_line) and not any(figure.circles_through(ends[0]))
