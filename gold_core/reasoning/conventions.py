"""What convention lets a reader take from the look of a figure, when the givens fall short."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import combinations

from gold_core.algebra.expressions import Quantity, quantities
from gold_core.problem import polygons as poly
from gold_core.problem import settings
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Fact, Relation, relation
from gold_core.problem.figure import Figure, Names
from gold_core.reasoning import looks

_SKEW = 2.5  # degrees by which a drawn angle may miss
EVEN_ODDS = 0.5  # the confidence of a look that nothing bears out
_TANGENT_SKEW = 9.0
_SIZES: Names = ("area", "perimeter", "circle area", "sector area", "segment area", "circumference")
_SIZES += ("arc length",)


def candidates(problem: Draft) -> list[Fact]:
    """The facts that may be assumed, the safest first."""
    figure = problem.figure
    facts = [
        *problem.doubtful,
        *tangents(figure),
        *_straight_lines(figure),
        *settings.implied(problem),
    ]
    if "regular" in problem.conventions:
        facts += _regular_polygons(figure)
    if "midpoints" in problem.conventions:
        facts += looks.midpoints(figure)
    facts += _centres(problem)
    if _is_about_size(problem) and (figure.circles or len(figure.strokes) > 3):
        facts += [*looks.centres_on_lines(figure), *looks.touching_circles(figure)]
        facts += [*settings.square_corners(figure, _SKEW), *settings.parallels(figure, _SKEW)]
        facts += [f for f in _regular_polygons(figure) if figure.circles or len(f.parts[0]) > 4]
    return list(dict.fromkeys(facts))


def guesses(problem: Draft) -> list[Fact]:
    """What a picture that is to scale seems to show, though no convention says to trust it."""
    figure = problem.figure
    if not figure.is_seen:
        return []
    if not _is_about_size(problem):
        return _plain_looks(figure)
    facts = [
        *looks.flush_sides(figure),
        *_regular_polygons(figure),
        *looks.equal_radii(figure),
        *looks.midpoints(figure),
        *looks.equal_sectors(figure),
        *looks.equal_segments(figure),
    ]
    is_composite = len(figure.circles) + len(figure.strokes) > 4 or len(figure.circles) > 1
    return list(dict.fromkeys(facts)) if is_composite else []


def _plain_looks(figure: Figure) -> list[Fact]:
    """Corners between level and upright lines, and polygons of many sides that look regular."""
    return [
        *(fact for fact in _regular_polygons(figure) if len(fact.parts[0]) > 3),
        *settings.uprights(figure),
    ]


def adopt(problem: Draft, facts: Iterable[Fact], guessed: Collection[Fact] = ()) -> Draft:
    """A problem with more assumptions. Those that are `guessed` are doubtful."""
    problem = problem.copy()
    for fact in facts:
        if isinstance(fact, Relation) and fact.predicate == "between":
            problem.figure.join(*fact.parts[1], *fact.parts[0])
        problem.give(fact, "assumed")
        is_doubtful = fact in guessed or (fact in problem.doubtful and problem.figure.is_seen)
        if is_doubtful and problem.givens[-1].fact == fact:
            problem.givens[-1] = problem.givens[-1]._replace(confidence=EVEN_ODDS)
    return problem


def without_coincidences(problem: Draft) -> Draft | None:
    """A problem in which a line from a vertex bends at a centre, where it is drawn straight on.

    In a triangle drawn nearly isosceles, a bisector and the perpendicular beyond the incenter look
    like one stroke. None if the figure has no such line.
    """
    bent = problem.copy()
    figure = bent.figure
    for fact in problem.relations("incenter", "circumcenter"):
        (centre,), polygon = fact.parts
        for line in problem.figure.lines:
            at = line.index(centre) if centre in line[1:-1] else 0
            if at and len(set(line) & set(polygon)) == 1:
                figure.lines.remove(line)
                figure.lines += [line[: at + 1], line[at:]]
                bent.assume(f"{line[0]}{centre} and {centre}{line[-1]} only look like one line.")
    if figure.lines == problem.figure.lines:
        return None
    bent.rename(partial(_by_nearest_points, problem.figure))
    return bent


def _by_nearest_points(figure: Figure, quantity: Quantity) -> Quantity:
    """An angle named by the points nearest to its vertex, which no bend further out can change."""
    if quantity.kind != "angle":
        return quantity
    a, vertex, b = quantity.names
    return Quantity("angle", (figure.ray(vertex, a)[0], vertex, figure.ray(vertex, b)[0]))


def _is_about_size(problem: Draft) -> bool:
    """Whether an area or a perimeter is asked for or given: there the outline's look counts."""
    kinds = {quantity.kind for quantity in quantities(*problem.expressions)}
    return "outline" in problem.conventions or not kinds.isdisjoint(_SIZES)


def tangents(figure: Figure) -> Iterator[Fact]:
    """A line that meets a circle once, and looks tangent there, is tangent."""
    for circle in figure.circles.values():
        for line in figure.lines:
            contacts = [point for point in line if point in circle.rim]
            if len(contacts) == 1 and circle.centre not in line:
                ends = line[0], line[-1]
                if figure.slant(ends, (circle.centre, contacts[0])) > 90 - _TANGENT_SKEW:
                    yield relation("tangent", ends, circle.name, contacts[0])


def _straight_lines(figure: Figure) -> Iterator[Fact]:
    """Strokes that run straight on are one line, and a chord through the centre is a diameter."""
    triples = [(a, v, b) for v in figure.at for a, b in combinations(figure.arms(v), 2)]
    for circle in figure.circles.values():
        ends = combinations(circle.rim, 2)
        triples += [
            (a, circle.centre, b)
            for a, b in ends
            if len(circle.rim) == 2 or figure.line_through(a, b)
        ]
    for one, other in combinations(figure.circles.values(), 2):
        shared = [point for point in one.rim if point in other.rim]
        if len(shared) == 1 and one.centre != other.centre:
            small, large = (c.centre for c in sorted((one, other), key=lambda c: c.radius))
            triples += [(small, shared[0], large), (large, small, shared[0])]
    for a, middle, b in triples:
        is_triple = len({a, middle, b}) == 3 and not figure.collinear(a, middle, b)
        if is_triple and figure.opening(a, middle, b) > 180 - 2 * _SKEW:
            yield relation("between", middle, (a, b))


def _regular_looking(figure: Figure) -> list[Names]:
    sizes = range(3, min(len(figure.lines), 12) + 1)
    found = (polygon for size in sizes for polygon in poly.equiangular_polygons(figure, size))
    return [polygon for polygon in found if poly.irregularity(figure, polygon) < 0.1]


def _regular_polygons(figure: Figure) -> list[Relation]:
    kinds = {3: "equilateral", 4: "square"}
    return [relation(kinds.get(len(p), "regular"), p) for p in _regular_looking(figure)]


def _centres(problem: Draft) -> Iterator[Fact]:
    """A point in the middle of a regular polygon is its centre."""
    figure = problem.figure
    if not (problem.relations("regular", "equilateral") or _is_about_size(problem)):
        return
    for polygon in _regular_looking(figure):
        middle = sum(figure.at[vertex] for vertex in polygon) / len(polygon)
        for point, position in figure.at.items():
            if abs(position - middle) < 0.1 * abs(figure.at[polygon[0]] - middle):
                yield relation("circumcenter", point, polygon)
