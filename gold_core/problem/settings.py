"""What the things in a word problem say of its figure: a ruler's edges are parallel, and so on."""

from collections.abc import Callable, Iterator
from itertools import combinations, pairwise

from gold_core.algebra.expressions import Equation, Quantity, degrees, quantities
from gold_core.problem import polygons as poly
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Fact, relation
from gold_core.problem.figure import Figure, Names

_SKEW = 3.5  # degrees by which a drawn angle may miss
_SET_SQUARE_ANGLES = (30, 45)  # the sharpest of each kind


def implied(problem: Draft) -> Iterator[Fact]:
    """The facts that a problem's settings allow, the safest first."""
    figure = problem.figure
    for setting, facts in _FACTS.items():
        if setting in problem.conventions:
            yield from facts(figure)
    is_folded = "fold" in problem.conventions and not problem.creases
    for crease in _drawn_crease(figure) if is_folded else problem.creases:
        yield from _mirrored_angles(figure, crease)


def square_corners(figure: Figure, skew: float = _SKEW) -> Iterator[Equation]:
    """That each angle which is drawn right is right."""
    for vertex in figure.at:
        for a, b in combinations(figure.arms(vertex), 2):
            if abs(figure.opening(a, vertex, b) - 90) < skew:
                yield Equation(figure.angle(a, vertex, b), degrees(90))


def parallels(figure: Figure, skew: float = _SKEW) -> Iterator[Fact]:
    """That the lines which are drawn parallel are parallel."""
    for first, second in combinations(_ends(figure), 2):
        if figure.slant(first, second) < skew and not figure.meet(first, second):
            yield relation("parallel", first, second)


def is_level(figure: Figure, segment: Names) -> bool:
    """Whether a segment is drawn horizontal."""
    return abs((figure.bearing(*segment) + 90) % 180 - 90) < _SKEW


def _is_plumb(figure: Figure, segment: Names) -> bool:
    return abs(figure.bearing(*segment) % 180 - 90) < _SKEW


def _ends(figure: Figure) -> list[Names]:
    return [(line[0], line[-1]) for line in figure.lines]


def _set_squares(figure: Figure) -> Iterator[Fact]:
    """Right angles first. Then the largest right triangles have the angles of a set square."""
    yield from square_corners(figure)
    triangles = sorted(poly.polygons(figure, 3), key=lambda t: -abs(poly.drawn_area(figure, t)))
    for triangle in triangles:
        sharp, _, wide = sorted(poly.corners(triangle), key=lambda corner: figure.opening(*corner))
        for size in _SET_SQUARE_ANGLES if abs(figure.opening(*wide) - 90) < _SKEW else ():
            if abs(figure.opening(*sharp) - size) < _SKEW:
                yield Equation(figure.angle(*sharp), degrees(size))


def uprights(figure: Figure) -> Iterator[Fact]:
    """What is drawn vertical stands square on what is drawn level."""
    levels = [ends for ends in _ends(figure) if is_level(figure, ends)]
    plumb = [ends for ends in _ends(figure) if _is_plumb(figure, ends)]
    for upright in plumb:
        yield from (relation("perpendicular", upright, level) for level in levels)
    if not levels:  # as north lines are
        yield from (relation("parallel", *pair) for pair in pairwise(plumb))


def _reflections(figure: Figure) -> Iterator[Fact]:
    """Two rays that leave a point of the ground alike on both sides make equal angles with it."""
    for ground in (line for line in figure.lines if is_level(figure, (line[0], line[-1]))):
        for point in ground[1:-1]:
            rays = [arm for arm in figure.arms(point) if arm not in ground]
            rays.sort(key=lambda arm: figure.opening(ground[0], point, arm))
            if len(rays) > 1:
                one, other = (ground[0], point, rays[0]), (rays[-1], point, ground[-1])
                if max(figure.opening(*one), figure.opening(*other)) < 90 - _SKEW:
                    yield Equation(figure.angle(*one), figure.angle(*other))


def _drawn_crease(figure: Figure) -> list[Names]:
    """The one segment that has slanting mirror images at both of its ends, if there is one."""
    segments = (pair for line in figure.lines for pair in combinations(line, 2))
    creases: list[Names] = [
        segment
        for segment in segments
        if len({angle.names[1] for angle in _slanting_images(figure, segment)}) == 2
    ]
    return creases if len(creases) == 1 else []


def _slanting_images(figure: Figure, crease: Names) -> list[Quantity]:
    angles = quantities(*(equal.left for equal in _mirrored_angles(figure, crease)))
    return [angle for angle in angles if abs(figure.opening(*angle.names) - 90) > 2 * _SKEW]


def _paper(figure: Figure) -> Iterator[Fact]:
    yield from parallels(figure)
    yield from square_corners(figure)


def _mirrored_angles(figure: Figure, crease: Names) -> Iterator[Equation]:
    """At each end of a crease, the rays drawn alike on its two sides are a fold's two positions."""
    for vertex, along in (crease, crease[::-1]):
        arms = [arm for arm in figure.arms(vertex) if not figure.collinear(vertex, along, arm)]
        for a, b in combinations(arms, 2):
            gap = figure.opening(a, vertex, along) - figure.opening(b, vertex, along)
            if abs(gap) < 2 * _SKEW and not poly.same_side(figure, crease, a, b):
                yield Equation(figure.angle(a, vertex, along), figure.angle(b, vertex, along))


_FACTS: dict[str, Callable[[Figure], Iterator[Fact]]] = {
    "ruler": parallels,
    "paper": _paper,
    "upright": uprights,
    "sun": parallels,
    "mirror": _reflections,
    "set square": _set_squares,
}
