"""Everything in a figure that a student may work out on the way, by kind."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice, permutations
from typing import NamedTuple

from gold_core.algebra.expressions import (
    Expr,
    Quantity,
    apply,
    divide,
    multiply,
    number,
    square,
    subtract,
)
from gold_core.problem.boundaries import outlines_and_faces
from gold_core.problem.facts import arc, area, length, perimeter, radius, write
from gold_core.problem.figure import Figure, Names
from gold_core.problem.polygons import corners, namings, polygons, sides

_MOST = 400  # of one kind
_MOST_SHAPES = 12


class Measure(NamedTuple):
    """Something that a name may mean, with its true value and its wording."""

    expr: Expr
    value: float
    words: str = ""


Worded = Iterator[tuple[Expr, str]]


def of_kind(kind: str, figure: Figure) -> Worded:
    """The expressions of one kind, each with its wording."""
    for found in islice(_KINDS[kind](figure), _MOST):
        yield found if type(found) is tuple else (found, write(found, figure))  # type: ignore[misc,arg-type]


def _segments(figure: Figure) -> list[Quantity]:
    return [length(*pair) for line in figure.lines for pair in combinations(line, 2)]


def _shapes(figure: Figure) -> list[Names]:
    found = [*outlines_and_faces(figure), *polygons(figure, 3), *polygons(figure, 4)]
    return [shape for shape in dict.fromkeys(found) if len(shape) > 2]


def _slants(figure: Figure) -> Iterator[tuple[str, str, str]]:
    """Each point with a line that it is joined to: the point, where it joins, and another point."""
    for line in figure.lines:
        for foot in line:
            other = line[line[0] == foot]
            yield from ((top, foot, other) for top in figure.rays[foot] if top not in line)


def _across(function: str, top: str, foot: str, other: str) -> Expr:
    share = apply(function, Quantity("angle", (top, foot, other)))
    return apply("sqrt", square(multiply(length(top, foot), share)))


def _of_regular(figure: Figure, function: str, noun: str) -> Worded:
    """The apothem or the radius of each polygon that looks regular."""
    for shape in outlines_and_faces(figure):
        drawn = [figure.distance(*side) for side in sides(shape)]
        if len(shape) > 2 and min(drawn) > 0.85 * max(drawn):
            twice = multiply(2, apply(function, number(180 / len(shape))))
            yield divide(length(*shape[:2]), twice), f"the {noun} of {''.join(shape)}"


def _bases(figure: Figure) -> list[Quantity]:
    return [length(*side) for shape in _shapes(figure) for side in sides(shape)]


def _diagonals(figure: Figure) -> list[Quantity]:
    return [length(*shape[n::2]) for shape in _shapes(figure) if len(shape) == 4 for n in (0, 1)]


def _hypotenuses(figure: Figure) -> list[Quantity]:
    """The sides that face a right angle or, where none is drawn, any that a height would face."""
    found = [c for t in polygons(figure, 3) for c in corners(t) if abs(figure.opening(*c) - 90) < 2]
    return [length(a, b) for a, _, b in found] or _segments(figure)


def _scale_factors(figure: Figure) -> Iterator[Expr]:
    """The ratios of the sides of polygons that look alike, either way up."""
    shapes = _shapes(figure)[:_MOST_SHAPES]
    for one, other in permutations(shapes, 2):
        for naming in namings(other) if len(one) == len(other) else ():
            pairs = zip(sides(one), sides(naming), strict=True)
            ratios = [figure.distance(*a) / (figure.distance(*b) or 1) for a, b in pairs]
            if min(ratios) > 0.7 * max(ratios):
                yield divide(length(*one[:2]), length(*naming[:2]))


def _heights(figure: Figure) -> Worded:
    for top, foot, other in _slants(figure):
        yield _across("sin", top, foot, other), f"the height from {top} to {foot}{other}"
    for circle in figure.circles.values():
        for a, b in combinations(circle.rim, 2):
            if figure.line_through(a, b) and circle.centre not in (a, b):
                yield _across("sin", circle.centre, a, b), f"the distance from the centre to {a}{b}"
    yield from _of_regular(figure, "tan", "apothem")


def _parts(figure: Figure) -> Iterator[object]:
    """Lengths that are not drawn: joins, halves, and what a height cuts off its base."""
    yield from (length(*pair) for pair in combinations(figure.at, 2))
    yield from (
        (divide(whole, 2), f"half of {write(whole, figure)}") for whole in _segments(figure)
    )
    for top, foot, other in _slants(figure):
        yield _across("cos", top, foot, other), f"the projection of {top}{foot} on {foot}{other}"


def _radii(figure: Figure) -> Iterator[object]:
    yield from (radius(circle) for circle in figure.circles)
    if not figure.circles:
        yield from _of_regular(figure, "sin", "radius")


def _angles(figure: Figure) -> Iterator[object]:
    wedges = [(a, v, b) for v in figure.rays for a, b in combinations(figure.arms(v), 2)]
    yield from (figure.angle(*corner) for corner in wedges)
    for shape in outlines_and_faces(figure):
        name, count = "".join(shape), len(shape)
        yield number(180 * (count - 2)), f"the angle sum of {name}"
        if count > 4:
            yield number(360 / count), f"the central angle of {name}"
            yield number(180 / count), f"half the central angle of {name}"
    for corner in wedges:
        angle = figure.angle(*corner)
        yield subtract(180, angle), f"the supplement of {write(angle, figure)}"


def _arcs(figure: Figure) -> list[Names]:
    return [(c.name, *ends) for c in figure.circles.values() for ends in permutations(c.rim, 2)]


def _round_lengths(figure: Figure) -> Iterator[object]:
    for circle in figure.circles:
        whole = Quantity("circumference", (circle,))
        yield from (whole, (divide(whole, 2), f"half the {write(whole, figure)}"))
    yield from (Quantity("arc length", names) for names in _arcs(figure))


def _polygon_areas(figure: Figure) -> Iterator[Expr]:
    yield from map(area, _shapes(figure))
    yield from (area((figure.circles[name].centre, a, b)) for name, a, b in _arcs(figure) if a < b)


def _slice_areas(figure: Figure) -> Iterator[object]:
    for circle in figure.circles:
        whole = Quantity("circle area", (circle,))
        yield divide(whole, 2), f"half the {write(whole, figure)}"
        yield divide(whole, 4), f"a quarter of the {write(whole, figure)}"
    for names in _arcs(figure):
        yield from (Quantity(kind, names) for kind in ("sector area", "segment area"))


def _perimeters(figure: Figure) -> Iterator[object]:
    yield from map(perimeter, _shapes(figure))
    for triangle in polygons(figure, 3):
        yield divide(perimeter(triangle), 2), f"half the perimeter of △{''.join(triangle)}"


_KINDS: dict[str, Callable[[Figure], Iterator[object] | list]] = {
    "segment": _segments,
    "height": _heights,
    "part": _parts,
    "radius": _radii,
    "diameter": lambda f: [(multiply(2, radius(c)), f"diameter of ⊙{c}") for c in f.circles],
    "angle": _angles,
    "arc": lambda figure: [arc(names) for names in _arcs(figure)],
    "circumference": _round_lengths,
    "base": _bases,
    "diagonal": _diagonals,
    "hypotenuse": _hypotenuses,
    "scale factor": _scale_factors,
    "polygon area": _polygon_areas,
    "circle area": lambda figure: [Quantity("circle area", (name,)) for name in figure.circles],
    "slice area": _slice_areas,
    "perimeter": _perimeters,
    "ratio": lambda figure: (divide(*pair) for pair in permutations(_segments(figure), 2)),
    "count": lambda f: [(number(len(s)), "the number of sides") for s in outlines_and_faces(f)],
}
