"""Goals and givens that count a shape's symmetries or parts, and answers that are names."""

import math
from dataclasses import replace

from gold_core.algebra.expressions import Equation, Expr, Quantity, constant, quantities, rewrite
from gold_core.budget import Budget
from gold_core.problem.record import Goal, Problem
from gold_core.problem.tallies import tallies_of
from gold_core.problem.wording import full_name, spelt
from gold_core.reasoning.mensuration import engine, naming
from gold_core.reasoning.outcome import Outcome
from gold_core.result import Step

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
