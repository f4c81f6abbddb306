"""Answering one goal about a lettered solid, by plane sections and by coordinates."""

import math
from dataclasses import replace
from string import ascii_uppercase

from gold_core.algebra.exact import decimal, with_decimal
from gold_core.algebra.expressions import (
    Equation,
    Number,
    Operation,
    Quantity,
    apply,
    constant,
    degrees,
)
from gold_core.budget import Budget
from gold_core.problem.polyhedra import SPATIAL, Polyhedron, mean_words, spatial, words_for
from gold_core.problem.record import Goal, Problem
from gold_core.reading.space.lettered import RATIOS, unit_for
from gold_core.reasoning.outcome import Outcome
from gold_core.reasoning.space.placing import Placed, placings
from gold_core.reasoning.space.sections import plan, work
from gold_core.reasoning.space.unfolding import unfolded
from gold_core.result import Step
from gold_core.text.units import converted

_AGREE = 1e-5
_CONSTRUCTED = "A construction in coordinates alone gives this: no derivation was found."


def answer(problem: Problem, goal: Goal, budget: Budget) -> Outcome | None:
    """What the two engines make of a goal, if it is about a lettered solid."""
    solid, wanted = problem.polyhedron, goal.value
    if solid and isinstance(wanted, Operation) and wanted.operator in RATIOS:
        angle = answer(problem, goal._replace(value=wanted.operands[0]), budget)
        return _ratio(wanted.operator, goal, angle) if angle and angle.value is not None else angle
    if solid is None or not isinstance(wanted, Quantity):
        return None
    equations = [given.fact for given in problem.givens if isinstance(given.fact, Equation)]
    if not (found := placings(solid, equations, budget)):
        return Outcome("conflict", engines=1, message=f"No {solid.kind} has these measures.")
    values = [placed.measure(wanted) for placed in found]
    if math.isnan(values[0]):
        return Outcome("none", message=f"The points in “{goal.name}” make no plane figure.")
    if _differ(values):
        return Outcome(
            "free", engines=1, message=f"The givens don't fix {goal.name}.{_missing(found)}"
        )
    value, steps = _derived(problem, solid, wanted, budget) or (values[0], [])
    if _differ([value, values[0]]):
        message = f"The sections give {decimal(value)}, but the construction {decimal(values[0])}."
        return Outcome("none", message=message)
    own = unit_for(SPATIAL[wanted.kind][1], problem.unit)
    asked = problem.instructions.unit or problem.instructions.nearest
    in_asked = converted(value, own, asked) if own and asked else None
    return Outcome(
        "found",
        engines=2 if steps else 1,
        value=float(f"{value if in_asked is None else in_asked:.{12 if steps else 8}g}"),
        unit=own if in_asked is None else asked,
        steps=tuple(steps),
        rests_on=problem.givens,
        message="" if steps else _CONSTRUCTED,
    )


def _ratio(ratio: str, goal: Goal, angle: Outcome) -> Outcome:
    value = constant(apply(ratio, degrees(angle.value or 0)))
    if value is None or abs(value) > 1e6:
        return Outcome("none", message=f"The angle has no {RATIOS[ratio]}.")
    value = round(value, 11 if angle.steps else 7)
    step = Step(statement=f"{goal.name} = {with_decimal(value)}", reason="Trigonometric ratio")
    return replace(angle, value=value, unit=None, steps=angle.steps and (*angle.steps, step))


def _differ(values: list[float]) -> bool:
    return not math.isclose(min(values), max(values), rel_tol=_AGREE, abs_tol=1e-6)


def _missing(found: list[Placed]) -> str:
    """A sentence that names an edge which the givens leave free."""
    solid = found[0].solid
    ends = solid.base[:2], solid.base[1:3], (solid.base[0], solid.top[0]), solid.base[::2]
    edges = (spatial("distance", pair) for pair in ends)
    free = [e for e in edges if _differ([placed.measure(e) for placed in found])]
    return f" Give {words_for(free[0])}." if free else ""


def _derived(
    problem: Problem, solid: Polyhedron, wanted: Quantity, budget: Budget
) -> tuple[float, list[Step]] | None:
    stated = {
        left: (right, given.elements)
        for given in problem.givens
        if isinstance(given.fact, Equation)
        for left, right in [given.fact]
        if isinstance(left, Quantity) and isinstance(right, Number)
    }
    values = {measure: value.value for measure, (value, _) in stated.items()}
    if wanted.kind == "surface path":
        return unfolded(solid, wanted, values, budget)
    for figure in (solid, _with_means(solid, 1), _with_means(solid, 1 + len(solid.base))):
        moves = plan(figure, list(values), wanted, budget)
        if moves is not None and (worked := work(moves, values, budget)):
            used = {need for move in moves for need in move.needs} | {wanted}
            named = {name for measure in used for name in measure.names}
            steps = [
                Step(
                    statement=f"{words_for(m)} = {with_decimal(v.value, '°' * ('°' in v.text))}",
                    reason="Given",
                    elements=ids,
                )
                for m, (v, ids) in stated.items()
                if m in used
            ]
            steps += [
                Step(
                    statement=f"Let {name} be {mean_words(of)}",
                    reason="Construction",
                )
                for name, of in figure.means[len(solid.means) :]
                if name in named
            ]
            return worked[0][wanted], steps + worked[1]
    return None


def _with_means(solid: Polyhedron, count: int) -> Polyhedron:
    """The solid with letters for its base's centre, and then for the middles of its sides."""
    base = solid.base
    places = [base, *((base[n - 1], base[n]) for n in range(len(base)))][:count]
    new = [of for of in places if all(set(of) != set(old) for _, old in solid.means)]
    spare = (name for name in dict.fromkeys("OMNKL" + ascii_uppercase) if name not in solid.points)
    return solid._replace(means=(*solid.means, *zip(spare, new, strict=False)))
