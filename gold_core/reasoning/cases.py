"""A question whose words can hold in several ways has an answer if all that are possible agree."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

from gold_core.problem.facts import Given, say
from gold_core.problem.record import Problem
from gold_core.reasoning.answers import shown
from gold_core.reasoning.outcome import Outcome

_MOST = 9
_GUESS = "The question doesn't say that {}. That was taken from its lettering, and matters."
_MANY = "The question leaves too many cases open. Say which part has which measure."
_DIFFER = "The question allows more than one case, and they give different answers."


def over_cases(problem: Problem, answer: Callable[[Problem], Outcome]) -> Outcome:
    """What is found in every case that can be drawn, as the first of them has it."""
    if math.prod(len(cases.options) for cases in problem.cases) > _MOST:
        return Outcome("free", message=_MANY)
    outcomes = [(answer(case), keeps_custom) for case, keeps_custom in _each_case(problem)]
    possible = [outcome for outcome, _ in outcomes if outcome.finding != "conflict"]
    customary = [outcome for outcome, keeps in outcomes if keeps and outcome.finding != "conflict"]
    if not possible:
        return outcomes[0][0]
    outcome = _together(customary or possible, problem)
    if outcome.finding == "found" and _together(possible, problem).finding != "found":
        guess = " and ".join(
            say(f, problem.figure) for c in problem.cases if c.is_customary for f in c.options[0]
        )
        return replace(outcome, doubts=(*outcome.doubts, _GUESS.format(guess)))
    return outcome


def _each_case(problem: Problem) -> Iterator[tuple[Problem, bool]]:
    """The problem in each case, and whether that keeps to custom."""
    for options in product(*(cases.options for cases in problem.cases)):
        givens, assumptions, keeps_custom = problem.givens, problem.assumptions, True
        for cases, option in zip(problem.cases, options, strict=True):
            if option != cases.options[0]:
                keeps_custom &= not cases.is_customary
                old = [say(fact, problem.figure) for fact in cases.options[0]]
                new = " and ".join(say(fact, problem.figure) for fact in option)
                givens = tuple(given for given in givens if given.fact not in cases.options[0])
                givens += tuple(Given(fact, "question") for fact in option)
                assumptions = tuple(a for a in assumptions if not any(fact in a for fact in old))
                assumptions += (f"{new}, as the other givens require.",)
        yield replace(problem, givens=givens, assumptions=assumptions, cases=()), keeps_custom


def _together(outcomes: list[Outcome], problem: Problem) -> Outcome:
    if unsettled := [outcome for outcome in outcomes if outcome.finding != "found"]:
        return unsettled[0]
    values = [outcome.value or 0.0 for outcome in outcomes]
    if all(math.isclose(value, values[0], rel_tol=1e-5) for value in values):
        return outcomes[0]
    answers = (shown(value, outcomes[0].unit, problem.instructions) for value in sorted(values))
    return Outcome("free", answer=" or ".join(dict.fromkeys(answers)), message=_DIFFER)
