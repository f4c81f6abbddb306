"""What it says that one part of a figure is the image of another, in a fold or a dilation."""

from itertools import combinations

from gold_core.algebra.expressions import Equation, divide
from gold_core.problem.facts import length, relation
from gold_core.problem.figure import Names
from gold_core.problem.record import Referent
from gold_core.reading.plane.placing import guess
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood


def crease(problem: Reading, segment: Names, owner: Referent | None) -> None:
    """A line that the figure is folded along. It takes each point to the one with a prime."""
    problem.creases.append(segment)
    figure = problem.figure
    line = figure.line_through(*segment)
    for pair in list(problem.folded) if len(problem.creases) == 1 else ():
        fold_onto(problem, *pair)
    for point in sorted(figure.at.keys() - figure.unplaced):
        image = f"{point}'"
        if image in figure.at and point not in line and image not in line:
            fold_onto(problem, point, image)


def fold_onto(problem: Reading, point: str, image: str) -> None:
    """The last crease takes a point to its image."""
    if not problem.creases and "fold" in problem.conventions and point != image:
        problem.folded.append((point, image))  # the crease is spoken of later, if at all
        return
    if not problem.creases:
        raise NotUnderstood("no crease is named")
    figure, (a, b) = problem.figure, problem.creases[-1]
    if len({a, b, point, image}) < 4 or figure.collinear(a, b, point):
        raise NotUnderstood(f"{point} can't be folded onto {image} along {a}{b}")
    if not any(image in line and len(line) > 2 for line in figure.lines):
        guess(figure, image, 2 * figure.foot(point, a, b) - figure.at[point])
    if (point, image) not in problem.folded:
        problem.folded.append((point, image))
    problem.give(relation("congruent", (point, a, b), (image, a, b)))
    if figure.unplaced.intersection((point, image)):
        problem.give(relation("opposite sides", point, image, (a, b)), "drawn")
    for other, its_image in problem.folded[:-1] if len(problem.creases) == 1 else ():
        for end in (a, b) if len({point, image, other, its_image}) == 4 else ():
            if not figure.collinear(point, other, end):
                problem.give(relation("congruent", (point, other, end), (image, its_image, end)))


def fold_along(problem: Reading, side: Names, line: Names) -> None:
    """A side falls along a line from an end of the crease. Its end may land on a new point."""
    figure = problem.figure
    shared = set(side) & set(line) & set(problem.creases[-1] if problem.creases else ())
    if len(shared) != 1:
        raise NotUnderstood("no crease is named" * (not problem.creases))
    (vertex,) = shared
    point, far, along = (ends[ends[0] == vertex] for ends in (side, line, problem.creases[-1]))
    is_new = far in figure.unplaced and sum(far in other for other in figure.lines) == 1
    looks_it = abs(figure.distance(vertex, far) / figure.distance(*side) - 1) < 0.08
    if is_new or (looks_it and not figure.unplaced):
        fold_onto(problem, point, far)
    else:
        problem.give(relation("bisects", (vertex, along), (point, vertex, far)))


def on_the_crease(problem: Reading, point: str) -> None:
    """A point of a crease that has no name is as far from each folded point as from its image."""
    if not problem.folded or any(point in pair for pair in problem.folded):
        raise NotUnderstood("no crease is named")
    for start, image in problem.folded:
        problem.figure.join(point, start)
        problem.figure.join(point, image)
        problem.give(Equation(length(point, start), length(point, image)))


def folded_part(problem: Reading, image: Names) -> None:
    """A triangle on the crease is the image of the other one that was named on it."""
    if not problem.creases:
        raise NotUnderstood("no crease is named")
    if set(image) <= {*problem.creases[-1], *(landed for _, landed in problem.folded)}:
        return
    ends = set(problem.creases[-1])
    named = [part.names for part in problem.mentioned if part.kind == "polygon"]
    apexes = {p for t in (*named, image) if len(t) == 3 and ends < set(t) for p in set(t) - ends}
    if len(apexes) != 2:
        raise NotUnderstood
    fold_onto(problem, *sorted(apexes, key=lambda point: point in image))


def dilation_center(problem: Reading, point: Names, owner: Referent | None) -> None:
    """The last two similar polygons have matching vertices on lines through a point."""
    if not (similar := problem.relations("similar")):
        raise NotUnderstood
    figure, (centre,), (first, second) = problem.figure, point, similar[-1].parts
    moved = [pair for pair in zip(first, second, strict=True) if centre not in pair]
    scale = divide(length(*first[:2]), length(*second[:2]))
    for vertex, image in moved:
        figure.join(centre, vertex, image)
        problem.give(Equation(divide(length(centre, vertex), length(centre, image)), scale))
        if image in figure.unplaced:  # the factor is positive
            problem.give(relation("acute", (vertex, centre, image)), "drawn")
    for (a, image_of_a), (b, image_of_b) in combinations(moved, 2):
        shifted(problem, (a, b), (image_of_a, image_of_b))


def shifted(problem: Reading, segment: Names, image: Names) -> None:
    """A segment keeps its direction, along its own line or beside it."""
    figure = problem.figure
    if figure.line_through(*segment) and not set(image) & set(figure.line_through(*segment)):
        problem.give(relation("parallel", segment, image))
