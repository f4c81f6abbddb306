"""Finding the answer that a solution offers, and judging it against what the question asks for."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gold_core.algebra.expressions import (
    PI,
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    leaves,
    number,
    quantities,
    variable,
)
from gold_core.budget import Exhausted
from gold_core.check_result import Answer
from gold_core.checking import wording
from gold_core.checking.equations import judge_equation
from gold_core.checking.findings import Finding, MarkedLine, Standing, Value
from gold_core.checking.fitting import compute, fit, numbers_in
from gold_core.checking.forms import form_of
from gold_core.checking.measures import Measure
from gold_core.checking.names import Name
from gold_core.checking.naming import is_called
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.reading.nouns import DRAWN
from gold_core.checking.reading.prose import gives_up
from gold_core.checking.sections import Target
from gold_core.checking.working import Working

_ANSWER = variable("the answer")


def judge_offer(line: MarkedLine, working: Working, goals: Sequence[Measure]) -> bool:
    """Add the finding on a line's values as the answer. One that is right will do."""
    found = [_judge(value, working, goals) for value in reversed(line.values)]
    best = min(found, key=lambda finding: finding.standing)
    if best.standing == Standing.TRUE:
        doubts = (f for f in line.findings if f.standing != Standing.UNMATCHED or f.follows)
        line.findings = [best, *doubts]
    elif line.standing < Standing.FALSE:
        origins = [
            f.follows for f in (best, *line.findings) if f.follows not in (None, line.number)
        ]
        line.findings.append(best._replace(follows=next(iter(origins), None)))
    return best.standing == Standing.TRUE


class Ending(NamedTuple):
    """The verdict on an answer, with the line and the value that are taken for it."""

    answer: Answer
    line: MarkedLine | None = None
    value: Value | None = None


def endings(
    lines: Sequence[MarkedLine],
    working: Working,
    targets: Sequence[Target],
    goals: Sequence[Sequence[Measure]],
) -> list[Ending]:
    """How some lines answer each target, whose `goals` are the values that would be right."""
    written = [line for line in lines if line.text and not gives_up(line.text)]
    offers = [line for line in written if line.values and not line.is_check]
    last = ([line for line in offers if line.is_answer] or offers or written)[-1:]
    unjudged = Ending("missing")
    if last:
        unjudged = Ending("unknown", last[0], last[0].values[-1] if last[0].values else None)
    found = []
    for target, own in zip(targets, goals, strict=True):
        try:
            if not own or not written:
                found.append(unjudged)
            elif targets[1:]:
                others = [goal for other in goals if other is not own for goal in other]
                is_hidden = written[-1].standing == Standing.UNREAD
                among = target if not is_hidden else replace(target, is_firm=False, spared=None)
                found.append(_one_of_many(offers, working, among, own, others) or unjudged)
            elif _is_open(unjudged.value, working, target, own) or _hedges(last[0].text, own):
                found.append(unjudged)
            else:
                ending = _ending(lines, working, own)
                found.append(unjudged if ending.answer == "unknown" else ending)
        except Exhausted:
            found.append(unjudged)
    return found


def _hedges(line: str, goals: Sequence[Measure]) -> bool:
    """Whether a line leaves a choice of answers, of which the teacher must judge."""
    form = form_of(line) if " or " in line else None
    if not form or form.kind != "values" or min(form.values) <= 0:
        return False
    is_right = [any(math.isclose(v, g.value, rel_tol=0.03) for g in goals) for v in form.values]
    return is_right[0] != is_right[1] or line.count(" or ") > 1


def _is_open(
    value: Value | None, working: Working, target: Target, goals: Sequence[Measure]
) -> bool:
    """Whether an answer that is not the expected one may be right all the same."""
    if value is not None and _is_right(value, working, goals):
        return False
    if value is None or target.spared is None:
        return not target.is_firm
    return math.isclose(compute(value.expr, {}), target.spared, rel_tol=0.02)


def _one_of_many(
    offers: Sequence[MarkedLine],
    working: Working,
    target: Target,
    goals: Sequence[Measure],
    others: Sequence[Measure],
) -> Ending | None:
    """The last value with the goal's name, or else one that is right, or else one left over."""

    def meant(value: Value) -> Expr | None:
        return working.key(value.name) if isinstance(value.name, Quantity) else None

    values = [(line, value) for line in offers for value in line.values]
    values = [
        pair for pair in values if meant(pair[1]) not in {g.expr for g in others} - {goals[0].expr}
    ]
    named = [pair for pair in values if meant(pair[1]) == goals[0].expr]
    every = [goals[0], *others]
    called = {}  # for each goal, the last value that is called by its words and no other's
    for pair in values:
        if len(found := {g.words for g in every if _is_called(pair[1], g, working)}) == 1:
            called[found.pop()] = pair
    own = called.pop(goals[0].words, None)
    listed = [pair for pair in values if pair[0] is offers[-1] and not pair[0].has_working]
    values = listed if len(listed) == len({goal.words for goal in every}) > 2 else values
    values = [pair for pair in values if pair not in called.values()]
    right = [pair for pair in named[-1:] or values if _is_right(pair[1], working, goals)]
    named = named or ([own] if own else [])
    if right:
        line, value = right[-1]
        line.findings = line.findings or [Finding(Standing.TRUE, wording.RIGHT_ANSWER)]
        return Ending("right", line, value)
    spare = [pair for pair in values if not others or not _is_right(pair[1], working, others)]
    wrong = [pair for pair in spare if pair[0].standing == Standing.FALSE]
    for line, value in (named or wrong or [p for p in spare if p[0] is offers[-1]])[-1:]:
        if _is_open(value, working, target, goals):
            return Ending("unknown", line, value)
        if line.standing < Standing.FALSE:
            line.findings.append(_judge(value, working, goals))
        return Ending("wrong", line, value)
    return None if spare or not offers else Ending("missing")


def _ending(lines: Sequence[MarkedLine], working: Working, goals: Sequence[Measure]) -> Ending:
    """Find the answer among the lines, and judge it."""

    def right_values(line: MarkedLine) -> list[Value]:
        return [value for value in line.values if _is_right(value, working, goals)]

    def ended(line: MarkedLine, is_right: bool) -> Ending:
        return Ending(
            "right" if is_right else "wrong", line, (right_values(line) or line.values)[-1]
        )

    offers = [line for line in lines if line.values]
    if marked := [line for line in offers if line.is_answer]:
        is_judged = any(finding.comment == wording.RIGHT_ANSWER for finding in marked[-1].findings)
        if not is_judged:
            judge_offer(marked[-1], working, goals)
        return ended(marked[-1], bool(right_values(marked[-1])))
    if not offers:
        has_unread = any(line.standing == Standing.UNREAD for line in lines)
        return Ending("unknown" if has_unread else "missing")
    last = ([line for line in offers if not line.is_check] or offers)[-1]
    if _is_called(last.values[-1], goals[0], working) and compute(last.values[-1].expr, {}) > 0:
        last.values = last.values[-1:]
    reached = [v for line in offers for v in line.values if _is_right(v, working, goals[:1])]
    if not right_values(last):
        if reached and _is_an_afterthought(last, reached, working, goals):
            return ended([line for line in offers if right_values(line)][-1], True)
        later = [line for line in lines if line.number > last.number]
        if reached and any(_has_the_answer(line.text, goals) for line in later):
            return ended([line for line in offers if right_values(line)][-1], True)
        if last.standing < Standing.FALSE and not reached:
            if any(_may_hide_the_answer(line, last, goals) for line in lines):
                return Ending("unknown")
            if not _concludes(last.values[-1], working, goals):
                return Ending("missing")
    return ended(last, judge_offer(last, working, goals))


def _is_an_afterthought(
    last: MarkedLine, reached: list[Value], working: Working, goals: Sequence[Measure]
) -> bool:
    """Whether a last line only adds to an answer above it: a check, or some other quantity."""

    def names_a_goal(value: Value) -> bool:
        asked = [goal.expr for goal in goals]
        return isinstance(value.name, Quantity) and working.key(value.name) in asked

    if last.text.startswith("=") and all(map(_is_unfinished, reached)):
        return False
    if _is_called(last.values[-1], goals[0], working) and not _is_known(last.values[-1], working):
        return False
    if any(map(names_a_goal, last.values)):
        return last.standing == Standing.UNKNOWN  # the equation's other root
    if last.standing == Standing.FALSE:
        return any(map(names_a_goal, reached))
    if _is_a_remark(last.text, working.reference.result.text):
        return True
    names = {value.name for value in last.values} - {None}
    if any(value.name in names for value in reached):  # it is the same quantity, worked on
        return last.standing == Standing.UNKNOWN
    value = last.values[-1]
    is_meant = any(names_a_goal(one) or _is_called(one, goals[0], working) for one in reached)
    unit = next((one.unit for one in amounts_in(last.text)[-1:]), None)
    is_meant &= unit in (None, "°") or unit != working.reference.result.unit
    if not (is_meant or value.name or value.words or _is_known(value, working)):
        taken = {n.value for chain in last.chains for n in numbers_in(chain[0])}
        if any(compute(one.expr, {}) in taken for one in reached):  # it is worked on
            return False
    if last.standing == Standing.TRUE or _is_known(value, working):
        return _is_known(value, working) or any(v.name is not None for v in (*reached, value))
    if all(map(_is_unfinished, reached)):
        return False
    is_named = any(one.name is not None for one in reached)
    return value.name is not None or (is_named and _is_true_of_something(value, working))


def _is_called(value: Value, goal: Measure, working: Working) -> bool:
    """Whether a value's name, which the figure does not fix, is what the goal is known as."""
    if not isinstance(value.name, Quantity):
        return value.name is None and is_called(value.words, goal.words)
    return not working.meaning(value.name).is_exact and is_called(value.name.names[0], goal.words)


def _is_a_remark(line: str, question: str) -> bool:
    """Whether a line is in brackets, or speaks of `the other one` when that was not asked for."""
    other = re.search(r"(?i)\b(other|small|short)", line)
    is_aside = other and other[1].lower() not in question.lower() and "least" not in question
    return bool(is_aside or re.fullmatch(r"\([^()]*[a-z]{3}[^()]*\)", line))


def _is_true_of_something(value: Value, working: Working) -> bool:
    reference, offered = working.reference, float(compute(value.expr, {}))
    true = (*reference.on_the_way, *(measure.value for measure in reference.of_kinds(DRAWN)))
    return any(math.isclose(offered, one, rel_tol=0.01) for one in true)


def _is_unfinished(value: Value) -> bool:
    """Whether a value is a calculation that is yet to be done, and not one such as `6√3`."""
    return len(numbers_in(value.expr)) > 2


def _judge(value: Value, working: Working, goals: Sequence[Measure]) -> Finding:
    trial, goal = working.copy(), goals[0]
    exact = tuple(found._replace(expr=number(found.value)) for found in goals)
    trial.define(_ANSWER, Name(exact, is_exact=True, is_firm=True, kind=working.kind_of(goal)))
    finding = judge_equation(Equation(_ANSWER, value.expr), trial, working.leeway(value.is_rounded))
    facts = (Equation(goal.expr, goal.expr),)
    if finding.standing == Standing.TRUE:
        said = (Equation(goal.expr, value.expr),) if working.reference.scene else facts
        return Finding(Standing.TRUE, wording.RIGHT_ANSWER, facts=said)
    if other := _quantity_with(
        value, working, is_new=not finding.follows and (value.name is None or not finding.slip)
    ):
        charge = f"This is the value of {other}, but the question asks for {goal.words}."
        return Finding(Standing.FALSE, "", charge, "quantity", finding.slip, facts=facts)
    charge = f"The answer is {wording.spelt(goal.value)}, not {wording.written(value.expr)}."
    return finding._replace(charge=charge, facts=facts)


def _quantity_with(value: Value, working: Working, *, is_new: bool) -> str | None:
    """The words for another quantity that truly has the offered value."""
    reference, offered = working.reference, float(compute(value.expr, {}))
    named = working.meaning(value.name) if isinstance(value.name, Quantity) else Name(())
    options = list(named.meanings if named.is_exact else ())
    options += [
        found for letter in reference.problem.variables for found in reference.measure(letter)
    ]
    if is_new:
        options += [m for m in reference.of_kinds(DRAWN) if isinstance(m.expr, Quantity)]
    return next((m.words for m in options if abs(m.value - offered) <= 0.004 * abs(offered)), None)


def _is_right(value: Value, working: Working, goals: Sequence[Measure]) -> bool:
    options = {_ANSWER: [goal.value for goal in goals], **working.unrounded(value.expr)}
    holds = fit(Equation(_ANSWER, value.expr), options, working.leeway(value.is_rounded))
    return (_is_solved(value, goals) or _is_a_share(value, working)) and holds is not None


def _is_a_share(value: Value, working: Working) -> bool:
    """Whether a name is made of the student's own, as in `4k = 80`, `4 parts` or `A1 − A2`."""
    name = value.name
    if name and quantities(name)[1:]:
        return not any(working.meaning(one).is_exact for one in quantities(name))
    if not isinstance(name, Operation) or name.operator != "*" or len(quantities(name)) != 1:
        return False
    return isinstance(name.operands[0], Number) and not working.meaning(*quantities(name)).is_exact


def _is_solved(value: Value, goals: Sequence[Measure]) -> bool:
    """The value of `2x` or `sin x` is an answer only if the question asks for something like it."""
    is_plain = value.name is None or isinstance(value.name, Quantity)
    is_a_formula = value.name is not None and (
        len(quantities(value.name)) > 2 or PI in leaves(value.name)
    )
    return is_plain or is_a_formula or any(not isinstance(goal.expr, Quantity) for goal in goals)


def _is_known(value: Value, working: Working) -> bool:
    """Whether a value is one that the problem gives, as the result of a check is."""
    return compute(value.expr, {}) in (90, 180, 360, *working.reference.stated_numbers)


def _concludes(value: Value, working: Working, goals: Sequence[Measure]) -> bool:
    """Whether a value reads as a conclusion, and not as a given or an equation left unsolved."""
    if not isinstance(value.name, Quantity):
        return value.name is None or (_is_solved(value, goals) and not _is_known(value, working))
    meant = working.key(value.name)
    givens = working.reference.problem.equations
    return not any(given.left == meant and not quantities(given.right) for given in givens)


def _may_hide_the_answer(line: MarkedLine, last: MarkedLine, goals: Sequence[Measure]) -> bool:
    """Whether the right answer may stand in a line where we could not read it."""
    is_later, is_unread = line.number > last.number, line.standing == Standing.UNREAD
    if is_later and is_unread:
        return True
    is_wordy = line is last and re.search(r"[a-z]{4}|[:;]|\bso\b|, ", line.text)
    if not (is_later or is_unread or is_wordy):
        return False
    read = abs(compute(last.values[-1].expr, {}))
    closing = [f"{one.value:f}" for one in amounts_in(line.text)[-1:] if one.value != read]
    return _has_the_answer("".join(closing) if line is last else line.text, goals)


def _has_the_answer(text: str, goals: Sequence[Measure]) -> bool:
    written = [float(digits) for digits in re.findall(r"\d+(?:\.\d+)?", text)]
    return any(abs(value - abs(goal.value)) <= 0.01 * value for value in written for goal in goals)
