"""Both engines on one goal, and what their agreement amounts to."""

import math
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from gold_core.algebra.expressions import PI, Equation, Expr, Number, Quantity, quantities, with_pi
from gold_core.budget import Budget, Exhausted
from gold_core.problem.coordinates import AXES, MEASURES, Plot, Wanted, letters_in
from gold_core.problem.record import Goal, Problem
from gold_core.reasoning.answers import shown
from gold_core.reasoning.coordinates.answers import three_figures, written
from gold_core.reasoning.coordinates.construction import construct
from gold_core.reasoning.coordinates.derivation import derive
from gold_core.reasoning.coordinates.solutions import Solution, Solutions
from gold_core.reasoning.outcome import Outcome
from gold_core.result import Step
from gold_core.text.units import converted, length_unit

_UNSETTLED = "Without that, the question has no one answer."
_COMPASS: tuple[str, ...] = ("north", "north-east", "east", "south-east")
_COMPASS += ("south", "south-west", "west", "north-west")
_STARTS = 48
_CONFIRMATIONS = 4  # figures that the construction builds, at least, when it agrees
_MOST_SOLUTIONS = 4  # more different ones than this are endlessly many


def answer(problem: Problem, goal: Goal, budget: Budget) -> Outcome | None:
    """What is found about a goal of a problem on coordinates or bearings."""
    if not (plot := problem.plot):
        return None
    outcome = _outcome(problem, plot, goal, budget)
    if problem.doubts and outcome.finding != "found":  # what was passed over may be what is lacking
        return Outcome("none", message=" ".join((*problem.doubts, _UNSETTLED)))
    return outcome


def _outcome(problem: Problem, plot: Plot, goal: Goal, budget: Budget) -> Outcome:
    wanted = plot.wanted[goal.name]
    if pi := problem.instructions.pi:
        amounts = (with_pi(Equation(amount, PI), pi).left for amount in wanted.amounts)
        wanted = wanted._replace(amounts=tuple(amounts))
    derived = None
    with suppress(Exhausted):
        derived = derive(plot, wanted, budget.share(0.3))
    built = _built(plot, wanted, derived, budget)
    if built.is_free or derived and derived.is_free and built.chosen()[1:]:
        return _free(plot, goal, wanted)
    if not derived:
        return (
            _found(problem, plot, wanted, built, 1)
            if built.found
            else Outcome("none", message=_STUCK)
        )
    if not derived.found and not built.found and plot.drawn:
        return Outcome("none", message="The words do not fit what was read of the picture.")
    if not derived.found and not built.found:
        return Outcome("conflict", 2, message="No figure fits all the conditions.")
    ours, theirs = derived.chosen(), built.chosen()
    if any(math.isnan(solution.values[0]) for solution in theirs):
        return _found(problem, plot, wanted, built, 1)
    every = Solutions([solution._replace(is_within=True, ranks=()) for solution in derived.found])
    if derived.is_free or not all(any(map(one.is_like, every.found)) for one in built.found):
        return Outcome("none", message="The derivation and the construction disagree.")
    return _found(problem, plot, wanted, derived, 1 + _are_alike(ours, theirs))


_STUCK = "Neither the formulas nor the construction led to a figure."


def _are_alike(ours: list[Solution], theirs: list[Solution]) -> bool:
    return len(ours) == len(theirs) and all(any(map(one.is_like, theirs)) for one in ours)


def _built(plot: Plot, wanted: Wanted, derived: Solutions | None, budget: Budget) -> Solutions:
    """The construction's solutions. The derivation's only tell it when it may stop looking."""
    found: list[Solution] = []
    for solution in filter(None, islice(construct(plot, wanted, budget), _STARTS)):
        found.append(solution)
        if len(Solutions([Solution(one.values) for one in found]).chosen()) > _MOST_SOLUTIONS:
            return Solutions(found, is_free=True)
        if (
            derived
            and len(found) >= _CONFIRMATIONS
            and _are_alike(derived.chosen(), Solutions(found).chosen())
        ):
            break
    return Solutions(found)


def _free(plot: Plot, goal: Goal, wanted: Wanted) -> Outcome:
    if plot.drawn:
        return Outcome(
            "none", message=f"The words and what was read of the picture do not fix {goal.name}."
        )
    if plot.has_picture:
        message = f"The words alone do not fix {goal.name}, and the picture was not used."
        return Outcome("none", message=message)
    if any(condition.predicate == "greatest" for condition in plot.conditions):
        return Outcome(
            "none", message="The greatest or least of endlessly many values is not sought."
        )
    return Outcome(
        "free", 2, message=f"The givens do not fix {goal.name}: {_missing(plot)} is needed."
    )


def _missing(plot: Plot) -> str:
    """What more would have to be given, as far as a count of the conditions shows."""
    legs = [c.names for c in plot.conditions if c.predicate == "bearing"]
    sized = [q.names for c in plot.conditions for q in quantities(*c.amounts) if q.kind == "length"]

    def called(name: str) -> str:
        return f"{name} ({plot.legend[name]})" if name in plot.legend else plot.called(name)

    for these, those, words in ((legs, sized, "distance"), (sized * bool(legs), legs, "bearing")):
        for start, end in these:
            if (start, end) not in those and (end, start) not in those:
                return f"the {words} from {called(start)} to {called(end)}"
    fixed = {c.names[0] for c in plot.conditions if c.predicate in ("at", "graph", "through")}
    counts = {name: 0 for name in plot.kinds if name not in (*fixed, *AXES)}
    for predicate, names, amounts in plot.conditions:
        for name in {
            *names,
            *(name for q in quantities(*amounts) for name in q.names),
        } & counts.keys():
            is_placed = name == names[0] if names else False
            counts[name] += 1 + (
                is_placed
                and predicate not in ("on", "centre", "parallel", "perpendicular", "tangent")
            )
    spelt = (c for c in plot.conditions if c.predicate in ("at", "graph"))
    letters = [letter.names[0] for letter in letters_in(spelt)]
    loosest = min(counts, key=counts.__getitem__, default="")
    if letters and (not loosest or counts[loosest] > 1):
        return f"the value of {letters[0]}, or another condition,"
    if not loosest:
        return "another condition"
    return (
        f"{'the position of' if plot.kinds[loosest] == 'point' else 'more about'} {called(loosest)}"
    )


def _found(problem: Problem, plot: Plot, wanted: Wanted, found: Solutions, engines: int) -> Outcome:
    solutions = found.chosen()
    if any(math.isnan(value) for solution in solutions for value in solution.values):
        message = (
            "That has no value here: the lines cross, the sides cross, or the points coincide."
        )
        return Outcome("none", message=message)
    steps = [step for solution in solutions for step in solution.steps] or [
        Step(
            statement="The figure was built to fit the conditions, and measured",
            reason="construction",
        )
    ]
    assumptions = ["A point on the line through two others is taken to lie between them."] * (
        len(Solutions([one._replace(is_within=True) for one in found.found]).chosen())
        > len(solutions)
    )
    assumptions += ["Only the question's words were used, not the picture."] * plot.has_picture
    outcome = Outcome("found", engines, assumptions=tuple(assumptions), rests_on=plot.drawn)
    if wanted.kind != "number":
        text = " or ".join(written(wanted, one.values, problem.instructions) for one in solutions)
        value = (
            abs(solutions[0].values[0]) if wanted.kind == "ratio" and not solutions[1:] else None
        )
        steps.append(Step(statement=f"The answer is {text}", reason="from the above"))
        return replace(outcome, value=value, answer=text, steps=tuple(steps))
    unit, values = _in_unit(problem, plot, wanted.amounts[0], [one.values[0] for one in solutions])
    if wanted.over in ("sum", "product"):
        sign, total = (" + ", sum(values)) if wanted.over == "sum" else (" × ", math.prod(values))
        worked = sign.join(f"({shown(value, None, problem.instructions)})" for value in values)
        steps.append(
            Step(statement=f"{worked} = {total:.6g}", reason=f"the {wanted.over} of the values")
        )
        values = [total]
    texts = [_number(problem, wanted, value, unit) for value in values]
    if values[1:] and not wanted.over:
        message = "The givens allow more than one value: another condition is needed to choose."
        outcome = replace(outcome, finding="free", message=message)
    value = values[0] if len(values) == 1 and math.isfinite(values[0]) else None
    return replace(outcome, value=value, unit=unit, answer=" or ".join(texts), steps=tuple(steps))


def _number(problem: Problem, wanted: Wanted, value: float, unit: str | None) -> str:
    if not math.isfinite(value):
        return "undefined"
    if wanted.amounts[0][0] == "bearing" and unit == "°":
        bearing, eighths = three_figures(value, problem.instructions), round(value, 6) / 45
        is_named = eighths.is_integer() and "bearing" not in problem.text.lower()
        return f"{_COMPASS[int(eighths) % 8]} ({bearing})" if is_named else bearing
    return shown(value, unit, problem.instructions)


def _in_unit(
    problem: Problem, plot: Plot, amount: Expr, values: list[float]
) -> tuple[str | None, list[float]]:
    """Values in the unit that is asked for, and that unit."""
    power, instructions = _power(plot, amount), problem.instructions
    asked = instructions.unit or instructions.nearest
    base = problem.unit or length_unit(asked or "")
    unit = "°" if power is None else base + "²" * (power == 2) if base and power in (1, 2) else None
    values = [0.0 if abs(value) < 1e-9 else value * plot.scale ** (power or 0) for value in values]
    factor = converted(1.0, unit, asked) if unit and asked else None
    return (asked, [value * factor for value in values]) if factor else (unit, values)


def _power(plot: Plot, amount: Expr) -> float | None:
    """The power of length in an amount's unit; None for an angle."""
    if isinstance(amount, Number):
        return 0
    if isinstance(amount, Quantity):
        if amount.kind != "variable":
            return MEASURES[amount.kind][1]
        others = [
            c.amounts[0]
            for c in plot.conditions
            if c.predicate == "equal" and c.amounts[1] == amount
        ]
        return _power(plot, others[0]) if others and others[0][0] in MEASURES else 0
    powers = [_power(plot, operand) for operand in amount.operands]
    known = [power or 0 for power in powers]
    match amount.operator:
        case "*" | "/":
            return sum(known) if amount.operator == "*" else known[0] - known[1]
        case "sin" | "cos" | "tan":
            return 0
        case "^" | "sqrt":
            exponent = amount.operands[-1]
            return known[0] * (exponent.value if isinstance(exponent, Number) else 0.5)
    return None if None in powers else max(known)
