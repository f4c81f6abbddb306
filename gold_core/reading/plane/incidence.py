"""Putting points on lines and circles, and lines against circles, as a question says to."""

import cmath
import math

from gold_core.problem.facts import relation
from gold_core.problem.figure import Circle, Figure, Names
from gold_core.problem.polygons import sides
from gold_core.problem.record import Referent
from gold_core.reading.plane.placing import guess, new_point, place
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood


def the_circle(problem: Reading, *points: str) -> Circle:
    """The circle that is meant: the one that holds most of some points, else the last mentioned."""
    figure = problem.figure
    if not figure.circles:
        if figure.strokes:
            raise NotUnderstood("the figure has no circle")
        middle, size = figure.extent()
        if len(problem.circle_names) == 1:  # the question names it further on
            return named_circle(problem, problem.circle_names[0])
        return figure.add_circle(new_point(figure, middle, "O"), size)
    recency = {
        part.names[0]: n for n, part in enumerate(problem.mentioned) if part.kind == "circle"
    }
    return max(
        figure.circles.values(),
        key=lambda c: (len({*c.rim, c.centre} & set(points)), recency.get(c.name, -1), c.radius),
    )


def named_circle(problem: Reading, name: str) -> Circle:
    """The circle with a name, which is drawn if it is new."""
    figure = problem.figure
    if name in figure.circles:
        return figure.circles[name]
    middle, size = figure.extent()
    is_further = bool(figure.circles)
    place(figure, name, middle + 2.5 * size * is_further)
    return figure.add_circle(name, size)


def put_on(problem: Reading, point: str, part: Referent) -> None:
    """Put a point on a segment, a line, an extension, a circle or an arc."""
    figure = problem.figure
    if part.kind in ("circle", "arc"):
        _put_on_circle(problem, point, part)
        return
    if part.kind not in ("segment", "line", "extension"):
        raise NotUnderstood
    a, b = part.names
    if point in part.names:
        return
    if not figure.collinear(a, b, point):
        share = 1.5 if part.kind == "extension" else 0.4 + 0.15 * len(figure.inner_points(a, b))
        guess(figure, point, figure.at[a] + share * (figure.at[b] - figure.at[a]))
        figure.join(a, b, point)
    if figure.unplaced & {point, a, b}:
        if part.kind == "segment":
            problem.give(relation("between", point, (a, b)))
        elif part.kind == "extension":
            problem.give(relation("between", b, (a, point)))


def _put_on_circle(problem: Reading, point: str, part: Referent) -> None:
    figure = problem.figure
    circle = figure.circles[part.names[0]]
    if point == circle.centre:
        raise NotUnderstood(f"{point} is the center of the circle")
    if part.kind == "arc" and figure.unplaced.intersection((point, *part.names[1:])):
        problem.give(relation("on arc", point, part.names[1:]), "drawn")
    if point in circle.rim:
        if part.kind == "arc" and point in figure.unplaced:
            guess(figure, point, _middle_of(figure, part.names))
        return
    bearing = 2.2 * len(circle.rim)
    if part.kind == "arc":
        bearing = cmath.phase(_middle_of(figure, part.names) - figure.at[circle.centre])
    elif any(point in line and len(line) > 2 for line in figure.lines):
        bearing = math.radians(figure.bearing(circle.centre, point))
    guess(figure, point, figure.at[circle.centre] + cmath.rect(circle.radius, bearing))
    figure.put_on_circle(circle.name, point)


def _middle_of(figure: Figure, arc: Names) -> complex:
    circle, start, end = figure.circles[arc[0]], *arc[1:]
    bearing = figure.bearing(circle.centre, start) + figure.sweep(start, circle.centre, end) / 2
    return figure.at[circle.centre] + cmath.rect(circle.radius, math.radians(bearing))


def crossing(problem: Reading, first: Names, second: Names, name: str | None = None) -> str:
    """The point at which two lines meet, which is added if the figure lacks it."""
    figure = problem.figure
    shared = figure.meet(first, second)
    if set(second) <= set(figure.line_through(*first[:2])):
        raise NotUnderstood("those are one line")
    if shared and name in (None, shared):
        return shared
    if shared:
        raise NotUnderstood(f"in the figure they meet at {shared}")
    loose = [p for p in first if p in figure.unplaced and len(figure.rays.get(p, ())) < 2]
    if name is None and loose:
        figure.join(*second, loose[-1])
        return loose[-1]
    position = figure.crossing(first, second)
    name = name or new_point(figure, position)
    guess(figure, name, position)
    figure.join(*first, name)
    figure.join(*second, name)
    return name


def touch(problem: Reading, segment: Names, circle: Circle, point: str | None = None) -> None:
    """Make a line a tangent of a circle."""
    figure = problem.figure
    line = figure.line_through(*segment) or segment
    foot = figure.foot(circle.centre, *segment)
    if point is None:
        on_rim = [p for p in line if p in circle.rim]
        is_a_side = any(c.name != circle.name for c in figure.circles_through(*segment)) or any(
            part.kind == "polygon"
            and set(segment) < set(part.names)
            and circle.centre not in part.names
            for part in problem.mentioned
        )
        on_rim = on_rim or [p for p in segment[::-1] if p in figure.unplaced and not is_a_side][:1]
        on_rim = on_rim or [
            p
            for p in line
            if p not in figure.unplaced and abs(figure.at[p] - foot) < 0.15 * circle.radius
        ]
        point = min(on_rim, key=lambda p: abs(figure.at[p] - foot)) if on_rim else None
    point = point or new_point(figure, foot, "T")
    place(figure, point, foot)
    for first, name, (contact,) in (fact.parts for fact in problem.relations("tangent")):
        outside = (set(first) & set(segment)) - {contact, point}
        if name == (circle.name,) and len(outside) == 1 and point not in circle.rim:
            figure.put_on_circle(circle.name, point)
            (start,), centre = outside, figure.at[circle.centre]
            if figure.distance(circle.centre, start) < 1.2 * circle.radius:  # inside, or nearly
                spoke = figure.at[contact] - centre
                guess(figure, start, centre + spoke * (1 + 1.6j))
            guess(
                figure, point, 2 * figure.foot(contact, circle.centre, start) - figure.at[contact]
            )
    _put_on_circle(problem, point, Referent("circle", (circle.name,)))
    figure.join(*segment, point)
    for end in segment:
        if end != point and len(figure.rays[end]) < 2:
            spoke = figure.at[point] - figure.at[circle.centre]
            guess(figure, end, figure.at[point] + spoke * (1j if end == segment[0] else -1j))
    for other, *where in (fact.parts for fact in problem.relations("tangent")):
        if where == [(circle.name,), (point,)] and figure.unplaced.intersection(segment):
            figure.join(*other, *segment)  # there is one tangent at a point
    problem.give(relation("tangent", segment, circle.name, point))


def inscribe(problem: Reading, inner: Referent, outer: Referent) -> None:
    """Put a polygon's vertices on a circle, or a circle against a polygon's sides."""
    figure = problem.figure
    problem.nested.append((inner, outer))
    if (inner.kind, outer.kind) == ("polygon", "circle"):
        circle = figure.circles[outer.names[0]]
        if figure.unplaced.issuperset(inner.names):
            for n, vertex in enumerate(inner.names):
                turn = math.tau * (n + 0.1 * (n % 2)) / len(inner.names)
                guess(figure, vertex, figure.at[circle.centre] + cmath.rect(circle.radius, turn))
        else:
            _centre_in(problem, circle, inner.names, 1)
        figure.put_on_circle(circle.name, *inner.names)
    elif (inner.kind, outer.kind) == ("circle", "polygon"):
        _centre_in(problem, figure.circles[inner.names[0]], outer.names, 0.6)
        problem.incircles.append((inner.names[0], outer.names))
        if not figure.unplaced:
            settle_incircles(problem)
    elif (inner.kind, outer.kind) != ("polygon", "polygon"):
        raise NotUnderstood


def set_among(problem: Reading, circle: Circle, lines: list[Names]) -> bool:
    """Move a new circle into the polygon whose sides it touches. Returns whether there is one."""
    for part in problem.mentioned if lines[1:] and circle.centre in problem.figure.unplaced else ():
        edges = [set(side) for side in sides(part.names)] if part.kind == "polygon" else []
        if all(set(line) in edges for line in lines):
            _centre_in(problem, circle, part.names, 0.5)
            return True
    return False


def settle_incircles(problem: Reading) -> None:
    """Make each inscribed circle touch its sides, at new points where the question names none."""
    figure = problem.figure
    for name, polygon in problem.incircles:
        for side in sides(polygon):
            circle = figure.circles[name]
            is_new = not any(p in circle.rim for p in figure.line_through(*side))
            point = new_point(figure, figure.foot(circle.centre, *side)) if is_new else None
            if point:
                figure.put_on_circle(name, point)
                put_on(problem, point, Referent("segment", side))
            touch(problem, side, figure.circles[name], point)
    problem.incircles.clear()


def settle_secants(problem: Reading) -> None:
    """Put each secant's points on its circle, but for the end that other lines start from."""
    figure = problem.figure
    for n, (name, (start, middle, end)) in enumerate(problem.secants):
        circle, lines = (
            figure.circles[name],
            [sum(p in line for line in figure.lines) for p in (start, end)],
        )
        if start in circle.rim or (end not in circle.rim and lines[1] > lines[0]):
            start, end = end, start
        sign, centre = (-1) ** n, figure.at[circle.centre]
        for point, reach, turn in ((start, 2.2, 0), (middle, 1, 0.35), (end, 1, 2.3)):
            guess(figure, point, centre + cmath.rect(reach * circle.radius, sign * turn))
        for contact in set(circle.rim) - {middle, end} if n == 0 else ():
            if len(figure.line_through(start, contact)) == 2:  # a tangent, beside the secant
                guess(figure, contact, centre + cmath.rect(circle.radius, 1.1))
        figure.put_on_circle(name, middle, end)
    problem.secants.clear()


def _centre_in(problem: Reading, circle: Circle, polygon: Names, share: float) -> None:
    """Move a new circle into the middle of a polygon."""
    figure = problem.figure
    if circle.centre in figure.unplaced:
        guess(figure, circle.centre, sum(figure.at[p] for p in polygon) / len(polygon))
        size = share * figure.distance(circle.centre, polygon[0])
        figure.circles[circle.name] = circle._replace(radius=size)


def touch_circles(problem: Reading, first: Circle, second: Circle) -> str:
    """Make two circles touch: they share a point, on the line of their centres."""
    figure = problem.figure
    shared = [point for point in first.rim if point in second.rim]
    if not shared:
        large, small = sorted((first, second), key=lambda circle: -circle.radius)
        spoke = figure.at[small.centre] - figure.at[large.centre]
        if not spoke:
            raise NotUnderstood("the circles have the same center")
        position = figure.at[large.centre] + spoke * large.radius / abs(spoke)
        shared = [new_point(figure, position, "T")]
    for circle in (first, second):
        figure.put_on_circle(circle.name, shared[0])
    figure.join(first.centre, second.centre, shared[0])
    return shared[0]
