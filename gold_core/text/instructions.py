"""The words of a question that say how to answer: its accuracy, unit, π, method, reasons, marks."""

import math
import re
from collections.abc import Callable
from typing import Any

from gold_core.algebra.expressions import Number
from gold_core.problem.record import Instructions
from gold_core.text.units import SPELLINGS, UNIT, length_unit
from gold_core.text.values import number_in

Settings = dict[str, Any]
Wording = tuple[str, Callable[[re.Match[str]], Settings | None]]

_PLACES = {"tenth": 1, "hundredth": 2, "thousandth": 3, "ten thousandth": 4, "cent": 2, "penny": 2}
_PLACES |= {"ten": -1, "hundred": -2, "thousand": -3, "10": -1, "100": -2, "1000": -3}
_PLACES |= {"10th": 1, "100th": 2, "1000th": 3, "one": 0, "million": -6}
_PLACES |= {"0.1": 1, "0.01": 2, "0.001": 3, "1": 0}
_PLACES |= dict.fromkeys(["whole number", "whole", "integer", "unit", "square unit"], 0)
_PLACES |= dict.fromkeys(["cubic unit", "dollar", "rupee", "percent", "per cent"], 0)
_PLACES |= dict.fromkeys(["whole percent", "whole per cent"], 0)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_COUNT = rf"(?P<count>\d|{'|'.join(_COUNTS)})"
_ANSWER = (
    r"(?:(?:your|the|each|all|any|these|this|both) )*(?:final |exact )?"
    r"(?:answers?|results?|values?|measures?|area|volume|length|side|angle|altitude|height|it)"
    r"(?: (?:length|measure)s?)?"
)
_GIVE = rf"(?:(?:and )?(?:giv|leav|writ|express|round|stat|keep)(?:e|ing)? {_ANSWER} |answer )?"
_TO = (
    rf"{_GIVE}(?:(?:round\w*|correct\w*|accurate|approximate|to|(?P<way>up|down)"
    r"|(?<!took )(?<!takes )(?<!set )(?<!sets )off)\b,? )*"
    r"(?:to|with|[Gg]iv(?:e|ing)(?= \w+ (?:sig|dec)))\b ?(?:the )?(?:nearest (?=\w+ dec))?"
)
_IF_NEEDED = r"(?:,? (?:if|where|when|as) (?:necessary|needed|appropriate|required))?"
_ENDS = r"(?=\s*(?:$|[.,;:?)]|\(|(?:correct|round\w*|to the|to \d|if|when|given|and|is|of)\b))"
_ASKS = re.compile(r"\?|\b(?:find|calculate|work out|determine|write down)\b", re.IGNORECASE)
_DEGREE_PARTS = {"min": 60, "s": 3600}
_OF_ANGLES = re.compile(
    r"[∠θα]|\b(?:angle|bearing|elevation|depression|inclination)", re.IGNORECASE
)
_OF_TIME = re.compile(r"\b(?:how long|time|when|how many (?:minutes|seconds))\b", re.IGNORECASE)
_PI = r"(?:π|pie?\b)"
_PI_VALUE = r"(?P<pi>3\.\d+|22 ?/ ?7|\(22/7\)|\(\(22\)/\(7\)\)|\(3\+1/7\)|3(?![\d/]))"
_KEPT = rf"(?:{_PI}|(?:the )?(?:radical|(?:square )?root|surd)s?(?: signs?| form)?)"
_TRIGONOMETRIC = (
    r"(?:(?:an? )?(?:correct|appropriate|suitable|inverse) )*"
    r"(?:sine|cosine|tangent|trig(?:onometric)?)"
)
_METHOD = (
    r"(?:pythagorean theorem|pythagoras(?:'s?)?(?: theorem)?|theorem of pythagoras|trigonometry"
    r"|law of (?:co)?sines|(?:co)?sine (?:rule|law)|heron'?s formula|similar triangles|algebra"
    r"|properties of [a-z]+s|(?:distance|midpoint|section) formula|circle theorems"
    rf"|(?:{_TRIGONOMETRIC} )(?:ratio|function)s?|(?:a )?proportions?|similarity"
    r"|(?:(?!(?:the|and|to) )[a-z'-]+ ){1,3}(?:theorem|postulate|fact|relationship|identity)s?"
    r"|angle (?:propert(?:y|ies)|rules?)|what you know about (?:[a-z]+ )?(?:angles|triangles))"
)
_GROUNDS = (
    r"(?:(?:an?|the|your|any|all|each|which|full|clear|brief|short|geometric\w*|angle|circle) )*"
    r"(?:reason|theorem|rule|fact|propert(?:y|ie)|postulate|relationship)s?"
    r"(?: (?:that |which )?(?:you (?:have |are )?)?us(?:ed?|ing)(?= ?[.,;)]| *$))?"
)

BOUND = re.compile(
    r"\b(?:upper bound|(?:greatest|largest|maximum) possible|"
    r"(?P<lower>lower bound|(?:least|smallest|minimum) possible))(?: (?:for|of)\b)?"
)
_ROUNDED_GIVEN = re.compile(r"\d[^.?]* to (?:the nearest|\w+ (?:dec|sig|d\.? ?p|s\.? ?f)).*\. ")


def _unit(match: re.Match[str]) -> Settings:
    return {
        "unit": SPELLINGS[spelt if (spelt := match["unit"]) in SPELLINGS else spelt.lower()].sign
    }


def _unit_note(match: re.Match[str]) -> Settings:
    """`(Unit: cm)` is that of a figure's lengths, also where an area is asked for."""
    unit = _unit(match)["unit"]
    return {"labelled_in" if length_unit(unit) == unit else "unit": unit}


def _labelling(match: re.Match[str]) -> Settings | None:
    """`with lengths in cm` is that of a figure too, in a sentence that asks nothing."""
    before = re.split(r"[.?] ", match.string[: match.start()])[-1]
    sentence = before + re.split(r"\. ", match.string[match.start() :])[0]
    is_asking = _ASKS.search(sentence) or re.search(r"\( *\)|__|\b(?:answer|[Gg]ive)\b", sentence)
    note = _unit_note(match)
    return None if is_asking or "unit" in note else note


def _nearest(match: re.Match[str]) -> Settings:
    parts = match["unit"] and _DEGREE_PARTS.get(_unit(match)["unit"])
    if parts and _OF_ANGLES.search(match.string) and not _OF_TIME.search(match.string):
        return {"degree_parts": parts}
    found = {"places": _PLACES.get((match["step"] or "1").lower(), 0), "rounding": match["way"]}
    return found | ({"nearest": _unit(match)["unit"]} if match["unit"] else {})


def _answer_line(match: re.Match[str]) -> Settings | None:
    """`Ans: ____ cm` gives the unit, where something has been asked for already."""
    if not _ASKS.search(match.string, 0, match.start()):
        return None
    return _unit(match) if match["unit"] and match["unit"] != "°" else {}


def _count(name: str) -> Callable[[re.Match[str]], Settings]:
    return lambda match: {
        name: _COUNTS.get(match["count"].lower()) or int(match["count"]),
        "rounding": match["way"],
    }


def _pi(match: re.Match[str]) -> Settings | None:
    value = number_in(match["pi"]) or 0
    spelt = match["pi"] if match["pi"][0] == "3" else "22/7"
    return {"pi": Number(value, spelt)} if abs(value - math.pi) < 0.15 else None


def _reference_value(match: re.Match[str]) -> Settings | None:
    """`sin 37° ≈ 0.6` only saves a calculator, provided that it is about right."""
    true = number_in(match["constant"])
    return {} if true and math.isclose(true, float(match["value"]), rel_tol=0.06) else None


_STEP = "|".join(map(re.escape, sorted(_PLACES, key=len, reverse=True)))
# Each wording, with what it sets. None leaves its words in the question.
_ACCURACY: list[Wording] = [
    (
        rf"{_GIVE}in degrees(?: and minutes|(?P<seconds>, minutes,? and seconds))",
        lambda match: {"degree_parts": _DEGREE_PARTS["s" if match["seconds"] else "min"]},
    ),
    (
        rf"(?:(?<=[(,])|(?<=, )|give the )nearest (?:whole (?=\w)(?!number))?(?P<way>)(?=\w)"
        rf"(?:(?P<step>{_STEP})s?(?![a-z\d]))?(?:(?: of an?)? ?(?P<unit>{UNIT}))?(?= ?[).?])",
        _nearest,
    ),
    (
        rf"{_TO}(?:nearest |(?=0\.0*1))(?=\w)(?:(?P<step>{_STEP})s?(?![a-z\d])(?: place)?)?"
        rf"(?:(?: of an?)? ?(?P<unit>{UNIT}))?(?<!nearest )(?: of a (?:unit|percent))?{_IF_NEEDED}",
        _nearest,
    ),
    (
        rf"(?:round\w*|keep|retain) (?:{_ANSWER} )?(?:to |as )?(?:an |the |a )(?P<way>)(?P<unit>)"
        r"(?P<step>integer|whole number|tenth|hundredth|thousandth)s?(?: place)?(?= ?[.;)]|$)",
        _nearest,
    ),
    (
        rf"(?:{_TO}|(?:give|keep|retain|use|(?:correct )?upto) ){_COUNT} ?"
        r"(?:decimal(?: places?| digits?|s)?"
        r"|(?:place|digit)s? (?:of|after the) decimals?(?: point)?"
        rf"|d\.? ?p\b){_IF_NEEDED}",
        _count("places"),
    ),
    (
        rf"{_TO}{_COUNT} ?(?:sig(?:nificant|\.)? (?:fig(?:ure)?|digit)s?|s\.? ?f\b){_IF_NEEDED}",
        _count("figures"),
    ),
    (rf"(?P<way>)(?:round(?:ed)?|correct) to {_COUNT} places?\b", _count("places")),
    (rf"(?P<way>)\({_COUNT} ?(?:d\.? ?p\.?|decimals?(?: places?)?)\)", _count("places")),
    (rf"(?P<way>)\b(?:give|giving|using) {_COUNT} significant figures", _count("figures")),
    (rf"(?P<way>)\({_COUNT} ?s\.? ?f\.?\)", _count("figures")),
]
_OTHERS: list[Wording] = [
    (
        rf"(?:(?<=[.?;)] )|(?<=[.?;]))(?:ans(?:wer)? ?[:=]? ?)?"
        rf"(?:[a-z] ?= ?)?\$? ?_+ ?(?P<unit>{UNIT})?"
        r"(?=\.? *(?:$|\())",
        _answer_line,
    ),
    (rf"(?<=\()(?P<unit>{UNIT})(?=, {{9}})", _unit),
    (
        rf"(?:\b(?:us|tak|assum|let|with|where|given|approximat|consider)[a-z]* )?"
        r"(?:the value (?:of )?)?(?<![\d)])"
        rf"(?<![\d)] ){_PI}"
        rf" ?(?:=|≈|(?:is )?(?:taken |approximated |approximately )?"
        r"(?:as|by|to be|is|be|equal to|takes)"
        rf"(?: approximately| about)?) ?{_PI_VALUE}",
        _pi,
    ),
    (
        rf"\b(?:us|tak)(?:e|ing) (?:either |the (?:value|approximation) )?{_PI_VALUE}"
        r"(?: or (?:3\.14|22/7))? (?:for|as|to approximate)"
        rf"(?: (?:the|an?) (?:approximate )?(?:value|approximation|estimate) (?:of|for))? {_PI}",
        _pi,
    ),
    (
        rf"\bus(?:e|ing) (?:the|your) (?:{_PI} (?:key|button)"
        rf"|calculator(?:'s)? value (?:of|for) {_PI})",
        lambda _: {},
    ),
    (
        rf"{_GIVE}(?:(?:in terms of|(?<=result )with|(?<=result )using) {_PI}(?!(?:,| and) [b-z]\b)"
        rf"|in the form (?P<factor>[a-z]){_PI}(?:,? where (?P=factor) is an? [a-z ]+(?=[.;)]|$))?"
        r"|as an exact (?:value|number)"
        rf"|as (?:a multiple of {_PI}|an? (?:simplified |common )?(?:fraction|surd))"
        r"|in (?:its )?(?:simplest |simplified |exact |surd |radical )+form"
        r"(?: with a rational(?:i[sz]ed)? denominator)?)"
        rf"|(?:giv|leav)(?:e|ing) (?:an |the )exact (?:answer|value(?= ?[.;)]))"
        rf"(?:, using {_PI} as needed)?"
        rf"|(?:the )?results? (?:(?:should|may|can) )?(?:retain|keep|contain)s? {_KEPT}"
        rf"|(?<=\()express(?:ed)? (?:with|using) {_PI}"
        r"|(?:do not|don't) round(?: (?:off|your answer))*"
        r"|(?<=\b(?:the|its) )exact"
        r"(?= (?:length|value|area|perimeter|circumference|volume|surface))"
        rf"|(?:keep|leave|retain) {_KEPT}(?: in (?:the|your) (?:result|answer)|(?= ?[.)]))",
        lambda _: {"is_exact": True},
    ),
    (
        r"(?:(?:reference(?: data| values?)?|note|take|use|given(?: that)?):? )?"
        r"(?P<constant>(?:sin|cos|tan) ?\d+(?:\.\d+)?°?|√ ?\(?\d+\)?) ?[≈=] ?(?P<value>\d+\.\d+)",
        _reference_value,
    ),
    (
        r"(?:all )?(?:the )?(?:lengths|measurements|measures|dimensions|sides)(?: shown| given)?"
        rf" are(?: given| measured)? in (?P<unit>{UNIT})",
        lambda match: {"labelled_in": _unit(match)["unit"]},
    ),
    (
        r"(?:(?:with |has )?(?:all |its |the )*"
        r"(?:lengths|measurements|dimensions|sides|(?<=\()radius)"
        r"(?: shown| given| marked)?|(?:is |are )?(?:labell?ed|marked|measured)|(?<=shown),?)"
        rf" in (?P<unit>{UNIT})(?![a-z]|\^)",
        _labelling,
    ),
    (r"(?:all |the )+angles(?: shown| marked)? are(?: given| measured)? in degrees", lambda _: {}),
    (rf", in (?P<unit>{UNIT}),(?= (?:of|is|are|does|between|from)\b)", _unit),
    (rf"(?:, in (?:square |cubic )?units,|\bin (?:square |cubic )?units{_ENDS})", lambda _: {}),
    (rf"{_GIVE}\bin (?:decimal )?(?P<unit>{UNIT})(?: \({UNIT}\))?{_ENDS}", _unit),
    (rf"(?:(?<=\(\))|(?<=\( \))|(?<=__)) ?(?P<unit>{UNIT}){_ENDS}", _unit),
    (rf"\(units?: ?(?P<unit>{UNIT})\)", _unit_note),
    (rf"(?<=[(,;] |.\()units?: ?(?P<unit>{UNIT})(?=[,;)])", _unit_note),
    (
        r"(?:you must |and )?(?:(?:giv|stat|nam|quot|provid|includ)(?:e|ing)|write down"
        rf"|with(?=[a-z ]{{1,20}}reason)|identify|list) {_GROUNDS}"
        r"(?: (?:for|at|in) (?:each|every|your|the|all)"
        r"(?: (?:stage|step|line|answer|working|case)s?)"
        r"(?: (?:of|in) your (?:working|answer))?|(?<=reason)\b|(?<=reasons)|(?= ?[.,;)]| *$))"
        r"|(?:and )?(?:justify|explain)(?:ing)? "
        rf"(?:your (?:answer|reasoning|working|method)|each step)s?(?: (?:with|using) {_GROUNDS})?",
        lambda _: {"wants_reasons": True},
    ),
    (rf"without us(?:e of|ing) (?:the )?{_METHOD}", lambda _: {}),
    (
        r"\b(?:us(?:e|ing)|by(?: using| applying)?|apply(?:ing)?|according to|choose) (?:the )?"
        rf"(?P<method>{_METHOD})\b(?: and use it)?(?: to\b)?",
        lambda match: {"method": match["method"]},
    ),
    (
        r"\((?:total(?: for (?:this )?question(?: \d+)?)?(?: is|:| =)? )?"
        r"(?P<marks>\d\d?) (?:marks?|points?|pts?)\)"
        r"|\((?:maximum |max\.? |total )?marks?: ?(?P<most>\d\d?)\)"
        r"|(?<=[.?_ ]) \((?P<bare>\d)\)(?= *$)",
        lambda match: {"marks": int(match["marks"] or match["most"] or match["bare"])},
    ),
]
_COMPILED = [
    (re.compile(rf"(?:(?<![a-z])|(?=[(,]))(?:{words})", re.IGNORECASE), meaning)
    for words, meaning in _ACCURACY + _OTHERS
]


def blanked(text: str, start: int, end: int) -> str:
    """A text with spaces in place of some characters, so that the others keep their offsets."""
    return text[:start] + " " * (end - start) + text[end:]


def take_instructions(text: str) -> tuple[str, Instructions]:
    """A normalised question with its instructions blanked, and what they ask."""
    settings: Settings = {}
    bound = BOUND.search(text)  # earlier accuracies are the givens'
    if bound and "possible" in bound[0] and not _ROUNDED_GIVEN.search(text, 0, bound.start()):
        bound = None
    for n, (pattern, meaning) in enumerate(_COMPILED):
        for match in pattern.finditer(text, bound.end() if bound and n < len(_ACCURACY) else 0):
            if (found := meaning(match)) is not None:
                settings = {name: v for name, v in found.items() if v not in (None, "")} | settings
                text = blanked(text, *match.span())
    return text, Instructions(**settings)


def without_accuracy(text: str) -> str:
    """A normalised question with the words that ask for a rounding blanked."""
    for pattern, _ in _COMPILED[: len(_ACCURACY)]:
        text = pattern.sub(lambda match: " " * len(match[0]), text)
    return text
