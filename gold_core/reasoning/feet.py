"""The foot of a perpendicular that was drawn for a question, where it is a point with a name.

No figure keeps the two apart, as in the distance from a corner of a rectangle to the far side.
"""

from gold_core.algebra.expressions import Quantity
from gold_core.budget import Budget
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Relation, length, names_in, relation
from gold_core.problem.figure import Figure, Names
from gold_core.reasoning.construction import settle

_SAME = 1e-5  # of the figure's size


def with_feet_named(problem: Draft, budget: Budget) -> Draft | None:
    """The problem with each such foot under that point's name. None if there is no such foot."""
    figure = problem.figure
    dropped = {
        fact.parts[0][1]: (fact.parts[0][0], *fact.parts[1])
        for fact in problem.relations("perpendicular")
        if fact.parts[0][1] in figure.unlabelled & figure.unplaced
    }
    facts = [
        given.fact for given in problem.givens if dropped.keys().isdisjoint(names_in(given.fact))
    ]
    rest = settle(_without(figure, set(dropped)), facts, budget) if dropped else None
    names = {
        foot: point
        for foot, (top, a, b) in dropped.items()
        if rest and rest.at.keys() >= {top, a, b}
        for point in rest.line_through(a, b)
        if abs(rest.foot(top, a, b) - rest.at[point]) < _SAME * rest.extent()[1]
    }
    return _renamed(problem, names, dropped) if names else None


def _without(figure: Figure, points: set[str]) -> Figure:
    rest = figure.copy()
    rest.at = {name: at for name, at in figure.at.items() if name not in points}
    lines = (tuple(point for point in line if point not in points) for line in figure.lines)
    rest.lines, rest.unplaced = [line for line in lines if line[1:]], figure.unplaced - points
    return rest


def _renamed(problem: Draft, names: dict[str, str], dropped: dict[str, Names]) -> Draft:
    def spelt(points: Names) -> Names:
        return tuple(names.get(point, point) for point in points)

    named = problem.copy()
    named.figure = _without(problem.figure, set(names))
    for foot, point in names.items():
        top, a, b = dropped[foot]
        named.figure.join(top, point)
        named.assume(f"The perpendicular from {top} to {a}{b} turns out to be {top}{point}.")
    for n, given in enumerate(named.givens):
        if isinstance(fact := given.fact, Relation):
            named.givens[n] = given._replace(fact=relation(fact.predicate, *map(spelt, fact.parts)))
    named.rename(
        lambda q: (
            length(*spelt(q.names)) if q.kind == "length" else Quantity(q.kind, spelt(q.names))
        )
    )
    return named
