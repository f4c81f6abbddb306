"""What is found of one claim, before the whole solution is weighed."""

from enum import IntEnum
from typing import NamedTuple

from gold_core.checking.record import ErrorKind
from gold_core.reasoning.facts import Fact


class Standing(IntEnum):
    """From the best to the worst. A line stands as its worst claim does."""

    TRUE = 0
    UNKNOWN = 1
    UNREAD = 2
    UNMATCHED = 3  # false only if a false line turns out to follow from it
    SUSPECT = 4  # false only if a false line comes after it
    FALSE = 5


class Finding(NamedTuple):
    """A claim's standing. `charge` is the comment if the claim is, in the end, held to be false."""

    standing: Standing
    comment: str = ""
    charge: str = ""
    error: ErrorKind | None = None
    slip: str | None = None
    follows: int | None = None
    facts: tuple[Fact, ...] = ()


def worst(findings: list[Finding]) -> Finding:
    """The first finding of the worst standing, a new error coming before one that follows."""
    return max(findings, key=lambda finding: (finding.standing, finding.follows is None))
