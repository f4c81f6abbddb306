"""A student's yes or no, to a question that asks for one."""

import re
from collections.abc import Sequence

from gold_core.check_result import Attempt
from gold_core.checking import wording
from gold_core.checking.findings import Finding, MarkedLine, Standing

_SAID = re.compile(
    r"(?i)(?:^|[,;:.] *|\b(?:so|therefore|hence|answer is) )(yes|no)\b"
    r"(?=\W*$|[,.]| - | (?:it|he|she|they|the|because|as|since)\b)"
)


def judge_decision(attempt: Attempt, expected: str, lines: Sequence[MarkedLine]) -> Attempt:
    """The other answer is wrong. Ours is right only after sound working, as half of guesses are."""
    ours = re.match(r"(Yes|No)\b", expected)
    said = [(line, word.capitalize()) for line in lines for word in _SAID.findall(line.text)]
    if not ours or len({word for _, word in said}) != 1:
        return attempt
    line, word = said[-1]
    slips = [finding for finding in line.findings if finding.standing == Standing.FALSE]
    if word != ours[1]:
        charge = f"The answer is {ours[1].lower()}."
        line.findings, answer = [*slips, Finding(Standing.FALSE, "", charge, "value")], "wrong"
    elif any(one.is_step for one in lines) and all(one.standing < Standing.FALSE for one in lines):
        line.findings, answer = [Finding(Standing.TRUE, wording.RIGHT_ANSWER)], "right"
    else:
        answer = "unknown"
    found = {"answer": answer, "answer_line": line.number, "offered": word}
    return attempt.model_copy(update=found)
