"""The next most likely readings of a diagram, for when the first leaves a problem unsolvable."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from gold_core.diagram import Candidate, Diagram, Link, Symbol, all_names
from gold_core.diagram.doubts import kind_words, target_words

_LEAST_ODDS = 0.08  # against the first reading; unlikelier ones mostly give wrong answers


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
    if not asked and any(words.startswith("“") for words in unread):
        return []  # no moved link makes the words readable
    names = all_names(diagram, question)
    found = [
        rereading
        for symbol, link in diagram.readings()
        if link.origin == symbol.origin == "model"
        for rereading in _changes(diagram, symbol, link, names, symbol.text in asked)
    ]
    return sorted(found, key=lambda rereading: -rereading.odds)


def _changes(
    diagram: Diagram, symbol: Symbol, link: Link, names: dict[str, str], is_asked: bool
) -> Iterator[Rereading]:
    what, first = kind_words(symbol), target_words(link.target, names)
    for candidate in link.candidates:
        odds = candidate.confidence / max(link.confidence, 1e-3)
        if is_asked:
            odds = 1 + odds if candidate.role == "angle" else 0
        is_new = candidate.target != link.target or candidate.role != symbol.role
        if is_new and odds > _LEAST_ODDS and (changed := _relinked(diagram, symbol, candidate)):
            second = target_words(candidate.target, names)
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
