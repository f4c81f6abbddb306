"""Reading a question about a net or about views as one about the solid that they stand for."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gold_core.budget import Budget
from gold_core.diagram import Diagram, Dimension, Solid, Symbol, printed_names
from gold_core.diagram.solids import is_measure, named_measure, value_of
from gold_core.problem.record import Problem
from gold_core.reading.depicted import question as depicted
from gold_core.reading.dimensions import why_solid
from gold_core.reading.implied.flat import Flat, Implied
from gold_core.reading.implied.nets import folded
from gold_core.reading.implied.views import viewed
from gold_core.reading.implied.wording import SPEAKS_OF_NET, SPEAKS_OF_VIEWS, without_its_picture
from gold_core.reading.things import background
from gold_core.text.instructions import blanked
from gold_core.text.question import Passage
from gold_core.text.units import UNIT
from gold_core.text.values import number_in

_ID = "implied"
_MOST_POINTS = 60
_OFF_SCALE = 1.6  # between the scales of two labels
_LETTERED = re.compile(
    r"(?:,? *\b(?:where|with|and|if|given(?: that)?) )?"
    rf"\b([A-Z])([A-Z]) ?= ?([\d.]*\d ?(?:{UNIT})?)(?= *(?:[,.;]|and\b|$))"
)
_OPEN = re.compile(r"\b(?:open|lid|lidless|uncovered|no top|without a top)\b", re.IGNORECASE)
_OF_THE_INSIDE = re.compile(r"\b(?:volume|capacity|hold|edge length)\b", re.IGNORECASE)
_WAY_UP = re.compile(
    r"\b(?:(?<!edge )(?<!side )length(?! of)|width|height|depth|long|wide|high|tall|deep"
    r"|base|bottom|top|floor|lateral|sides|walls|front)\b",
    re.IGNORECASE,
)
_WHICH_WAY_UP = "The net does not say which face is the base: the middle one was taken."
_NOT_TO_SCALE = "The labels don't fit the figure's proportions, so one may be on another edge."


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem, if the picture is a net or a set of views and the words ask of its solid."""
    if diagram is None or not (implied := _implied(diagram, passage.text)):
        return None
    flat, text, said = Flat(diagram), without_its_picture(passage.text), passage.text
    ties = list(_ties(flat, implied))
    symbols = [symbol for symbol in diagram.symbols if not _repeats(symbol, diagram, ties)]
    for n, given in enumerate(_LETTERED.finditer(text)):
        if measure := _between(flat, implied, given[1], given[2]):
            symbols.append(Symbol(id=f"{_ID}{n}", kind="text", role="len", text=given[3].strip()))
            ties.append(Dimension(symbol=symbols[-1].id, solid=_ID, measure=measure))
            text = blanked(text, *given.span())
    solid = Solid(id=_ID, kind=implied.kind, origin="person")
    # Not validated, since a measure here may be a sum.
    update = {"symbols": tuple(symbols), "solids": (solid,), "dimensions": tuple(ties)}
    drawn, passage = diagram.model_copy(update=update), replace(passage, text=text)
    problem = background.read(drawn, passage, budget)
    if not problem or problem.unread:
        problem = depicted.read_folded(drawn, passage, budget) or problem
    if not problem or not ties:
        return None
    doubts = [implied.doubt, _NOT_TO_SCALE * _is_off_scale(diagram, ties)]
    if implied.kind == "cuboid" and not implied.is_open and _is_turnable(problem, said):
        doubts.append(_WHICH_WAY_UP)
    return replace(problem, doubts=(*problem.doubts, *filter(None, doubts)))


def _implied(diagram: Diagram, text: str) -> Implied | None:
    """An open solid is taken only where the words say that it is open, or that doesn't matter."""
    if len(diagram.points) > _MOST_POINTS or any(s.origin == "person" for s in diagram.solids):
        return None
    if views := SPEAKS_OF_VIEWS.search(text):
        return viewed(Flat(diagram), views[0], text)
    if not SPEAKS_OF_NET.search(text) and not why_solid(None, text):
        return None
    implied = folded(Flat(diagram))
    is_told = _OPEN.search(text) or _OF_THE_INSIDE.search(text) and "area" not in text.lower()
    return None if implied and implied.is_open and not is_told else implied


def _ties(flat: Flat, implied: Implied) -> Iterator[Dimension]:
    links = {link.symbol: link for link in flat.diagram.links}
    for symbol in (one for one in flat.diagram.symbols if one.kind in ("text", "bar")):
        link, span = links.get(symbol.id), None
        measure, confidence = flat.measure_of(implied.spans, link) if link else ("", 1)
        if measure and link:
            start, end = (flat.diagram.positions[point] for point in link.target.points)
            span = start, end
        elif implied.kind in ("cylinder", "cone") and (
            named := named_measure(symbol.text, "sphere")
        ):
            measure, confidence = named, 1
        if measure:
            yield Dimension(
                symbol=symbol.id, solid=_ID, measure=measure, span=span, confidence=confidence
            )


def _repeats(symbol: Symbol, diagram: Diagram, ties: list[Dimension]) -> bool:
    """Whether a label is on a drawing of the solid beside the net, and the net has it too."""
    tied = {tie.symbol for tie in ties}
    is_on_solid = any(dimension.symbol == symbol.id for dimension in diagram.dimensions)
    texts = {other.text for other in diagram.symbols if other.id in tied}
    return is_on_solid and symbol.id not in tied and symbol.text in texts


def _between(flat: Flat, implied: Implied, *letters: str) -> str:
    """What the segment between two lettered points measures."""
    at = {
        name: flat.at[point]
        for point, name in printed_names(flat.diagram).items()
        if point in flat.at
    }
    ends = [at[letter] for letter in letters if letter in at]
    return flat.measure_at(implied.spans, *ends) if len(ends) == 2 else ""


def _is_off_scale(diagram: Diagram, ties: list[Dimension]) -> bool:
    texts = {symbol.id: symbol.text for symbol in diagram.symbols}
    scales = [
        abs(complex(*tie.span[1]) - complex(*tie.span[0])) / size
        for tie in ties
        if tie.span and is_measure(texts[tie.symbol]) and tie.measure != "circumference"
        if (size := number_in(value_of(texts[tie.symbol])))
    ]
    return bool(scales) and max(scales) > _OFF_SCALE * min(scales)


def _is_turnable(problem: Problem, text: str) -> bool:
    """Whether the answer may depend on which face of a cuboid's net is its base."""
    is_cube = any(thing.shape == "cube" for thing in problem.things)
    return not is_cube and not SPEAKS_OF_VIEWS.search(text) and bool(_WAY_UP.search(text))
