"""Points that lie north or southwest of others, which fixes the angles between their lines."""

from gold_core.algebra.expressions import Equation, degrees
from gold_core.problem.facts import relation
from gold_core.problem.figure import Names
from gold_core.reading.plane.positions import Phrases, pairs_of
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.vocabulary import COMPASS

_SKEW = 20  # degrees by which the drawing may miss a direction


def lies(word: str, problem: Reading, subjects: Phrases, objects: Phrases, at: Phrases) -> None:
    """A drawn point lies in a direction from another."""
    figure, bearing = problem.figure, 45 * list(COMPASS).index(word)
    for point, origin in pairs_of(problem, subjects, objects):
        segment = origin.names + point.names
        if len(set(segment)) != 2 or segment[2:] or figure.unplaced.intersection(segment):
            raise NotUnderstood
        if _turn(figure.bearing(*segment) + 90, bearing) > _SKEW:
            raise NotUnderstood(f"{segment[1]} is not drawn {word} of {segment[0]}")
        figure.join(*segment)
        for other, its_bearing in problem.bearings:
            _give_turn(problem, segment, other, bearing - its_bearing)
        problem.bearings.append((segment, bearing))
    problem.conventions |= {"upright"}


def _turn(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


def _give_turn(problem: Reading, one: Names, other: Names, turn: int) -> None:
    figure, shared = problem.figure, set(one) & set(other)
    if len(shared) == 1 and turn % 180:
        (vertex,) = shared
        is_reversed = one.index(vertex) != other.index(vertex)
        size = round(_turn(turn, 180 * is_reversed))
        problem.give(Equation(figure.angle(*_ends(one, other, vertex)), degrees(size)))
    elif not shared and turn % 90 == 0 and not figure.collinear(one[0], one[1], other[0]):
        problem.give(relation("perpendicular" if turn % 180 else "parallel", one, other))


def _ends(one: Names, other: Names, vertex: str) -> Names:
    return one[one[0] == vertex], vertex, other[other[0] == vertex]
