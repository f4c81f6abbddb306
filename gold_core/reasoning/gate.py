"""The one function that gives a status."""

from collections.abc import Sequence

from gold_core.diagram.doubts import SURE
from gold_core.problem.facts import Given
from gold_core.problem.record import Unread
from gold_core.reasoning.outcome import Outcome
from gold_core.result import Status


def status_of(
    outcome: Outcome, unread: Sequence[Unread] = (), doubts: Sequence[str] = ()
) -> Status:
    """The status of what was found, given what went unread and what else is in doubt.

    Two engines work from one reading, so their agreement counts only if that reading is whole and
    sure. A language model reads for itself, and nothing that it says alone is confirmed.
    """
    if outcome.finding == "found" and not outcome.engines:
        return "unverified"
    is_passed_over = outcome.finding == "found" and all(words.is_minor for words in unread)
    if unread and not is_passed_over or outcome.finding == "none":
        return "unsolved"
    if outcome.finding != "found":
        return "undetermined" if outcome.finding == "free" else "contradictory"
    if unread or doubts or outcome.doubts or doubtful(outcome):
        return "unverified"
    return "verified" if outcome.engines > 1 else "computed"


def doubtful(outcome: Outcome) -> list[Given]:
    """The givens under an answer that were not read surely."""
    return [given for given in outcome.rests_on if given.confidence < SURE]


def is_sure(status: Status) -> bool:
    """Whether a status stands behind its answer."""
    return status in ("verified", "computed")
