"""The record that every solver returns."""

from typing import Any, Literal

from pydantic import JsonValue

from gold_core.checking.record import Check
from gold_core.diagram.record import Frozen

Status = Literal[
    "verified", "computed", "unverified", "undetermined", "contradictory", "unsolved", "error"
]


class Step(Frozen):
    """One statement with its reason, and the ids of the diagram's elements that it speaks of."""

    statement: str
    reason: str
    elements: tuple[str, ...] = ()


class Result(Frozen):
    """An answer, or why there is none.

    `givens` and `goal` are the question as understood, in sentences that read back the same.
    `unread` quotes each clause and label that was not understood.
    """

    id: JsonValue = None
    status: Status
    value: float | None = None
    answer: str | None = None
    choice: str | None = None
    program: str | None = None
    unigeo_program: str | None = None
    numbers: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    assumptions: tuple[str, ...] = ()
    givens: tuple[str, ...] = ()
    goal: str = ""
    unread: tuple[str, ...] = ()
    description: str = ""
    diagram: dict[str, Any] | None = None
    check: Check | None = None
    message: str = ""
    seconds: float = 0.0
