"""From a diagram and a question to a result."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from time import perf_counter

from gold_core.budget import Budget, Exhausted
from gold_core.diagram import Diagram
from gold_core.problem.record import Goal, Problem
from gold_core.reading.dimensions import names_a_solid, why_solid
from gold_core.reading.limits import why_too_large
from gold_core.reading.question import read_problem
from gold_core.reading.readers import OF_THE_DRAWING
from gold_core.reasoning import verdicts
from gold_core.reasoning.answers import matching_choice
from gold_core.reasoning.claims import against_claim
from gold_core.reasoning.coordinates import engine as coordinates
from gold_core.reasoning.mensuration import counting as mensuration
from gold_core.reasoning.outcome import Outcome
from gold_core.reasoning.reporting import Finding, report
from gold_core.reasoning.space import lettered
from gold_core.result import Result
from gold_core.text.choices import take_choices
from gold_core.text.spelling import normalise

# An engine gives None for a kind of problem that is not its own.
Engine = Callable[[Problem, Goal, Budget], Outcome | None]
ENGINES: tuple[Engine, ...] = (
    mensuration.answer,
    lettered.answer,
    coordinates.answer,
    verdicts.answer,
)

_NO_GOAL = "Say what is wanted, as in “Find x” or “Prove that AB = CD”."
_NO_SOLID_GOAL = "Say what is wanted of the solid, as in “Find its volume”."


def solve(
    diagram: Diagram | None,
    text: str,
    choices: Sequence[str] = (),
    *,
    seconds: float = 5.0,
    ignore: Sequence[str] = (),
    doubts: Sequence[str] = (),
) -> Result:
    """Answer a question about a diagram, doing at most the work of `seconds` on an idle core.

    The choices never steer the answer: they only give it a letter. `ignore` are unread words that
    don't matter. `doubts` are sentences about the input, each of which leaves an answer unverified.
    """
    started = perf_counter()
    if limit := why_too_large(None, text):
        return Result(status="error", message=limit)
    question, listed = take_choices(normalise(text))
    if limit := why_too_large(diagram, ""):
        solid = why_solid(None, question)
        return Result(
            status="unsolved" if solid else "error", is_solid=bool(solid), message=solid or limit
        )
    budget, solid = Budget(seconds), why_solid(diagram, question)
    out_of_work = Outcome("none", message=f"The limit of {seconds:g} s of work ran out.")
    try:
        problem = read_problem(diagram, text, budget, ignore)
    except Exhausted:
        return Result(status="unsolved", text=text, message=out_of_work.message)
    no_goal = _NO_SOLID_GOAL if solid and names_a_solid(question) else solid or _NO_GOAL
    findings = _findings(problem, no_goal, out_of_work, budget)
    if diagram and problem.things and not solid and findings[0].outcome.finding == "free":
        with suppress(Exhausted):  # the words alone fall short, and the drawing may add to them
            drawn = read_problem(diagram, text, budget, ignore, OF_THE_DRAWING)
            others = _findings(drawn, _NO_GOAL, out_of_work, budget)
            findings = others if others[0].outcome.finding == "found" else findings
    result = report([_past_narration(finding) for finding in findings], diagram, doubts)
    choice = None
    if result.value is not None:
        choice = matching_choice(result.value, choices or listed, problem.instructions.places)
    seconds = perf_counter() - started
    return result.model_copy(update={"choice": choice, "is_solid": bool(solid), "seconds": seconds})


def _findings(
    problem: Problem, no_goal: str, out_of_work: Outcome, budget: Budget
) -> list[Finding]:
    findings = []
    for part in problem.parts or [problem]:
        if not part.is_workable:
            lack = "" if part.unread else no_goal
            findings.append(Finding(part, None, Outcome("none", message=lack)))
            continue
        own = [Finding(part, g, _outcome(part, g, budget) or out_of_work) for g in part.goals]
        findings += against_claim(own)
    return findings


def _past_narration(finding: Finding) -> Finding:
    """A finding whose problem has nothing unread, if a value was found without its narration."""
    problem, _, outcome = finding
    if outcome.finding != "found" or not all(unread.is_narration for unread in problem.unread):
        return finding
    told = tuple(f"“{unread.words}” only tells of the figure." for unread in problem.unread)
    return finding._replace(
        problem=replace(problem, unread=(), assumptions=problem.assumptions + told)
    )


def _outcome(problem: Problem, goal: Goal, budget: Budget) -> Outcome | None:
    """What the first engine that knows such problems finds; None if the work runs out."""
    try:
        outcome = next(filter(None, (engine(problem, goal, budget) for engine in ENGINES)))
    except Exhausted:
        return None
    is_no_formula = problem.instructions.in_terms_of is not None and outcome.value is not None
    return Outcome("none", message="No formula was found.") if is_no_formula else outcome
