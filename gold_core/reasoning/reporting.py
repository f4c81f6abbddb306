"""What was found for each goal, put through the gate and written as a result."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from gold_core.diagram import Diagram
from gold_core.diagram.doubts import symbol_words
from gold_core.problem.facts import say
from gold_core.problem.record import Goal, Problem
from gold_core.reading.question import IGNORED
from gold_core.reasoning import gate
from gold_core.reasoning.answers import shown
from gold_core.reasoning.outcome import Outcome
from gold_core.result import Part, Result, Step

Item = TypeVar("Item")


class Finding(NamedTuple):
    """The outcome for one goal of one part. A part that wasn't read whole has no goal."""

    problem: Problem
    goal: Goal | None
    outcome: Outcome


def report(findings: list[Finding], diagram: Diagram | None, doubts: Sequence[str]) -> Result:
    """One result: the status and value of the first goal, and the answers and steps of all."""
    parts = [_part(finding, diagram, doubts) for finding in findings]
    problems, first = [finding.problem for finding in findings], findings[0].outcome
    stopped = [p for p, part in zip(problems, parts, strict=True) if part.status == "unsolved"]
    unread = _each_once(unread for problem in stopped for unread in problem.unread)
    givens, goal = _understood(problems)
    return Result(
        status=parts[0].status,
        value=parts[0].value,
        unit=parts[0].unit,
        answer=_all_answers(findings, parts) if parts[1:] else parts[0].answer,
        parts=tuple(parts) if parts[1:] else (),
        program=first.program,
        unigeo_program=first.unigeo_program,
        numbers=first.numbers,
        steps=_each_once(step for part in parts for step in part.steps),
        assumptions=_each_once(
            sentence
            for problem, _, outcome in findings
            for sentence in (*problem.assumptions, *outcome.assumptions)
            if outcome.answer or outcome.value is not None or sentence.endswith(IGNORED)
        ),
        text=problems[0].text,
        givens=givens,
        goal=goal,
        unread=tuple(words.sentence for words in unread),
        unread_spans=tuple(words.span for words in unread if words.span),
        drawing=first.drawing,
        redrawn=problems[0].redrawn if parts[0].answer else None,
        message=" ".join(_each_once(part.message for part in parts if part.message)),
    )


def _each_once(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))


def _part(finding: Finding, diagram: Diagram | None, doubts: Sequence[str]) -> Part:
    problem, goal, outcome = finding
    doubts = [*doubts, *problem.doubts]
    value = None if outcome.value is None else float(f"{outcome.value:.12g}")
    precise = float(f"{outcome.value or 0:.14g}")  # a root's closed form needs more digits
    written = None if value is None else shown(precise, outcome.unit, problem.instructions)
    status = gate.status_of(outcome, problem.unread, doubts)
    sentences = [unread.sentence for unread in problem.unread]
    if status == "unverified":
        sentences += [
            *doubts,
            *outcome.doubts,
            _unsure(outcome, problem.redrawn or diagram, problem),
        ]
    name = goal.name if goal and problem.goals[1:] else ""
    return Part(
        label=f"{problem.label} {name}".strip(),
        status=status,
        value=value,
        unit=None if value is None else outcome.unit,
        answer=outcome.answer or written,
        steps=outcome.steps + _rounding(finding, written),
        message=" ".join(filter(None, [*sentences, outcome.message])),
    )


def _rounding(finding: Finding, written: str | None) -> tuple[Step, ...]:
    """The step that rounds a value as the question asks, unless the last one has done so."""
    problem, goal, outcome = finding
    asked = problem.instructions
    if not (goal and written and outcome.steps) or (asked.places, asked.figures) == (None, None):
        return ()
    last, digits = outcome.steps[-1], re.sub(r"[^\d.]", "", written.split()[0])
    if re.findall(r"\d+(?:\.\d+)?", last.statement)[-1:] == [digits]:
        return ()
    name = re.sub("^the ", "The ", re.sub("^(?:how|what) .*|.* [−+×÷] .*", "the answer", goal.name))
    statement = f"{name} ≈ {written}"
    return (Step(statement=statement, reason="Rounded as asked", elements=last.elements),)


def _unsure(outcome: Outcome, diagram: Diagram | None, problem: Problem) -> str:
    """A sentence naming the doubtful labels and marks that an answer rests on."""
    named = []
    for given in gate.doubtful(outcome):
        if diagram and given.elements:
            named += symbol_words(diagram, given.elements, problem.text)
        else:
            named.append(f"“{say(given.fact, problem.figure)}”")
    listed = ", ".join(dict.fromkeys(named))
    return (
        listed and f"The answer rests on {listed}, which may be misread: check against the picture."
    )


def _all_answers(findings: list[Finding], parts: list[Part]) -> str:
    shown_parts = []
    for (problem, goal, _), part in zip(findings, parts, strict=True):
        if part.answer is None:
            shown_parts.append(f"{part.label} is open")
        elif goal and not (goal.claims or goal.wording) and problem.goals[1:]:
            shown_parts.append(f"{part.label} {'' if part.answer[0] == '≈' else '= '}{part.answer}")
        else:
            shown_parts.append(f"{problem.label} {part.answer}".strip())
    return "; ".join(shown_parts)


def _understood(problems: list[Problem]) -> tuple[tuple[str, ...], str]:
    """The givens that all parts share, and each part's own givens and goals."""
    shared = [s for s in problems[0].sentences if all(s in other.sentences for other in problems)]
    if pi := problems[0].instructions.pi:
        shared.append(f"Take π = {pi.text}.")
    asked = []
    for problem in {problem.label: problem for problem in problems}.values():
        own = [sentence for sentence in problem.sentences if sentence not in shared]
        unit = problem.instructions.unit or problem.instructions.nearest
        in_unit = [f"Give the answer in {unit}."] if unit and problem.goals else []
        goals = _each_once(goal.sentence for goal in problem.goals)
        asked += [problem.label, *own, *goals, *in_unit]
    return _each_once(shared), " ".join(filter(None, asked))
