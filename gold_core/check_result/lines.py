"""A student's line with its verdict."""

from collections.abc import Mapping
from typing import Literal

from gold_core.diagram.record import Frozen

Verdict = Literal["true", "false", "unknown", "unread"]
ErrorKind = Literal[
    "value", "calculation", "statement", "drawing", "quantity", "reason", "units", "accuracy"
]
Answer = Literal["right", "wrong", "missing", "unknown"]


class CheckedLine(Frozen):
    """A student's line with its verdict, and the ids of the diagram's elements that it speaks of.

    A false line has a kind of `error`, perhaps the likely `slip`, and in `follows` the number of
    the earlier wrong line that it follows from correctly. One that `is_step` shows a right method
    for something that is not given, whatever became of its arithmetic.
    """

    text: str
    verdict: Verdict
    comment: str
    elements: tuple[str, ...] = ()
    error: ErrorKind | None = None
    slip: str | None = None
    follows: int | None = None
    is_step: bool = False
    is_overruled: bool = False


def new_errors(lines: Mapping[int, CheckedLine]) -> list[int]:
    """The numbers of the wrong lines that don't merely follow from another."""
    wrong = {n: line for n, line in lines.items() if line.verdict == "false"}
    return [n for n, line in wrong.items() if line.follows not in wrong]
