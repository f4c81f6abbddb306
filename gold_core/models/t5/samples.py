"""A problem in words with its program: what the generator is trained and scored on."""

from collections.abc import Sequence
from typing import Literal
from zlib import crc32

from pydantic import BaseModel, ConfigDict, Field

from gold_core.diagram import Diagram
from gold_core.diagram.description import describe
from gold_core.formats.logic_forms import to_logic_forms
from gold_core.result import Result

Language = Literal["pgps9k", "unigeo", "proof"]


class Sample(BaseModel):
    """One line of a samples file. A line of the `programs` export is one too.

    `forms` is the figure in logic forms, and `figure` is shared by the samples on one picture.
    `weight` says how often the sample is drawn, against the others.
    """

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    question: str
    program: str
    description: str = ""
    numbers: tuple[str, ...] = ()
    value: float | None = None
    language: Language = "pgps9k"
    spellings: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    figure: str = ""
    weight: float = Field(default=1.0, gt=0)


def unanswered(diagram: Diagram | None, question: str) -> Sample:
    """A problem as the generator is shown it, with no program yet."""
    if diagram is None:
        return Sample(question=question, program="")
    forms = to_logic_forms(diagram, question)
    lines = [f"Line({', '.join(ends)})" for ends in forms["line_instances"]]
    return Sample(
        question=question,
        program="",
        description=describe(diagram, question),
        forms=tuple(dict.fromkeys([*lines, *forms["diagram_logic_forms"]])),
    )


def answered(sample: Sample, result: Result) -> Sample:
    """A sample with the program of the symbolic solver's result."""
    answer = {"program": result.program, "numbers": result.numbers, "value": result.value}
    return sample.model_copy(update=answer)


def split(samples: Sequence[Sample], share: float) -> tuple[list[Sample], list[Sample]]:
    """The samples to teach, and those held back. No figure is on both sides."""
    taught: list[Sample] = []
    held: list[Sample] = []
    for sample in samples:
        figure = sample.figure or sample.description or sample.question
        (held if crc32(figure.encode()) < share * 2**32 else taught).append(sample)
    return taught, held
