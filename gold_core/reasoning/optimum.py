"""A goal that is asked of the figure in which some measure is least or greatest."""

from gold_core.algebra.expressions import Expr
from gold_core.budget import Budget
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Fact, relation
from gold_core.problem.figure import Figure
from gold_core.reasoning.construction import other_layouts
from gold_core.reasoning.construction.extremes import extreme
from gold_core.reasoning.realisation import Realisation, facts_of

_LAYOUTS = 4
_SIGNS = {"minimum": 1, "maximum": -1}


def optimum(problem: Draft, which: str, measure: Expr, budget: Budget) -> Realisation:
    """The construction at the extreme. New points may lie in several ways: all must agree on it."""
    facts, figure = facts_of(problem.givens), problem.figure
    if figure.unplaced:
        layouts = list(other_layouts(figure, facts, budget, _LAYOUTS))
    else:
        layouts, facts = [_loosened(figure)], facts + _order_of(figure)
    scenes = [extreme(layout, facts, measure, _SIGNS[which], budget) for layout in layouts]
    found = [scene for scene in scenes if scene and scene.is_fixed(measure)]
    if not found or not all(found[0].agrees(measure, scene.value(measure)) for scene in found):
        return Realisation(problem, None)
    return Realisation(problem, found[0])


def _loosened(figure: Figure) -> Figure:
    """A drawing shows one moment of a movement, so its lines needn't go on crossing as they do."""
    loose = figure.copy()
    loose.unplaced = frozenset(figure.at)
    return loose


def _order_of(figure: Figure) -> list[Fact]:
    """That the named points of each line keep their order."""
    lines = ([p for p in line if p not in figure.unlabelled] for line in figure.lines)
    triples = (triple for line in lines for triple in zip(line, line[1:], line[2:], strict=False))
    return [relation("between", middle, (a, b)) for a, middle, b in triples]
