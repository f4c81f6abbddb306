"""Scoring answers as the interface does: choices hidden, and right, wrong and unanswered apart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import Literal

import numpy as np

from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.models.errors import ModelUnavailable
from gold_core.pipeline import parse, read_and_solve
from gold_core.reasoning.answers import matches
from gold_core.research.datasets.cases import Case
from gold_core.result import Result

Source = Literal["forms", "pixels"]
_ANSWERED = ("verified", "computed")


@dataclass(frozen=True)
class Outcome:
    """What became of one problem. `diagram` is the first reading of its figure."""

    case: Case
    result: Result
    diagram: Diagram | None = None
    spellings_agree: bool | None = None

    @property
    def is_answered(self) -> bool:
        """Whether an answer was given."""
        return self.result.value is not None or self.result.status in _ANSWERED

    @property
    def is_right(self) -> bool:
        """Whether the value matches the key; for a proof, whether one was found."""
        value, key = self.result.value, self.case.key
        if self.case.is_proof:
            return self.result.status == "verified"
        return value is not None and key is not None and matches(value, key)

    @property
    def is_wrong(self) -> bool:
        """Whether a value was given that doesn't match the key."""
        return self.result.value is not None and not self.is_right

    @property
    def cause(self) -> str | None:
        """The heading under which the gallery lists a failure; None if there is nothing to fix."""
        result = self.result
        if self.is_wrong:
            return "Wrong, after an assumption" if result.assumptions else "Wrong"
        if self.is_answered:
            if result.status != "verified":
                return "Answered by one engine alone"
            return None if result.program or self.case.is_proof else "Right, but with no program"
        if result.unread:
            return "Something was not understood"
        return {
            "contradictory": "The givens conflict",
            "undetermined": "Two answers" if result.answer else "Too few givens",
            "unsolved": "No goal, or no time",
        }.get(result.status, "Unusable input")


def attempt(
    case: Case, source: Source, solver: str = "symbolic", spellings: bool = False
) -> Outcome:
    """Solve a problem from its reference forms or its picture, in one spelling or in all."""
    try:
        if source == "pixels" and case.image:
            started = perf_counter()
            diagram: Diagram | None = parse(case.image)
            reading = perf_counter() - started
        else:
            diagram, reading = from_logic_forms(case.forms, case.size) if case.forms else None, 0.0
        texts = case.spellings if spellings else [case.text]
        image = case.image if source == "pixels" else None
        first, *others = (
            read_and_solve(image, text, diagram=diagram, solver=solver)[1] for text in texts
        )
    except ModelUnavailable:
        raise
    except InputError as error:
        return Outcome(case, Result(status="error", message=str(error)))
    agree = all(_same_value(first.value, other.value) for other in others) if others else None
    return Outcome(
        case, first.model_copy(update={"seconds": first.seconds + reading}), diagram, agree
    )


def _same_value(one: float | None, other: float | None) -> bool:
    return one is other if one is None or other is None else math.isclose(one, other, rel_tol=1e-6)


def scores(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """The shares of some outcomes in percent, and their times in seconds."""
    answered = [o for o in outcomes if o.result.status in _ANSWERED]
    compared = [o.spellings_agree for o in outcomes if o.spellings_agree is not None]
    shares = {
        "right": [o.is_right for o in outcomes],
        "wrong": [o.is_wrong for o in outcomes],
        "unanswered": [not o.is_right and not o.is_wrong for o in outcomes],
        "right and verified, with steps and a program": [o.cause is None for o in outcomes],
        "wrong among verified and computed": [o.is_wrong for o in answered],
        "spellings give one answer": compared,
    }
    seconds = [outcome.result.seconds for outcome in outcomes]
    return {
        "problems": len(outcomes),
        **{f"{name} %": 100 * sum(flags) / len(flags) for name, flags in shares.items() if flags},
        "median seconds": float(np.median(seconds)),
        "95th percentile seconds": float(np.percentile(seconds, 95)),
    }
