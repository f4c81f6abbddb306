"""Small words that change what a given says, and that a reader may have passed over."""

import re

from gold_core.problem.record import Unread
from gold_core.text.question import Passage

_BOUND = re.compile(
    r"\b(?:at (?:least|most)|not? (?:more|less|greater) than"
    r"|(?:(?<=\bis )|(?<=\bare )|(?<=\bof )|(?<=\bby ))(?:over|under|up to|(?:more|less) than))"
    r" \d[\d.]*\b(?! (?:times|of|points?|sides?)\b)"
)
_WANTS_AN_EXTREME = re.compile(
    r"(?i)(?<!at )\b(?:least|most)\b|\b(?:m(?:in|ax)imum|(?:great|larg|small|short|long|few)est"
    r"|can|could|possible|must|should|need\w*|requir\w+|range|values)\b"
)
_PREFIXED = re.compile(
    r"\bnon-? ?(?:right|isosceles|equilateral|regular|similar|tangent|perpendicular|square)\b"
    r"|\b(?:half|semi)-(?:diagonal|length|width|height|base|side|edge|chord|angle|area|volume)"
)


def bounds_taken_exactly(passage: Passage) -> tuple[str, ...]:
    """A doubt for each bound, unless the question is about what the bounds allow."""
    if _WANTS_AN_EXTREME.search(passage.text):
        return ()
    bounds = (passage.unread(*found.span()).words for found in _BOUND.finditer(passage.text))
    return tuple(f"“{words}” was taken to mean exactly that much." for words in bounds)


def unread_prefixes(passage: Passage) -> tuple[Unread, ...]:
    """`non-isosceles` and `half-diagonal`, which would be taken for the words without a prefix."""
    return tuple(passage.unread(*found.span()) for found in _PREFIXED.finditer(passage.text))
