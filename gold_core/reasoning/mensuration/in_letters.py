"""`Write an expression for its area`: worked with numbers for the letters, and then without."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    evaluate,
    number,
    quantities,
    rewrite,
)
from gold_core.problem.facts import Given
from gold_core.problem.record import Problem
from gold_core.problem.wording import full_name, spelt, with_unit
from gold_core.reasoning.mensuration.derivation import Deduction
from gold_core.reasoning.outcome import Outcome
from gold_core.result import Step

# The outcome, the deductions that lead to it, and the goal in the unit that is asked for.
Worked = tuple[Outcome, Sequence[Deduction], Expr]
_SIZES = ((7.3, 4.1, 2.9), (8.6, 5.2, 3.4), (2.3, 1.7, 1.2), (2.6, 1.5, 1.1), (31.0, 17.0, 12.0))
_NONE = Outcome("none", message="No formula in those letters alone was found.")


def in_letters(problem: Problem, work: Callable[[Problem], Worked]) -> Outcome:
    """The formula that one set of values leads to, if it also gives the answer for another."""
    from gold_core.algebra.formulas import simplified  # SymPy is slow to import

    sides = (side for g in problem.givens if isinstance(g.fact, Equation) for side in g.fact)
    named = problem.instructions.in_terms_of
    letters = [q for q in quantities(*sides) if q.kind == "variable"]
    letters = [q for q in letters if not named or q.names[0] in named]
    samples = (dict(zip(letters, sizes, strict=False)) for sizes in _SIZES if 0 < len(letters) < 4)
    worked = ((sample, work(_supposing(problem, sample))) for sample in samples)
    found = ((sample, one) for sample, one in worked if one[0].value is not None)
    first, second = next(found, None), next(found, None)
    if first is None or second is None:
        return _NONE
    outcome, deductions, wanted = first[1]
    formulas: dict[Quantity, Expr] = {letter: letter for letter in letters}
    steps = []
    for one in (one for one in deductions if one.unknown not in letters):
        if one.calculation is None:
            return _NONE
        formulas[one.unknown] = formula = rewrite(one.calculation, formulas.__getitem__)
        forms = [
            full_name(one.unknown),
            spelt(one.calculation),
            spelt(formula),
            simplified(formula),
        ]
        statement = " = ".join(dict.fromkeys(filter(None, forms)))
        steps.append(Step(statement=statement, reason=one.rules[-1].reason))
    formula, (sample, (other, *_)) = rewrite(wanted, formulas.__getitem__), second
    is_general = math.isclose(evaluate(formula, sample.__getitem__), other.value or 0, rel_tol=1e-6)
    if not is_general or not (written := simplified(formula)):
        return _NONE
    if not isinstance(wanted, Quantity):
        steps.append(Step(statement=f"{spelt(formula)} = {written}", reason="Simplify"))
    answer = with_unit(f"({written})" if outcome.unit and " " in written else written, outcome.unit)
    rests_on = tuple(given for given in outcome.rests_on if given in problem.givens)
    return Outcome("found", outcome.engines, answer=answer, steps=tuple(steps), rests_on=rests_on)


def _supposing(problem: Problem, sample: dict[Quantity, float]) -> Problem:
    supposed = (Given(Equation(q, number(size)), "question") for q, size in sample.items())
    return replace(problem, givens=(*problem.givens, *supposed))
