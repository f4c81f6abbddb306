"""The next most likely readings of a diagram, for when the first leaves a problem unsolvable."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from gold_core.diagram import Candidate, Diagram, Link, Symbol, Target, all_names

_LEAST_ODDS = 0.08  # against the first reading; unlikelier ones mostly give wrong answers
_UNSURE = 0.6
_MARKS = {
    "perpendicular": "right-angle mark",
    "angle": "angle mark",
    "bar": "tick mark",
    "parallel": "parallel mark",
}


@dataclass(frozen=True)
class Rereading:
    """A diagram with one link changed, and a sentence that says which."""

    diagram: Diagram
    change: str
    odds: float


def rereadings(diagram: Diagram, question: str, unread: Sequence[str] = ()) -> list[Rereading]:
    """Likely single changes to links that the model made, the likeliest first.

    A label that the question takes for an angle's number, in a clause left `unread`, may be one.
    """
    asked = set(re.findall(r"(?:∠|angle )(\d+)", " ".join(unread)))
    if not asked and any(re.match("“[^”]*[A-Z\\d]", words) for words in unread):
        return []  # a moved link would stand in for a given that was not understood
    names = all_names(diagram, question)
    found = [
        rereading
        for symbol, link in diagram.readings()
        if link.origin == symbol.origin == "model"
        for rereading in _changes(diagram, symbol, link, names, symbol.text in asked)
    ]
    return sorted(found, key=lambda rereading: -rereading.odds)


def doubts(diagram: Diagram, question: str) -> str:
    """A sentence naming the measures and marks that the model is unsure of, or nothing."""
    names = all_names(diagram, question)
    unsure = [
        f"the {_what(symbol)} on {_named(link.target, names)}"
        for symbol, link in diagram.readings()
        if symbol.role not in ("point", "line") and symbol.confidence * link.confidence < _UNSURE
    ]
    return f"Unsure of {', '.join(unsure)}: check against the picture." if unsure else ""


def _what(symbol: Symbol) -> str:
    return f"label {symbol.text}" if symbol.kind == "text" else _MARKS[symbol.kind]


def _changes(
    diagram: Diagram, symbol: Symbol, link: Link, names: dict[str, str], is_asked: bool
) -> Iterator[Rereading]:
    what, first = _what(symbol), _named(link.target, names)
    for candidate in link.candidates:
        odds = candidate.confidence / max(link.confidence, 1e-3)
        if is_asked:
            odds = 1 + odds if candidate.role == "angle" else 0
        is_new = candidate.target != link.target or candidate.role != symbol.role
        if is_new and odds > _LEAST_ODDS and (changed := _relinked(diagram, symbol, candidate)):
            second = _named(candidate.target, names)
            if second == first:
                second += f" as its {'number' if candidate.role == 'angle' else 'measure'}"
            yield Rereading(changed, f"The {what} was moved from {first} to {second}.", odds)
    doubt = (1 - symbol.confidence) / max(symbol.confidence, 1e-3)
    if symbol.kind != "text" and symbol.confidence < 0.5:
        changed = diagram.replace(links=[other for other in diagram.links if other is not link])
        yield Rereading(changed, f"The {what} on {first} was left out.", doubt)


def _relinked(diagram: Diagram, symbol: Symbol, candidate: Candidate) -> Diagram | None:
    """None when the diagram can't hold the change, such as a second name on a point."""
    moved = {"target": candidate.target, "confidence": candidate.confidence}
    try:
        return diagram.replace(
            symbols=[
                s.model_copy(update={"role": candidate.role}) if s is symbol else s
                for s in diagram.symbols
            ],
            links=[
                k.model_copy(update=moved) if k.symbol == symbol.id else k for k in diagram.links
            ],
        )
    except ValidationError:
        return None


def _named(target: Target, names: dict[str, str]) -> str:
    letters = "".join(names[element] for element in target.points or target.elements)
    return f"{target.kind} {letters}"
