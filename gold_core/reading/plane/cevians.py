"""The altitudes, medians and bisectors that have no letters: `from A`, `to BC`, or all of them."""

from gold_core.problem import polygons as poly
from gold_core.problem.facts import relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import incidence, roles, shapes, unnamed
from gold_core.reading.plane.placing import new_point
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing

NOUNS = ("altitude", "height", "median", "bisector")


def find(problem: Reading, thing: Thing, owners: list[Referent]) -> list[Referent]:
    """The segments that a noun names by their vertices or sides; none if the owners are neither."""
    kinds = [owner.kind for owner in owners]
    if thing.plural and kinds in ([], ["polygon"]):
        triangle = owners[0].names if owners else shapes.the_polygons(problem, "polygon")[0]
        starts: list[Names] = [(vertex,) for vertex in triangle if len(triangle) == 3]
    elif kinds and set(kinds) <= {"point", "angle"}:
        starts = [(owner.names[len(owner.names) // 2],) for owner in owners]
    elif thing.noun == "median" and kinds in (["segment"], ["point", "segment"]):
        starts = [sum((owner.names for owner in owners), ())]
    else:
        return []
    found = []
    for n, start in enumerate(starts):
        apex, side = apex_and_side(problem, start)
        if thing.noun == "median":
            foot = middle(problem, side)
            problem.figure.join(apex, foot)
        elif thing.noun == "bisector":
            angle = owners[n].names if kinds[n : n + 1] == ["angle"] else (side[0], apex, side[1])
            foot = _bisector(problem, angle, side)
        else:
            foot = unnamed.altitude(problem, apex, side)[1]
        found.append(Referent("segment", (apex, foot)))
    return found


def apex_and_side(problem: Reading, names: Names) -> tuple[str, Names]:
    """A triangle's vertex and the side opposite, from either of them or both."""
    triangles = [part.names for part in reversed(problem.mentioned) if part.kind == "polygon"]
    triangles = [t for t in triangles if len(t) == 3] or poly.polygons(problem.figure, 3)
    holding = {poly.standard(t) for t in triangles if set(names) <= set(t)}
    if len(holding) != 1:
        raise NotUnderstood("it doesn't say of which triangle")
    (triangle,) = holding
    apex = names[0] if len(names) != 2 else next(p for p in triangle if p not in names)
    return apex, tuple(point for point in triangle if point != apex)


def middle(problem: Reading, side: Names) -> str:
    """A segment's midpoint: the one that is stated or drawn there, or else a new one."""
    figure, (a, b) = problem.figure, side
    found = [f.parts[0][0] for f in problem.relations("midpoint") if set(f.parts[1]) == set(side)]
    found += [
        point
        for point in figure.inner_points(a, b)
        if figure.unplaced.isdisjoint((point, a, b))
        if abs(figure.distance(a, point) - figure.distance(point, b)) < 0.05 * figure.distance(a, b)
    ]
    point = found[0] if found else new_point(figure, None, "MN")
    roles.midpoint(problem, (point,), Referent("segment", side))
    return point


def _bisector(problem: Reading, angle: Names, side: Names) -> str:
    """Where it meets the side opposite."""
    for foot in problem.figure.line_through(*side):
        stated = (relation("bisects", (angle[1], foot), arms) for arms in (angle, angle[::-1]))
        if not set(stated).isdisjoint(problem.relations("bisects")):
            return foot
    foot = new_point(problem.figure, None, "D")
    incidence.put_on(problem, foot, Referent("segment", side))
    roles.bisector(problem, (angle[1], foot), Referent("angle", angle))
    return foot
