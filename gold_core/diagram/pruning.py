"""A diagram with less in it: what is left when doubtful parts of a reading are set aside."""

import re
from collections.abc import Set

from gold_core.diagram.doubts import doubts
from gold_core.diagram.record import Diagram, Symbol

_NAMING = ("point", "line", "angle")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_MEASURE = re.compile(
    r"(?:[a-z] ?= ?)?\d[\d./√π]* ?(?:[cdkm]?m|in|ft|yd|mi)\.?²?"  # with a unit
    r"|[-+()\d./a-z ]*[\d)a-z]°|\d*[a-z] ?[-+] ?\d+"
)


def doubtful_facts(diagram: Diagram) -> set[str]:
    """The ids of the measures and marks that the model is not sure of. No single arc is sure."""
    unsure = doubts(diagram)
    return {
        symbol.id
        for symbol in diagram.symbols
        if symbol.target_kinds and symbol.role not in _NAMING
        if symbol.id in unsure or (symbol.kind, symbol.strokes) == ("angle", 1)
    }


def numbers_in(text: str) -> list[float]:
    """The numbers that a label or a question has in digits."""
    return [float(digits) for digits in _NUMBER.findall(text)]


def is_a_stray_measure(symbol: Symbol, diagram: Diagram, question: str) -> bool:
    """Whether the model took for no measure a label that spells one, which the question lacks.

    A bare number counts only among the figure's points, and not where a grid may have numbers.
    """
    if symbol.kind != "text" or symbol.origin != "model" or symbol.role != "other":
        return False
    if (numbers := numbers_in(symbol.text)) and set(numbers) <= set(numbers_in(question)):
        return False
    if not _NUMBER.fullmatch(symbol.text) or diagram.grid or not (symbol.box and diagram.points):
        return bool(_MEASURE.fullmatch(symbol.text))
    left, top, right, bottom = symbol.box
    xs, ys = zip(*diagram.positions.values(), strict=True)
    if left <= 0.9 * min(xs) + 0.1 * max(xs) and top <= min(ys):  # an exercise's number
        return False
    return left < max(xs) and right > min(xs) and top < max(ys) and bottom > min(ys)


def stray_points(diagram: Diagram) -> set[str]:
    """The ids of the points that no label or mark speaks of, and that are no circle's centre."""
    used = {point for link in diagram.links for point in link.target.points}
    return diagram.positions.keys() - used - {diagram.centre_of(c) for c in diagram.circles}


def without(diagram: Diagram, ids: Set[str]) -> Diagram:
    """A diagram without some symbols, or points that nothing is linked to."""
    return diagram.replace(
        points=[point for point in diagram.points if point.id not in ids],
        symbols=[symbol for symbol in diagram.symbols if symbol.id not in ids],
        incidences=[incidence for incidence in diagram.incidences if incidence.point not in ids],
        leaders=[leader for leader in diagram.leaders if leader.symbol not in ids],
        dimensions=[one for one in diagram.dimensions if one.symbol not in ids],
        links=[
            link.model_copy(update={"candidates": ()})
            for link in diagram.links
            if link.symbol not in ids
        ],
    )
