"""The relations that can hold in a figure. Each is one entry, with its definition as residuals.

A residual is a number near 1 in size that is zero where the relation holds. Only definitions are
used, so that the theorems are checked by something else.
"""

from collections.abc import Callable, Hashable
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from gold_core.algebra.expressions import Quantity
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import corners, drawn_area, sides
from gold_core.problem.ruler import Array, Positions, Ruler

MARGIN = 0.002  # the least gap between points, as a share of their line, and the least turn
Residuals = Callable[..., list[Array]]
Canonical = Callable[[Figure, tuple[Names, ...]], Hashable]


class Predicate(NamedTuple):
    """A relation between parts of the kinds that `arguments` lists.

    `wording` prints it, and reads back. `words` let the grammar read it: as an adjective if it has
    one argument, and else as a link. Two statements of one relation have one `canonical` form.
    """

    arguments: tuple[str, ...]
    wording: str
    words: str
    canonical: Canonical
    residuals: Residuals


PREDICATES: dict[str, Predicate] = {}


def _as_sets(figure: Figure, parts: tuple[Names, ...]) -> Hashable:
    return tuple(frozenset(part) for part in parts)


def _as_lines(figure: Figure, parts: tuple[Names, ...]) -> Hashable:
    return frozenset(figure.line_through(*part[:2]) for part in parts)


def _as_matched(figure: Figure, parts: tuple[Names, ...]) -> Hashable:
    return frozenset(frozenset(zip(*order, strict=True)) for order in (parts, parts[::-1]))


def _as_angles(figure: Figure, parts: tuple[Names, ...]) -> Hashable:
    return tuple(figure.angle(*part) for part in parts)


def predicate(
    name: str, arguments: str, wording: str, words: str = "", canonical: Canonical = _as_sets
) -> Callable[[Residuals], Residuals]:
    """Enter a predicate, as the function that gives its residuals."""

    def enter(residuals: Residuals) -> Residuals:
        PREDICATES[name] = Predicate(tuple(arguments.split()), wording, words, canonical, residuals)
        return residuals

    return enter


def _direction(ruler: Ruler, first: Names, second: Names) -> Positions:
    turn = ruler.vector(first) * ruler.vector(second).conj()
    return turn / np.abs(turn)


@predicate("parallel", "line line", "{0} ∥ {1}", "parallel to, parallel with, ∥", _as_lines)
def _parallel(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    return [_direction(ruler, first, second).imag]


@predicate(
    "perpendicular",
    "line line",
    "{0} ⊥ {1}",
    "perpendicular to, ⊥, vertical to, at right angles to",
    _as_lines,
)
def _perpendicular(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    return [_direction(ruler, first, second).real]


def _equal(ruler: Ruler, *segments: Names) -> list[Array]:
    return [np.log(ruler.span(one) / ruler.span(other)) for one, other in pairwise(segments)]


def _is_at(ruler: Ruler, point: Names, position: Positions, unit: Names) -> list[Array]:
    offset = (ruler.at[point[0]] - position) / ruler.vector(unit)
    return [offset.real, offset.imag]


@predicate("midpoint", "point segment", "{0} is the midpoint of {1}")
@predicate("centroid", "point polygon", "{0} is the centroid of △{1}")
def _mean(ruler: Ruler, point: Names, others: Names) -> list[Array]:
    return _is_at(ruler, point, np.mean([ruler.at[other] for other in others], axis=0), others)


@predicate("between", "point segment", "{0} is on segment {1}")
def _between(ruler: Ruler, point: Names, segment: Names) -> list[Array]:
    share = ruler.vector((segment[0], point[0])) / ruler.vector(segment)
    return [share.imag, np.maximum(0, np.abs(share.real - 0.5) - 0.5 + 10 * MARGIN)]


@predicate("bisects", "line angle", "{0} bisects ∠{1}", "bisect, bisecting, halves")
def _bisects(ruler: Ruler, ray: Names, angle: Names) -> list[Array]:
    a, vertex, b = angle
    if ruler.figure.collinear(*angle):
        return _perpendicular(ruler, ray, (a, b))
    middle = sum(ruler.vector((vertex, p)) / ruler.span((vertex, p)) for p in (a, b))
    return [np.angle(ruler.vector(ray) / middle)]


@predicate("bisects externally", "line angle", "{0} externally bisects ∠{1}", "externally bisects")
def _bisects_externally(ruler: Ruler, line: Names, angle: Names) -> list[Array]:
    return [np.cos(_bisects(ruler, line, angle)[0])]


@predicate("tangent", "line circle point", "{0} is tangent to ⊙{1} at {2}")
def _tangent(ruler: Ruler, line: Names, circle: Names, point: Names) -> list[Array]:
    return _perpendicular(ruler, line, (ruler.figure.circles[circle[0]].centre, point[0]))


@predicate("diameter", "segment circle", "{0} is a diameter of ⊙{1}")
def _diameter(ruler: Ruler, chord: Names, circle: Names) -> list[Array]:
    return _mean(ruler, (ruler.figure.circles[circle[0]].centre,), chord)


@predicate(
    "congruent",
    "polygon polygon",
    "{polygon}{0} ≅ {polygon}{1}",
    "congruent to, congruent with, ≅, identical, identical to",
    _as_matched,
)
def _scale_factors(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    pairs = zip(combinations(first, 2), combinations(second, 2), strict=True)
    return [_equal(ruler, one, other)[0] for one, other in pairs]


@predicate(
    "similar",
    "polygon polygon",
    "{polygon}{0} ∼ {polygon}{1}",
    "similar to, ∼, mathematically similar, mathematically similar to, homothetic",
    _as_matched,
)
def _similar(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    factor, *others = _scale_factors(ruler, first, second)
    return [other - factor for other in others]


@predicate("same shift", "segment segment", "{0} and {1} are one translation", "", _as_matched)
def _same_shift(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    return _is_at(ruler, second[1:], ruler.at[second[0]] + ruler.vector(first), first)


@predicate("same turn", "angle angle", "∠{0} and ∠{1} are one rotation", "", _as_matched)
def _same_turn(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    one, other = (_direction(ruler, angle[1:], angle[1::-1]) for angle in (first, second))
    return [np.angle(one / other)]


@predicate("convex", "polygon", "{0} is convex")
def _convex(ruler: Ruler, polygon: Names) -> list[Array]:
    sense = 1 if drawn_area(ruler.figure, polygon) > 0 else -1
    turns = [
        _direction(ruler, (a, point), (a, b)).imag
        for a, b in sides(polygon)
        for point in polygon
        if point not in (a, b)
    ]
    return [np.maximum(0, 5 * MARGIN - sense * turn) for turn in turns]


@predicate("minor", "circle segment", "⌒{1} of ⊙{0} is minor")
def _minor(ruler: Ruler, circle: Names, ends: Names) -> list[Array]:
    """The arc runs clockwise. This only keeps new points tidy."""
    centre = ruler.figure.circles[circle[0]].centre
    return [np.maximum(0, -_direction(ruler, (centre, ends[1]), (centre, ends[0])).imag)]


@predicate("regular", "polygon", "{0} is a regular {shape}")
@predicate("equilateral", "polygon", "△{0} is equilateral")
@predicate("square", "polygon", "{0} is a square")
def _regular(ruler: Ruler, polygon: Names) -> list[Array]:
    interior = 180 - 360 / len(polygon)
    angles = [ruler.measure(Quantity("angle", corner)) for corner in corners(polygon)]
    return _equal(ruler, *sides(polygon)) + [np.radians(angle - interior) for angle in angles]


@predicate("parallelogram", "polygon", "{0} is a parallelogram")
def _parallelogram(ruler: Ruler, polygon: Names) -> list[Array]:
    a, b, c, d = polygon
    return _is_at(ruler, (d,), ruler.at[a] + ruler.vector((b, c)), (a, c))


@predicate("rectangle", "polygon", "{0} is a rectangle")
def _rectangle(ruler: Ruler, polygon: Names) -> list[Array]:
    return _parallelogram(ruler, polygon) + _perpendicular(ruler, polygon[:2], polygon[1:3])


@predicate("rhombus", "polygon", "{0} is a rhombus")
def _rhombus(ruler: Ruler, polygon: Names) -> list[Array]:
    return _parallelogram(ruler, polygon) + _equal(ruler, polygon[:2], polygon[1:3])


@predicate("kite", "polygon", "{0} is a kite")
def _kite(ruler: Ruler, polygon: Names) -> list[Array]:
    """Its axis runs from the first vertex to the third."""
    a, b, c, d = polygon
    return _equal(ruler, (a, b), (a, d)) + _equal(ruler, (c, b), (c, d))


@predicate("isosceles trapezoid", "polygon", "{0} is an isosceles trapezoid")
def _isosceles_trapezoid(ruler: Ruler, polygon: Names) -> list[Array]:
    """Its first side is a base."""
    return _parallel(ruler, polygon[:2], polygon[2:]) + _equal(ruler, polygon[::2], polygon[1::2])


@predicate("incenter", "point polygon", "{0} is the incenter of △{1}")
def _incenter(ruler: Ruler, point: Names, triangle: Names) -> list[Array]:
    weights = [ruler.span((a, b)) for a, _, b in corners(triangle)]
    vertices = [ruler.at[vertex] for vertex in triangle]
    return _is_at(ruler, point, np.average(vertices, axis=0, weights=weights), triangle)


@predicate("circumcenter", "point polygon", "{0} is the circumcenter of {1}")
def _circumcenter(ruler: Ruler, point: Names, polygon: Names) -> list[Array]:
    return _equal(ruler, *((point[0], vertex) for vertex in polygon))


@predicate("orthocenter", "point polygon", "{0} is the orthocenter of △{1}")
def _orthocenter(ruler: Ruler, point: Names, triangle: Names) -> list[Array]:
    return [_perpendicular(ruler, (point[0], v), (a, b))[0] for a, v, b in corners(triangle)]


@predicate("acute", "angle", "∠{0} is acute", "acute angled", _as_angles)
def _acute(ruler: Ruler, angle: Names) -> list[Array]:
    return [np.maximum(0, MARGIN - _direction(ruler, angle[1::-1], angle[1:]).real)]


@predicate("obtuse", "angle", "∠{0} is obtuse", "obtuse angled", _as_angles)
def _obtuse(ruler: Ruler, angle: Names) -> list[Array]:
    return [np.maximum(0, MARGIN + _direction(ruler, angle[1::-1], angle[1:]).real)]


@predicate("longer", "segment segment", "{0} > {1}", ">, exceeds")
def _longer(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    return [np.maximum(0, MARGIN - _equal(ruler, first, second)[0])]


@predicate("wider", "angle angle", "∠{0} > ∠{1}", "", _as_angles)
def _wider(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    one, other = (_direction(ruler, angle[1::-1], angle[1:]).real for angle in (first, second))
    return [np.maximum(0, MARGIN + one - other)]


@predicate("on arc", "point segment", "{0} is on ⌒{1}")
def _on_arc(ruler: Ruler, point: Names, ends: Names) -> list[Array]:
    """The arc runs clockwise, and the point is on its circle already."""
    return [np.maximum(0, 5 * MARGIN - _direction(ruler, ends, (ends[0], point[0])).imag)]


def _sides(ruler: Ruler, one: Names, other: Names, line: Names) -> Array:
    """Positive where two points are on one side of a line."""
    first, second = (_direction(ruler, (line[0], p[0]), line).imag for p in (one, other))
    return first * second


@predicate(
    "same side", "point point segment", "{0} and {1} are on the same side of {2}", "on same side of"
)
def _same_side(ruler: Ruler, one: Names, other: Names, line: Names) -> list[Array]:
    return [np.maximum(0, MARGIN - _sides(ruler, one, other, line))]


@predicate(
    "opposite sides",
    "point point segment",
    "{0} and {1} are on opposite sides of {2}",
    "on opposite sides of, on either side of, on different sides of",
)
def _opposite_sides(ruler: Ruler, one: Names, other: Names, line: Names) -> list[Array]:
    return [np.maximum(0, MARGIN + _sides(ruler, one, other, line))]


@predicate("inside", "point circle", "{0} is inside ⊙{1}")
def _inside(ruler: Ruler, point: Names, circle: Names) -> list[Array]:
    return [np.maximum(0, MARGIN + _beyond_the_rim(ruler, point, circle))]


@predicate("outside", "point circle", "{0} is outside ⊙{1}")
def _outside(ruler: Ruler, point: Names, circle: Names) -> list[Array]:
    return [np.maximum(0, MARGIN - _beyond_the_rim(ruler, point, circle))]


def _beyond_the_rim(ruler: Ruler, point: Names, circle: Names) -> Array:
    spoke = ruler.span((ruler.figure.circles[circle[0]].centre, point[0])) * ruler.scale
    return spoke / ruler.measure(Quantity("radius", circle)) - 1
