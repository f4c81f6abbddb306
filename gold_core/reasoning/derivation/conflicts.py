"""Conflicts among the givens that elementary theorems show."""

from contextlib import suppress
from typing import NamedTuple

from gold_core.algebra.claims import Claim, lines_of
from gold_core.algebra.expressions import Equation
from gold_core.budget import Budget, Exhausted
from gold_core.problem.facts import Given, is_angular, length
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.derivation.search import searches
from gold_core.reasoning.realisation import Realisation
from gold_core.reasoning.theorems import Level


class Conflict(NamedTuple):
    """Givens that can't all hold. They break an equation, or else the triangle inequality."""

    givens: list[Given]
    breaks_equation: bool

    def spoils(self, values: set[Given]) -> bool:
        """Whether an answer from some stated values can't be trusted.

        A broken equation offers a rival to each of its values. A flat triangle offers none, and
        spoils only what rests on its shape. Lengths that don't fit spoil no chase of angles.
        """
        if all(map(_is_angle, values)) and not all(map(_is_angle, self.givens)):
            return False
        return len(values.intersection(self.givens)) >= (1 if self.breaks_equation else 2)


def _is_angle(given: Given) -> bool:
    return not isinstance(given.fact, Equation) or is_angular(*given.fact)


def plain_conflicts(realisation: Realisation, budget: Budget) -> list[Conflict]:
    """Sets of givens that break a sum, Pythagoras or the triangle inequality, shortest first."""
    search, _ = next(searches(realisation, None, budget.share(0.5)))
    with suppress(Exhausted):
        search.run(Level.ELEMENTARY)
    conflicts = [Conflict(givens_of(*claims), True) for claims in search.known.system.violations()]
    conflicts += [Conflict(givens_of(*c), False) for c in _impossible_triangles(search.known)]
    return sorted(conflicts, key=lambda conflict: len(conflict.givens))


def givens_of(*claims: Claim) -> list[Given]:
    """The givens that some claims rest on."""
    return [line.origin for line in lines_of(*claims) if isinstance(line.origin, Given)]


def _impossible_triangles(known: Knowledge) -> list[frozenset[Claim]]:
    values, reasons = known.system.values, known.system.reasons
    triples = ([length(a, b), length(b, c), length(a, c)] for a, b, c in known.corners)
    return [
        frozenset().union(*(reasons[side] for side in sides))
        for sides in triples
        if all(side in values for side in sides)
        and values[sides[0]] + values[sides[1]] <= values[sides[2]] * (1 + 1e-9)
    ]
