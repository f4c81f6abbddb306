"""Solving with less of a picture's reading, when all of it is at odds with the question.

Many exam questions state every given, so a label or a point that was misread need not stop them.
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence

from gold_core.diagram import Diagram, printed_names
from gold_core.diagram.doubts import SURE
from gold_core.diagram.doubts import doubts as doubts_of
from gold_core.diagram.pruning import (
    doubtful_facts,
    is_a_stray_measure,
    numbers_in,
    stray_points,
    without,
)
from gold_core.reading.question import IGNORED
from gold_core.reading.space.labels import measures_in
from gold_core.reasoning.explaining.steps import SOURCES
from gold_core.reasoning.gate import is_sure
from gold_core.reasoning.verdicts import UNDRAWABLE
from gold_core.result import Result

_SECONDS = 0.65  # for each attempt
_CHECK = "Check that the answer fits the picture."
_NAME = re.compile(r"[A-Z]\d'?")  # of a point, with its subscript
_PICTURED = re.compile(
    r"(?i)shad(?:ed|ow)|colou?red|composite"
    r"|\bof (?:the|this|each|these) (?:\w+ )?(?:figure|shape|solid)s?\b"
)


def solve_with_less(
    diagram: Diagram, text: str, first: Result, solve: Callable[..., Result], doubts: Sequence[str]
) -> tuple[Diagram, Result] | None:
    """A result from a part of a diagram, with the diagram to show beside it.

    It is sure only if it rests on the question alone.
    What a person has corrected, and a sure measure that the question lacks, are never set aside.
    """
    claims = (*diagram.elements, *diagram.incidences, *diagram.links, *diagram.dimensions)
    if not any(s.box for s in diagram.symbols) or any(c.origin != "model" for c in claims):
        return None
    is_stuck = first.status in ("contradictory", "undetermined") or UNDRAWABLE in first.message
    found = _unstuck(diagram, text, first, solve, doubts) if is_stuck or first.unread else None
    shown, result = found or (diagram, first)
    if result.status == "unverified" and not doubts and not first.is_solid:
        return _confirmed(shown, text, result, solve) or found
    return found


def _unstuck(
    diagram: Diagram, text: str, first: Result, solve: Callable[..., Result], doubts: Sequence[str]
) -> tuple[Diagram, Result] | None:
    for less, left_out in _prunings(diagram, text, first):
        result = solve(less, seconds=_SECONDS)
        is_plain = result.status == "verified" and _assumes_nothing(result)
        is_as_before = set(result.assumptions) <= set(first.assumptions)
        is_modest = less is not None and (is_as_before or _lacks_one_letter(less, text))
        is_better = is_sure(result.status) and UNDRAWABLE in first.message
        may_assume = is_modest and (result.status == "verified" or is_better)
        if not (is_plain or may_assume) and (less or not is_sure(result.status)):
            continue
        notice = f"As read, the figure did not fit the question, so {left_out} left out. {_CHECK}"
        is_typed = is_plain and not first.is_solid
        if doubts or not is_typed or any(s.reason == SOURCES["figure"] for s in result.steps):
            return less or diagram.replace(), solve(less, doubts=[*doubts, notice])
        return less or diagram.replace(), result.model_copy(update={"message": notice})
    return None


def _confirmed(
    diagram: Diagram, text: str, first: Result, solve: Callable[..., Result]
) -> tuple[Diagram, Result] | None:
    """The same answer, if it follows without the doubtful labels or from the question alone."""
    if first.value is None or first.parts:
        return None
    doubtful = doubtful_facts(diagram)
    readings: list[Diagram | None] = [without(diagram, doubtful)] if doubtful else []
    if _may_be_left_out(diagram, text, is_solid=False):
        readings.append(None)
    for less in readings:
        result = solve(less, seconds=_SECONDS)
        is_same = math.isclose(result.value or 0, first.value, rel_tol=1e-6)
        if is_same and is_sure(result.status) and _assumes_nothing(result):
            return less or diagram.replace(), result
    return None


def _assumes_nothing(result: Result) -> bool:
    return all(assumption.endswith(IGNORED) for assumption in result.assumptions)


def _lacks_one_letter(diagram: Diagram, text: str) -> bool:
    """Whether a figure is plainly the question's own, but for a letter that was misread."""
    named = set("".join(re.findall(r"\b[A-Z]{2,}\b", text)))
    return len(named) > 3 and len(named - set(printed_names(diagram).values())) == 1


def _prunings(diagram: Diagram, text: str, first: Result) -> Iterator[tuple[Diagram | None, str]]:
    if first.status != "undetermined" and not first.is_solid and not first.unread_spans:
        surer = without(diagram, doubtful := doubtful_facts(diagram))
        if doubtful:
            yield surer, "its doubtful measures and marks were"
        if strays := stray_points(surer):
            yield without(surer, strays), "its doubtful and unlabelled parts were"
    if _may_be_left_out(diagram, text, first.is_solid):
        yield None, "the whole figure was"


def _may_be_left_out(diagram: Diagram, text: str, is_solid: bool) -> bool:
    return not _PICTURED.search(text) and not _adds_a_measure(diagram, text, is_solid)


def _adds_a_measure(diagram: Diagram, text: str, is_solid: bool) -> bool:
    """Whether a label that was read surely does more than repeat a number of the question."""
    unsure, stated = () if is_solid else doubts_of(diagram), set(numbers_in(text))
    if any(is_a_stray_measure(symbol, diagram, text) for symbol in diagram.symbols):
        return True
    return any(
        stated.isdisjoint(numbers_in(symbol.text)) or len(numbers_in(symbol.text)) > 1
        for symbol in diagram.symbols
        if (symbol.role in ("len", "degree", "area") and not _NAME.fullmatch(symbol.text))
        or (is_solid and measures_in([symbol]))
        if symbol.confidence >= SURE and symbol.id not in unsure
    )
