"""Scoring answers as the interface does: choices hidden, and right, wrong and unanswered apart."""

import logging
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
from gold_core.pipeline import parse, read_and_solve, solve
from gold_core.reasoning.answers import matches
from gold_core.research.datasets.cases import Case
from gold_core.result import Part, Result

Source = Literal["forms", "pixels"]
_SURE = ("verified", "computed")


@dataclass(frozen=True)
class Outcome:
    """What became of one problem. `diagram` is the first reading of its figure.

    A `tolerance`, as a share of the key, takes the place of the usual rule for a right value.
    """

    case: Case
    result: Result
    diagram: Diagram | None = None
    spellings_agree: bool | None = None
    tolerance: float | None = None

    @property
    def is_right(self) -> bool:
        """Whether every part's value matches its key; for a proof, whether one was found."""
        if self.case.is_proof:
            return self.result.status == "verified"
        answers = self._answers()
        return len(answers) == (len(self.case.parts) or 1) and all(ok for _, ok in answers)

    @property
    def is_wrong(self) -> bool:
        """Whether a value was given that doesn't match its key."""
        return not self.is_right and not all(ok for _, ok in self._answers())

    @property
    def is_sure(self) -> bool:
        """Whether the values were shown as sure. Of a wrong answer, one wrong value is enough."""
        if self.is_wrong:
            return any(status in _SURE for status, ok in self._answers() if not ok)
        statuses = [status for status, _ in self._answers()] or [self.result.status]
        return all(status in _SURE for status in statuses)

    def _answers(self) -> list[tuple[str, bool]]:
        """The status of each value that was given, and whether it is right."""
        parts: Sequence[Part | Result] = self.result.parts if self.case.parts else ()
        pairs = zip(parts or [self.result], self.case.parts or [self.case.key], strict=False)
        return [(p.status, self._matches(p.value, key)) for p, key in pairs if p.value is not None]

    def _matches(self, value: float, key: float | None) -> bool:
        if key is None:
            return False
        if self.tolerance is not None:
            return abs(value - key) <= self.tolerance * abs(key) + 1e-9
        text = self.case.text or self.result.text
        is_rounded = "nearest" in text.lower() and key == math.floor(value + 0.5)
        return is_rounded or matches(value, key)

    @property
    def cause(self) -> str | None:
        """The heading under which the gallery lists a failure; None if there is nothing to fix."""
        result = self.result
        if self.is_wrong:
            return "Wrong, after an assumption" if result.assumptions else "Wrong"
        if self.case.parts and self._answers() and not self.is_right:
            return "A part is open"
        if self.is_right or self.is_sure:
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
    """Solve a problem from its reference forms or its picture, in one spelling or in all.

    A problem without text has its question read from the picture.
    """
    try:
        if not case.text and source == "pixels":
            return Outcome(case, solve(case.image, solver=solver, read_question=True))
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
    except Exception as error:  # one problem's fault must not lose the scores of the rest
        logging.getLogger(__name__).exception("Problem %s met a fault in GeoGloss.", case.id)
        return Outcome(case, Result(status="error", message=type(error).__name__))
    agree = all(_same_value(first.value, other.value) for other in others) if others else None
    return Outcome(
        case, first.model_copy(update={"seconds": first.seconds + reading}), diagram, agree
    )


def _same_value(one: float | None, other: float | None) -> bool:
    return one is other if one is None or other is None else math.isclose(one, other, rel_tol=1e-6)


def scores(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """The shares of some outcomes in percent, and their times in seconds."""
    sure = [o for o in outcomes if o.is_sure]
    compared = [o.spellings_agree for o in outcomes if o.spellings_agree is not None]
    shares = {
        "right": [o.is_right for o in outcomes],
        "wrong": [o.is_wrong for o in outcomes],
        "unanswered": [not o.is_right and not o.is_wrong for o in outcomes],
        "right and verified, with steps and a program": [o.cause is None for o in outcomes],
        "wrong when sure": [o.is_wrong for o in sure],
        "right answers that are sure": [o.is_sure for o in outcomes if o.is_right],
        "spellings give one answer": compared,
    }
    seconds = [outcome.result.seconds for outcome in outcomes]
    return {
        "problems": len(outcomes),
        "sure": len(sure),
        "sure and wrong": sum(o.is_wrong for o in sure),
        "wrong at any status": sum(o.is_wrong for o in outcomes),
        **{f"{name} %": 100 * sum(flags) / len(flags) for name, flags in shares.items() if flags},
        "median seconds": float(np.median(seconds)),
        "95th percentile seconds": float(np.percentile(seconds, 95)),
    }
