"""Facts as residuals: numbers near 1 in size that are zero where the fact holds.

Relations are given by their definitions alone, so that the theorems are checked by something else.
"""

from collections.abc import Callable
from itertools import combinations, pairwise

import numpy as np

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    constant,
    is_algebraic,
    quantities,
)
from gold_core.problem.facts import DIMENSIONS, Fact, is_angular
from gold_core.problem.figure import Names
from gold_core.problem.polygons import corners, drawn_area, sides
from gold_core.problem.ruler import Array, Positions, Ruler

Constraint = Callable[[Ruler], list[Array]]
MARGIN = 0.002  # the least gap between points, as a share of their line, and the least turn


def constraint(fact: Fact) -> Constraint:
    """The residuals of a fact."""
    if isinstance(fact, Equation):
        return _equation(fact)
    definition = _DEFINITIONS[fact.predicate]
    return lambda ruler: definition(ruler, *fact.parts)


def _equation(equation: Equation) -> Constraint:
    left, right = equation
    powers = [DIMENSIONS.get(quantity.kind, 0) for quantity in quantities(left, right)]
    if any(powers) and _is_positive(left) and _is_positive(right):
        return lambda ruler: [_logarithm(ruler.value(left)) - _logarithm(ruler.value(right))]
    unit = np.degrees(1) if is_angular(left, right) else 1 + abs(constant(right) or 0)
    power = max(powers, default=0)
    return lambda ruler: [
        (ruler.value(left) - ruler.value(right)) / (unit + ruler.scale**power - 1)
    ]


def _is_positive(expr: Expr) -> bool:
    """Whether an expression can only be positive, or is a label that must be."""
    if is_algebraic(expr):
        return (value := constant(expr)) is None or value > 0
    if isinstance(expr, Operation):
        return expr.operator in ("+", "*", "/", "^") and all(map(_is_positive, expr.operands))
    return True


def _logarithm(value: Array) -> Array:
    """Like the logarithm, so that lengths are compared by their ratio, but defined below zero."""
    return np.arcsinh(value * 1e9)


def _direction(ruler: Ruler, first: Names, second: Names) -> Positions:
    turn = ruler.vector(first) * ruler.vector(second).conj()
    return turn / np.abs(turn)


def _parallel(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    return [_direction(ruler, first, second).imag]


def _perpendicular(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    return [_direction(ruler, first, second).real]


def _equal(ruler: Ruler, *segments: Names) -> list[Array]:
    return [np.log(ruler.span(one) / ruler.span(other)) for one, other in pairwise(segments)]


def _is_at(ruler: Ruler, point: Names, position: Positions, unit: Names) -> list[Array]:
    offset = (ruler.at[point[0]] - position) / ruler.vector(unit)
    return [offset.real, offset.imag]


def _mean(ruler: Ruler, point: Names, others: Names) -> list[Array]:
    return _is_at(ruler, point, np.mean([ruler.at[other] for other in others], axis=0), others)


def _between(ruler: Ruler, point: Names, segment: Names) -> list[Array]:
    share = ruler.vector((segment[0], point[0])) / ruler.vector(segment)
    return [share.imag, np.maximum(0, np.abs(share.real - 0.5) - 0.5 + 10 * MARGIN)]


def _bisects(ruler: Ruler, ray: Names, angle: Names) -> list[Array]:
    a, vertex, b = angle
    if ruler.figure.collinear(*angle):
        return _perpendicular(ruler, ray, (a, b))
    middle = sum(ruler.vector((vertex, p)) / ruler.span((vertex, p)) for p in (a, b))
    return [np.angle(ruler.vector(ray) / middle)]


def _tangent(ruler: Ruler, line: Names, circle: Names, point: Names) -> list[Array]:
    return _perpendicular(ruler, line, (ruler.figure.circles[circle[0]].centre, point[0]))


def _diameter(ruler: Ruler, chord: Names, circle: Names) -> list[Array]:
    return _mean(ruler, (ruler.figure.circles[circle[0]].centre,), chord)


def _scale_factors(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    pairs = zip(combinations(first, 2), combinations(second, 2), strict=True)
    return [_equal(ruler, one, other)[0] for one, other in pairs]


def _similar(ruler: Ruler, first: Names, second: Names) -> list[Array]:
    factor, *others = _scale_factors(ruler, first, second)
    return [other - factor for other in others]


def _convex(ruler: Ruler, polygon: Names) -> list[Array]:
    sense = 1 if drawn_area(ruler.figure, polygon) > 0 else -1
    turns = [
        _direction(ruler, (a, point), (a, b)).imag
        for a, b in sides(polygon)
        for point in polygon
        if point not in (a, b)
    ]
    return [np.maximum(0, 5 * MARGIN - sense * turn) for turn in turns]


def _minor(ruler: Ruler, circle: Names, ends: Names) -> list[Array]:
    centre = ruler.figure.circles[circle[0]].centre
    return [np.maximum(0, -_direction(ruler, (centre, ends[1]), (centre, ends[0])).imag)]


def _regular(ruler: Ruler, polygon: Names) -> list[Array]:
    interior = 180 - 360 / len(polygon)
    angles = [ruler.measure(Quantity("angle", corner)) for corner in corners(polygon)]
    return _equal(ruler, *sides(polygon)) + [np.radians(angle - interior) for angle in angles]


def _parallelogram(ruler: Ruler, polygon: Names) -> list[Array]:
    a, b, c, d = polygon
    return _is_at(ruler, (d,), ruler.at[a] + ruler.vector((b, c)), (a, c))


def _rectangle(ruler: Ruler, polygon: Names) -> list[Array]:
    return _parallelogram(ruler, polygon) + _perpendicular(ruler, polygon[:2], polygon[1:3])


def _rhombus(ruler: Ruler, polygon: Names) -> list[Array]:
    return _parallelogram(ruler, polygon) + _equal(ruler, polygon[:2], polygon[1:3])


def _kite(ruler: Ruler, polygon: Names) -> list[Array]:
    a, b, c, d = polygon
    return _equal(ruler, (a, b), (a, d)) + _equal(ruler, (c, b), (c, d))


def _isosceles_trapezoid(ruler: Ruler, polygon: Names) -> list[Array]:
    return _parallel(ruler, polygon[:2], polygon[2:]) + _equal(ruler, polygon[::2], polygon[1::2])


def _incenter(ruler: Ruler, point: Names, triangle: Names) -> list[Array]:
    weights = [ruler.span((a, b)) for a, _, b in corners(triangle)]
    vertices = [ruler.at[vertex] for vertex in triangle]
    return _is_at(ruler, point, np.average(vertices, axis=0, weights=weights), triangle)


def _circumcenter(ruler: Ruler, point: Names, polygon: Names) -> list[Array]:
    return _equal(ruler, *((point[0], vertex) for vertex in polygon))


def _orthocenter(ruler: Ruler, point: Names, triangle: Names) -> list[Array]:
    return [_perpendicular(ruler, (point[0], v), (a, b))[0] for a, v, b in corners(triangle)]


_DEFINITIONS: dict[str, Callable[..., list[Array]]] = {
    "parallel": _parallel,
    "perpendicular": _perpendicular,
    "between": _between,
    "midpoint": _mean,
    "bisects": _bisects,
    "tangent": _tangent,
    "diameter": _diameter,
    "similar": _similar,
    "congruent": _scale_factors,
    "convex": _convex,
    "minor": _minor,
    "regular": _regular,
    "equilateral": _regular,
    "parallelogram": _parallelogram,
    "rectangle": _rectangle,
    "rhombus": _rhombus,
    "square": _regular,
    "kite": _kite,
    "isosceles trapezoid": _isosceles_trapezoid,
    "centroid": _mean,
    "incenter": _incenter,
    "circumcenter": _circumcenter,
    "orthocenter": _orthocenter,
}


def rounding_allowance(fact: Fact) -> float:
    """How large a residual the rounding of a fact's number, if it has one, can explain."""
    if not isinstance(fact, Equation) or not isinstance(fact.right, Number):
        return 0.0
    value, text = fact.right
    half_unit = 0.5 * 10.0 ** -len(text.partition(".")[2])
    if is_angular(fact.left):
        return 0.0 if "°" in text or value == 90 else float(np.radians(half_unit))
    return min(0.015, max(0.003, half_unit / (abs(value) or 1)))
