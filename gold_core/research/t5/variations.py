"""More problems out of one that is solved: other goals, givens asked for, no figure."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from gold_core.algebra.expressions import Quantity
from gold_core.budget import Budget, Exhausted
from gold_core.diagram import Diagram
from gold_core.models.t5.samples import Sample, answered, unanswered
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Equation, write
from gold_core.reading.question import read_problem
from gold_core.reasoning import solve
from gold_core.reasoning.answers import matches
from gold_core.reasoning.construction import Scene
from gold_core.reasoning.derivation.search import Derivation, Search
from gold_core.reasoning.explaining import program_of
from gold_core.reasoning.realisation import realise
from gold_core.reasoning.theorems import Level
from gold_core.result import Result
from gold_core.text.spelling import normalise
from gold_core.text.values import number_in

_SECONDS = 3.0
_POLYGONS = {3: "△", 4: "quadrilateral "}
_MOST_TURNED = 2


def other_goals(diagram: Diagram, question: str, count: int) -> Iterator[Sample]:
    """Up to `count` measures that the same givens fix, and then an area or a perimeter."""
    blank = unanswered(diagram, question)
    rng, budget = Random(question + blank.description), Budget(_SECONDS)
    with suppress(Exhausted):
        problem = Draft.of(read_problem(diagram, question, budget))
        found = realise(problem, next(iter(problem.goals), None), budget)
        if found.scene is None:
            return
        redrawn = found.problem.copy()
        redrawn.figure = found.scene.redrawn()
        search = Search(redrawn, found, None, budget)
        search.run(Level.RIGHT_TRIGONOMETRY)
        goals = _goals(search, problem, rng)
        for goal, result in islice(_distinct(goals, search, found.scene), count):
            asked = _asking(write(goal, problem.figure), question, problem)
            yield answered(blank.model_copy(update={"question": asked}), result)
        outlines = [corners for corners in search.known.outlines if len(corners) in _POLYGONS]
        if outlines and any(goal.kind == "length" for goal in goals):
            corners = rng.choice(outlines)
            measure = rng.choice(["area", "area", "perimeter"])
            shape = _POLYGONS[len(corners)] + "".join(corners)
            yield from _solved(diagram, _asking(f"the {measure} of {shape}", question, problem))


def turned_round(diagram: Diagram, question: str, result: Result) -> Iterator[Sample]:
    """Problems that give the answer, and ask for a number of the figure that led to it."""
    words = (result.program or "").split()
    used = {number_in(number) for n, number in enumerate(result.numbers) if f"N{n}" in words}
    labels = [symbol for symbol in diagram.symbols if symbol.role in ("len", "degree")]
    givens = sorted({label.text for label in labels if number_in(label.text) in used - {None}})
    goal, answer = result.goal.removeprefix("Find ").removesuffix("."), f"{result.value:.4g}"
    unknowns = [label.text for label in labels if label.text.rstrip("°") == goal]
    for given in Random(question + str(givens)).sample(givens, min(len(givens), _MOST_TURNED)):
        if unknowns:
            texts, asked = {given: goal, unknowns[0]: answer}, question
        elif not any("x" in number for number in result.numbers):
            stated = f"{goal[:1].upper() + goal[1:] if goal[:4] == 'the ' else goal} is {answer}."
            texts, asked = {given: "x"}, " ".join([*result.givens, stated, "Find x."])
        else:
            return
        symbols = tuple(
            symbol.model_copy(update={"text": texts.get(symbol.text, symbol.text)})
            if symbol in labels
            else symbol
            for symbol in diagram.symbols
        )
        yield from _solved(diagram.model_copy(update={"symbols": symbols}), asked)


def without_figure(question: str, value: float) -> Iterator[Sample]:
    """The problem in words alone, if they give the same answer."""
    return (sample for sample in _solved(None, question) if matches(sample.value or 0, value))


def _solved(diagram: Diagram | None, question: str) -> Iterator[Sample]:
    result = solve(diagram, question, seconds=_SECONDS)
    if result.status == "verified" and result.program and not result.unread:
        yield answered(unanswered(diagram, question), result)


def _goals(search: Search, problem: Draft, rng: Random) -> list[Quantity]:
    """What was derived and is neither asked nor printed, the variables first."""
    stated = [g.fact.left for g in problem.stated_values if isinstance(g.fact, Equation)]
    taken = {search.known.canonical(side) for side in stated if isinstance(side, Quantity)}
    taken |= {search.known.canonical(goal.value) for goal in problem.goals[:1] if goal.value}
    goals = [
        quantity
        for quantity in search.known.system.values
        if isinstance(quantity, Quantity)
        and quantity.kind in ("variable", "length", "angle", "arc")
        and (quantity not in taken or bool(problem.variables) and rng.random() < 0.3)
    ]
    return sorted(rng.sample(goals, len(goals)), key=lambda goal: goal.kind != "variable")


def _distinct(
    goals: list[Quantity], search: Search, scene: Scene
) -> Iterator[tuple[Quantity, Result]]:
    """The goals that the construction confirms, leaving out any that repeats a program."""
    system, programs = search.known.system, set()
    for goal in goals:
        value = system.values[goal]
        derivation = Derivation(search.problem, (system.claim_of(goal),), value, {})
        program, numbers = program_of(derivation)
        is_new = program and re.search(r"N\d", program) and program not in programs
        if is_new and scene.is_fixed(goal) and scene.agrees(goal, value):
            programs.add(program)
            yield goal, Result(status="verified", value=value, program=program, numbers=numbers)


def _asking(goal: str, question: str, problem: Draft) -> str:
    """A question with another goal, in its own words where the old goal can be taken out."""
    if len(problem.goals) == 1:
        old = re.escape(problem.goals[0].name.replace(" ", "")).replace("∠", " ?∠ ?")
        before, *after = re.split(rf"(?<!\w){old}(?!\w)", normalise(question))
        if len(after) == 1 and re.search(r"(?i)(find|what is) $", before):
            return before + goal + after[0]
    return " ".join([*dict.fromkeys(problem.sentences), f"Find {goal}."])
