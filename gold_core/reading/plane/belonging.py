"""Parts with no letters that another part singles out: `the median from C`, `the arc of ∠AOB`."""

from collections.abc import Callable

from gold_core.algebra.expressions import Quantity
from gold_core.problem.facts import relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import cevians, incidence, roles, shapes, unnamed
from gold_core.reading.plane.chords import chord
from gold_core.reading.plane.placing import new_point
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing

_RECALLED: Names = (
    "line",
    "ray",
    "segment",
    "chord",
    "tangent",
    "secant",
    "transversal",
    "diagonal",
)
_RECALLED += ("median", "altitude", "bisector", "perpendicular bisector", "midsegment")
_CENTRES = ("centroid", "incenter", "circumcenter", "orthocenter")
_ALIKE = {"line": ("line", "transversal"), "altitude": ("altitude", "height")}


def find(problem: Reading, thing: Thing, owners: list[Referent]) -> list[Referent]:
    """The part that a noun names by its owner; none if the two make no such pair."""
    kinds = "+".join(owner.kind for owner in owners)
    if thing.noun in ("height", "altitude") and kinds in ("", "polygon") and problem.bases:
        return _height_on_the_base(problem, owners)
    if thing.noun == "them" and problem.verb == "touches" and len(problem.figure.circles) == 2:
        return [Referent("circle", (name,)) for name in problem.figure.circles]
    if thing.noun == "them":
        return _last_two(problem)
    if thing.noun == "midpoint" and {owner.kind for owner in owners} == {"segment"}:
        return [_point(cevians.middle(problem, owner.names)) for owner in owners]
    if thing.noun == "height" and kinds == "segment" and "upright" in problem.conventions:
        return owners  # of a thing that stands, it is the thing's own length
    if thing.noun in ("altitude", "height") and {owner.kind for owner in owners} == {"segment"}:
        return [Referent("segment", unnamed.altitude_to(problem, owner.names)) for owner in owners]
    if thing.noun == "midpoint" and kinds == "arc":
        return [_new_point_as(problem, "midpoint", owners[0])]
    if thing.noun in _CENTRES and kinds in ("", "polygon"):
        triangle = owners[0].names if owners else shapes.the_polygons(problem, "triangle")[0]
        stated = [
            f.parts[0] for f in problem.relations(thing.noun) if set(f.parts[1]) == set(triangle)
        ]
        return [
            Referent("point", stated[0])
            if stated
            else _new_point_as(problem, thing.noun, Referent("polygon", triangle))
        ]
    if thing.noun == "projection" and owners[1:] and owners[-1].kind in ("segment", "line"):
        return [_projection(problem, owner.names + owners[-1].names) for owner in owners[:-1]]
    if thing == Thing("angle", plural=True) and all(p.kind != "polygon" for p in problem.mentioned):
        angles = {problem.figure.angle(*p.names): p for p in problem.mentioned if p.kind == "angle"}
        return [] if problem.figure.strokes else list(angles.values())
    if thing.noun in cevians.NOUNS and (segments := cevians.find(problem, thing, owners)):
        return segments
    if thing.noun in ("side", "leg") and kinds == "angle" and "adjacent" in thing.modifiers:
        return [_leg_beside(problem, owners[0].names)]
    if (
        thing.noun == "side"
        and thing.plural
        and owners
        and {o.kind for o in owners} <= {"point", "angle"}
    ):
        if kinds != "angle":
            return [_side_opposite(problem, owner.names) for owner in owners]
        return [Referent("segment", (owners[0].names[1], end)) for end in owners[0].names[::2]]
    is_corners = thing.noun == "all vertices" or (
        thing[:2] == ("point", ()) and thing.plural and owners
    )
    if is_corners and kinds in ("", "polygon"):
        return _vertices(problem, owners)
    spoken = {part for part in problem.mentioned if part.kind == "angle"}
    if thing == Thing("arc") and len(spoken) == 1 and not problem.figure.strokes:  # its arc
        return [_arc_of(problem, spoken.pop().names)]
    if thing.noun == "it":
        return [_last_other(problem)]
    if thing.noun == "included angle" and not owners:
        return [_included_angle(problem)]
    if found := _BY_OWNER.get((thing.noun, kinds)):
        return [found(problem, sum((owner.names for owner in owners), ()))]
    return []


def _new_point_as(problem: Reading, role: str, owner: Referent) -> Referent:
    if problem.figure.strokes:
        raise NotUnderstood("it doesn't say which point that is")
    point = (new_point(problem.figure, None, "MGIH"),)
    roles.POINT_ROLES[role](problem, point, owner)
    return Referent("point", point)


def _last_other(problem: Reading) -> Referent:
    """The last line or shape that was spoken of, other than the subject."""
    subjects = {name for s in problem.topic.subjects for name in getattr(s, "labels", ())}
    nouns = {getattr(subject, "noun", "") for subject in problem.topic.subjects}
    for part in reversed(problem.mentioned):
        is_subject = "".join(part.names) in subjects and part.kind != "circle" or part.kind in nouns
        if part.kind not in ("point", "angle") and not is_subject:
            return part
    if len(angles := {part for part in problem.mentioned if part.kind == "angle"}) == 1:
        return angles.pop()
    raise NotUnderstood("it doesn't say which one that is")


def _included_angle(problem: Reading) -> Referent:
    """The angle between the only two sides that have a length."""
    lefts = (eq.left for eq in problem.equations if isinstance(eq.left, Quantity))
    sides = [set(left.names) for left in lefts if left.kind == "length"]
    if len(sides) != 2 or len(sides[0] & sides[1]) != 1:
        raise NotUnderstood("it doesn't say which one that is")
    one, other = sides
    return Referent("angle", (*(one - other), *(one & other), *(other - one)))


def _last_two(problem: Reading) -> list[Referent]:
    """The two like parts that the clause before spoke of."""
    earlier = reversed(problem.mentioned[: problem.clause_start])
    last = list({(p.kind, min(p.names, p.names[::-1])): p for p in earlier}.values())
    last = [part for part in last if part.kind != "point"] or last
    chords = [part for noun, part in dict.fromkeys(problem.called) if noun == "chord"]
    last = [part for part in last if part.kind == last[0].kind]
    last = chords[::-1] if len(last) != 2 else last
    if len(last) != 2:
        raise NotUnderstood("it doesn't say which ones")
    return last[::-1]


def _height_on_the_base(problem: Reading, owners: list[Referent]) -> list[Referent]:
    """The height of a polygon whose base has been named."""
    polygon = owners[0].names if owners else shapes.the_polygons(problem, "polygon")[0]
    bases = [base for base in problem.bases if set(base) <= set(polygon)]
    if len(bases) != 1 or len(polygon) > 4:
        return []
    top = next(point for point in polygon if point not in bases[0])
    return unnamed.find(problem, Thing("height"), [_point(top), Referent("segment", bases[0])])


def _point(name: str) -> Referent:
    return Referent("point", (name,))


def _vertices(problem: Reading, owners: list[Referent]) -> list[Referent]:
    """`The vertices of ABCD`, or `its four vertices`."""
    polygon = owners[0].names if owners else shapes.the_polygons(problem, "polygon")[0]
    return [_point(vertex) for vertex in polygon]


def _side_opposite(problem: Reading, names: Names) -> Referent:
    return Referent("segment", cevians.apex_and_side(problem, (names[len(names) // 2],))[1])


def _angle_opposite(problem: Reading, side: Names) -> Referent:
    if any(problem.figure.circles_through(*side)):
        raise NotUnderstood("it doesn't say at which point")
    return Referent("angle", (side[0], cevians.apex_and_side(problem, side)[0], side[1]))


def _leg_beside(problem: Reading, angle: Names) -> Referent:
    """The side from an acute angle of a right triangle to the right angle."""
    apex, side = cevians.apex_and_side(problem, angle[1:2])
    corners = [
        c for c, other in (side, side[::-1]) if shapes.is_right_angle(problem, apex, c, other)
    ]
    if not corners:
        raise NotUnderstood("two sides are adjacent to it")
    return Referent("segment", (apex, corners[0]))


def _projection(problem: Reading, names: Names) -> Referent:
    """Of a point or a segment, on the line of the last two names."""
    line = names[-2:]
    on_it = problem.figure.line_through(*line)
    feet = tuple(p if p in on_it else unnamed.altitude(problem, p, line)[1] for p in names[:-2])
    if len(set(feet)) < len(feet):
        raise NotUnderstood
    return Referent("segment" if feet[1:] else "point", feet)


def recalled(problem: Reading, thing: Thing) -> list[Referent]:
    """`The tangent` or `the chords`: the parts that were called so before."""
    nouns = _ALIKE.get(thing.noun, (thing.noun,))
    found = {frozenset(part.names): part for noun, part in problem.called if noun in nouns}
    parallels = problem.relations("parallel")
    if thing.noun == "line" and thing.plural and len(parallels) == 1:
        return [Referent("line", names) for names in parallels[0].parts]
    is_bare = set(thing.modifiers) <= {"2", "parallel"} and not thing.owners
    is_known = thing.noun in _RECALLED and thing.noun not in problem.indefinite
    return list(found.values()) if is_bare and is_known and len(found) == 1 + thing.plural else []


def _central_angle(problem: Reading, names: Names) -> Referent:
    """Of a chord, or of an arc, whose first name is its circle's."""
    if len(names) == 3:
        return Referent("arc", names)
    circle = incidence.the_circle(problem, *names)
    chord(problem, names, Referent("circle", (circle.name,)))
    for end in names:
        problem.figure.join(circle.centre, end)
    return Referent("angle", (names[0], circle.centre, names[1]))


def _arc_of(problem: Reading, angle: Names) -> Referent:
    for inscribed in problem.figure.circles_through(*angle):
        vertex, ends = angle[1], (angle[0], angle[2])
        if problem.figure.unplaced.intersection(angle):
            incidence.put_on(problem, vertex, Referent("arc", (inscribed.name, *ends)))
            return Referent("arc", (inscribed.name, *ends[::-1]))
        name, start, end = problem.figure.arc_through(inscribed, *angle)
        return Referent("arc", (name, end, start))
    circle = problem.figure.circles.get(angle[1])
    for end in problem.figure.unplaced.intersection(angle[::2]) if circle else ():
        incidence.put_on(problem, end, Referent("circle", (angle[1],)))
    if not circle or not {angle[0], angle[2]} <= set(problem.figure.circles[circle.name].rim):
        raise NotUnderstood
    arc = problem.figure.minor_arc(circle, angle[0], angle[2])
    if problem.figure.unplaced.intersection(angle):
        problem.give(relation("minor", arc[0], arc[1:]), "drawn")
    return Referent("arc", arc)


_BY_OWNER: dict[tuple[str, str], Callable[[Reading, Names], Referent]] = {
    ("point", "angle"): lambda _, angle: _point(angle[1]),
    ("side", "point"): _side_opposite,
    ("angle", "segment"): _angle_opposite,
    ("side", "angle"): _side_opposite,
    ("leg", "angle"): _side_opposite,
    ("central angle", "arc"): _central_angle,
    ("central angle", "segment"): _central_angle,
    ("arc", "angle"): _arc_of,
}
