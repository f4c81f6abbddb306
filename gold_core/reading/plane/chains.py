"""A few neighbouring sides or vertices of a regular polygon that has no other letters."""

from itertools import pairwise

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    degrees,
    divide,
    number,
    subtract,
    variable,
)
from gold_core.problem.facts import length, relation
from gold_core.problem.figure import Names
from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.problem.record import Referent
from gold_core.reading.plane.placing import guess, place_polygon
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Phrase, Thing
from gold_core.text.token import POINT_NAME

SIDE_COUNT = "number of sides"


def is_of_a_chain(problem: Reading, thing: Thing) -> bool:
    """Whether a description is like `sides of a regular polygon`, where none has been named."""
    owner = thing.owners[0] if len(thing.owners) == 1 else None
    is_regular = isinstance(owner, Thing) and "regular" in owner.modifiers and not owner.labels
    is_new = not problem.figure.circles and not problem.relations("regular")
    return is_regular and is_new and thing.plural and thing.noun in ("side", "point")


def give_chain(problem: Reading, subjects: tuple[Phrase, ...], thing: Thing) -> None:
    """Give that the sides are equal, and that each corner has the polygon's angle."""
    owner, figure = thing.owners[0], problem.figure
    assert isinstance(owner, Thing)
    names = [POINT_NAME.findall(label) for s in subjects for label in getattr(s, "labels", ())]
    chain: Names = tuple(dict.fromkeys(point for name in names for point in name))
    is_joined = [set(name) for name in names] == [set(side) for side in pairwise(chain)]
    is_in_turn = "adjacent" in thing.modifiers and all(len(name) == 1 for name in names)
    if len(chain) < 3 or not (is_joined or is_in_turn) or owner.size:
        raise NotUnderstood
    counts = [int(word.split()[0]) for word in owner.modifiers if word.endswith(" sided")]
    counts += [POLYGON_SIDES[owner.noun]] if owner.noun in POLYGON_SIDES else []
    count: Expr = number(counts[0]) if counts else variable("n")
    place_polygon(figure, chain)
    for before, vertex, after in zip(chain, chain[1:], chain[2:], strict=False):
        step = figure.at[vertex] - figure.at[before]
        guess(figure, after, figure.at[vertex] + step * (0.8 + 0.6j))
        figure.join(before, vertex)
        figure.join(vertex, after)
        problem.give(Equation(length(before, vertex), length(vertex, after)), "regular")
        interior = subtract(degrees(180), divide(degrees(360), count))
        problem.give(Equation(figure.angle(before, vertex, after), interior), "regular")
    if chain[3:]:
        problem.give(relation("convex", chain), "drawn")
    problem.motions = problem.motions | {SIDE_COUNT: count}
    problem.everyday = problem.everyday | {owner.noun: Referent("chain", chain)}
