"""The auxiliary lines that a textbook draws. Each function adds some to a problem's figure."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from gold_core.algebra.expressions import quantities
from gold_core.problem import polygons as poly
from gold_core.problem.draft import Draft
from gold_core.problem.facts import relation
from gold_core.problem.figure import Figure, Names
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.theorems.circle_angles import tangents
from gold_core.reasoning.theorems.quadrilaterals import trapezoids
from gold_core.reasoning.theorems.regular import centred

_NEAR = 0.01  # of the figure's size, or of a side
_FLAT = 0.5  # degrees
_MAX_JOINED = 9  # points that are all joined to each other
_MAX_FEET = 6


def mark_crossings(problem: Draft) -> None:
    """Name the points at which perpendicular lines meet."""
    for fact in problem.relations("perpendicular"):
        _cross(problem.figure, fact.parts[0], fact.parts[1], "X")


def draw_radii(problem: Draft, known: Knowledge) -> None:
    """Join centres to what lies about them, and draw the diagonals that have theorems."""
    figure = problem.figure
    for a, b in list(_spokes(problem, known)):
        _join(figure, a, b)
    for fact in known.relations("rhombus", "square", "kite", "rectangle"):
        _cross(figure, fact.parts[0][::2], fact.parts[0][1::2], "O")


def _spokes(problem: Draft, known: Knowledge) -> Iterator[Names]:
    figure = problem.figure
    for circle in figure.circles.values():
        yield from ((circle.centre, point) for point in circle.rim)
    for circle, _, line, _ in tangents(known):
        ends = (p for p in line if p not in figure.unlabelled or len(figure.arms(p)) > 1)
        yield from ((circle.centre, point) for point in ends)
    yield from combinations((circle.centre for circle in figure.circles.values()), 2)
    for polygon, centre, _ in centred(known):
        yield from ((centre, vertex) for vertex in polygon)
    yield from (q.names for q in quantities(*problem.expressions) if q.kind == "length")


def draw_heights(problem: Draft, known: Knowledge) -> None:
    """Drop the perpendiculars of chords, trapezoids and isosceles triangles, and cut up notches."""
    figure = problem.figure
    for quantity in known.wanted("area", "perimeter"):
        _cut_notches(figure, quantity.names)
    for top, base in list(dict.fromkeys(_drops(known)))[:_MAX_FEET]:
        if _is_vacant(figure, position := figure.foot(top, *base)):
            foot = _point_at(figure, position, "HK")
            figure.join(*base, foot)
            figure.join(top, foot)
            problem.give(relation("perpendicular", (top, foot), base), "drawn")


def _drops(known: Knowledge) -> Iterator[tuple[str, tuple[str, str]]]:
    figure = known.figure
    for circle in figure.circles.values():
        for a, b in combinations(circle.rim, 2) if len(circle.rim) <= 4 else ():
            if figure.line_through(a, b):
                yield circle.centre, (a, b)
    for (a, b, c, d), _ in trapezoids(known):
        short, long = sorted(((a, b), (c, d)), key=lambda base: round(figure.distance(*base), 3))
        yield from ((top, long) for top in short)
    for a, top, b in known.corners:
        if known.equal_lengths((top, a), (top, b)):
            yield top, (a, b)


def _cut_notches(figure: Figure, polygon: Names) -> None:
    """Extend one side at each reflex corner of a polygon until it meets another side."""
    drawn = zip(poly.corners(polygon), poly.drawn_angles(figure, polygon), strict=True)
    for a, vertex, _ in (corner for corner, angle in drawn if angle > 180):
        hits = [
            (_share(figure, (a, vertex), position), side, position)
            for side in poly.sides(polygon)
            if (position := figure.crossing((a, vertex), side)) is not None
            and -_NEAR < _share(figure, side, position) < 1 + _NEAR
        ]
        beyond = [hit for hit in hits if hit[0] > 1 + _NEAR]
        if beyond:
            _, side, position = min(beyond, key=lambda hit: hit[0])
            if _is_vacant(figure, position):
                name = _point_at(figure, position, "PQ")
                figure.join(*side, name)
                figure.join(a, vertex, name)


def _share(figure: Figure, segment: Names, position: complex) -> float:
    """How far along a segment a position is: 0 at its start, 1 at its end."""
    start, end = (figure.at[point] for point in segment)
    return ((position - start) / (end - start or 1)).real


def draw_diagonals(problem: Draft, known: Knowledge) -> None:
    """Join the corners of the figure to each other."""
    figure = problem.figure
    corners = [p for p in figure.at if len(figure.arms(p)) > 1 or any(figure.circles_through(p))]
    groups: list[Sequence[str]] = [corners, *(circle.rim for circle in figure.circles.values())]
    groups += [quantity.names for quantity in known.wanted("area", "perimeter")]
    for group in groups:
        for a, b in combinations(group, 2) if len(group) <= _MAX_JOINED else ():
            _join(figure, a, b)


def _join(figure: Figure, a: str, b: str) -> None:
    """Join two points, unless the new line would run along another without being known to."""
    ends = ((a, b), (b, a))
    openings = [figure.opening(arm, at, other) for at, other in ends for arm in figure.arms(at)]
    if all(_FLAT < opening < 180 - _FLAT for opening in openings):
        figure.join(a, b)


def _cross(figure: Figure, one: Names, other: Names, preferred: str) -> None:
    """Draw two lines, with a point where they cross."""
    position = figure.crossing(one, other)
    if position is None or figure.meet(one, other):
        return
    name = min(figure.at, key=lambda point: abs(figure.at[point] - position))
    if _is_vacant(figure, position):
        name = _point_at(figure, position, preferred)
    if abs(figure.at[name] - position) < 1e-6 * figure.extent()[1] and name not in (*one, *other):
        figure.join(*one, name)
        figure.join(*other, name)


def _is_vacant(figure: Figure, position: complex) -> bool:
    near = _NEAR * figure.extent()[1]
    return all(abs(position - at) > near for at in figure.at.values())


def _point_at(figure: Figure, position: complex, preferred: str) -> str:
    name = figure.spare_name(preferred)
    figure.at[name] = position
    figure.unlabelled |= {name}
    return name
