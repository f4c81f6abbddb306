"""Words that only say that a solid's measures are in its picture."""

import re

from gold_core.diagram import Diagram
from gold_core.text.instructions import blanked
from gold_core.text.question import Passage

_MEASURE = (
    r"(?:(?:its|the|a|an|their) )?(?:(?:base|total|slant|inner|outer|side|edge|perpendicular) )?"
    r"(?:dimension|measure(?:ment)?|size|length|width|height|depth|diameter|area|volume"
    r"|circumference|radius|radii)s?"
)
_OWNER = r"(?: of (?:the|a|an|its|each|this)(?: (?!is\b|are\b|as\b|in\b)[a-z]+){1,3}?)"
_MEASURES = rf"{_MEASURE}{_OWNER}?(?:(?:,|,? and) {_MEASURE}{_OWNER}?)*"
_PICTURE = r"(?:in|on) the (?:figure|diagram|picture)(?: below| above)?"
_SHOWN = (
    r"(?:(?:is|are) )?(?:as )?(?:(?:shown|given|marked|labell?ed|indicated)"
    rf"(?: below| above| {_PICTURE})?|{_PICTURE})"
)
_ENDS = r"(?= *(?:$|[.,;:?)]))"
_POINTERS = re.compile(
    rf"(?:\b(?:with|has|have|having|given(?: that)?|and|using) |(?:^|(?<=[.?] )))"
    rf"(?:{_MEASURES},? {_SHOWN}|the (?:following|given|shown) (?:dimension|measurement)s){_ENDS}"
    r"|\b(?:all )?(?:measure(?:ment)?|dimension|length)s are in [a-z]+(?=\.)",
    re.IGNORECASE,
)
_TICKS = re.compile(
    r"\b(?:all |the )+(?:[a-z]+ )?marked (?:edges|sides|lengths) "
    r"(?:have the same length|are (?:all )?(?:equal(?: in length)?|the same))",
    re.IGNORECASE,
)


def without_pointers(passage: Passage, diagram: Diagram | None) -> str:
    """A passage's text, less such words if the picture has what they point at."""
    text, whole = passage.text, passage.normalised.text
    if diagram and diagram.dimensions:
        kinds = {symbol.id: symbol.kind for symbol in diagram.symbols}
        has_ticks = any(kinds[dimension.symbol] == "bar" for dimension in diagram.dimensions)
        for pattern in (_POINTERS, *[_TICKS] * has_ticks):
            for match in pattern.finditer(whole):
                text = blanked(text, *match.span())
    return text
