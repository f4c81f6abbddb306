"""Finding the answer that a solution offers, and judging it against what the question asks for."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Expr, Quantity, number, quantities, variable
from gold_core.checking import wording
from gold_core.checking.equations import Working
from gold_core.checking.findings import Finding, Standing
from gold_core.checking.fitting import compute
from gold_core.checking.measures import Measure
from gold_core.checking.names import Name
from gold_core.checking.reading.chains import Chain
from gold_core.checking.reading.nouns import EVERY_KIND
from gold_core.checking.slips import slip_in_value
from gold_core.statement.values import number_in

_ANSWER = variable("the answer")
_CHOICE = re.compile(
    r"(?i:(?:so,? )?(?:it'?s |it is |i (?:pick|choose) |(?:the |my |final )*ans(?:wer)?(?: is)?[:= ]*)?"
    r"(?:choice |option )?)\(?([A-Ea-e])(?:[).:]+ ?(?=[\d√π]|$)([^=]*))?"
)


class Value(NamedTuple):
    """A value that a line arrives at, and the name that it gives it."""

    expr: Expr
    name: Expr | None
    chain: Chain


def value_of(chain: Chain) -> Value | None:
    """What a chain arrives at: its last term, if that is a number."""
    terms = chain.terms
    if len(terms) == 2 and isinstance(terms[1], Quantity) and not quantities(terms[0]):
        terms = terms[::-1]
    if quantities(terms[-1]):
        return None
    named = [term for term in terms if quantities(term)]
    return Value(terms[-1], named[0] if named else None, chain)


def chosen(line: str, choices: Sequence[str]) -> Chain | None:
    """The value of the choice that a line picks, as in `Answer: B`. It has no terms if unknown."""
    match = _CHOICE.fullmatch(line)
    if not match:
        return None
    texts = dict(zip(ascii_uppercase, choices, strict=False))
    value = number_in(match[2] or re.sub(r"^\(?[A-E][.):] ", "", texts.get(match[1].upper(), "")))
    return Chain(() if value is None else (number(float(f"{value:.6g}")),))


def judge_answer(value: Value, working: Working, goals: Sequence[Measure]) -> Finding:
    """The finding on a value that is offered as the answer."""
    trial = working.copy()
    exact = tuple(goal._replace(expr=number(goal.value)) for goal in goals)
    trial.defined = working.defined | {_ANSWER: Name(exact, is_firm=True)}
    trial.unsolved = None
    finding = trial.equate(Equation(_ANSWER, value.expr), working.leeway(value.chain))
    goal = goals[0]
    facts = (Equation(goal.expr, goal.expr),)
    if finding.standing == Standing.TRUE:
        return Finding(Standing.TRUE, "This is the right answer.", facts=facts)
    offered = float(compute(value.expr, {}))
    if finding.follows is None and (other := _quantity_with(value, offered, working)):
        charge = f"This is the value of {other}, but the question asks for {goal.words}."
        return Finding(Standing.FALSE, "", charge, "quantity", facts=facts)
    has_circles = bool(working.reference.figure.circles)
    slip = finding.slip or slip_in_value(working.kind_of(goal), offered, goal.value, has_circles)
    charge = f"The answer is {wording.spelt(goal.value)}, not {wording.written(value.expr)}."
    return Finding(Standing.FALSE, "", charge, "value", slip, finding.follows, facts)


def _quantity_with(value: Value, offered: float, working: Working) -> str | None:
    """The words for another quantity that truly has the offered value."""
    reference = working.reference
    named = working.meaning(value.name) if isinstance(value.name, Quantity) else Name(())
    letters = [m for letter in reference.problem.variables for m in reference.measure(letter)]
    others = [m for m in reference.of_kinds(EVERY_KIND) if isinstance(m.expr, Quantity)]
    for measure in (*(named.meanings if named.is_firm else ()), *letters, *others):
        if abs(measure.value - offered) <= 0.004 * abs(offered):
            return measure.words
    return None
