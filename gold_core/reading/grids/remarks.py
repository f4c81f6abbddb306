"""What a question says about its grid: that there is one, and how large a square is."""

import re
from dataclasses import replace
from typing import NamedTuple

from gold_core.algebra.expressions import constant
from gold_core.text.instructions import blanked
from gold_core.text.quantities import quantity_at
from gold_core.text.question import Passage
from gold_core.text.units import UNIT, length_unit

_NUMBER = r"(?:\d+(?:\.\d+)?|one|two|three|four|five|ten)"
_METRIC = rf"{_NUMBER}[ -]?(?:{UNIT})"
_ANY_SIZE = rf"{_METRIC}|{_NUMBER}(?: (?:square )?units?(?: lengths?| squared|\^2)?\b)?"
_SIZE = rf"(?P<size>{_ANY_SIZE})(?: ?(?:by|\*|x) ?(?P=size)| long| wide)?"
_CM = r"(?:centimet(?:re|er)|cm)"
_SORT = (
    rf"(?:\d+ ?(?:\*|x|by) ?\d+|{_METRIC}|{_CM}|squared?|dott(?:ed|y)|dot|coordinate|rectangular"
    r"|cartesian|unit|xy|following|given)"
)
_PAPER = (
    r"(?:grid(?: paper)?|lattice|geoboard|(?:squared?|graph|dot|dott(?:ed|y)) paper"
    r"|set of axes|(?<=the )axes)"
)
_GRID = rf"(?:(?:a|the|this) )?(?:{_SORT}[ -])*{_PAPER}\b(?: (?:shown|below|above))*"
_SMALL = r"(?:(?:small(?:est)?|little|unit|grid|individual|identical) )"
_ANY = rf"(?:(?:each|every|one|1|all)(?: of)?(?: the)? {_SMALL}*|(?:a|the) {_SMALL}+)"
_CELL = (
    rf"(?:{_ANY}|the (?=squares? (?:in|on|of) {_GRID}))(?:square|cell|grid)s?"
    rf"(?: (?:in|on|of) (?:{_GRID}|the (?:figure|diagram|picture)))?"
)
_SIDE = (
    r"(?:(?:side|edge)s?(?: lengths?| of length)?|length(?: of (?:the|each|a) side)?"
    r"|(?P<area>area))"
)
_IS = r"(?:is|are|=|equals?|represents?|measures?|stands for)"
_MADE = r"(?:(?:made(?: up)?|composed|consisting) (?:of|from)|formed by)"
_MADE_OF = rf"(?:(?:(?<=grid )|(?<=paper ))of|(?:the (?:grid|figure|shape) is )?{_MADE})"
_RULINGS = r"(?:dots|grid lines|grid points|pegs)"
_NAMES = r"(?-i:[A-Z]'?(?:,? (?:and )?[A-Z]'?)*)\b"
_CORNERS = (
    r"(?:(?:all (?:of )?)?(?:(?:its|the|whose) )?(?:(?:three|four) )?"
    rf"(?:vertices|corners|points|endpoints)(?: {_NAMES})?|{_NAMES})"
    r"(?: of (?:the )?(?:\w+ |△)?(?-i:[A-Z]{3,6}))?"
)
_ON_NODES = (
    r"(?:(?:all|both|are|is|lie|lies|lying|fall|being|located|on|at|the) )+"
    rf"(?:grid|lattice) (?:points?|nodes?|intersections?|vertices)(?: of {_GRID})?"
)
_LEAD_IN = r"(?:(?:where|in which|and|with|if|(?:assum(?:e|ing)|suppose|given)(?: that)?) +)?"


def _compiled(*patterns: str) -> list[re.Pattern[str]]:
    """Blanked words leave runs of spaces, so a space between words stands for any number."""
    loose = (
        re.sub(r"(?<![\[\\])(?<!<=grid)(?<!<=paper)(?<!<=the) (?![?*-])", " +", p) for p in patterns
    )
    return [re.compile(rf"\b{_LEAD_IN}{pattern}(?![\w/^]|\.\d)", re.I) for pattern in loose]


_SCALES = _compiled(
    rf"(?:the )?{_SIDE} of {_CELL} {_IS} {_SIZE}",
    rf"each side of (?:{_CELL}|(?:a|the) square) {_IS} {_SIZE}",
    rf"{_CELL} (?:has|have|having|(?:is a square )?with) (?:an? )?{_SIDE}(?: of)? {_SIZE}",
    rf"(?:{_CELL}|(?:each|one|1) unit(?: length)?) {_IS} (?:an? {_SIDE} of )?{_SIZE}",
    rf"(?:the )?(?:distance|spacing) between (?:two )?(?:adjacent|neighbou?ring) {_RULINGS}"
    rf" {_IS} {_SIZE}",
    rf"(?:the )?{_RULINGS} are (?:spaced )?{_SIZE} apart",
    rf"{_MADE_OF} {_SMALL}*squares(?:, each)? (?:of|with) (?:an? )?{_SIDE}(?: of)? {_SIZE}",
    rf"{_MADE_OF} (?:{_SIZE}|unit|(?P<cm>{_CM})) squares",
)
_IN_ITS_NAME = re.compile(
    rf"\b(?:(?P<size>{_METRIC})|(?P<cm>{_CM}))[ -](?:(?:squared?|dott(?:ed|y)) )?(?:grid|paper)",
    re.IGNORECASE,
)
_SETTINGS = _compiled(
    rf"{_CORNERS} {_ON_NODES}",
    rf"(?:(?:is|are|has been|have been) )?(?:(?:drawn|shown|placed|plotted|graphed|marked) )?"
    rf"(?:(?:on|in|within) {_GRID}|(?:on|in|from) the graph(?: below| above)?)",
    r"(?:(?:is|are) )?graphed(?: below| above)?(?= *[.?,])",
    r"(?:us(?:e|ing) the (?:graph|grid)|count(?:ing)? (?:the )?squares)(?: to)?",
    r"(?:the )?(?:graph|grid)(?: below| above)? shows",
)
_A_LINE = r"(?:straight )?line(?: segment)?(?: \w\w?)?"
_LONE_MENTION = rf"(?:^|(?<=\.)) +(?:the|a) {_A_LINE} *\.|^(?:The|A) {_A_LINE}  +\."
_HOW_MANY = re.compile(
    rf"(?P<asked>[Hh]ow many {_SMALL}*(?:square|grid|cell)s does) the [^.?,]+? "
    r"(?P<verb>occupy|cover|take up)(?= *[.?])"
)
_IN_SQUARES = re.compile(rf"(?:(?<=\( \) )|(?<=\(\) )|(?<=_ )){_SMALL}*(?:square|grid|cell)s\b")
_OF_A_GRID = re.compile(rf"\b{_PAPER}\b|\bcoordinates?\b", re.IGNORECASE)


class Remarks(NamedTuple):
    """A passage without its remarks on the grid, and the side of a square if it gives one."""

    passage: Passage
    side: float | None
    unit: str | None
    speaks_of_grid: bool


def remarks_in(passage: Passage) -> Remarks | None:
    """The remarks, or None if they give a square two different sizes."""
    text, sides = passage.text, set()
    named = [_side(found) for found in _IN_ITS_NAME.finditer(text)]
    for pattern in _SCALES:
        for found in pattern.finditer(text):
            sides.add(_side(found))
            text = blanked(text, *found.span())
    for pattern in _SETTINGS:
        for found in pattern.finditer(text):
            text = blanked(text, *found.span())
    sides = sides or set(named)  # on a centimetre grid, a square may still represent 5 m
    if len(sides) > 1 or any(side <= 0 for side, _ in sides):
        return None
    if (counted := _as_an_area(text)) != text:
        if sides - {(1.0, unit) for _, unit in sides}:
            return None
        text, sides = counted, {(1.0, None)}
    speaks_of_grid = bool(sides or _OF_A_GRID.search(passage.text))
    side, unit = min(sides, default=(None, None))
    return Remarks(replace(passage, text=_tidied(text)), side, unit, speaks_of_grid)


def _as_an_area(text: str) -> str:
    """A count of the squares that a shape covers is its area. The words keep their places."""
    if found := _HOW_MANY.search(text):
        asked = "find the area of".ljust(len(found["asked"]))
        text = blanked(text, *found.span("verb"))
        return text[: found.start()] + asked + text[found.end("asked") :]
    return _IN_SQUARES.sub(lambda found: " " * len(found[0]), text) if "area" in text else text


def _side(found: re.Match[str]) -> tuple[float, str | None]:
    parts = found.groupdict()
    amount = quantity_at(parts["size"].lower() + ".", 0) if parts["size"] else None
    if amount is None:
        return 1.0, "cm" if parts.get("cm") else None
    size, unit = constant(amount.value) or 0, amount.unit or ""
    if unit and not length_unit(unit) and not unit.startswith("unit"):
        return 0, None
    is_area = parts.get("area") or unit.endswith("²") or "square" in parts["size"]
    is_area = is_area and not found[0].endswith(("paper", "grid"))  # `1 cm squared paper`
    return size ** (0.5 if is_area else 1), length_unit(unit)


def _tidied(text: str) -> str:
    """Without the commas, stops and lone mentions of a line that blanking has left."""
    for stray in (_LONE_MENTION, r"(?:^|(?<=[.?]))[ ,;]*[,;.](?!\d)", r"[,;](?= *[,;.])"):
        text = re.sub(stray, lambda found: " " * len(found[0]), text)
    return text
