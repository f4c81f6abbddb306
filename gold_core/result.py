"""The record that every solver returns."""

from typing import Any, Literal

from pydantic import Field, JsonValue

from gold_core.check_result import Check
from gold_core.diagram.record import Diagram, Frozen

Status = Literal[
    "verified", "computed", "unverified", "undetermined", "contradictory", "unsolved", "error"
]


class Step(Frozen):
    """One statement with its reason, and the ids of the diagram's elements that it speaks of."""

    statement: str
    reason: str
    elements: tuple[str, ...] = ()


class Candidate(Frozen):
    """One of a model's programs. A result lists them as ranked, the chosen one first.

    `place` is its place in the model's own order, from 1, and `score` its log-probability.
    `value` is None if it can't be executed. `is_confirmed` means that the symbolic side has it too.
    """

    program: str
    place: int
    score: float
    value: float | None = None
    is_confirmed: bool = False


class Retrieved(Frozen):
    """A solved problem that a model was shown. `picture` is a small copy, as a `data:` URL."""

    question: str
    solution: str
    similarity: float
    picture: str | None = None


class Part(Frozen):
    """The answer to one part of a question, or to one of its several goals."""

    label: str
    status: Status
    value: float | None = None
    unit: str | None = None
    answer: str | None = None
    steps: tuple[Step, ...] = ()
    message: str = ""


class Result(Frozen):
    """An answer, or why there is none.

    `givens` and `goal` are the question as understood, in sentences that read back the same.
    `unread` quotes each clause and label that was not understood, and `unread_spans` say where
    in `text` the clauses are. With `parts`, the status, value and unit are the first's.
    `drawing` is the construction of a question that came with no figure. `conflict` says how the
    symbolic side contradicts a model's answer, and `reply` is the model's text, unchecked.
    `fingerprint` is set in a batch, and tells which problem and settings gave the result.
    """

    id: JsonValue = None
    status: Status
    value: float | None = None
    unit: str | None = None
    answer: str | None = None
    parts: tuple[Part, ...] = ()
    choice: str | None = None
    program: str | None = None
    unigeo_program: str | None = None
    numbers: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    assumptions: tuple[str, ...] = ()
    text: str = ""
    givens: tuple[str, ...] = ()
    goal: str = ""
    unread: tuple[str, ...] = ()
    unread_spans: tuple[tuple[int, int], ...] = ()
    drawing: Diagram | None = None
    redrawn: Diagram | None = Field(default=None, exclude=True)  # the scene that the steps use
    is_solid: bool = False
    conflict: str = ""
    reply: str = ""
    candidates: tuple[Candidate, ...] = ()
    retrieved: tuple[Retrieved, ...] = ()
    description: str = ""
    diagram: dict[str, Any] | None = None
    check: Check | None = None
    message: str = ""
    seconds: float = 0.0
    fingerprint: str = ""
