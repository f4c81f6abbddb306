"""Checking any number of solutions to one problem, which is solved once."""

import math
from collections.abc import Sequence
from functools import cached_property

from gold_core import reasoning
from gold_core.algebra.expressions import number
from gold_core.check_result import Check
from gold_core.checking.doubts import doubt_of
from gold_core.checking.marking import Marking
from gold_core.checking.measures import Measure
from gold_core.checking.names import Name
from gold_core.checking.reference import Reference
from gold_core.checking.weighing import weigh
from gold_core.checking.working import Working
from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.reading.limits import why_too_large
from gold_core.rereading import rereadings
from gold_core.result import Result
from gold_core.text.instructions import take_choices
from gold_core.text.spelling import normalise
from gold_core.text.values import number_in

MAX_LINES = 200
_ANOTHER_READING = "This solution is right under another reading of the figure."
_MAX_KEY = 100  # characters
_RIVALS = 4
_RIVAL_SECONDS = 1.0


class Checker:
    """Checks solutions against a diagram, a question and the `result` that they gave.

    `key` is the teacher's answer, as a value or a choice's letter. A diagram that `is_reread` is
    not the parser's first reading.
    """

    def __init__(
        self,
        diagram: Diagram | None,
        text: str,
        result: Result,
        choices: Sequence[str] = (),
        *,
        key: str = "",
        is_reread: bool = False,
    ) -> None:
        if refusal := why_too_large(diagram, text):
            raise InputError(refusal)
        self.diagram, self._text, self.result = diagram, text, result
        self._choices = list(choices or take_choices(normalise(text))[1])
        self._key = _value_of_key(key, self._choices)
        self.doubt = doubt_of(
            result, key=self._key, has_choices=bool(self._choices), is_reread=is_reread
        )
        self._reading = _Reading(
            Reference(diagram, text, result, self._choices, self.doubt), self._key
        )

    def check(self, solution: str | Sequence[str]) -> Check:
        """The verdicts on a solution: a list of lines, or a text of them."""
        lines = solution.splitlines() if isinstance(solution, str) else list(solution)
        if len(lines) > MAX_LINES:
            raise InputError(f"A solution may have at most {MAX_LINES} lines.")
        lines = [line.encode(errors="replace").decode() for line in lines]  # lone surrogates
        check = self._reading.check(lines)
        if check.first_error is None or self.doubt or self._key is not None:
            return check
        for change, rival in self._rivals:
            other = rival.check(lines)
            if other.first_error is None and other.answer == "right":
                doubt = f"{_ANOTHER_READING} {change}"
                return self._in_doubt.check(lines).model_copy(update={"doubt": doubt})
        return check

    @cached_property
    def _rivals(self) -> list[tuple[str, "_Reading"]]:
        """The next most likely readings of the picture that also give an answer."""
        found = []
        for other in rereadings(self.diagram, self._text)[:_RIVALS] if self.diagram else ():
            result = reasoning.solve(other.diagram, self._text, seconds=_RIVAL_SECONDS)
            if result.steps or result.value is not None:
                reference = Reference(other.diagram, self._text, result, self._choices)
                found.append((other.change, _Reading(reference, None)))
        return found

    @cached_property
    def _in_doubt(self) -> "_Reading":
        return _Reading(
            Reference(self.diagram, self._text, self.result, self._choices, _ANOTHER_READING), None
        )


class _Reading:
    """Checks against one reading of the problem."""

    def __init__(self, reference: Reference, key: float | None) -> None:
        self.reference = reference
        self._names: dict[tuple[str, bool], Name] = {}
        self._goals = [] if reference.doubt else reference.goals
        if key is not None and reference.result.value is None and not reference.is_proof:
            self._goals = [Measure(number(key), key, "another quantity")]

    def check(self, lines: list[str]) -> Check:
        marking = Marking(Working(self.reference, self._names), self._goals, lines)
        offers = [line.number for line in marking.lines if line.values and not line.is_check]
        return Check(
            lines=weigh(lines, marking.lines, self.reference),
            answer=marking.answer,
            answer_line=offers[-1] if offers else None,
            doubt=self.reference.doubt,
        )


def _value_of_key(key: str, choices: Sequence[str]) -> float | None:
    key = key.strip()
    if not key:
        return None
    lettered = dict(zip("ABCDE", choices, strict=False))
    value = number_in(lettered.get(key.upper(), key.rpartition("=")[2])[:_MAX_KEY])
    if value is None or not math.isfinite(value):
        raise InputError("The key is neither a number nor the letter of a choice.")
    return value
