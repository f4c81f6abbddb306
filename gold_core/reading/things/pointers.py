"""Words that only say that a solid's measures are in its picture, or recall a school formula."""

import math
import re

from gold_core.algebra.expressions import evaluate, variable
from gold_core.diagram import Diagram
from gold_core.problem.shapes import SHAPES
from gold_core.reading.dimensions import why_solid
from gold_core.reading.things.asides import asides
from gold_core.text.grammar import NotUnderstood
from gold_core.text.instructions import blanked
from gold_core.text.question import Passage
from gold_core.text.values import parse_value

_MEASURE = (
    r"(?:(?:its|the|a|an|their) )?(?:(?:base|total|slant|inner|outer|side|edge|perpendicular"
    r"|cross.sectional|lateral|surface|bottom) )?"
    r"(?:dimension|measure(?:ment)?|size|length|width|height|depth|diameter|area|volume"
    r"|circumference|radius|radii)s?(?: of (?:the |its |all )*(?:edges|sides|base))?"
)
_OWNER = r"(?: of (?:the|a|an|its|this)(?: (?!is\b|are\b|as\b|in\b)[a-z]+){1,3}?)"
_MEASURES = rf"{_MEASURE}{_OWNER}?(?:(?:,|,? and) {_MEASURE}{_OWNER}?)*"
_PICTURE = r"(?:in|on) the (?:figure|diagram|picture)(?: below| above)?"
_SHOWN = (
    r"(?:(?:is|are) )?(?:as )?(?:(?:shown|given|marked|labell?ed|indicated)"
    rf"(?: below| above| {_PICTURE})?|{_PICTURE})"
)
_ENDS = r"(?= *(?:$|[.,;:?)]))"
_POINTERS = re.compile(
    rf"(?:\b(?:with|has|have|having|given(?: that)?|and|using) |(?:^|(?<=[.?] )))"
    rf"(?:{_MEASURES},? {_SHOWN}|the (?:following|given|shown) (?:dimension|measurement)s){_ENDS}",
    re.IGNORECASE,
)
_TICKS = re.compile(
    r"\b(?:all |the )+(?:[a-z]+ )?marked (?:edges|sides|lengths) "
    r"(?:have the same length|are (?:all )?(?:equal(?: in length)?|the same))",
    re.IGNORECASE,
)


_PLACES = re.compile(
    r"(?<=[a-z] )(?:above|below)(?=[.,])|"
    r"\b(?:on|at|to) the (?:left|right)(?![ -](?:angle|triangle|prism|circular|side|face|end))\b"
    r"|\bthe (?:left|right) (?:image|figure|picture|diagram) shows\b",
    re.IGNORECASE,
)
_REMINDERS = re.compile(
    r"\b(?:(?:enter|write|show) (?:each|every|all) (?:lines?|steps?) of (?:your )?work(?:ing)?"
    r"(?: as an equation)?|(?:be sure|make sure|remember) to (?:include|count) all (?:of )?"
    r"(?:the |its )?faces(?: in your [a-z]+)?"
    r"|by first (?:finding|calculating|working out) the [a-z -]+)(?=\.|$)",
    re.IGNORECASE,
)
_BY_THE_WAY = re.compile(
    r"(?:first (?:find|calculate|work out) (?:its|the) [a-z -]+"
    r"|(?:find|calculate|work out) (?:any|the) (?:missing|unknown) (?:length|side|edge)s?"
    r"(?: first)?),? (?:and )?(?:hence|then)(?= (?:find|calculate|work out))"
    r"|look at the (?:picture|figure)s?(?: and fill in the blanks?)?:|fill in the blanks?:"
    r"|\((?:so|such) that [^()\d]*\bfits? [^()\d]*\)"
    r"|by (?:finding|calculating) the [a-z -]+ first",
    re.IGNORECASE,
)
_SPATIAL = re.compile(r"\b(?:three.dimensional|3-?D)(?= [a-z])", re.IGNORECASE)
_FORMULA = re.compile(
    r"\b(?:(?:recall|note|remember) that )?the (?P<measure>volume|surface area) of (?:an?|the) "
    r"(?P<shape>[a-z]+) (?:is|can be) (?:given by|(?:found|calculated) (?:using|with|by))"
    r"(?: the formula)? *\$?[A-Z]{1,2} *= *"
    r"(?P<formula>(?:[\dπ^*/+() ]|[rhlw](?![a-gi-kmnp-qs-z]))+)"
    r"\$?(?= *(?:$|[.,]))",
    re.IGNORECASE,
)
_SAMPLE = {"r": 2.3, "h": 3.7, "l": 5.9, "w": 7.1}
_LETTERS = {"radius": "r", "height": "h", "slant height": "l", "length": "l", "width": "w"}


def _is_school_formula(match: re.Match[str]) -> bool:
    """Whether a formula is the catalogue's own, so that saying it changes nothing."""
    shape = SHAPES.get(match["shape"].lower())
    try:
        said = evaluate(parse_value(match["formula"]), lambda q: _SAMPLE.get(q.names[0], math.nan))
    except NotUnderstood:
        return False
    values = (
        evaluate(right, lambda q: _SAMPLE.get(_LETTERS.get(q.names[0], ""), math.nan))
        for (left, right), *_ in (shape.formulas if shape else ())
        if left == variable(match["measure"].lower())
    )
    return any(math.isclose(said, value) for value in values)


def without_pointers(passage: Passage, diagram: Diagram | None) -> str:
    """A passage's text, less such words if the picture has what they point at."""
    text, whole = passage.text, passage.normalised.text
    for formula in filter(_is_school_formula, _FORMULA.finditer(text)):
        text = blanked(text, *formula.span())
    for idle in [m for one in (_SPATIAL, _REMINDERS, _BY_THE_WAY) for m in one.finditer(whole)]:
        text = blanked(text, *idle.span())
    kinds = [solid.kind for solid in diagram.solids] if diagram else []
    for place in _PLACES.finditer(text) if kinds and len(set(kinds)) == len(kinds) else ():
        text = blanked(text, *place.span())
    if kinds and not re.search(r"\b(?:floor|ground|land|table|square|area)\b|\^2", whole):
        text = re.sub(r"(?i)\bhow much space\b", "What volume   ", text)
    text = re.sub(r"\b([CLT])\.S\.A\b", r"\1SA  ", text)
    if diagram and (why_solid(diagram, whole) or "capacity" in whole):
        is_hollow = any("hollow" in kind or kind == "pipe" for kind in kinds)
        for start, end in asides(whole, is_hollow):
            text = blanked(text, start, end)
    if diagram and diagram.dimensions:
        ticks = {symbol.id for symbol in diagram.symbols if symbol.kind == "bar"}
        has_ticks = any(dimension.symbol in ticks for dimension in diagram.dimensions)
        for pattern in (_POINTERS, *[_TICKS] * has_ticks):
            for match in pattern.finditer(whole):
                text = blanked(text, *match.span())
    return text
