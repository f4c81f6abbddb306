"""From a diagram and a question to a result."""

from collections.abc import Sequence
from time import perf_counter

from gold_core.budget import Budget, Exhausted
from gold_core.diagram import Diagram
from gold_core.problem.draft import Draft
from gold_core.reading.dimensions import why_solid
from gold_core.reading.limits import why_too_large
from gold_core.reading.plane.question import read_problem
from gold_core.reasoning.answers import matching_choice
from gold_core.reasoning.verdicts import verdict
from gold_core.result import Result
from gold_core.text.instructions import take_choices
from gold_core.text.retelling import retold
from gold_core.text.spelling import normalise

_NO_GOAL = "Say what is wanted, as in “Find x” or “Prove that AB = CD”."


def solve(
    diagram: Diagram | None, text: str, choices: Sequence[str] = (), *, seconds: float = 5.0
) -> Result:
    """Answer a question about a diagram, working for at most `seconds`.

    The choices never steer the answer: they only give it a letter.
    """
    started = perf_counter()
    if refusal := _refusal(diagram, text):
        return refusal
    question, listed = take_choices(normalise(text))
    try:
        budget = Budget(seconds)
        problem = read_problem(diagram, question, budget, reserved=text)
        result = _answer(problem, budget)
    except Exhausted:
        problem = Draft()
        result = Result(status="unsolved", message=f"The time limit of {seconds:g} s ran out.")
    choice = None
    if result.value is not None:
        choice = matching_choice(result.value, choices or listed, problem.places)
    return result.model_copy(
        update={
            "choice": choice,
            "givens": tuple(dict.fromkeys(problem.sentences)),
            "goal": " ".join(dict.fromkeys(goal.sentence for goal in problem.goals)),
            "unread": tuple(problem.unread),
            "message": " ".join(filter(None, [*problem.unread, result.message])),
            "seconds": perf_counter() - started,
        }
    )


def _refusal(diagram: Diagram | None, text: str) -> Result | None:
    """The result of a problem that is too large, or is about a solid."""
    if limit := why_too_large(None, text):
        return Result(status="error", message=limit)
    limit, (question, _) = why_too_large(diagram, ""), take_choices(normalise(text))
    solid = why_solid(None if limit else diagram, question)
    if solid and not retold(question):
        return Result(status="unsolved", is_solid=True, message=solid)
    return Result(status="error", message=limit) if limit else None


def _answer(problem: Draft, budget: Budget) -> Result:
    if not problem.goals:
        return Result(status="unsolved", message="" if problem.asks else _NO_GOAL)
    results = [verdict(problem, goal, budget) for goal in problem.goals]
    if results[0].status == "undetermined" and problem.is_misread:
        return results[0].model_copy(update={"status": "unsolved"})
    return results[0] if len(results) == 1 else _together(problem, results)


def _together(problem: Draft, results: list[Result]) -> Result:
    """One result for `Find x and y`: the value of the first, and the answers and steps of all."""
    for result in results:
        if result.status not in ("verified", "computed"):
            return result
    answers = [
        f"{goal.name} {'' if result.answer[0] == '≈' else '= '}{result.answer}"
        if goal.value
        else result.answer
        for goal, result in zip(problem.goals, results, strict=True)
        if result.answer
    ]
    weakest = min(results, key=lambda result: result.status == "verified")
    return results[0].model_copy(
        update={
            "status": weakest.status,
            "message": weakest.message,
            "answer": "; ".join(answers),
            "steps": tuple(dict.fromkeys(step for result in results for step in result.steps)),
            "assumptions": tuple(
                dict.fromkeys(a for result in results for a in result.assumptions)
            ),
        }
    )
