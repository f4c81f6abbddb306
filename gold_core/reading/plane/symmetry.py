"""Parts that are mirror images in a line: of each other, or of themselves."""

from itertools import combinations

from gold_core.algebra.expressions import Equation
from gold_core.problem.facts import length, relation
from gold_core.problem.figure import Figure, Names
from gold_core.problem.record import Referent
from gold_core.reading.plane import images, regions
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood

_ASKEW = 0.12  # of the figure's size, by which a drawn image may miss


def of_each_other(problem: Reading, one: Names, other: Names, axis: Names) -> None:
    """Two points, segments or polygons. Their points match in the order that they are named."""
    own = [
        [p for p in names if p not in problem.figure.line_through(*axis)] for names in (one, other)
    ]
    if len(one) != len(other) or len(own[0]) != len(own[1]) or set(own[0]) & set(own[1]):
        raise NotUnderstood
    _give_images(problem, list(zip(*own, strict=True)), axis)


def of_itself(problem: Reading, part: Referent, axis: Names) -> None:
    """A drawn shape. Each of its points matches the one that is drawn as its image."""
    figure = problem.figure
    points = part.names[1:] if part.kind in ("sector", "arc") else part.names
    if part.kind == "region":
        points = sum(regions.main_outlines(problem), ())
    own = [point for point in points if point not in figure.line_through(*axis)]
    if figure.unplaced.intersection(own) and len(own) != 2:
        raise NotUnderstood
    pairs = [pair for pair in combinations(own, 2) if not own[2:] or _look_it(figure, *pair, axis)]
    if sorted(sum(pairs, ())) != sorted(own):
        raise NotUnderstood("the figure is not drawn so")
    _give_images(problem, pairs, axis)


def _look_it(figure: Figure, point: str, image: str, axis: Names) -> bool:
    mirrored = 2 * figure.foot(point, *axis) - figure.at[point]
    return abs(mirrored - figure.at[image]) < _ASKEW * figure.extent()[1]


def _give_images(problem: Reading, pairs: list[tuple[str, str]], axis: Names) -> None:
    figure = problem.figure
    if not pairs:
        raise NotUnderstood
    problem.creases.append(axis)
    for point, image in pairs:
        images.fold_onto(problem, point, image)
        for middle in figure.line_through(*axis):
            if figure.line_through(middle, point) and figure.line_through(middle, image):
                problem.give(Equation(length(middle, point), length(middle, image)))
        if figure.unplaced.intersection((point, image, *axis)):
            problem.give(relation("opposite sides", point, image, axis), "drawn")
