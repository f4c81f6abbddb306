"""Word problems that name no points, retold as the plane problem that they come down to."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gold_core.text.patterns import pattern, uncapitalised

_VALUE = re.compile(
    r"(?<![\w.^])(?<!\^\()(?:\(\(\d+\)/\(\d+\)\)|\d+(?:\.\d+)?(?:/\d+)?|√\(?\d+\)?)"
    r"(?: ?√\(?\d+\)?)?(?: ?π)?"
    r"(?:[ -]?(?:[cdkm]?m|(?:centi)?met(?:er|re)s?|ft|f[eo]{2}t|inch(?:es)?)\b(?:\^\(?2\)?)?)?"
)
_BASE = r"(?:base|bottom)(?: (?:circle|surface|face))?"
_OF_THE_BASE = (
    r"{0} of (?:(?:its|this) )?(?:{1}|cone(?!'s (?:side|lateral|net)))|{1}[a-z' ]{{0,30}}?{0}"
)
# What a cone's measures are in its half section △VOA, the words for the more particular first.
_CONE_MEASURES = {
    "OA": _OF_THE_BASE.format("radius", _BASE),
    "2*OA": _OF_THE_BASE.format("diameter", _BASE),
    "2π*OA": _OF_THE_BASE.format("(?:circumference|perimeter)", _BASE) + "|arc length",
    "π*OA^2": rf"area of (?:its )?{_BASE}|{_BASE} area",
    "π*OA*VA": r"(?:lateral|side|curved)(?: surface)? area|area of ‹…›(?:sector|side|lateral|net)",
    "π*OA*VA + π*OA^2": r"(?:total|full|whole)(?: surface)? area|surface area",
    "VA": r"slant height|generatrix|generator|bus ?(?:bar|line)?\b|mother line",
    "VO": r"height|altitude",
    "θ": r"central angle",
    "radius": r"radius",
}
_CONE_WORDS = {measure: pattern(words) for measure, words in _CONE_MEASURES.items()}
_MORE_THAN_A_CONE = re.compile(
    r"cylind|sphere|frustum|truncat|prism|pyramid|cube|volume|cones|\bcut|remain|shortest|times|twice"
    r"|half|ratio|circular (?:paper|sheet|piece)|[A-Z]{3}|sin|cos|tan\b|seam|overlap"
)
_MORE_THAN_SHADOWS = re.compile(
    r"[A-Z]{2}|wall|stair|step|slope|lamp|(?<!sun)light|angle|than|times|distance|away|walk|overlap"
)


class Retelling(NamedTuple):
    """A plane problem, and a sentence that says what its letters stand for."""

    question: str
    note: str


def retold(text: str) -> Retelling | None:
    """The plane problem of a cone or of two shadows, if every number of the text has its place."""
    text = uncapitalised(text)
    if re.search(r"\bcon(?:e|ical)\b", text) and not _MORE_THAN_A_CONE.search(text):
        return _cone(text)
    if "shadow" in text and not _MORE_THAN_SHADOWS.search(text):
        return _shadows(text)
    return None


def _cone(text: str) -> Retelling | None:
    mentions = sorted(_cone_mentions(text))
    givens = {"θ": "180"} if re.search("semi-?circ", text) else {}
    for value in _VALUE.finditer(text):
        before = [(end, measure) for end, measure in mentions if end <= value.start()]
        if not before or before[-1][1] in givens or "," in text[before[-1][0] : value.start()]:
            return None
        givens[before[-1][1]] = value[0]
    if not mentions or not givens or (goal := mentions[-1][1]) in givens:
        return None
    facts = ["In △VOA, ∠VOA = 90°", *(f"{measure} = {size}" for measure, size in givens.items())]
    note = "The cone is △VOA turned about its height VO: OA is its radius, VA its slant height."
    if "θ" in (*givens, goal):
        facts.append("θ*VA = 360*OA")
        note += " Its side unrolls to a sector of θ degrees, whose arc goes round the base."
    return Retelling(f"{'; '.join(facts)}. Find {goal}.", note)


def _cone_mentions(text: str) -> Iterator[tuple[int, str]]:
    """Where the words for each measure end. A bare radius is that of the net, if there is one."""
    has_net = re.search("sector|semi-?circ|fan", text)
    for measure, words in _CONE_WORDS.items():
        for match in words.finditer(text):
            yield match.end(), ("VA" if has_net else "OA") if measure == "radius" else measure
        text = words.sub(lambda match: "_" * len(match[0]), text)


def _shadows(text: str) -> Retelling | None:
    values = list(_VALUE.finditer(text))
    shadows = [value for value in values if _is_a_shadow(text, value)]
    heights = [value for value in values if value not in shadows]
    if len(values) != 3 or not shadows or not heights:
        return None
    (single,), pair = sorted((shadows, heights), key=len)
    near, far = sorted(pair, key=lambda value: _remoteness(text, single, value))
    asked = re.findall("shadow|height|how tall|how high", text[values[-1].end() :])
    if _remoteness(text, single, near) == _remoteness(text, single, far) or not asked:
        return None
    sides = ("AB", "BC", "EF", "DE") if pair is shadows else ("BC", "AB", "DE", "EF")
    *given, wanted = sides
    if ("shadow" in asked[-1]) != (wanted == "EF"):
        return None
    sizes = dict(zip(given, (single, near, far), strict=True))
    in_order = sorted(sizes, key=lambda side: sizes[side].start())
    facts = "; ".join(f"{side} = {sizes[side][0]}" for side in in_order)
    note = "The two things stand upright in one sunlight: AB has the shadow BC, and DE has EF."
    return Retelling(f"△ABC ∼ △DEF; ∠ABC = 90°; {facts}. Find {wanted}.", note)


def _is_a_shadow(text: str, value: re.Match[str]) -> bool:
    before, after = re.split(r"[,;]|\. |\band\b", text[: value.start()])[-1], text[value.end() :]
    if re.match(r"[ -](?:long[ -])?shadow", after):
        return True
    is_of_its_owner = re.search(r"shadow.* (?:of|by) (?:an?|the) $|height (?:of|is) $", before)
    return "shadow" in before and not is_of_its_owner and not re.match(r"[ -](?:tall|high)", after)


def _remoteness(text: str, one: re.Match[str], other: re.Match[str]) -> int:
    """How many breaks part two numbers. The end of a sentence counts for more than a comma."""
    first, second = sorted((one, other), key=re.Match.start)
    between = text[first.end() : second.start()]
    weights = {r",|\band\b": 1, r"\. |;|same time|while|\d": 3}
    return sum(weight * len(re.findall(sign, between)) for sign, weight in weights.items())
