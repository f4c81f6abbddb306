"""Shapes that are named as the components of one thing: `a rectangle with a semicircle on top`."""

from gold_core.reading.composite.syntax import Mention
from gold_core.reading.composite.words import Word, has, sentences

_ADDING = ("with", "and", "topped", "surmounted", "capped", "attached", "joined", "mounted")
_TAKING = ("inside", "within", "inscribed", "hole", "holes")


def has_company(text: str, said: Mention) -> bool:
    """Whether the sentence of a phrase names another shape too, or what a thing is made of."""
    words = _sentence_of(text, said)
    return len(_shapes(words)) > 1 or has(words, "MADE")


def is_component(text: str, said: Mention) -> bool:
    """Whether the sentence of a phrase puts its shapes together into one thing."""
    words = _sentence_of(text, said)
    places = _shapes(words)
    if not places or any(w.is_("CUT", "COLOUR") or w.text in _TAKING for w in words):
        return False
    before, between = words[: places[0]], words[places[0] : places[-1]]
    is_added = any(word.text in _ADDING for word in between)
    is_added |= has(between, "HAS")
    return is_added or has(before, "MADE", "LIKE")


def _sentence_of(text: str, said: Mention) -> list[Word]:
    found = (s for s in sentences(text) if said.end and s[0].start <= said.start < s[-1].end)
    return next(found, [])


def _shapes(words: list[Word]) -> list[int]:
    return [n for n, w in enumerate(words) if w.is_("SHAPE", "SHAPED") and w.text != "round"]
