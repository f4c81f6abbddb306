"""Conflicts among the givens that elementary theorems show."""

from gold_core.algebra.claims import Claim, lines_of
from gold_core.reasoning.deadline import Deadline
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.derivation.search import searches
from gold_core.reasoning.facts import Given, length
from gold_core.reasoning.study import Study
from gold_core.reasoning.theorems import Level


def plain_conflicts(study: Study, deadline: Deadline) -> list[list[Given]]:
    """Sets of givens that break a sum, Pythagoras or the triangle inequality, shortest first."""
    search, _ = next(searches(study, None, deadline))
    search.run(Level.ELEMENTARY)
    broken = search.known.system.violations() + _impossible_triangles(search.known)
    return sorted((givens_of(*claims) for claims in broken), key=len)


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
