"""A drawing of only a few sides of a regular polygon, which shows one of its angles."""

import re
from dataclasses import replace

from gold_core.algebra.expressions import Quantity, constant
from gold_core.diagram import Diagram
from gold_core.problem.figure import Figure, Names
from gold_core.reading.plane.diagram import read_diagram
from gold_core.text.question import Passage, passages

_PART = re.compile(
    r"\s*(?:(?:Here|This) is |shows )?(?:a )?(?:part|portion|section|(?:two|three|four|some) "
    r"(?:of the )?sides|(?:one|an) (?:(?:in|ex)terior angle|corner|vertex))"
    r" of an? regular (?:n-sided )?polygon(?: with n sides)?"
    r"(?: is| are)?\s*\.",
    re.IGNORECASE,
)
_ALIKE = 20  # degrees by which a drawn angle may miss its label


def retold(diagram: Diagram | None, passage: Passage) -> Passage | None:
    """The question with the drawn angle put into words, if the figure shows no more than that."""
    if not diagram or not (told := _PART.match(passage.text)):
        return None
    problem = read_diagram(diagram, passage.typed, None)
    sized = [eq for eq in problem.equations if constant(eq.right) is not None]
    labels = [symbol for symbol in diagram.symbols if symbol.role in ("degree", "len")]
    if problem.unread or len(sized) != 1 or labels[1:]:
        return None
    angle, size = sized[0].left, constant(sized[0].right) or 0
    if not isinstance(angle, Quantity) or angle.kind != "angle":
        return None
    if abs(problem.figure.opening(*angle.names) - size) > _ALIKE:
        return None
    if not (kind := _kind(problem.figure, angle.names, size)):
        return None
    if {"interior", "exterior"} - {kind} <= set(told[0].lower().split()):
        return None
    asked = re.sub(r"(?:the value of )?\bn\b", "the number of sides", passage.text[told.end() :])
    text = f"A regular polygon has an {kind} angle of {size:g}°. {asked}"
    return replace(passages(text)[0], instructions=passage.instructions)


def _kind(figure: Figure, angle: Names, size: float) -> str:
    """An open chain of sides is wider than square inside, and narrower against a side produced."""
    a, vertex, b = angle
    is_produced = any(vertex in figure.line_through(vertex, end)[1:-1] for end in (a, b))
    if size > 90:
        return "interior"
    return "exterior" * is_produced
