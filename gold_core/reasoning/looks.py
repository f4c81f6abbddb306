"""What a drawing seems to show beyond right angles and parallels: alignments and equal sizes."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from gold_core.algebra.expressions import Equation, Quantity, add, subtract
from gold_core.problem.facts import Fact, length, radius, relation
from gold_core.problem.figure import Figure

_ALIKE = 0.025  # by which share two sizes that look equal may differ
_ASIDE = 0.02  # of the figure's size: how far a point that looks on a line may be off it
_ALIKE_ANGLES = 1.5  # degrees


def centres_on_lines(figure: Figure) -> Iterator[Fact]:
    """A centre that is drawn on a line is on it."""
    for centre in dict.fromkeys(circle.centre for circle in figure.circles.values()):
        for a, *inner, b in figure.lines:
            is_inside = figure.opening(a, centre, b) > 90 and centre not in (a, *inner, b)
            if is_inside and _is_level_with(figure, centre, a, b):
                yield relation("between", centre, (a, b))


def touching_circles(figure: Figure) -> Iterator[Fact]:
    """Circles that are drawn touching are as far apart as their radii say."""
    for pair in combinations(figure.circles.values(), 2):
        small, large = sorted(pair, key=lambda circle: circle.radius)
        if small.centre != large.centre and not (small.drawn or large.drawn):
            apart = figure.distance(small.centre, large.centre)
            for sign, join in ((1, add), (-1, subtract)):
                if abs(apart - large.radius - sign * small.radius) < 2 * _ALIKE * small.radius:
                    radii = join(radius(large.name), radius(small.name))
                    yield Equation(length(small.centre, large.centre), radii)


def flush_sides(figure: Figure) -> Iterator[Fact]:
    """Sides that line up across a gap are on one line, as the two ends of a U are."""
    for one, other in combinations(figure.lines, 2):
        a, *inner, b = figure.in_order({one[0], one[-1], other[0], other[-1]})
        if len(inner) == 2 and all(_is_level_with(figure, point, a, b) for point in inner):
            yield from (relation("between", point, (a, b)) for point in inner)


def midpoints(figure: Figure) -> Iterator[Fact]:
    """A point that is drawn halfway along a line is its midpoint."""
    for a, *inner, b in figure.lines:
        for point in inner:
            if _are_alike(figure.distance(a, point), figure.distance(point, b)):
                yield relation("midpoint", point, (a, b))


def equal_radii(figure: Figure) -> Iterator[Fact]:
    """Circles that are drawn alike are congruent."""
    return _equalities({radius(name): circle.radius for name, circle in figure.circles.items()})


def equal_sectors(figure: Figure) -> Iterator[Fact]:
    """Angles that are drawn alike round a centre are equal."""
    for centre in dict.fromkeys(circle.centre for circle in figure.circles.values()):
        arms = figure.arms(centre)
        angles = [(a, centre, b) for a, b in pairwise(arms + arms[:1]) if len(arms) > 2]
        for one, other in combinations(angles, 2):
            if abs(figure.sweep(*one) - figure.sweep(*other)) < _ALIKE_ANGLES:
                yield Equation(figure.angle(*one), figure.angle(*other))


def equal_segments(figure: Figure) -> Iterator[Fact]:
    """Lines, and pieces of lines, that are drawn as long as each other are equal."""
    pieces = (ends for line in figure.lines for ends in ((line[0], line[-1]), *pairwise(line)))
    return _equalities({length(*ends): figure.distance(*ends) for ends in pieces})


def _equalities(drawn: dict[Quantity, float]) -> Iterator[Fact]:
    """Each size equals the next, if they are alike. The closest pairs come first."""
    neighbours = pairwise(sorted(drawn, key=drawn.__getitem__))
    pairs = [(one, other) for one, other in neighbours if _are_alike(drawn[one], drawn[other])]
    pairs.sort(key=lambda pair: drawn[pair[1]] / drawn[pair[0]])
    return (Equation(*pair) for pair in pairs)


def _are_alike(one: float, other: float) -> bool:
    return abs(one - other) < _ALIKE * max(one, other)


def _is_level_with(figure: Figure, point: str, a: str, b: str) -> bool:
    return abs(figure.foot(point, a, b) - figure.at[point]) < _ASIDE * figure.extent()[1]


def has_a_double_point(figure: Figure) -> bool:
    """Whether a point with no label is drawn so near to another that the two may be one."""
    near = 0.06 * figure.extent()[1]
    pairs = ((a, b) for a in figure.unlabelled for b in figure.at if a != b)
    return figure.is_seen and any(figure.distance(*pair) < near for pair in pairs)
