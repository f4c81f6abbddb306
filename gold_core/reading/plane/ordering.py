"""Words that tell apart the ways to lay out new points: `nearer to P`, `at the same end`, `>`."""

from itertools import product

from gold_core.problem.facts import relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence, positions
from gold_core.reading.plane.amounts import amounts
from gold_core.reading.plane.positions import LINES, Phrases, pairs_of
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing


def off(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Points are not on a line, as none is unless it is said to be."""
    for point, line in pairs_of(problem, subjects, objects):
        is_fit = point.kind == "point" and line.kind in LINES
        if not is_fit or problem.figure.collinear(*line.names, *point.names):
            raise NotUnderstood


def exceeds(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """One segment or angle is larger than another."""
    if not all(isinstance(phrase, Thing) for phrase in subjects + objects):
        for one, other in product(amounts(problem, subjects), amounts(problem, objects)):
            positions.give_excess(problem, one, other)
        return
    for larger, smaller in pairs_of(problem, subjects, objects):
        name = {"segment": "longer", "angle": "wider"}.get(larger.kind)
        if not name or larger.kind != smaller.kind:
            raise NotUnderstood
        problem.give(relation(name, larger.names, smaller.names))


def nearer(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """A point is nearer to one point than to another, or nearer than its fellow is."""
    marks = refer_all(problem, objects)
    for part in refer_all(problem, subjects):
        kinds = [part.kind, *(mark.kind for mark in marks)]
        if kinds == ["point"] * 3:
            near, far = (part.names + mark.names for mark in marks)
        elif kinds == ["point"] * 2:
            near, far = part.names + marks[0].names, _further(problem, *part.names, *marks[0].names)
        elif kinds == ["segment"] * 2 and part.names[0] == marks[0].names[0]:
            _ray_nearer(problem, part, marks[0], subjects)
            continue
        else:
            raise NotUnderstood
        if len(set(near)) < 2 or len(set(far)) < 2:
            raise NotUnderstood
        problem.give(relation("longer", far, near), "drawn")


def _further(problem: Reading, point: str, mark: str) -> Names:
    """The distance that is greater: of the line's other such point, or to its other end."""
    figure = problem.figure
    others = [p for p in figure.line_through(point, mark) if p not in (point, mark)]
    fellows = [p for p in others if any(figure.circles_through(p, point))]
    stated = {f.parts[0][0]: set(f.parts[1]) for f in problem.relations("between")}
    fellows = fellows or [p for p in others if point in stated and stated.get(p) == stated[point]]
    if len(fellows) == 1:
        return fellows[0], mark
    if mark in stated.get(point, ()):
        return point, *(stated[point] - {mark})
    raise NotUnderstood("it doesn't say nearer than what")


def _ray_nearer(problem: Reading, ray: Referent, mark: Referent, subjects: Phrases) -> None:
    """Of two rays from a vertex, one is between the other and an arm."""
    rays = {part.names for noun, part in problem.called if noun == "ray"} - {ray.names, mark.names}
    if len(rays) != 1 or (other := rays.pop())[0] != ray.names[0]:
        raise NotUnderstood("it doesn't say nearer than what")
    angle = Thing("angle", (mark.names[1] + "".join(other),))
    positions.placed("same side", problem, subjects, (angle,), ())


def same_end(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Two points end their parallel lines in the same direction."""
    points = [part.names[0] for part in refer_all(problem, subjects, "point")]
    for fact in problem.relations("parallel") if len(points) == 2 and not objects else ():
        lines = [line for point in points for line in fact.parts if point in line]
        if len(set(lines)) == 2:
            a, b = (line[line[0] == point] for line, point in zip(lines, points, strict=True))
            problem.give(relation("same side", *points, (a, b)), "drawn")
            return
    raise NotUnderstood


def in_alternate_segment(
    problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases
) -> None:
    """A point of the circle is across a chord from the only named end of the tangent at it."""
    tangents = problem.relations("tangent")
    chords = {part.names for noun, part in problem.called if noun == "chord"}
    if len(tangents) != 1:
        raise NotUnderstood
    line, circle, (contact,) = tangents[0].parts
    spoken = [p for p in problem.mentioned if p.kind == "angle" and p.names[1] == contact]
    angles = refer_all(problem, objects, "angle") or spoken[-1:] * (len(chords) != 1)
    for a, vertex, b in (p.names for p in angles if p.kind == "angle"):
        is_along = a in (*line, *problem.figure.line_through(*line))
        line, chords = ((vertex, a), {(vertex, b)}) if is_along else ((vertex, b), {(vertex, a)})
    if len(chords) != 1:
        raise NotUnderstood
    chord = chords.pop()
    if contact not in line or contact not in chord:
        raise NotUnderstood
    for point in refer_all(problem, subjects, "point"):
        incidence.put_on(problem, point.names[0], Referent("circle", circle))
        problem.give(
            relation("opposite sides", point.names, line[line[0] == contact], chord), "drawn"
        )


def unlike(problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """Two points are not one, or a chord is no diameter, as neither is unless it must be."""
    parts = refer_all(problem, subjects + objects * (objects != (Thing("diameter"),)))
    are_points = parts[1:] and {part.kind for part in parts} == {"point"}
    if not objects or not (are_points or objects == (Thing("diameter"),)):
        raise NotUnderstood
