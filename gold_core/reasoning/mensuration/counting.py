"""Goals and givens that count a shape's symmetries or parts, and answers that are names."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    constant,
    number,
    quantities,
    rewrite,
)
from gold_core.budget import Budget
from gold_core.problem.record import Goal, Problem
from gold_core.problem.tallies import LINES, ORDER, SIDES, Tally, tallies_of
from gold_core.problem.things import Thing
from gold_core.problem.wording import full_name, spelt
from gold_core.reasoning.mensuration import engine, naming
from gold_core.reasoning.mensuration.construction import Construction
from gold_core.reasoning.mensuration.outlines import Outline
from gold_core.reasoning.outcome import Outcome
from gold_core.result import Step

_NEAR = 1e-5  # of a figure's size
_OPEN = Outcome("none", message="That depends on which shape of its kind it is.")


def answer(problem: Problem, goal: Goal, budget: Budget) -> Outcome | None:
    """What the engines make of a goal about things, once each tally is put in their terms."""
    if not problem.things or goal.value is None:
        return None
    outcome = _counted(problem, goal, goal.value, budget)
    return outcome and naming.worded(goal, outcome)


def _counted(problem: Problem, goal: Goal, wanted: Expr, budget: Budget) -> Outcome | None:
    stated = [given.fact for given in problem.givens if isinstance(given.fact, Equation)]
    stated += [link.equation for thing in problem.things for link in thing.links]
    named = quantities(*(side for fact in stated for side in fact), wanted)
    if not (counts := [quantity for quantity in named if quantity.kind == "tally"]):
        return engine.answer(problem, goal, budget)
    things = {thing.name: thing for thing in problem.things}
    known = {q: tallies_of(things[q.names[0]]).get(q.names[1]) for q in counts}
    if any(q.kind != "tally" for q in named) and SIDES in tallies_of(things[counts[0].names[0]]):
        known |= {
            q: _measured(things, stated, q, budget) for q in counts if q.names[1] in (LINES, ORDER)
        }
    found = {quantity: one for quantity, one in known.items() if one}
    if len(found) < len(known):
        return _OPEN

    def put(expr: Expr) -> Expr:
        return rewrite(expr, lambda q: found[q].value if q in found else q)

    steps = tuple(
        Step(statement=f"{full_name(q)} = {spelt(value)}", reason=reason)
        for q, (value, reason) in found.items()
    )
    if (value := constant(put(wanted))) is None:
        givens = tuple(
            g._replace(fact=Equation(*map(put, g.fact))) if isinstance(g.fact, Equation) else g
            for g in problem.givens
        )
        name = f"the {spelt(wanted)}" if isinstance(wanted, Quantity) else goal.name
        asked = goal._replace(value=put(wanted), name=name)
        outcome = engine.answer(replace(problem, givens=givens), asked, budget)
        return outcome and replace(outcome, engines=1, steps=steps + outcome.steps)
    if any(q.kind == "tally" for fact in stated for q in quantities(*fact)) or not value >= 0:
        return _OPEN
    if any(constant(one.value) == math.inf for one in found.values()):
        return Outcome("found", 1, answer="infinitely many") if wanted in found else _OPEN
    working = f"{spelt(put(wanted))} = {value:g}{goal.unit or ''}"
    last = Step(statement=working, reason="Putting in the values")
    return Outcome("found", 1, value, goal.unit, steps=steps + (last,) * (wanted not in found))


def _measured(
    things: Mapping[str, Thing], equations: list[Equation], count: Quantity, budget: Budget
) -> Tally | None:
    """A polygon with measures is built, since they may give it more symmetry than its name does."""
    if any(q.kind == "tally" for fact in equations for q in quantities(*fact)):
        return None
    built = Construction(things, equations, number(1), budget).instances()
    outlines = [instance.measures(count.names[0]) for instance in built]
    drawn = [one.corners for one in outlines if isinstance(one, Outline)]
    counts = {symmetries(corners)[count.names[1]] for corners in drawn}
    own = tallies_of(things[count.names[0]]).get(count.names[1])
    is_fixed = len({round(one["smallest angle"], 2) for one in outlines}) == 1
    if len(counts) != 1 or not (own or is_fixed):
        return None
    value = number(counts.pop())
    return own if own and own.value == value else Tally(value, "Its measures make it so")


def symmetries(corners: Sequence[complex]) -> dict[str, int]:
    """How many reflections, and how many turns, carry a polygon onto itself."""
    points = [corner - sum(corners) / len(corners) for corner in corners]
    first = max(range(len(points)), key=lambda n: abs(points[n]))
    points = points[first:] + points[:first]
    mirrored = [point.conjugate() for point in (points[0], *points[:0:-1])]

    def fits(moved: list[complex]) -> int:
        """The number of corners that the first can be turned onto, with the others following."""
        count = 0
        for n, target in enumerate(points):
            turn, targets = target / moved[0], points[n:] + points[:n]
            misses = [abs(turn * a - b) for a, b in zip(moved, targets, strict=True)]
            count += max(misses) < _NEAR * abs(points[0]) and abs(abs(turn) - 1) < _NEAR
        return count

    return {LINES: fits(mirrored), ORDER: fits(points)}
