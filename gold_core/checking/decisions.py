"""Answers that cost nothing to write: a yes or no, and a value that is to be shown."""

import math
import re
from collections.abc import Sequence

from gold_core.check_result import Attempt
from gold_core.checking import wording
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.fitting import compute
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.sections import Target

_SAID = re.compile(
    r"(?i)(?:^|[,;:.] *|\b(?:so|therefore|hence|answer is) )(yes|no)\b"
    r"(?=\W*$|[,.]| - | (?:it|he|she|they|the|because|as|since)\b)"
)
_UNEARNED = "This is the right answer, but no sound working was found that leads to it."


def judge_showing(attempt: Attempt, lines: Sequence[MarkedLine]) -> Attempt:
    """The value that the question prints is no answer, unless other numbers lead to it."""
    numbers = {amount.value for line in lines for amount in amounts_in(line.text)}
    if attempt.answer != "right" or len(numbers) > 1:
        return attempt
    return attempt.model_copy(update={"answer": "missing", "offered": ""})


def judge_decision(attempt: Attempt, target: Target, lines: Sequence[MarkedLine]) -> Attempt:
    """The other answer is wrong. Ours is right only after sound working, as half of guesses are."""
    ours = re.match(r"(Yes|No)\b", target.shown)
    said = [(line, word.capitalize()) for line in lines for word in _SAID.findall(line.text)]
    said = said or _as_stated([line for line in lines if line.text][-1:], target.wording)
    if not ours or len({word for _, word in said}) != 1:
        return attempt
    line, word = said[-1]
    slips = [finding for finding in line.findings if finding.standing == Standing.FALSE]
    if word != ours[1]:
        charge = f"The answer is {ours[1].lower()}."
        line.findings, answer = [*slips, Finding(Standing.FALSE, "", charge, "value")], "wrong"
    elif _bear_on(lines, target) and all(one.standing < Standing.FALSE for one in lines):
        line.findings, answer = [Finding(Standing.TRUE, wording.RIGHT_ANSWER)], "right"
    else:
        line.findings, answer = [*slips, Finding(Standing.UNKNOWN, _UNEARNED)], "unknown"
    found = {"answer": answer, "answer_line": line.number, "offered": word}
    return attempt.model_copy(update=found)


def _as_stated(lines: Sequence[MarkedLine], question: str) -> list[tuple[MarkedLine, str]]:
    """`So it does`, or `it is not isosceles` to a question that ends in that word."""
    asked = re.search(r"([a-z]{5})[a-z]*\?", question)
    about = rf"|.*{asked[1]}[a-z]*\W*$" if asked else ""
    verb = "(?:is|are|does|do|will|wo|can?)(n[’']?t| ?not)?"
    stated = re.compile(rf"(?i)\b(?:it|they) {verb}(?:\W*${about})")
    found = [(line, stated.search(line.text)) for line in lines if " if " not in line.text]
    return [(line, "No" if said[1] else "Yes") for line, said in found if said]


def _bear_on(lines: Sequence[MarkedLine], target: Target) -> bool:
    """Whether some lines have a step, or come to a number that our own steps have."""
    ours = [one.value for step in target.steps for one in amounts_in(step.statement)]
    stated = {one.value for one in amounts_in(target.wording)}
    found = (line for line in lines if line.has_working or line.standing == Standing.TRUE)
    theirs = [abs(compute(value.expr, {})) for line in found for value in line.values]
    theirs += [
        one.value for line in lines for one in amounts_in(line.text) if one.value not in stated
    ]
    is_shared = any(math.isclose(a, b, rel_tol=0.005) for a in ours for b in theirs)
    return is_shared or any(line.is_step for line in lines)
