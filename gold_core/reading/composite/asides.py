"""Remarks that no measure depends on: what the picture marks, and what is left out of account."""

import re
from dataclasses import replace

from gold_core.text.instructions import blanked
from gold_core.text.question import Passage
from gold_core.text.units import UNIT

_OPENS = r"(?:^|(?<=[.?!;:,(])|(?<= and)) *"
_CLOSES = r"(?= *(?:$|[.?!;:,)]|and\b|but\b))"
_PICTURE = r"(?:the|this) (?:figure|diagram|picture|drawing)"
_WHERE = (
    rf"(?: (?:in|on|inside|below|under|above|beside|next to) (?:{_PICTURE}|it))?(?: below| above)?"
)
_MEASURE = (
    r"(?:(?:the|its|their|some|all|other|each|these|given|relevant|related|known|parallel|side"
    r"|two|three|one|only|necessary|of the|(?:top|upper)(?: and)?|bottom|lower) )*"
    r"(?:(?:height|length|width|base|side|edge|diagonal|diameter|apothem|area|perimeter|angle|size"
    r"|circumference|dimension|measure(?:ment)?|degree|distance|value|number)s?|radi(?:us|i)|data)"
    rf"(?: between them)?(?: \(?in {UNIT}\)?)?"
)
_MEASURES = rf"{_MEASURE}(?:(?:,? and|,) {_MEASURE})*"
_MARKED = r"(?:shown|marked|given|labell?ed|indicated|written|provided|known|unknown|recorded)"
_IS_MARKED = rf"(?:is|are|ha(?:s|ve)(?: not)? been)(?: not| all| also)?(?: as)? {_MARKED}{_WHERE}"
_OWNER = r"(?:(?!that\b|which\b|if\b|is\b|are\b)[A-Za-z△-]+ |\d (?=is|are)){1,6}?"
_SLIGHT = (
    r"(?:the |any )?(?:joints?|joins?|seams?|knots?|loss(?:es)?|wear|waste|wastage|leftovers?"
    r"|overlap(?= at))(?: (?:at|in|during|from|of) (?:the )?(?:joints?|ends?|cutting|sawing))?"
    r"|(?:the )?thickness(?: of the [a-z]+)?"
)
_SLIGHTS = rf"(?:{_SLIGHT})(?: (?:and|or) (?:{_SLIGHT}))?"
_ASIDES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        # The owner stays, as a shape that is spoken of.
        rf"{_OPENS}{_MEASURES}(?: of (?P<kept>{_OWNER})| ){_IS_MARKED}{_CLOSES}",
        rf",? whose {_MEASURES} {_IS_MARKED}{_CLOSES}",
        rf",? (?:with|has|having) {_MEASURES}(?: as)? {_MARKED}{_WHERE}{_CLOSES}",
        rf"\b(?:with|has) (?:the |these |its )?(?:given )?(?:dimensions|measurements)"
        rf"(?: in {UNIT})?{_CLOSES}",
        rf"{_OPENS}{_MEASURES}{_WHERE} (?:is|are|may be) (?:not needed|unnecessary|redundant)",
        r"\b(?:(?:30°? ?[-–] ?60°?|[346][05]°)(?: ?[-–] ?90°?)?|right(?:[- ]angled?)?)"
        r"(?= (?:set square|triang\w+ ruler))",
        rf"\b(?:using|use|according to|based on|from) {_MEASURES}(?: {_MARKED})?{_WHERE}"
        r"(?: to(?= find| calculate| work out| estimate| determine)|(?=,))",
        rf"\bmeasure[sd] {_MEASURES} and (?:mark|label|record)\w* (?:it|them){_WHERE}{_CLOSES}",
        rf"{_OPENS}(?:observe|look at|study|read) (?:{_PICTURE}|{_MEASURES})(?: below)?"
        rf"(?: carefully)?{_CLOSES}",
        r"\b(?:all|adjacent) (?:the |of the |its )?(?:lines|sides|edges|walls) meet at right angles"
        r"|\ball (?:the |of the |its )?(?:angles|corners) are right angles",
        rf"\b(?:ignor(?:e|ing)|neglect(?:ing)?|disregard(?:ing)?) {_SLIGHTS}{_CLOSES}",
        rf"{_OPENS}{_SLIGHTS} (?:is|are|can be) (?:ignored|negligible|neglected){_CLOSES}",
        rf"\b(?:without|with no) (?:{_SLIGHTS}|gaps or overlaps)(?: left over)?{_CLOSES}",
        r"\b(?:with )?(?:no (?:wire|rope|string|fenc\w+)|none|nothing) (?:is )?"
        r"(?:left over|wasted)",
        r"\bthe length of the (?:wire|rope|string) (?:does not change|(?:is|remains|stays)"
        r" (?:unchanged|the same))" + _CLOSES,
        r"\bno fenc\w+ is (?:needed|required|used)(?= (?:along|against|beside) the (?:wall|river))",
        r"\bby (?:splitting|dividing|decomposing|breaking|separating) it (?:up )?into"
        r" [a-z ]+(?=[.?])",
        r"\bwithout measuring(?: again)?",
    )
]


def without_asides(passage: Passage) -> Passage:
    """A passage with such remarks blanked."""
    text = passage.text
    for pattern in _ASIDES:
        for match in pattern.finditer(passage.normalised.text):
            start, end = match.span("kept") if match.groupdict().get("kept") else [match.end()] * 2
            if not _is_asking(text, match.start()):
                text = blanked(blanked(text, match.start(), start), end, match.end())
    return replace(passage, text=text)


def _is_asking(text: str, at: int) -> bool:
    """Whether a measure goes on with a list of those that are wanted."""
    return bool(re.search(r"(?i)\b(?:find|calculate|work out)\b[^.?,]* and *$", text[:at]))
