"""What it says of a point or a segment that it is a midpoint, an altitude, a tangent, and so on.

Each role is a function of the problem, the subject and the owner: `AD is a median of △ABC` has
the subject AD and the owner △ABC. Where no owner is named, the role looks for one.
"""

from collections.abc import Callable
from functools import partial

from gold_core.algebra.expressions import Equation, degrees
from gold_core.problem import polygons as poly
from gold_core.problem.facts import arc, length, relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import chords, images, incidence, shapes
from gold_core.reading.plane.placing import guess, place
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood

Role = Callable[[Reading, Names, Referent | None], None]


def _polygon(problem: Reading, owner: Referent | None, noun: str = "triangle") -> Names:
    if owner is None:
        return shapes.the_polygons(problem, noun)[0]
    if owner.kind not in ("polygon", "angle"):
        raise NotUnderstood
    return owner.names


def midpoint(problem: Reading, point: Names, owner: Referent | None) -> None:
    """A point halves a segment or an arc."""
    figure, (middle,) = problem.figure, point
    if owner and owner.kind == "arc":
        circle, a, b = owner.names
        incidence.put_on(problem, middle, owner)
        problem.give(Equation(arc((circle, a, middle)), arc((circle, middle, b))))
    elif owner and owner.kind == "segment" and middle not in owner.names:
        a, b = owner.names
        guess(figure, middle, (figure.at[a] + figure.at[b]) / 2)
        figure.join(a, b, middle)
        problem.give(relation("midpoint", middle, owner.names))
    else:
        raise NotUnderstood


def _cevian(problem: Reading, segment: Names, owner: Referent | None) -> tuple[str, str, Names]:
    """A segment from a triangle's vertex as (vertex, its other end, the opposite side)."""
    figure = problem.figure
    if owner and owner.kind in ("segment", "line"):
        vertex, end = sorted(segment, key=lambda p: p in figure.line_through(*owner.names))
        return vertex, end, owner.names
    if owner:
        triangles = [_polygon(problem, owner)]
    else:
        triangles = [part.names for part in reversed(problem.mentioned) if part.kind == "polygon"]
        triangles += sorted(
            poly.polygons(figure, 3), key=lambda t: -abs(poly.drawn_area(figure, t))
        )
    options = [
        (vertex, end, tuple(p for p in triangle if p != vertex))
        for triangle in triangles
        for vertex, end in (segment, segment[::-1])
        if len(triangle) == 3 and vertex in triangle and (owner or end not in triangle)
    ]
    for vertex, end, side in options:
        if foot := figure.meet((vertex, end), side):
            return vertex, foot, side
    if not options:
        raise NotUnderstood
    return options[0]


def median(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """A triangle's median, or a trapezoid's. Translations use the word for a midsegment too."""
    last = owner or next((p for p in reversed(problem.mentioned) if p.kind == "polygon"), None)
    is_typed = not problem.figure.strokes
    if last and (len(last.names) == 4 or _joins_two_sides(segment, last if is_typed else owner)):
        midsegment(problem, segment, last)
        return
    _, foot, side = _cevian(problem, segment, owner)
    midpoint(problem, (foot,), Referent("segment", side))


def _joins_two_sides(segment: Names, owner: Referent | None) -> bool:
    return owner is not None and owner.kind == "polygon" and set(owner.names).isdisjoint(segment)


def altitude(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """A segment from a vertex, perpendicular to the opposite side."""
    last = owner or next((p for p in reversed(problem.mentioned) if p.kind == "polygon"), None)
    if last and last.kind == "polygon" and len(last.names) == 4:
        owner = _side_under(problem, segment, last.names) or owner
    vertex, foot, side = _cevian(problem, segment, owner)
    guess(problem.figure, foot, problem.figure.foot(vertex, *side))
    problem.figure.join(*side, foot)
    problem.give(relation("perpendicular", (vertex, foot), side))


def _side_under(problem: Reading, height: Names, polygon: Names) -> Referent | None:
    """The side of a quadrilateral that a height stands on: the one that it is drawn square to."""
    figure = problem.figure
    met = [side for side in poly.sides(polygon) if figure.meet(height, side)]
    feet = [side for side in met if figure.meet(height, side) not in polygon] or met
    if not figure.unplaced.isdisjoint(height):
        feet = [side for side in feet if figure.meet(height, side) not in polygon]
    else:
        feet = [side for side in feet if figure.slant(height, side) > 80][:1]
    return Referent("segment", feet[0]) if len(feet) == 1 else None


def foot(problem: Reading, point: str, owners: list[Referent]) -> None:
    """The foot of the perpendicular from a point to a line."""
    if owners and owners[0].kind == "angle":  # from the right angle
        owners = [Referent("point", owners[0].names[1:2]), *owners[1:]]
    if [owner.kind for owner in owners] == ["point"]:
        owners = [
            *owners,
            Referent("segment", _cevian(problem, (*owners[0].names, point), None)[2]),
        ]
    kinds = [owner.kind.replace("line", "segment") for owner in owners]
    if kinds not in (["point", "segment"], ["point", "segment", "segment"]):
        raise NotUnderstood
    (top,), side = owners[0].names, owners[1].names
    if len({top, point, *side}) < 4:
        raise NotUnderstood
    guess(problem.figure, point, problem.figure.foot(top, *side))
    problem.figure.join(top, point)
    problem.figure.join(*side, point)
    problem.give(relation("perpendicular", (top, point), side))


def midsegment(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """A segment that joins the midpoints of two sides of a triangle, or of a trapezoid's legs."""
    figure, polygon = problem.figure, _polygon(problem, owner, "polygon")
    sides = poly.sides(polygon)
    if len(polygon) == 4:
        problem.vague.append(("trapezoid", polygon))
        sides = poly.sides(shapes.bases(problem, polygon))[1::2]
    elif figure.unplaced.issuperset(segment):
        sides = sides[::2]
    for end in segment:
        holding = [side for side in sides if figure.collinear(*side, end)]
        if not holding and end not in figure.unplaced:
            raise NotUnderstood(f"{end} is on no side of {''.join(polygon)}")
        sides.remove(side := (holding or sides)[0])
        midpoint(problem, (end,), Referent("segment", side))


def bisector(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """A line that halves an angle, a segment or an arc."""
    figure = problem.figure
    if owner and owner.kind == "segment":
        midpoint(problem, (incidence.crossing(problem, segment, owner.names),), owner)
        return
    if owner and owner.kind == "arc":
        line = figure.line_through(*segment)
        circle = figure.circles[owner.names[0]]
        inner = (p for p in line if p in circle.rim and p not in owner.names[1:])
        on_arc = [
            p
            for p in inner
            if figure.arc_through(circle, owner.names[1], p, owner.names[2]) == owner.names
        ]
        midpoint(problem, tuple(on_arc[:1] or segment[1:]), owner)
        return
    last = next((part for part in reversed(problem.mentioned) if part.kind != "segment"), None)
    if not owner and last and last.kind == "angle" and not poly.polygons(figure, 3):
        owner = last
    if owner and owner.kind == "angle":
        a, vertex, b = owner.names
        ends = [p for p in segment if p != vertex]
        end = min(ends, key=lambda p: figure.opening(a, vertex, p) + figure.opening(p, vertex, b))
        figure.join(vertex, *segment)
        triangles = (set(part.names) for part in problem.mentioned if part.kind == "polygon")
        if set(owner.names) in (*triangles, *map(set, problem.polygon_names)) and _is_new_end(
            problem, end
        ):
            problem.loose.append((end, Referent("segment", (a, b))))
    else:
        vertex, end, (a, b) = _cevian(problem, segment, owner)
        if end in figure.unplaced:
            incidence.put_on(problem, end, Referent("segment", (a, b)))
    if not any(end in line and vertex not in line for line in figure.lines):
        guess(figure, end, (figure.at[a] + figure.at[b]) / 2)
    problem.give(relation("bisects", (vertex, end), (a, vertex, b)))


def _is_new_end(problem: Reading, point: str) -> bool:
    figure = problem.figure
    return point in figure.unplaced and sum(point in line for line in figure.lines) == 1


def parallel(problem: Reading, one: Names, other: Names) -> None:
    """Two lines are parallel. Two that are new are laid side by side."""
    figure = problem.figure
    if all(_is_new_end(problem, point) for point in other) and set(one).isdisjoint(other):
        start, end = (figure.at[point] for point in one)
        for point in figure.line_through(*other):
            share = (
                (figure.at[point] - figure.at[other[0]])
                / (figure.at[other[1]] - figure.at[other[0]])
            ).real
            if point not in other:
                guess(figure, point, start + (end - start) * (share + 0.5j))
        guess(figure, other[0], start + (end - start) * 0.5j)
        guess(figure, other[1], end + (end - start) * 0.5j)
    problem.give(relation("parallel", one, other))


def perpendicular(problem: Reading, one: Names, other: Names) -> None:
    """Two lines are perpendicular. One that has a new end is drawn as far as the other."""
    problem.give(relation("perpendicular", one, other))
    for line, side in ((one, other), (other, one)) if not problem.figure.meet(one, other) else ():
        ends = [point for point in line if _is_new_end(problem, point)]
        if len(ends) == 1 and not any(_is_new_end(problem, point) for point in side):
            problem.loose.append((ends[0], Referent("line", side)))


def external_bisector(problem: Reading, point: str, angle: Referent) -> None:
    """A point is on the line that halves the two angles beside one."""
    if angle.kind != "angle" or point in angle.names:
        raise NotUnderstood
    problem.figure.join(angle.names[1], point)
    problem.give(relation("bisects externally", (angle.names[1], point), angle.names))


def perpendicular_bisector(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """A line that halves a segment, or a polygon's side, at right angles."""
    figure = problem.figure
    if owner and owner.kind == "segment":
        side = owner.names
    else:
        sides = poly.sides(_polygon(problem, owner))
        crossed = [s for s in sides if figure.meet(segment, s) in figure.inner_points(*s)]
        side = max(crossed or sides, key=lambda other: figure.slant(segment, other))
    bisector(problem, segment, Referent("segment", side))
    problem.give(relation("perpendicular", segment, side))


def _center(problem: Reading, point: Names, owner: Referent | None) -> None:
    if not owner and not problem.figure.circles and problem.relations("regular", "square"):
        owner = Referent("polygon", problem.relations("regular", "square")[-1].parts[0])
    slanted = [set(fact.parts[0]) for fact in problem.relations("parallelogram", "rhombus")]
    if owner and owner.kind == "polygon" and set(owner.names) in slanted:
        for diagonal in (owner.names[::2], owner.names[1::2]):
            midpoint(problem, point, Referent("segment", diagonal))
        return
    if owner and owner.kind == "polygon":
        _triangle_center("circumcenter", problem, point, owner)
        return
    figure, circle = problem.figure, chords.owning_circle(problem, owner, *point)
    if circle.centre == point[0]:
        return
    if circle.centre not in figure.unlabelled or point[0] not in figure.unplaced:
        raise NotUnderstood(f"the figure has another point than {point[0]} at that center")
    if circle.centre in figure.unplaced:
        figure.circles[circle.name] = circle._replace(centre=point[0])
    else:
        incidence.named_circle(problem, point[0])  # for `aliases` to find the drawn centre


def _triangle_center(kind: str, problem: Reading, point: Names, owner: Referent | None) -> None:
    figure, polygon = problem.figure, _polygon(problem, owner)
    if point[0] in polygon or (len(polygon) > 3 and kind != "circumcenter"):
        raise NotUnderstood
    guess(figure, point[0], sum(figure.at[p] for p in polygon) / len(polygon))
    for vertex in polygon:
        figure.join(point[0], vertex)
    problem.give(relation(kind, point, polygon))


def _hypotenuse(problem: Reading, segment: Names, owner: Referent | None) -> None:
    others = set(_polygon(problem, owner)) - set(segment)
    if len(others) != 1:
        raise NotUnderstood
    problem.give(Equation(problem.figure.angle(segment[0], others.pop(), segment[1]), degrees(90)))


def _base(problem: Reading, segment: Names, owner: Referent | None) -> None:
    polygon = _polygon(problem, owner, "polygon")
    others = tuple(p for p in polygon if p not in segment)
    problem.bases += [segment] * (set(segment) not in map(set, problem.bases))
    if ("trapezoid", polygon) in problem.vague and len(others) == 2:
        problem.give(relation("parallel", *sorted((tuple(sorted(segment)), tuple(sorted(others))))))
    elif ("isosceles", polygon) in problem.vague and len(others) == 1:
        problem.give(Equation(length(others[0], segment[0]), length(others[0], segment[1])))


def _leg(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """The sides on either hand of a trapezoid's leg are its bases."""
    for word, polygon in list(problem.vague):
        sides = poly.sides(polygon)
        if word == "trapezoid" and set(segment) in map(set, sides):
            _base(
                problem,
                next(s for s in sides if len(set(s) & set(segment)) == 1),
                Referent("polygon", polygon),
            )


def _apex(problem: Reading, point: Names, owner: Referent | None) -> None:
    triangle = _polygon(problem, owner)
    if len(triangle) != 3 or point[0] not in triangle:
        raise NotUnderstood
    _base(problem, tuple(p for p in triangle if p != point[0]), Referent("polygon", triangle))


def _right_corner(problem: Reading, point: Names, owner: Referent | None) -> None:
    if point[0] not in (triangle := _polygon(problem, owner)):
        raise NotUnderstood
    _hypotenuse(problem, tuple(p for p in triangle if p != point[0]), Referent("polygon", triangle))


def _nothing(problem: Reading, subject: Names, owner: Referent | None) -> None:
    """For roles that the figure shows already."""


def _on_each(problem: Reading, point: Names, owner: Referent | None) -> None:
    if owner is None:
        raise NotUnderstood
    incidence.put_on(problem, point[0], owner._replace(kind=owner.kind.replace("segment", "line")))


def _point_of(problem: Reading, point: Names, owner: Referent | None) -> None:
    place(problem.figure, point[0])
    if owner and owner.kind == "polygon" and problem.figure.strokes:
        return  # on it or in it, as drawn
    if owner and point[0] not in owner.names:
        incidence.put_on(problem, point[0], owner)


POINT_ROLES: dict[str, Role] = {
    "midpoint": midpoint,
    "center": _center,
    "point": _point_of,
    "intersection": _on_each,
    "apex": _apex,
    "right angle vertex": _right_corner,
    "center of dilation": images.dilation_center,
    **{
        kind: partial(_triangle_center, kind)
        for kind in ("centroid", "incenter", "circumcenter", "orthocenter")
    },
}
SEGMENT_ROLES: dict[str, Role] = {
    "median": median,
    "altitude": altitude,
    "height": altitude,
    "midsegment": midsegment,
    "bisector": bisector,
    "perpendicular bisector": perpendicular_bisector,
    "chord": chords.chord,
    "diameter": chords.diameter,
    "radius": chords.as_radius,
    "tangent": chords.tangent,
    "secant": chords.secant,
    "hypotenuse": _hypotenuse,
    "base": _base,
    "crease": images.crease,
    "leg": _leg,
    **dict.fromkeys(("side", "width", "diagonal", "transversal"), _nothing),
}
