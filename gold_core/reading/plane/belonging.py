"""Parts with no letters that another part singles out: `the median from C`, `the arc of ∠AOB`."""

from collections.abc import Callable

from gold_core.problem import polygons as poly
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence, roles, shapes, unnamed
from gold_core.reading.plane.placing import new_point
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing


def find(problem: Reading, thing: Thing, owners: list[Referent]) -> list[Referent]:
    """The part that a noun names by its owner; none if the two make no such pair."""
    kinds = "+".join(owner.kind for owner in owners)
    if thing.noun in ("height", "altitude") and kinds in ("", "polygon") and problem.bases:
        return _height_on_the_base(problem, owners)
    if thing.noun == "them":
        return _last_two(problem)
    if thing.noun == "midpoint" and {owner.kind for owner in owners} == {"segment"}:
        return [_point(_middle(problem, owner.names)) for owner in owners]
    if thing.noun == "all vertices" and kinds in ("", "polygon"):
        return _vertices(problem, owners)
    if thing.noun == "it":
        return [_last_other(problem)]
    if thing.noun == "included angle" and not owners:
        return [_included_angle(problem)]
    if found := _BY_OWNER.get((thing.noun, kinds)):
        return [found(problem, sum((owner.names for owner in owners), ()))]
    return []


def _last_other(problem: Reading) -> Referent:
    """The last line or shape that was spoken of, other than the subject."""
    subjects = {name for s in problem.topic.subjects for name in getattr(s, "labels", ())}
    nouns = {getattr(subject, "noun", "") for subject in problem.topic.subjects}
    for part in reversed(problem.mentioned):
        is_subject = "".join(part.names) in subjects and part.kind != "circle" or part.kind in nouns
        if part.kind not in ("point", "angle") and not is_subject:
            return part
    raise NotUnderstood("it doesn't say which one that is")


def _included_angle(problem: Reading) -> Referent:
    """The angle between the only two sides that have a length."""
    sides = [set(eq.left.names) for eq in problem.equations if eq.left[0] == "length"]
    if len(sides) != 2 or len(sides[0] & sides[1]) != 1:
        raise NotUnderstood("it doesn't say which one that is")
    one, other = sides
    return Referent("angle", (*(one - other), *(one & other), *(other - one)))


def _last_two(problem: Reading) -> list[Referent]:
    """The two like parts that the clause before spoke of."""
    earlier = reversed(problem.mentioned[: problem.clause_start])
    last = list({(part.kind, frozenset(part.names)): part for part in earlier}.values())
    last = [part for part in last if part.kind != "point"] or last
    last = [part for part in last if part.kind == last[0].kind]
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


def _apex_and_side(problem: Reading, names: Names) -> tuple[str, Names]:
    """A triangle's vertex and the side opposite, from either of them or both."""
    triangles = [part.names for part in reversed(problem.mentioned) if part.kind == "polygon"]
    triangles = [t for t in triangles if len(t) == 3] or poly.polygons(problem.figure, 3)
    holding = {poly.standard(t) for t in triangles if set(names) <= set(t)}
    if len(holding) != 1:
        raise NotUnderstood("it doesn't say of which triangle")
    (triangle,) = holding
    apex = names[0] if len(names) != 2 else next(p for p in triangle if p not in names)
    return apex, tuple(point for point in triangle if point != apex)


def _middle(problem: Reading, side: Names) -> str:
    """A segment's midpoint: the one that is stated or drawn there, or else a new one."""
    figure, (a, b) = problem.figure, side
    found = [f.parts[0][0] for f in problem.relations("midpoint") if set(f.parts[1]) == set(side)]
    found += [
        point
        for point in figure.inner_points(a, b)
        if figure.unplaced.isdisjoint((point, a, b))
        if abs(figure.distance(a, point) - figure.distance(point, b)) < 0.05 * figure.distance(a, b)
    ]
    middle = found[0] if found else new_point(figure, None, "MN")
    roles.midpoint(problem, (middle,), Referent("segment", side))
    return middle


def _vertices(problem: Reading, owners: list[Referent]) -> list[Referent]:
    """`The vertices of ABCD`, or `its four vertices`."""
    polygon = owners[0].names if owners else shapes.the_polygons(problem, "polygon")[0]
    return [_point(vertex) for vertex in polygon]


def _median(problem: Reading, names: Names) -> Referent:
    apex, side = _apex_and_side(problem, names)
    middle = _middle(problem, side)
    problem.figure.join(apex, middle)
    return Referent("segment", (apex, middle))


def _bisector(problem: Reading, angle: Names) -> Referent:
    """From a triangle's vertex to the side opposite."""
    apex, side = _apex_and_side(problem, angle[1:2])
    foot = new_point(problem.figure, None, "D")
    incidence.put_on(problem, foot, Referent("segment", side))
    roles.bisector(problem, (apex, foot), Referent("angle", angle))
    return Referent("segment", (apex, foot))


def _side_opposite(problem: Reading, names: Names) -> Referent:
    return Referent("segment", _apex_and_side(problem, (names[len(names) // 2],))[1])


def _central_angle(problem: Reading, names: Names) -> Referent:
    """Of a chord, or of an arc, whose first name is its circle's."""
    if len(names) == 3:
        return Referent("arc", names)
    circle = incidence.the_circle(problem, *names)
    roles.chord(problem, names, Referent("circle", (circle.name,)))
    for end in names:
        problem.figure.join(circle.centre, end)
    return Referent("angle", (names[0], circle.centre, names[1]))


def _arc_of(problem: Reading, angle: Names) -> Referent:
    circle = problem.figure.circles.get(angle[1])
    if not circle or not {angle[0], angle[2]} <= set(circle.rim):
        raise NotUnderstood
    return Referent("arc", problem.figure.minor_arc(circle, angle[0], angle[2]))


_BY_OWNER: dict[tuple[str, str], Callable[[Reading, Names], Referent]] = {
    ("median", "point"): _median,
    ("median", "segment"): _median,
    ("median", "point+segment"): _median,
    ("bisector", "angle"): _bisector,
    ("side", "angle"): _side_opposite,
    ("leg", "angle"): _side_opposite,
    ("central angle", "arc"): _central_angle,
    ("central angle", "segment"): _central_angle,
    ("arc", "angle"): _arc_of,
}
