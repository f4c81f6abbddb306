"""The auxiliary lines that a textbook draws. Each function adds some to a problem's figure."""

from itertools import combinations

from gold_core.algebra.expressions import quantities
from gold_core.reasoning import polygons as poly
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.facts import relation
from gold_core.reasoning.figure import Figure, Names
from gold_core.reasoning.problem import Problem
from gold_core.reasoning.theorems.quadrilaterals import trapezoids
from gold_core.reasoning.theorems.regular import centred

_NEAR = 0.01  # of the figure's size
_FLAT = 0.5  # degrees
_MAX_JOINED = 9  # points that are all joined to each other
_MAX_FEET = 6


def mark_crossings(problem: Problem) -> None:
    """Name the points at which perpendicular lines meet, and join what the givens measure."""
    figure = problem.figure
    for fact in problem.relations("perpendicular"):
        if not figure.meet(*fact.parts) and (position := figure.crossing(*fact.parts)):
            name = _point_at(figure, position, "X")
            for line in fact.parts:
                figure.join(*line, name)


def draw_radii(problem: Problem, known: Knowledge) -> None:
    """Join each centre to its rim, to the ends of its tangents, and to other centres."""
    figure = problem.figure
    for circle in figure.circles.values():
        for point in circle.rim:
            _join(figure, circle.centre, point)
    for fact in known.relations("tangent"):
        for point in figure.line_through(*fact.parts[0]):
            if (
                len(figure.rays[point]) > len(figure.line_through(*fact.parts[0])) - 1
                or point not in figure.unlabelled
            ):
                _join(figure, figure.circles[fact.parts[1][0]].centre, point)
    for one, other in combinations(figure.circles.values(), 2):
        _join(figure, one.centre, other.centre)
    for polygon, centre, _ in centred(known):
        for vertex in polygon:
            _join(figure, centre, vertex)
    for quantity in known.wanted("length") if len(figure.at) <= 5 else _stated_lengths(problem):
        _join(figure, *quantity.names)
    for fact in known.relations("rhombus", "square", "kite", "rectangle"):
        _draw_diagonals(figure, fact.parts[0])


def _stated_lengths(problem: Problem) -> list:
    sides = [side for equation in problem.equations for side in equation]
    sides += [goal.value for goal in problem.goals if goal.value is not None]
    return [quantity for quantity in quantities(*sides) if quantity.kind == "length"]


def _draw_diagonals(figure: Figure, polygon: Names) -> None:
    one, other = polygon[::2], polygon[1::2]
    if not figure.meet(one, other) and (position := figure.crossing(one, other)):
        name = _point_at(figure, position, "O")
        figure.join(*one, name)
        figure.join(*other, name)


def draw_heights(problem: Problem, known: Knowledge) -> None:
    """Drop the perpendiculars of trapezoids, isosceles triangles and chords, and cut up notches."""
    figure = problem.figure
    drops = [
        (circle.centre, (a, b))
        for circle in figure.circles.values()
        for a, b in combinations(circle.rim, 2)
        if known.figure.line_through(a, b) and len(circle.rim) <= 4
    ]
    for polygon, _ in trapezoids(known):
        a, b, c, d = polygon
        short, long = sorted(((a, b), (c, d)), key=lambda base: round(figure.distance(*base), 3))
        if (
            not any(known.right_angle(*corner) for corner in poly.corners(polygon))
            or figure.slant((b, c), (a, d)) > _FLAT
        ):
            drops += [(top, long) for top in short]
    drops += [
        (top, (a, b)) for a, top, b in known.corners if known.equal_lengths((top, a), (top, b))
    ]
    for quantity in known.wanted("area", "perimeter"):
        _cut_notches(problem, quantity.names)
    for top, base in list(dict.fromkeys(drops))[:_MAX_FEET]:
        _drop(problem, top, base)


def _drop(problem: Problem, top: str, base: Names) -> None:
    figure = problem.figure
    position = figure.foot(top, *base)
    if all(abs(position - at) > _NEAR * figure.extent()[1] for at in figure.at.values()):
        foot = _point_at(figure, position, "HK")
        figure.join(*base, foot)
        figure.join(top, foot)
        problem.give(relation("perpendicular", (top, foot), base), "drawn")


def _cut_notches(problem: Problem, polygon: Names) -> None:
    """Extend one side at each reflex corner of a polygon until it meets another side."""
    figure = problem.figure
    drawn = zip(poly.corners(polygon), poly.drawn_angles(figure, polygon), strict=True)
    for (a, vertex, _), angle in drawn:
        along = figure.at[vertex] - figure.at[a]
        hits = [
            (reach, side, position)
            for side in poly.sides(polygon)
            if angle > 180
            and (position := figure.crossing((a, vertex), side)) is not None
            and (reach := ((position - figure.at[vertex]) / along).real) > _NEAR
            and _NEAR
            < ((position - figure.at[side[0]]) / (figure.at[side[1]] - figure.at[side[0]])).real
            < 1 - _NEAR
        ]
        if hits:
            _, side, position = min(hits, key=lambda hit: hit[0])
            if all(abs(position - at) > _NEAR * figure.extent()[1] for at in figure.at.values()):
                name = _point_at(figure, position, "PQ")
                figure.join(*side, name)
                figure.join(a, vertex, name)


def draw_diagonals(problem: Problem, known: Knowledge) -> None:
    """Join the corners of the figure to each other."""
    figure = problem.figure
    corners = [
        point
        for point in figure.at
        if len(figure.arms(point)) > 1 or any(figure.circles_through(point))
    ]
    groups = [corners] if len(corners) <= _MAX_JOINED else [c.rim for c in figure.circles.values()]
    groups += [quantity.names for quantity in known.wanted("area", "perimeter")]
    for group in groups:
        for a, b in combinations(group, 2) if len(group) <= _MAX_JOINED else ():
            _join(figure, a, b)


def _join(figure: Figure, a: str, b: str) -> None:
    """Join two points, unless the new line would run along another without being known to."""
    is_clear = a != b and all(
        figure.opening(arm, vertex, other) % (180 - _FLAT) > _FLAT
        for vertex, other in ((a, b), (b, a))
        for arm in figure.arms(vertex)
    )
    if is_clear:
        figure.join(a, b)


def _point_at(figure: Figure, position: complex, preferred: str) -> str:
    name = figure.spare_name(preferred)
    figure.at[name] = position
    figure.unlabelled |= {name}
    return name
