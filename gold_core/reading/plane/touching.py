"""The links of circles: touching, being inscribed, and subtending angles."""

from itertools import combinations, product

from gold_core.problem.facts import relation
from gold_core.problem.polygons import sides
from gold_core.problem.record import Referent
from gold_core.reading.plane import (
    circular,
    incidence,
    positions,
)
from gold_core.reading.plane.equalities import equate
from gold_core.reading.plane.positions import LINES, Phrases, line_of, pairs_of
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Phrase, Thing
from gold_core.text.vocabulary import SETTINGS


def touches(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Lines are tangents, or two circles touch."""
    figure = problem.figure
    points = [point.names[0] for point in refer_all(problem, at, "point")]
    is_common = "common" in getattr(subjects[0], "modifiers", ()) or objects == (Thing("them"),)
    if len(points) == 2 and is_common:
        _common_tangent(problem, subjects[0], refer_all(problem, objects), points)
        return
    refer_all(problem, subjects, "straight" * bool(at))
    subjects = tuple(s for s in subjects if getattr(s, "noun", "") != "secant")  # they only cross
    if not subjects:
        refer_all(problem, objects, "circle")
        return
    parts = refer_all(problem, subjects)
    sides_of = objects[0] if len(objects) == 1 and isinstance(objects[0], Thing) else Thing()
    if sides_of[:2] == ("side", ()) and sides_of.plural and (at or not figure.strokes):
        inscribed(problem, subjects, sides_of.owners or (Thing("polygon"),), ())
        inner, polygon = problem.nested[-1]
        if at and (inner.kind != "circle" or len(points) != len(polygon.names)):
            raise NotUnderstood
        for point, side in zip(points, sides(polygon.names), strict=False):
            if point in figure.unplaced:
                problem.doubts.append(f"{point} is taken to be on {''.join(side)}.")
                incidence.put_on(problem, point, Referent("segment", side))
            incidence.put_on(problem, point, inner)
        return
    has_circle = bool(at) or any(part.kind == "circle" for part in parts)
    has_circle |= any(getattr(phrase, "noun", "") == "circle" for phrase in objects)
    parts += refer_all(problem, objects, "circle" * (not has_circle))
    shared = set.intersection(*(set(p.names) for p in parts if p.kind in LINES), {*figure.at})
    outside = shared if sum(part.kind in LINES for part in parts) > 1 else set()  # tangents from P
    points += [p.names[0] for p in parts if p.kind == "point" and p.names[0] not in outside]
    parts = [part for part in parts if part.kind != "point"]
    for n, part in enumerate(parts):
        if part.kind == "arc" and len(points) == 1:
            incidence.put_on(problem, points[0], part)
            parts[n] = Referent("circle", part.names[:1])
    if any(part.kind == "polygon" for part in parts) and figure.strokes:
        problem.conventions |= {"tangent"}  # the drawing shows which sides
        return
    lines = [part.names for part in parts if part.kind != "circle" and line_of(part)]
    circles = [figure.circles[part.names[0]] for part in parts if part.kind == "circle"]
    if not lines and len(circles) < 2:
        raise NotUnderstood
    if not lines and len(circles) == 2:
        incidence.touch_circles(problem, *circles)
    circles = circles or [incidence.the_circle(problem, *sum(lines, ()))]
    if lines and len(points) > len(lines) * len(circles):
        raise NotUnderstood
    is_beyond = any(part.kind == "extension" for part in parts)
    is_inside = not is_beyond and bool(
        problem.incircles or incidence.set_among(problem, circles[0], lines)
    )
    for n, (line, circle) in enumerate(product(lines, circles)):
        if n < len(points) and is_inside:
            incidence.put_on(problem, points[n], Referent("segment", line))
        elif n < len(points) and Referent("extension", line) in parts:
            incidence.put_on(problem, points[n], Referent("extension", line))
        incidence.touch(
            problem, line, figure.circles[circle.name], points[n] if n < len(points) else None
        )


def _common_tangent(
    problem: Reading, line: Phrase, parts: list[Referent], contacts: list[str]
) -> None:
    """An external one has both centres on one side."""
    assert isinstance(line, Thing)
    if [part.kind for part in parts] != ["circle"] * 2 or line.noun not in ("tangent", "line"):
        raise NotUnderstood
    circles, segment = [problem.figure.circles[part.names[0]] for part in parts], tuple(contacts)
    problem.figure.join(*segment)
    for circle, contact in zip(circles, contacts, strict=True):
        incidence.touch(problem, segment, circle, contact)
    for word in set(line.modifiers) - {"common"}:
        side = "same side" if word == "external" else "opposite sides"
        problem.give(relation(side, circles[0].centre, circles[1].centre, segment), "drawn")


def touch_circles(
    side: str, problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases
) -> None:
    """Two circles touch, so that their radii add up to the distance of their centres, or don't."""
    pairs = pairs_of(problem, subjects, objects, "circle")
    for pair in pairs if objects else combinations(dict.fromkeys(sum(pairs, ())), 2):
        if {part.kind for part in pair} != {"circle"}:
            raise NotUnderstood
        one, other = (problem.figure.circles[part.names[0]] for part in pair)
        contacts = [point.names[0] for point in refer_all(problem, at, "point")]
        for contact, part in product(contacts, pair):
            incidence.put_on(problem, contact, part)
        contact = incidence.touch_circles(problem, one, other)
        if problem.figure.unplaced:
            word = "obtuse" if side == "outside" else "acute"  # as the three are in line
            problem.give(relation(word, (one.centre, contact, other.centre)), "drawn")


def inscribed(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """A polygon is inscribed in a circle, or a circle in a polygon."""
    for inner, outer in pairs_of(problem, subjects, objects):
        incidence.inscribe(problem, inner, outer)


def subtends(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """`AB subtends 60° at the center`."""
    equate(problem, (angle_subtended(problem, subjects, at),), objects)


def angle_subtended(problem: Reading, chord: Phrases, at: Phrases) -> Thing:
    """The angle of a chord or an arc at a point, which may be any of the rest of its circle."""
    chords = refer_all(problem, chord)
    if [part.kind for part in chords] not in (["segment"], ["arc"]):
        raise NotUnderstood
    a, b = chords[0].names[-2:]
    if [getattr(place, "noun", "") for place in at] == ["circumference"]:
        circle = incidence.the_circle(problem, a, b)
        rest = ("arc", (circle.name, b, a)) if chords[0].kind == "arc" else ("circle", circle[:1])
        vertex = circular.new_point_on(problem, Referent(*rest))
    elif [point.kind for point in refer_all(problem, at, "point")] == ["point"]:
        vertex = problem.mentioned[-1].names[0]
    else:
        raise NotUnderstood
    return Thing("angle", (a + vertex + b,))


def stands_on(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Angles are subtended by an arc, at the centre or on the rest of the circle."""
    if getattr(subjects[0], "noun", "") in ("ray", "segment", "line", "", *SETTINGS):
        positions.on(problem, subjects, objects, at)
        return
    if isinstance(unnamed := objects[0] if objects else None, Thing) and unnamed[:2] == ("arc", ()):
        objects = (unnamed._replace(owners=subjects),)
    for angle, arc in product(refer_all(problem, subjects, "angle"), refer_all(problem, objects)):
        if (angle.kind, arc.kind) != ("angle", "arc") or set(angle.names[::2]) != set(
            arc.names[1:]
        ):
            raise NotUnderstood
        circle, start, end = arc.names
        if angle.names[1] != problem.figure.circles[circle].centre:
            incidence.put_on(problem, angle.names[1], Referent("arc", (circle, end, start)))


def in_one_segment(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Two angles stand on one chord, on one side of it."""
    angles = [part.names for part in refer_all(problem, subjects, "angle") if part.kind == "angle"]
    if len(angles) != 2 or objects or set(angles[0][::2]) != set(angles[1][::2]):
        raise NotUnderstood
    circle = Referent("circle", (incidence.the_circle(problem, *angles[0]).name,))
    for point in (*angles[0], angles[1][1]):
        incidence.put_on(problem, point, circle)
    problem.give(relation("same side", angles[0][1], angles[1][1], angles[0][::2]), "drawn")
