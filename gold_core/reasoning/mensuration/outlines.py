"""The plane shapes, each laid out as points of the complex plane and measured from them."""

import cmath
import math
from collections.abc import Callable, Sequence
from itertools import combinations

from numpy.polynomial.legendre import leggauss

from gold_core.reasoning.mensuration.models import Measures, builds

Points = Sequence[complex]
_NODES = [(float(x + 1) / 2, float(w) / 2) for x, w in zip(*leggauss(12), strict=True)]
_STEP = 1e-4


class Outline(dict[str, float]):
    """A shape's measures, with the corners that they were taken from."""

    def __init__(self, corners: Points, measures: Measures) -> None:
        super().__init__(measures)
        self.corners = corners


def _heading(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def _opening(spread: float, limit: float = 180) -> float:
    """Any positive number as an angle below a limit."""
    return limit * spread / (1 + spread)


def _angle(a: complex, vertex: complex, b: complex) -> float:
    return abs(math.degrees(cmath.phase((a - vertex) / (b - vertex))))


def _distance(point: complex, a: complex, b: complex) -> float:
    """From a point to the line through two others."""
    return abs(((point - a) / (b - a)).imag) * abs(b - a)


def _meeting(a: complex, along: complex, b: complex, other: complex) -> complex:
    return a + along * ((b - a) / other).imag / (along / other).imag


def _polygon(corners: Points) -> dict[str, float]:
    sides = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    lengths = [abs(a - b) for a, b in sides]
    angles = [_angle(corners[n - 1], a, b) for n, (a, b) in enumerate(sides)]
    return {
        "area": abs(sum((a.conjugate() * b).imag for a, b in sides)) / 2,
        "perimeter": sum(lengths),
        "longest side": max(lengths),
        "shortest side": min(lengths),
        "largest angle": max(angles),
        "smallest angle": min(angles),
    }


def _curve(trace: Callable[[float], complex]) -> tuple[float, float]:
    """The length of a curve from 0 to 1, and the area that it sweeps about the origin."""
    length = area = 0.0
    for at, weight in _NODES:
        velocity = (trace(at + _STEP) - trace(at - _STEP)) / (2 * _STEP)
        length += weight * abs(velocity)
        area += weight * (trace(at).conjugate() * velocity).imag / 2
    return length, area


def _arc(radius: float, degrees: float) -> tuple[float, float]:
    return _curve(lambda at: radius * _heading(degrees * at))


def _triangle(a: complex, b: complex, c: complex) -> Outline:
    def bisector(vertex: complex, one: complex, other: complex) -> complex:
        return (one - vertex) / abs(one - vertex) + (other - vertex) / abs(other - vertex)

    incentre = _meeting(a, bisector(a, b, c), b, bisector(b, a, c))
    circumcentre = _meeting((a + b) / 2, (b - a) * 1j, (a + c) / 2, (c - a) * 1j)
    measures = _polygon((a, b, c))
    sides = abs(b - c), abs(a - c), abs(a - b)
    angles = _angle(b, a, c), _angle(a, b, c), _angle(a, c, b)
    for names, values in (
        ("base, second side, third side", sides),
        ("side a, side b, side c", sides),
        ("first angle, second angle, third angle", angles),
        ("angle A, angle B, angle C", angles),
    ):
        measures.update(zip(names.split(", "), values, strict=True))
    measures |= {
        "height": _distance(a, b, c),
        "second height": _distance(b, a, c),
        "exterior angle": _angle(a, c, 2 * c - b),
        "semiperimeter": sum(sides) / 2,
        "inradius": _distance(incentre, a, b),
        "circumradius": abs(circumcentre - a),
    }
    return Outline((a, b, c), measures)


def _renamed(outline: Outline, **names: str) -> Outline:
    outline.update({new.replace("_", " "): outline[old] for new, old in names.items()})
    return outline


@builds("triangle", "lettered triangle")
def _any_triangle(one: float, other: float, spread: float) -> Outline:
    return _triangle(other * _heading(_opening(spread)), one, 0)


@builds("right triangle", "sloping line")
def _right_triangle(first_leg: float, second_leg: float) -> Outline:
    a, b = complex(second_leg), first_leg * 1j
    outline = _triangle(a, b, 0)
    outline["height on the hypotenuse"] = _distance(0, a, b)
    outline["shorter leg"], outline["longer leg"] = sorted((abs(a), abs(b)))
    outline["larger acute angle"] = max(outline["angle A"], outline["angle B"])
    return _renamed(
        outline,
        first_leg="side a",
        second_leg="side b",
        hypotenuse="side c",
        vertical_height="side a",
        horizontal_distance="side b",
        length="side c",
        angle_of_elevation="angle A",
        angle_with_the_vertical="angle B",
    )


@builds("isosceles triangle")
def _isosceles_triangle(base: float, height: float) -> Outline:
    outline = _triangle(complex(base / 2, height), base, 0)
    return _renamed(outline, equal_side="side b", vertex_angle="angle A", base_angle="angle B")


@builds("isosceles right triangle")
def _half_square(leg: float) -> Outline:
    return _renamed(
        _triangle(leg, leg * 1j, 0), leg="base", hypotenuse="side c", base_angle="angle A"
    )


@builds("equilateral triangle")
def _equilateral_triangle(side: float) -> Outline:
    return _renamed(_triangle(side * _heading(60), side, 0), side="base", angle="angle A")


def _quadrilateral(a: complex, b: complex, c: complex, d: complex) -> Outline:
    diagonals = abs(b - d), abs(a - c)
    return Outline(
        (a, b, c, d),
        _polygon((a, b, c, d))
        | {
            "base": abs(b - a),
            "second side": abs(d - a),
            "top": abs(c - d),
            "last side": abs(c - b),
            "height": _distance(d, a, b),
            "second height": _distance(b, a, d),
            "first angle": _angle(d, a, b),
            "second angle": _angle(a, b, c),
            "first diagonal": diagonals[0],
            "second diagonal": diagonals[1],
            "longest diagonal": max(diagonals),
            "shortest diagonal": min(diagonals),
            "midsegment": abs((a + d) / 2 - (b + c) / 2),
            "inradius": _distance((a + c) / 2, a, b),
            "circumradius": abs((a + c) / 2 - a),
        },
    )


@builds("rectangle")
def _rectangle(length: float, width: float) -> Outline:
    outline = _quadrilateral(0, length, complex(length, width), width * 1j)
    return _renamed(outline, length="base", width="second side", diagonal="first diagonal")


@builds("square")
def _square(side: float) -> Outline:
    outline = _quadrilateral(0, side, complex(side, side), side * 1j)
    return _renamed(outline, side="base", diagonal="first diagonal")


@builds("parallelogram")
def _parallelogram(base: float, second_side: float, spread: float) -> Outline:
    corner = second_side * _heading(_opening(spread))
    return _quadrilateral(0, base, base + corner, corner)


@builds("rhombus")
def _rhombus(side: float, spread: float) -> Outline:
    corner = side * _heading(_opening(spread))
    return _renamed(_quadrilateral(0, side, side + corner, corner), side="base")


@builds("kite")
def _kite(first_diagonal: float, second_diagonal: float, spread: float) -> Outline:
    wing = complex(first_diagonal / 2, second_diagonal * _opening(spread, 1))
    outline = _quadrilateral(0, wing, second_diagonal * 1j, -wing.conjugate())
    return _renamed(outline, first_side="base", second_side="top")


def _trapezium(first: float, second: float, height: float, offset: float) -> Outline:
    corner = complex(offset, height)
    outline = _quadrilateral(0, first, corner + second, corner)
    outline["shortest base"], outline["longest base"] = sorted((outline["base"], outline["top"]))
    return _renamed(
        outline,
        first_base="base",
        second_base="top",
        first_leg="second side",
        second_leg="last side",
        leg="last side",
    )


@builds("trapezium")
def _any_trapezium(first_base: float, second_base: float, height: float, spread: float) -> Outline:
    return _trapezium(first_base, second_base, height, height * math.log(spread))


@builds("isosceles trapezium")
def _isosceles_trapezium(first_base: float, second_base: float, height: float) -> Outline:
    return _trapezium(first_base, second_base, height, (first_base - second_base) / 2)


@builds("right trapezium")
def _right_trapezium(first_base: float, second_base: float, height: float) -> Outline:
    return _trapezium(first_base, second_base, height, 0)


@builds("regular polygon", "polygon")
def _regular_polygon(number_of_sides: float, circumradius: float) -> Outline:
    """One wedge is measured, so that the number of sides can be fitted like any other."""
    if (count := number_of_sides) <= 2:
        raise ValueError("A polygon has at least three sides.")
    before, a, b = (circumradius * _heading(360 * n / count) for n in (-1, 0, 1))
    corners = [circumradius * _heading(360 * n / count) for n in range(min(round(count), 40))]
    turn = math.degrees(cmath.phase((b - a) / (a - before)))
    whole = math.floor(min(count, 200))
    pairs = sum(1 for _ in combinations(range(whole), 2)) + (count - whole) * whole
    measures = {
        "number of sides": count,
        "number of diagonals": pairs - count,
        "interior angle": _angle(before, a, b),
        "exterior angle": turn,
        "central angle": _angle(a, 0, b),
        "angle sum": count * _angle(before, a, b),
        "exterior angle sum": count * turn,
        "side": abs(b - a),
        "apothem": _distance(0, a, b),
        "circumradius": abs(a),
        "perimeter": count * abs(b - a),
        "area": count * _polygon((0, a, b))["area"],
    }
    return Outline(corners, measures)


@builds("sector")
def _sector(radius: float, central_angle: float) -> Outline:
    if central_angle > 360:
        raise ValueError("A sector is at most a whole turn.")
    (length, area), end = _arc(radius, central_angle), radius * _heading(central_angle)
    measures = {"radius": radius, "diameter": abs(end - -end), "central angle": central_angle}
    measures |= {"area": area, "arc length": length, "perimeter": length + radius + abs(end)}
    return Outline((0, radius, end), measures)


@builds("circle")
def _circle(radius: float) -> Outline:
    return _renamed(Outline((0, radius), _sector(radius, 360)), circumference="arc length")


@builds("semicircle")
def _semicircle(radius: float) -> Measures:
    return _sector(radius, 180)


@builds("quarter circle")
def _quarter_circle(radius: float) -> Measures:
    return _sector(radius, 90)


@builds("chord")
def _chord(radius: float, spread: float) -> Outline:
    a, b = radius, radius * _heading(_opening(spread))
    measures = {"radius": radius, "length": abs(a - b), "central angle": _angle(a, 0, b)}
    measures["distance from the centre"] = _distance(0, a, b)
    measures["segment area"] = _arc(radius, _angle(a, 0, b))[1] - _polygon((0, a, b))["area"]
    return Outline((0, a, b), measures)


@builds("tangent")
def _tangent(radius: float, length: float) -> Outline:
    far = complex(radius, length)
    measures = {"radius": radius, "length": length, "distance from the centre": abs(far)}
    return Outline((0, radius, far), measures)


@builds("ring")
def _ring(inner_radius: float, width: float) -> Measures:
    circles = {"inner": _circle(inner_radius), "outer": _circle(inner_radius + width)}
    inner, outer = circles.values()
    return {
        **{f"{side} {name}": circles[side][name] for side in circles for name in inner},
        "width": width,
        "area": outer["area"] - inner["area"],
        "perimeter": outer["circumference"] + inner["circumference"],
    }


@builds("ellipse")
def _ellipse(length: float, width: float) -> Measures:
    def trace(at: float) -> complex:
        heading = _heading(360 * at)
        return complex(length * heading.real, width * heading.imag) / 2

    measures = {"length": length, "width": width, "area": _curve(trace)[1]}
    return measures | {"major radius": abs(trace(0)), "minor radius": abs(trace(0.25))}


@builds("angle")
def _lone_angle(size: float) -> Measures:
    if size >= 360:
        raise ValueError("An angle is less than a whole turn.")
    arm = _heading(size)
    to_upright, to_straight = (math.degrees(cmath.phase(ray / arm)) for ray in (1j, -1))
    return {
        "size": size,
        "complement": to_upright if size < 90 else 90 - size,
        "supplement": to_straight,
    }


@builds("polyhedron")
def _polyhedron(number_of_vertices: float, number_of_faces: float) -> Measures:
    """Its edges are a tree that joins the vertices, and one more for each face that is closed."""
    if number_of_vertices < 3.5 or number_of_faces < 3.5:
        raise ValueError("A polyhedron has at least four vertices and four faces.")
    return {
        "number of vertices": number_of_vertices,
        "number of faces": number_of_faces,
        "number of edges": (number_of_vertices - 1) + (number_of_faces - 1),
    }
