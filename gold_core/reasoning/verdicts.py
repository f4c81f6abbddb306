"""Weighing the construction against the derivation, for one goal about a plane figure."""

from contextlib import suppress
from dataclasses import replace

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    Quantity,
    constant,
    has_extreme,
    quantities,
)
from gold_core.budget import Budget, Exhausted
from gold_core.diagram import Diagram
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Given, length, say, write
from gold_core.problem.record import Goal, Instructions, Problem
from gold_core.reasoning import looks
from gold_core.reasoning.ambiguity import second_value
from gold_core.reasoning.answers import places_in, places_wanted, rounds_to, shown, unit_of
from gold_core.reasoning.cases import over_cases
from gold_core.reasoning.construction import Scene
from gold_core.reasoning.conventions import EVEN_ODDS, without_coincidences
from gold_core.reasoning.derivation.conflicts import givens_of, plain_conflicts
from gold_core.reasoning.derivation.search import Derivation, derive
from gold_core.reasoning.explaining import explain, program_of, unigeo_program_of
from gold_core.reasoning.explaining.drawing import drawing
from gold_core.reasoning.feet import with_feet_named
from gold_core.reasoning.formulas import formula
from gold_core.reasoning.optimum import optimum
from gold_core.reasoning.outcome import Outcome
from gold_core.reasoning.realisation import (
    Realisation,
    conflicting_givens,
    is_as_it_looks,
    realise,
    resampled,
)
from gold_core.result import Step

_CONSTRUCTED = "A numeric construction alone gives this: no derivation was found."
_DISAGREES = (
    "The derivation and the construction give different values, so neither is shown. "
    "Rounded givens may leave the answer loose: give them more digits, or leave out a spare one."
)
UNDRAWABLE = "The derivation alone gives this: the givens can be reasoned from, but not drawn."
_NO_EXTREME = "No least or greatest value was found at which the measure levels out."
_FLAT = "As the figure was read, that angle is flat. Check the names of its points."
_ONE_LETTER = "A measure of a figure is found in terms of one letter, and no more."
_MAX_NAMED = 4
_PICKS = {"max": max, "min": min}


def answer(record: Problem, goal: Goal, budget: Budget) -> Outcome:
    """What the two engines find for one goal."""
    outcome = over_cases(record, lambda case: _in_one_case(case, goal, budget))
    if outcome.finding != "free" or record.figure.elements or not record.doubtful:
        return outcome
    likely = tuple(Given(fact, "drawn") for fact in record.doubtful)
    guessed = answer(replace(record, givens=record.givens + likely, doubtful=()), goal, budget)
    said = " and ".join(say(fact, record.figure) for fact in record.doubtful)
    doubt = f"The question doesn't say that {said}. That is how books draw it, and it matters."
    return (
        replace(guessed, doubts=(*guessed.doubts, doubt)) if guessed.finding == "found" else outcome
    )


def _in_one_case(record: Problem, goal: Goal, budget: Budget) -> Outcome:
    problem = Draft.of(record)
    problem.instructions = replace(
        problem.instructions, unit=goal.unit or problem.instructions.unit
    )
    if problem.instructions.in_terms_of is not None and goal.value is not None:
        named = problem.instructions.in_terms_of
        letters = [q for q in problem.variables if not named or q.names[0] in named]
        if len(letters) != 1:
            return Outcome("none", message=_ONE_LETTER)
        problem.goals[problem.goals.index(goal)] = goal = goal._replace(letter=letters[0])
    if goal.extreme and goal.value is not None:
        return _at_the_extreme(optimum(problem, *goal.extreme, budget), goal, goal.value)
    found = realise(problem, goal, budget)
    if found.scene is None and (
        bent := with_feet_named(problem, budget) or without_coincidences(found.problem)
    ):
        goal = bent.goals[problem.goals.index(goal)]
        found = realise(bent, goal, budget)
    if found.scene is None:
        return _without_scene(found, goal, budget)
    goal = found.fitted(goal)
    unpicked, goal = goal, goal._replace(value=goal.value and _picked(goal.value, found.scene))
    if goal.letter and goal.value is not None:
        return _in_terms_of(found, goal.value, goal.letter, budget)
    if not found.settles(unpicked):
        return Outcome("free", message=_what_is_free(found, goal))
    if false := [claim for claim in goal.claims if not found.scene.truth(claim)]:
        if rounded := _rounded(goal, found):
            outcome = _in_one_case(record, Goal(goal.name, rounded.left), budget)
            last = Step(statement=f"So {say(rounded, problem.figure)}", reason="When rounded")
            return replace(outcome, steps=(*outcome.steps, last))
        return Outcome(
            "conflict",
            is_refuted=True,
            rests_on=tuple(found.problem.givens),
            assumptions=tuple(found.assumptions),
            message=f"The givens make “{say(false[0], found.problem.figure)}” false.",
        )
    derivation = None
    with suppress(Exhausted):
        derivation = derive(found, goal, budget.share(0.7))
    is_sound = derivation or found.settles_firmly(goal, budget)
    if not is_sound and not (thorough := resampled(found, budget)).settles(goal):
        return Outcome("free", message=_what_is_free(thorough, goal))
    if goal.value is None:
        return _proved(found, goal, derivation)
    is_by_eye = found.assumptions or (problem.figure.is_seen and not derivation)
    if is_by_eye and _is_flat(found.scene, goal.value):
        return Outcome("free", message=_FLAT)
    if (
        other := second_value(problem, found, unpicked.value or goal.value, derivation, budget)
    ) is not None:
        return _two_answers(found, goal.value, other)
    if derivation and found.scene.agrees(goal.value, derivation.value or 0.0):
        return _derived(2, found, goal.value, derivation)
    if derivation:
        return Outcome("free", message=_DISAGREES)
    outcome = _valued(found, goal.value, found.scene.value(goal.value), _CONSTRUCTED)
    if "outline" in problem.conventions and is_as_it_looks(found):
        return outcome
    # With no derivation, only its proportions show that the look of the figure was meant.
    rests_on = (
        g._replace(confidence=EVEN_ODDS) if g.source == "assumed" else g for g in outcome.rests_on
    )
    return replace(outcome, rests_on=tuple(rests_on))


def _rounded(goal: Goal, found: Realisation) -> Equation | None:
    """A lone claim such as `AC = 4.56`, if the true value rounds to it. A whole one is exact."""
    claim, instructions = goal.claims[0], found.problem.instructions
    if goal.claims[1:] or not (found.scene and isinstance(claim, Equation)):
        return None
    if quantities(claim.right) or instructions.claim or (claimed := constant(claim.right)) is None:
        return None
    value = found.scene.value(claim.left)
    places = places_wanted(value, None, instructions)
    places = (places_in(f"{claimed:.10g}") or None) if places is None else places
    return claim if rounds_to(value, claimed, places) else None


def _at_the_extreme(found: Realisation, goal: Goal, wanted: Expr) -> Outcome:
    if not found.settles(goal) or found.scene is None:
        return Outcome("none", message=_NO_EXTREME)
    value = found.scene.value(wanted)
    is_level = goal.extreme is not None and wanted == goal.extreme[1]  # others have fewer digits
    return _valued(found, wanted, value if is_level else float(f"{value:.6g}"), _CONSTRUCTED)


def _picked(expr: Expr, scene: Scene) -> Expr:
    """An expression with what `the largest angle` turns out to be."""
    if not isinstance(expr, Operation):
        return expr
    operands = tuple(_picked(operand, scene) for operand in expr.operands)
    if expr.operator in _PICKS:
        return _PICKS[expr.operator](operands, key=scene.value)
    return Operation(expr.operator, operands)


def _is_flat(scene: Scene, wanted: Expr) -> bool:
    """Whether an angle has come out straight or closed, as none that is asked for is."""
    return wanted[0] == "angle" and any(scene.agrees(wanted, size) for size in (0, 180))


def _in_terms_of(found: Realisation, wanted: Expr, letter: Quantity, budget: Budget) -> Outcome:
    """A formula has no value. It is found by construction, and then proved."""
    expr, figure = formula(found, wanted, letter, budget), found.problem.figure
    if expr is None:
        message = f"No simple formula in {letter.names[0]} alone gives {write(wanted, figure)}."
        return Outcome("free", message=message)
    claim, derivation = Goal("", claims=(Equation(wanted, expr),)), None
    with suppress(Exhausted):
        derivation = derive(found, claim, budget.share(0.7))
    written = say(claim.claims[0], figure).rpartition(" = ")[2]
    return replace(_proved(found, claim, derivation), answer=written)


def _proved(
    found: Realisation, goal: Goal, derivation: Derivation | None, message: str = ""
) -> Outcome:
    claims = " and ".join(say(claim, found.problem.figure) for claim in goal.claims)
    return Outcome(
        "found",
        engines=2 if derivation and found.scene else 1,
        answer=f"{'Proved' if derivation else 'True'}: {claims}",
        steps=tuple(explain(derivation, found.problem.figure)) if derivation else (),
        rests_on=tuple(givens_of(*derivation.conclusions) if derivation else found.problem.givens),
        assumptions=tuple(found.assumptions),
        message=message if derivation else _CONSTRUCTED,
        drawing=_drawing(found),
    )


def _valued(found: Realisation, wanted: Expr, value: float, message: str) -> Outcome:
    value, unit = unit_of(value, wanted, found.problem)
    return Outcome(
        "found",
        engines=1,
        value=value,
        unit=unit,
        rests_on=tuple(found.problem.givens),
        assumptions=tuple(found.assumptions),
        message=message,
        drawing=_drawing(found),
    )


def _drawing(found: Realisation) -> Diagram | None:
    """The construction, for a question that came with no figure."""
    problem, scene = found
    if scene is None or problem.figure.elements or not problem.figure.at:
        return None
    return drawing(scene.redrawn(), problem.givens)


def _derived(
    engines: int, found: Realisation, wanted: Expr, derivation: Derivation, message: str = ""
) -> Outcome:
    outcome = _valued(found, wanted, derivation.value or 0.0, message)
    steps = explain(derivation, found.problem.figure)
    program, numbers = program_of(derivation)
    if outcome.value != derivation.value:
        plain = Instructions()
        statement = f"That is {shown(outcome.value or 0.0, outcome.unit, plain)}"
        steps.append(Step(statement=statement, reason="Convert the unit"))
        program, numbers = None, ()
    return replace(
        outcome,
        engines=engines,
        steps=tuple(steps),
        program=program,
        unigeo_program=unigeo_program_of(derivation) if program else None,
        numbers=numbers,
        rests_on=tuple(givens_of(*derivation.conclusions)),
    )


def _two_answers(found: Realisation, wanted: Expr, other: float) -> Outcome:
    assert found.scene
    values = sorted((found.scene.value(wanted), other))
    return Outcome(
        "free",
        answer=" or ".join(
            shown(*unit_of(value, wanted, found.problem), found.problem.instructions)
            for value in values
        ),
        message="The givens allow two answers, and the drawing rules out neither.",
        assumptions=tuple(found.assumptions),
    )


def _without_scene(found: Realisation, goal: Goal, budget: Budget) -> Outcome:
    """Givens that can't be drawn still give an answer, unless those it uses plainly conflict."""
    problem = found.problem
    conflicts = plain_conflicts(found, budget)
    is_derivable = not problem.figure.unplaced and not (goal.value and has_extreme(goal.value))
    is_derivable &= not looks.has_a_double_point(problem.figure)
    derivation = derive(found, goal, budget.share(0.7)) if is_derivable else None
    if derivation and goal.value is None and not conflicts:
        return _proved(found, goal, derivation, UNDRAWABLE)
    if derivation and goal.value is not None and not goal.letter:
        used = problem.stated_values.keys() & givens_of(*derivation.conclusions)
        if not any(conflict.spoils(used) for conflict in conflicts):
            return _derived(1, found, goal.value, derivation, UNDRAWABLE)
    culprits = conflicts[0].givens if conflicts else problem.givens
    if not conflicts:
        with suppress(Exhausted):
            culprits = conflicting_givens(problem, budget)
    return Outcome("conflict", message=_conflict(culprits, problem))


def _conflict(culprits: list[Given], problem: Draft) -> str:
    named = [given for given in problem.givens if given in culprits and given.source != "drawn"]
    facts = [say(given.fact, problem.figure) for given in named]
    if not facts:
        return "The figure's own lines and circles can't be drawn as they were read."
    lead = "These givens can't all hold" if len(facts) > 1 else "This given can't hold"
    return f"{lead} in this figure: {'; '.join(facts)}. Check them against the problem."


def _what_is_free(found: Realisation, goal: Goal) -> str:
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
    free = [q for q in dict.fromkeys(candidates) if q != goal.value and not scene.is_fixed(q)]
    names = ", ".join(write(quantity, figure) for quantity in free[:_MAX_NAMED])
    others = f", and leave {names} free" if free else ""
    return (
        f"The givens as read don't fix {write(goal.value, figure)}{others}. "
        "Add a missing measure or mark, or correct one that was misread."
    )
