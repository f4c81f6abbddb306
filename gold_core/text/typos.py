"""Geometry's words, typed with a letter missing, added, changed or out of place."""

import re
from functools import cache, lru_cache

from gold_core.text.vocabulary import WORDS

_TERMS = """
triangle triangular rectangle rectangular square circle circular semicircle semicircular
parallelogram trapezium trapezoid rhombus quadrilateral polygon pentagon hexagon octagon
isosceles equilateral scalene hypotenuse diagonal diameter radius circumference perimeter
tangent secant bisector midpoint perpendicular parallel congruent similar adjacent opposite
interior exterior inscribed complementary supplementary complement supplement altitude vertex
vertices length height width breadth volume surface capacity distance elevation depression
cylinder cylindrical cuboid sphere spherical hemisphere pyramid conical frustum coordinate
gradient equation degree centimetre centimeter millimetre millimeter kilometre kilometer
calculate determine measure decimal nearest
"""
# English words that lie as near to a term as a slip does. `breath` and `compliment` are slips.
_OTHER_WORDS = """
aptitude attitude breathe circlet comical conceal cynical decree inferior inscribe neatest radio
radish radium scant squire vertexes vortex vortices volute witch
"""
_ENDING = "(?:ed|er|ing|y)"
_LONGEST_NAME = 7  # a shorter word with a capital may be a person's


@lru_cache(maxsize=4096)
def respelt(typed: str) -> str:
    """The one term that a word misspells, or else the word."""
    word = typed.lower()
    if word in WORDS or (typed != word and len(word) <= _LONGEST_NAME):
        return typed
    for stem, ending in ((word.removesuffix("s"), "s"), (word, "")):
        if not _known_words().isdisjoint((stem, word)):
            return typed
        if stem + ending == word and (term := _term_near(stem)):
            meant = term if term.endswith("s") else term + ending
            return meant if typed == word else meant.capitalize()
    return typed


def _term_near(word: str) -> str | None:
    near = {term for form in _shortened(word) for term in _terms_by_form().get(form, ())}
    if len(near) > 1:  # `-metre` and `-meter` are one word
        near = {term.replace("metre", "meter") for term in near}
    term = near.pop() if len(near) == 1 else None
    is_inflected = term and re.fullmatch(re.sub("(?:e|ion)$", "", term) + _ENDING, word)
    return None if is_inflected else term


def _shortened(word: str) -> set[str]:
    """Two words are one slip apart when they share one of these forms."""
    return {word, *(word[:n] + word[n + 1 :] for n in range(1, len(word)))}


@cache
def _known_words() -> frozenset[str]:
    return frozenset(f"{_TERMS} {_OTHER_WORDS}".split())


@cache
def _terms_by_form() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for term in _TERMS.split():
        for form in _shortened(term):
            found.setdefault(form, []).append(term)
    return found
