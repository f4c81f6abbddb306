"""What is found of each claim and line, before the whole solution is weighed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Expr
from gold_core.check_result import ErrorKind
from gold_core.problem.facts import Fact

UNSURE = "It is not clear enough what this line claims, so it is not judged."


class Standing(IntEnum):
    """From the best to the worst. A line stands as its worst claim does."""

    TRUE = 0
    UNKNOWN = 1
    UNREAD = 2
    UNMATCHED = 3  # false only if a false line turns out to follow from it
    SUSPECT = 4  # false only if a false line comes after it
    FALSE = 5


class Quoted(NamedTuple):
    """A formula that is not known to hold, and the right values that each of its names may take."""

    equation: Equation
    inputs: dict[Expr, tuple[float, ...]]


class Finding(NamedTuple):
    """A claim's standing. `charge` is the comment if the claim is, in the end, held to be false."""

    standing: Standing
    comment: str = ""
    charge: str = ""
    error: ErrorKind | None = None
    slip: str | None = None
    follows: int | None = None
    facts: tuple[Fact, ...] = ()
    betrayed_by: str = ""  # a pattern for the slips that, in a later line, show it to be false
    is_premise: bool = False  # it stands after `because`
    is_firm: bool = True  # its facts are what was meant, and not one meaning of several
    quoted: Quoted | None = None

    def loosened(self) -> "Finding":
        """The finding on a claim that we may have misread."""
        if self.standing <= Standing.UNMATCHED:
            return self
        return self._replace(standing=Standing.UNMATCHED, comment=UNSURE)


class Value(NamedTuple):
    """A value that a line arrives at, and the name that it gives it."""

    expr: Expr
    name: Expr | None = None
    is_rounded: bool = False
    words: str = ""  # that stand for a name, though they name nothing of a figure


@dataclass(eq=False)
class MarkedLine:
    """What was found in one line, and the values that it arrives at."""

    number: int
    text: str
    findings: list[Finding] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    chains: list[tuple[Expr, ...]] = field(default_factory=list)  # of terms said to be equal
    is_answer: bool = False
    is_check: bool = False
    is_heading: bool = False  # it says what is wanted
    is_given: bool = False  # so the student says
    is_assumed: bool = False
    is_by_eye: bool = False
    has_reason: bool = False
    has_working: bool = False  # some term of it is a calculation
    is_step: bool = False

    @property
    def standing(self) -> Standing:
        """The worst standing of its claims."""
        return max((finding.standing for finding in self.findings), default=Standing.UNKNOWN)


def worst(findings: Iterable[Finding]) -> Finding:
    """The first finding of the worst standing, a new error coming before one that follows."""
    return max(findings, key=lambda finding: (finding.standing, finding.follows is None))
