"""What the engines make of one goal. It has no status: the gate alone gives one."""

from dataclasses import dataclass
from typing import Literal

from gold_core.diagram import Diagram
from gold_core.problem.facts import Given
from gold_core.result import Step

# An answer; givens that leave it free; givens that conflict; or nothing, as when work runs out.
Finding = Literal["found", "free", "conflict", "none"]


@dataclass(frozen=True)
class Outcome:
    """The finding about a goal.

    `engines` is how many agree on what was found, and a language model counts as none. `value` is
    in `unit`, with the π that was asked for, and is not rounded. `answer` is needed only where no
    value says it, as for a proof. `rests_on` are the givens that were used.
    """

    finding: Finding
    engines: int = 0
    value: float | None = None
    unit: str | None = None
    answer: str | None = None
    steps: tuple[Step, ...] = ()
    program: str | None = None
    unigeo_program: str | None = None
    numbers: tuple[str, ...] = ()
    rests_on: tuple[Given, ...] = ()
    assumptions: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()  # sentences, each of which leaves the answer unverified
    is_refuted: bool = False  # the conflict is of what was to be proved with the givens
    message: str = ""
    drawing: Diagram | None = None  # the construction, for a question that came with no figure
