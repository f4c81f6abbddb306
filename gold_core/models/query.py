"""What a language solver is given, and what it gives back."""

from dataclasses import dataclass
from string import ascii_uppercase

from PIL import Image

from gold_core.diagram import Diagram
from gold_core.result import Candidate, Result, Retrieved


@dataclass(frozen=True)
class Query:
    """A question, with what is known of it before a model is asked.

    `picture` is given only to a solver that sees pictures. `symbolic` is the symbolic solver's
    result: it may rank a model's candidates, and never goes into a prompt.
    """

    text: str
    choices: tuple[str, ...] = ()
    picture: Image.Image | None = None
    diagram: Diagram | None = None
    description: str = ""
    symbolic: Result = Result(status="unsolved")

    @property
    def lettered_choices(self) -> list[str]:
        """The choices as a prompt lists them."""
        lettered = zip(ascii_uppercase, self.choices, strict=False)
        return [f"{letter}. {choice}" for letter, choice in lettered]


@dataclass(frozen=True)
class Proposal:
    """What a model says. It has no status: `weighing.weigh` alone gives one.

    `answer` is needed only where there is no `value`, as for a choice in words. `message` says
    why there is neither. A model that restates the problem gives `restated` in their place: the
    symbolic solver's result for its restatement.
    """

    value: float | None = None
    answer: str | None = None
    choice: str | None = None
    program: str | None = None
    numbers: tuple[str, ...] = ()
    reply: str = ""
    candidates: tuple[Candidate, ...] = ()
    retrieved: tuple[Retrieved, ...] = ()
    restated: Result | None = None
    message: str = ""
