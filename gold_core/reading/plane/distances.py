"""Measures that need something drawn first: to a line, against the level, or at their least."""

from itertools import product

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    Quantity,
    apply,
    degrees,
    square,
    subtract,
)
from gold_core.problem.facts import length, radius, relation
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import same_side, sides
from gold_core.problem.record import Referent
from gold_core.problem.settings import is_level
from gold_core.reading.plane import incidence, shapes, unnamed
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood


def distance(problem: Reading, parts: list[Referent], named: Names = ()) -> Expr:
    """The distance between two points, or from a point to a line. `named` is its segment."""
    parts = sorted(parts, key=lambda part: part.kind != "point")
    figure, kinds = problem.figure, [part.kind for part in parts]
    if kinds == ["point", "point"] and parts[0] != parts[1]:
        return length(parts[0].names[0], parts[1].names[0])
    if set(kinds) <= {"segment", "line"} and len(parts) == 2 and not named:
        lines = {figure.line_through(*part.names) for part in parts}
        stated = ({figure.line_through(*p) for p in f.parts} for f in problem.relations("parallel"))
        if lines in stated or lines in _opposite_sides(problem):
            return distance(problem, [Referent("point", parts[1].names[:1]), parts[0]])
    if kinds == ["point", "circle"] and not named:
        reach = length(parts[0].names[0], figure.circles[parts[1].names[0]].centre)
        size = radius(parts[1].names[0])
        return apply("max", subtract(reach, size), subtract(size, reach))
    if kinds not in (["point", "segment"], ["point", "line"]):
        raise NotUnderstood
    (point,), line = parts[0].names, parts[1].names
    if point in figure.line_through(*line) or (named and point not in named):
        raise NotUnderstood
    if named:
        foot = named[named[0] == point]
        incidence.crossing(problem, named, line, foot)
        problem.give(relation("perpendicular", named, line))
        return length(*named)
    for foot in figure.line_through(*line):
        if shapes.is_right_angle(problem, point, foot, line[line[0] == foot]):
            return length(point, foot)
    return length(*unnamed.drop(problem, point, line))


def _opposite_sides(problem: Reading) -> list[set[Names]]:
    """The pairs of lines that are parallel by the name of a shape."""
    named = problem.relations("parallelogram", "rectangle", "rhombus", "square")
    pairs = [sides(fact.parts[0])[n::2] for fact in named for n in (0, 1)]
    trapezoids = (
        shapes.bases(problem, names) for word, names in problem.vague if word == "trapezoid"
    )
    pairs += [sides(trapezoid)[::2] for trapezoid in trapezoids]
    return [{problem.figure.line_through(*side) for side in pair} for pair in pairs]


def way(problem: Reading, ends: list[Referent]) -> Expr:
    """How far it is from one point to another, where that can only be straight."""
    if problem.figure.circles and {end.kind for end in ends} == {"point"}:
        raise NotUnderstood("it doesn't say by which way")
    return shortest_way(problem, ends)


def shortest_way(problem: Reading, ends: list[Referent]) -> Expr:
    """The distance between two parts. Two drawn points must be joined, lest the way go round."""
    figure, points = problem.figure, [end.names[0] for end in ends if end.kind == "point"]
    if figure.strokes and len(points) == 2 and not figure.line_through(*points):
        raise NotUnderstood("it doesn't say by which way")
    return distance(problem, ends)


def angle_between(problem: Reading, parts: list[Referent]) -> Expr:
    """The angle between two segments that start at one point; else the one drawn acute."""
    if len(parts) != 2 or any(part.kind not in ("segment", "line") for part in parts):
        raise NotUnderstood
    figure, (one, other) = problem.figure, (set(part.names) for part in parts)
    if len(one & other) == 1 and {part.kind for part in parts} == {"segment"}:
        return figure.angle(*(one - other), *(one & other), *(other - one))
    vertex = figure.meet(parts[0].names, parts[1].names)
    if vertex is None and not figure.strokes and not problem.relations("parallel"):
        vertex = incidence.crossing(problem, parts[0].names, parts[1].names)
    if vertex is None:
        raise NotUnderstood
    if figure.unplaced.intersection((vertex, *one, *other)):
        angle = figure.angle(min(one - {vertex}), vertex, min(other - {vertex}))
        return apply("min", angle, subtract(degrees(180), angle))
    arms = ([p for p in figure.line_through(*part.names) if p != vertex] for part in parts)
    a, b = min(product(*arms), key=lambda ends: figure.opening(ends[0], vertex, ends[1]))
    if figure.opening(a, vertex, b) > 85:
        raise NotUnderstood("it doesn't say which one that is")
    problem.assume(f"The angle between the two lines is the acute one, ∠{a}{vertex}{b}.")
    return figure.angle(a, vertex, b)


def inclination(problem: Reading, parts: list[Referent]) -> Expr:
    """The acute angle between a level line of the drawing and a segment, or a line of sight.

    An angle of elevation that names one point is seen from the point named before it.
    """
    seen = [part.names[0] for part in problem.mentioned if part.kind == "point"]
    segment = tuple(name for part in parts for name in part.names)
    if len(segment) == 1:
        segment += tuple(point for point in seen[::-1] if point not in segment)[:1]
    if len(set(segment)) != len(segment) or len(segment) != 2:
        raise NotUnderstood
    figure = problem.figure
    line = figure.line_through(*segment) if figure.unplaced.isdisjoint(segment) else ()
    for vertex in sorted(line, key=lambda point: point not in segment):
        for arm in figure.arms(vertex):
            for end in set(segment) - {vertex} if is_level(figure, (vertex, arm)) else ():
                if arm not in line and figure.opening(arm, vertex, end) < 88:
                    problem.assume(f"{vertex}{arm} is level, as it is drawn.")
                    return figure.angle(arm, vertex, end)
    raise NotUnderstood(f"no level line meets {''.join(segment)}")


def least(problem: Reading, measure: Expr) -> Expr:
    """A distance from a moving point, or the sum of two, with the point where that is least."""
    is_sum = isinstance(measure, Operation) and measure.operator == "+"
    terms = measure.operands if isinstance(measure, Operation) and is_sum else (measure,)
    segments = [t.names for t in terms if isinstance(t, Quantity) and t.kind == "length"]
    moving = [p for p in problem.moving if all(p in segment for segment in segments)]
    if len(segments) != len(terms) or len(terms) > 2 or len(moving) != 1:
        raise NotUnderstood("it needs one moving point, and one or two distances from it")
    figure, (point,) = problem.figure, moving
    ends = [segment[segment[0] == point] for segment in segments]
    for line, (circle,), contact in (fact.parts for fact in problem.relations("tangent")):
        if point in line and contact[0] in ends:  # a tangent is shortest nearest to the centre
            if ends[1:]:
                raise NotUnderstood
            ends = [figure.circles[circle].centre]
            figure.join(ends[0], point)
    track = problem.moving[point]
    if any(end in figure.line_through(*track) or end in problem.moving for end in ends):
        raise NotUnderstood
    feet = [
        f
        for f in figure.line_through(*track)
        if f != point and shapes.is_right_angle(problem, ends[0], f, point)
    ]
    if feet and not ends[1:]:  # the point comes to a foot that is there already
        reach, (far,) = length(ends[0], feet[0]), set(segments[0]) - {point}
        return (
            reach
            if far == ends[0]
            else apply("sqrt", subtract(square(reach), square(length(ends[0], far))))
        )
    figure.unplaced |= {point}
    if len(ends) == 1:
        problem.give(relation("perpendicular", (ends[0], point), track), "least")
    elif same_side(figure, track, *ends):
        problem.give(_equal_angles(figure, ends, point, track), "least")
    else:
        incidence.put_on(problem, point, Referent("segment", tuple(ends)))
    return measure


def _equal_angles(figure: Figure, ends: list[str], point: str, track: Names) -> Equation:
    """The shortest path by way of a line meets it as light meets a mirror."""
    if point in track:
        raise NotUnderstood
    start = figure.at[track[0]]
    along = figure.at[track[1]] - start or 1
    first, second = sorted(ends, key=lambda end: ((figure.at[end] - start) / along).real)
    return Equation(figure.angle(first, point, track[0]), figure.angle(second, point, track[1]))
