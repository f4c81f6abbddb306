"""A question whose words can hold in several ways has an answer if all that are possible agree."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from gold_core.problem.facts import Given, say
from gold_core.problem.record import Problem
from gold_core.reasoning.answers import shown
from gold_core.reasoning.outcome import Outcome

_MOST = 8
_MANY = "The question leaves too many cases open. Say which part has which measure."
_DIFFER = "The question allows more than one case, and they give different answers."


def over_cases(problem: Problem, answer: Callable[[Problem], Outcome]) -> Outcome:
    """What is found in every case that can be drawn, as the first of them has it."""
    outcomes: list[Outcome] = []
    for keeps_custom in (True, False)[: 1 + any(cases.is_customary for cases in problem.cases)]:
        problems = list(_each_case(problem, keeps_custom))
        if len(problems) > _MOST:
            return outcomes[0] if outcomes else Outcome("free", message=_MANY)
        outcomes += map(answer, problems if keeps_custom else problems[1:])
        if possible := [outcome for outcome in outcomes if outcome.finding != "conflict"]:
            return _together(possible, problem)
    return outcomes[0]


def _each_case(problem: Problem, keeps_custom: bool) -> Iterator[Problem]:
    choices = [
        c.options[:1] if c.is_customary and keeps_custom else c.options for c in problem.cases
    ]
    for options in product(*choices):
        givens, assumptions = problem.givens, problem.assumptions
        for cases, option in zip(problem.cases, options, strict=True):
            if option != cases.options[0]:
                old = [say(fact, problem.figure) for fact in cases.options[0]]
                new = " and ".join(say(fact, problem.figure) for fact in option)
                givens = tuple(given for given in givens if given.fact not in cases.options[0])
                givens += tuple(Given(fact, "question") for fact in option)
                assumptions = tuple(a for a in assumptions if not any(fact in a for fact in old))
                assumptions += (f"{new}, as the other givens require.",)
        yield replace(problem, givens=givens, assumptions=assumptions, cases=())


def _together(outcomes: list[Outcome], problem: Problem) -> Outcome:
    if unsettled := [outcome for outcome in outcomes if outcome.finding != "found"]:
        return unsettled[0]
    values = [outcome.value or 0.0 for outcome in outcomes]
    if all(math.isclose(value, values[0], rel_tol=1e-5) for value in values):
        return outcomes[0]
    answers = (shown(value, outcomes[0].unit, problem.instructions) for value in sorted(values))
    return Outcome("free", answer=" or ".join(dict.fromkeys(answers)), message=_DIFFER)
