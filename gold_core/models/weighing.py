"""Weighing a model's answer against the symbolic solver's, for the gate."""

import math
from collections.abc import Sequence

from gold_core.algebra.exact import with_decimal
from gold_core.models.query import Proposal
from gold_core.reasoning.answers import matches, matching_choice
from gold_core.reasoning.gate import status_of
from gold_core.reasoning.outcome import Outcome
from gold_core.result import Result

_CLOSE = 2e-3  # allows for π taken as 3.14, and for a rounded step on the way
_AGREES = "The model gave this value, and the symbolic solver agrees: the steps are the solver's."
_NOT_RESTATED = "The model's restatement of the problem could not be solved."
_ALONE = "Only a language model says so, and nothing has checked it."


def confirms(symbolic: Result, value: float | None) -> bool:
    """Whether a model's value is the symbolic solver's, or that value rounded."""
    known = symbolic.value
    if value is None or known is None or not math.isfinite(value):
        return False
    is_rounded = any(math.isclose(value, round(known, places)) for places in range(3))
    return math.isclose(value, known, rel_tol=_CLOSE, abs_tol=1e-9) or (
        is_rounded and matches(known, value)
    )


def weigh(proposal: Proposal, symbolic: Result, choices: Sequence[str] = ()) -> Result:
    """A model's answer is `unverified`, unless the symbolic side has the same value.

    Then it is the symbolic result, with that result's own status and steps. So `verified` always
    means a derivation that a construction agrees with, whichever solver was asked.
    """
    if proposal.restated is not None:
        return _of_a_restatement(proposal.restated, proposal.reply, symbolic)
    said = {
        "program": proposal.program,
        "unigeo_program": None,
        "numbers": proposal.numbers,
        "reply": proposal.reply,
        "candidates": proposal.candidates,
        "retrieved": proposal.retrieved,
    }
    if confirms(symbolic, proposal.value):
        if proposal.program is None:
            said = {name: said[name] for name in ("reply", "candidates", "retrieved")}
        return symbolic.model_copy(update=said | {"message": _joined(_AGREES, symbolic.message)})
    understood = symbolic.model_dump(
        include={"givens", "goal", "unread", "unread_spans", "text", "is_solid"}
    )
    return _unconfirmed(proposal, symbolic, choices).model_copy(update=said | understood)


def _of_a_restatement(restated: Result, reply: str, symbolic: Result) -> Result:
    """Its answer is already in doubt. If it has none, that says nothing of the problem itself."""
    said = {"reply": reply, "text": symbolic.text, "unread_spans": ()}
    if restated.status != "unverified":
        return Result(
            status=status_of(Outcome("none")),
            message=_joined(_NOT_RESTATED, restated.message),
            is_solid=symbolic.is_solid,
            **restated.model_dump(include={"givens", "goal"}),
        ).model_copy(update=said)
    conflict = "" if confirms(symbolic, restated.value) else _conflict(symbolic, restated.value)
    message = _joined(conflict, restated.message)
    return restated.model_copy(update=said | {"conflict": conflict, "message": message})


def _unconfirmed(proposal: Proposal, symbolic: Result, choices: Sequence[str]) -> Result:
    value = proposal.value
    if value is None or not math.isfinite(value):
        if proposal.answer is None:
            lack = proposal.message or "The model gave no answer."
            known = symbolic.answer and f"The symbolic solver's answer is {symbolic.answer}."
            return Result(status=status_of(Outcome("none")), message=_joined(lack, known))
        value = None
    conflict = _conflict(symbolic, value)
    return Result(
        status=status_of(Outcome("found", engines=0)),
        value=value,
        answer=proposal.answer or with_decimal(value or 0.0),
        choice=proposal.choice or (None if value is None else matching_choice(value, choices)),
        conflict=conflict,
        message=_joined(conflict or _ALONE, proposal.message),
    )


def _conflict(symbolic: Result, value: float | None) -> str:
    if symbolic.value is not None and (value is not None or symbolic.choice):
        known = f"its {symbolic.status} answer is {symbolic.answer}."
        return _joined("The symbolic solver disagrees:", known, symbolic.message)
    if symbolic.status == "contradictory":
        return f"The symbolic solver finds no answer possible. {symbolic.message}"
    if symbolic.status == "undetermined" and symbolic.answer:
        return f"The symbolic solver finds two answers possible: {symbolic.answer}."
    return ""


def _joined(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))
