"""Solving with less of a picture's reading, when all of it is at odds with the question.

Many exam questions state every given, so a label or a point that was misread need not stop them.
"""

from collections.abc import Callable, Iterator, Sequence

from gold_core.diagram import Diagram
from gold_core.diagram.pruning import doubtful_facts, stray_points, without
from gold_core.reading.question import IGNORED
from gold_core.reasoning.explaining.steps import SOURCES
from gold_core.reasoning.verdicts import UNDRAWABLE
from gold_core.result import Result

_SECONDS = 0.65  # for each attempt
_CHECK = "Check that the answer fits the picture."


def solve_with_less(
    diagram: Diagram, first: Result, solve: Callable[..., Result], doubts: Sequence[str]
) -> tuple[Diagram, Result] | None:
    """A result from a part of a diagram, with the diagram to show beside it.

    It is sure only if it rests on the question alone.
    What a person has corrected, and a measure that was read surely, are never set aside.
    """
    is_stuck = first.status in ("contradictory", "undetermined") or UNDRAWABLE in first.message
    is_stuck |= bool(first.unread) and not first.unread_spans
    claims = (*diagram.elements, *diagram.incidences, *diagram.links)
    is_parsed = any(s.box for s in diagram.symbols) and all(c.origin == "model" for c in claims)
    for less, left_out in _prunings(diagram, first) if is_stuck and is_parsed else ():
        result = solve(less, seconds=_SECONDS)
        if result.status != "verified" or not all(s.endswith(IGNORED) for s in result.assumptions):
            continue
        notice = f"As read, the figure did not fit the question, so {left_out} left out. {_CHECK}"
        if doubts or any(step.reason == SOURCES["figure"] for step in result.steps):
            return less or diagram.replace(), solve(less, doubts=[*doubts, notice])
        return less or diagram.replace(), result.model_copy(update={"message": notice})
    return None


def _prunings(diagram: Diagram, first: Result) -> Iterator[tuple[Diagram | None, str]]:
    surer = without(diagram, doubtful := doubtful_facts(diagram))
    if first.status != "undetermined":
        if doubtful:
            yield surer, "its doubtful measures and marks were"
        if strays := stray_points(surer):
            yield without(surer, strays), "its doubtful and unlabelled parts were"
    if not any(symbol.role in ("len", "degree", "area") for symbol in surer.symbols):
        yield None, "the whole figure was"
