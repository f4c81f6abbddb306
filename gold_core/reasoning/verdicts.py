"""Weighing the construction against the derivation, to give one goal its status."""

from contextlib import suppress

from gold_core.algebra.expressions import Expr, Quantity, quantities
from gold_core.reasoning.ambiguity import second_value
from gold_core.reasoning.answers import shown
from gold_core.reasoning.deadline import Deadline, TimeUp
from gold_core.reasoning.derivation.conflicts import givens_of, plain_conflicts
from gold_core.reasoning.derivation.search import Derivation, derive
from gold_core.reasoning.explanation import explain
from gold_core.reasoning.facts import Given, length, say, write
from gold_core.reasoning.looks import without_coincidences
from gold_core.reasoning.problem import Goal, Problem
from gold_core.reasoning.programming import program_of, stated_values, unigeo_program_of
from gold_core.reasoning.study import Study, conflicting_givens, study
from gold_core.result import Result, Status

_CONSTRUCTED = "A numeric construction alone gives this: no derivation was found."
_DISAGREES = "A numeric construction alone gives this: the derivation that was found disagrees."
_UNDRAWABLE = "The derivation alone gives this: the givens can be reasoned from, but not drawn."
_MAX_NAMED = 4


def verdict(problem: Problem, goal: Goal, deadline: Deadline) -> Result:
    """The result for one goal."""
    found = study(problem, goal, deadline)
    if found.scene is None and (bent := without_coincidences(found.problem)):
        found = study(bent, goal, deadline)
    if found.scene is None:
        return _without_scene(found, goal, deadline)
    if not found.settles(goal):
        return Result(status="undetermined", message=_what_is_free(found, goal))
    if false := [claim for claim in goal.claims if not found.scene.truth(claim)]:
        message = f"The givens make “{say(false[0], found.problem.figure)}” false."
        return Result(status="contradictory", message=message, assumptions=tuple(found.assumptions))
    derivation = None
    with suppress(TimeUp):
        derivation = derive(found, goal, deadline.share(0.7))
    if goal.value is None:
        return _answered("verified" if derivation else "computed", found, goal, derivation)
    if (other := second_value(problem, found, goal.value, derivation, deadline)) is not None:
        return _two_answers(found, goal.value, other)
    if derivation and not found.scene.agrees(goal.value, derivation.value or 0.0):
        return _answered("computed", found, goal, None, _DISAGREES)
    return _answered("verified" if derivation else "computed", found, goal, derivation)


def _answered(
    status: Status, found: Study, goal: Goal, derivation: Derivation | None, message: str = ""
) -> Result:
    result = Result(
        status=status,
        message=message or ("" if derivation else _CONSTRUCTED),
        assumptions=tuple(found.assumptions),
        steps=tuple(explain(derivation, found.problem.figure)) if derivation else (),
    )
    if goal.value is None:
        claims = " and ".join(say(claim, found.problem.figure) for claim in goal.claims)
        return result.model_copy(
            update={"answer": f"{'Proved' if derivation else 'True'}: {claims}"}
        )
    program, numbers = program_of(derivation) if derivation else (None, ())
    value = derivation.value if derivation else found.scene and found.scene.value(goal.value)
    value = float(f"{value:.15g}" if derivation else f"{value:.13g}")
    answer = shown(value, goal.value, found.problem)
    update = {
        "value": float(f"{value:.12g}"),
        "answer": answer,
        "program": program,
        "numbers": numbers,
        "unigeo_program": unigeo_program_of(derivation) if derivation and program else None,
    }
    return result.model_copy(update=update)


def _two_answers(found: Study, wanted: Expr, other: float) -> Result:
    assert found.scene
    values = sorted((found.scene.value(wanted), other))
    return Result(
        status="undetermined",
        answer=" or ".join(shown(value, wanted, found.problem) for value in values),
        message="The givens allow two answers, and the drawing rules out neither.",
        assumptions=tuple(found.assumptions),
    )


def _without_scene(found: Study, goal: Goal, deadline: Deadline) -> Result:
    """Givens that can't be drawn still give an answer, unless those that it uses plainly conflict."""
    problem = found.problem
    conflicts = plain_conflicts(found, deadline)
    derivation = None
    with suppress(TimeUp):
        derivation = derive(found, goal, deadline.share(0.5))
    if derivation and not problem.figure.unplaced:
        used = set(givens_of(*derivation.conclusions)) & {
            given for given, _ in stated_values(problem)
        }
        if not any(conflict.spoils(used) for conflict in conflicts):
            return _answered("computed", found, goal, derivation, _UNDRAWABLE)
    culprits = conflicts[0].givens if conflicts else problem.givens
    if not conflicts:
        with suppress(TimeUp):
            culprits = conflicting_givens(problem, deadline)
    return Result(status="contradictory", message=_conflict(culprits, problem))


def _conflict(culprits: list[Given], problem: Problem) -> str:
    facts = [say(given.fact, problem.figure) for given in culprits if given.source != "drawn"]
    if not facts:
        return "The figure's own lines and circles can't be drawn as they were read."
    lead = "These givens can't all hold" if len(facts) > 1 else "This given can't hold"
    return f"{lead} in this figure: {'; '.join(facts)}. Check them against the problem."


def _what_is_free(found: Study, goal: Goal) -> str:
    """Why a goal has no one value, naming what can still vary."""
    problem, scene = found
    assert scene
    figure = problem.figure
    if goal.value is None:
        claim = next(claim for claim in goal.claims if scene.truth(claim) is None)
        return (
            f"“{say(claim, figure)}” does not follow from the givens: it can fail while they hold."
        )
    parts = quantities(goal.value)
    if absent := [q for q in parts if q.kind == "variable" and q not in problem.variables]:
        return f"Neither the figure nor the question says what {absent[0].names[0]} is."
    candidates: list[Quantity] = parts + problem.variables
    candidates += [
        length(line[0], line[-1]) for line in figure.lines if figure.unlabelled.isdisjoint(line)
    ]
    free = [write(q, figure) for q in dict.fromkeys(candidates) if not scene.is_fixed(q)]
    return (
        f"The givens as read don't fix {write(goal.value, figure)}: {', '.join(free[:_MAX_NAMED])} "
        "can still vary. Add a missing measure or mark, or correct one that was misread."
    )
