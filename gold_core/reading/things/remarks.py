"""Remarks that are taken out before the grammar: what goes without saying, and a wanted unit."""

import math
import re

from gold_core.text.harmless import CLOSES, OPENS
from gold_core.text.instructions import blanked
from gold_core.text.units import SPELLINGS, UNIT, converted

_WORDS = r"(?: (?!and\b)[a-z']+){0,6}?"
_SLIGHT = (
    r"(?:thickness(?:es)?|slack|wast(?:e|age)|overlaps?|overlapping|seams?|gaps?|loss(?:es)?|mortar"
    r"|grout|joints?|joins?|spillage|curvature|knots?|sag|splashing|evaporation|leakage"
    r"|(?:his|her) (?:own )?height|height of the (?:observer|person|man|woman|boy|girl|instrument))"
)
_AS_EXPECTED = (
    r"(?:(?:perfectly |completely )?(?:level|flat|horizontal|vertical|straight|taut|upright"
    r"|negligible|ignored|neglected|not (?:considered|counted|taken into account)))"
)
_HALF_DAY = r"[ap]\.?m\b(?:\.(?! *$))?"
_LOST = r"(?:lost|wasted|spilt|spilled)"
_IS = r"(?:is|are|(?:can|may) be)"
_SUPPOSE = r"(?:(?:you (?:may|can) |we )?assum(?:e|ing)|suppos(?:e|ing)|given|provided)(?: that)?"
_SCENERY = (
    r"(?:ground|street|road|land|floor|wall|pole|tree|tower|building|string|wire|rope|cable|line)s?"
)
_REMARKS = [
    re.compile(rf"{OPENS}(?:{pattern})(?: and(?=  ))?{CLOSES}", re.IGNORECASE)
    for pattern in (
        r"(?:the )?sizes? (?:given )?(?:is|are) (?:the |their )?diameters?",
        rf"(?:(?:ignor|neglect|disregard)(?:e|ing)?|not counting|without allowing for)"
        rf" (?:the |any |all )?{_SLIGHT}{_WORDS}",
        rf"{_SUPPOSE} (?:there is )?no change in (?:the |its )?volume",
        rf"(?:{_SUPPOSE} )?(?:there (?:is|are|was|will be) )?no {_SLIGHT}{_WORDS}",
        rf"(?:{_SUPPOSE} )?(?:nothing|none|no [a-z]+) (?:is|was) {_LOST}{_WORDS}",
        rf"(?:{_SUPPOSE} )?(?:the |its )?{_SLIGHT}{_WORDS} {_IS} {_AS_EXPECTED}",
        rf"{_SUPPOSE} (?:the |its )?{_SCENERY} (?:is|are|to be) {_AS_EXPECTED}"
        rf"(?: and (?:the {_SCENERY} (?:is|are) )?{_AS_EXPECTED})?",
        r"(?:[a-z]+ (?:had|has)|there (?:is|was)|with) no [a-z]+ (?:left(?: over)?|remaining)",
        r"(?:using|from|with|based on) (?:this|these|the above) (?:information|data|measurements)",
    )
]
_REMARKS += [
    re.compile(
        rf"{OPENS}at \d\d?(?::\d\d)? ?(?:{_HALF_DAY}|o'clock)(?!.*\bhands\b)", re.IGNORECASE
    ),
    re.compile(r"(?<!\w)['\"][A-Z][A-Z ]{4,}[A-Z]['\"]"),  # what a sign says
    re.compile(
        r"(?<=perpendiculars )(?:dropped |drawn )?(?:(?:on|to) (?:it|this diagonal) )?from the"
        r"(?: other| two| remaining| opposite)+ (?:vertices|corners)"
        r"(?: (?:on|to) (?:it|this diagonal))?"
    ),
    re.compile(r"(?<=[.?]) *(?:\(\d\)|\d marks?)(?= *(?:$|[.(]))"),  # its marks
    re.compile(
        r"\b(?:with|if|and|so that) (?:none|nothing)(?: of it)? "
        rf"(?:(?:is |was )?(?:left over|{_LOST})|spills|overflows){CLOSES}"
    ),
    re.compile(
        r"(?:semicirc|sector|quadrant)[^.?]*?"
        r"(?P<idle>, including (?:its|the) (?:straight (?:edge|side)s?|diameter|(?:two )?radii),)"
    ),
    re.compile(r"\b(?:and )?ignor(?:e|ing) the length of the (?:bicycle|bike|car|vehicle)"),
    re.compile(rf"(?<=:\d\d) ?{_HALF_DAY}"),
    re.compile(r"\((?:1|one) minute (?:=|is) \(?1/60\)? ?(?:of a )?(?:degree|°)\)"),
    re.compile(
        r"\b[Uu]se (?:a proportion|proportions|a formula|an equation) to(?= find| estimate)"
    ),
    re.compile(r"\b[Tt]ranslate (?:in)?to (?:an equation|a system of equations),? and(?= solve)"),
]
_REMARKS += [  # what only says again that something was cut, or which measure comes first
    re.compile(
        r"(?:remaining|remainder|left)\b[^.?]*?(?P<idle>\bafter (?:the |being )?"
        rf"(?:drill|cut|carv|remov|dig|hollow|bor)[a-z]*(?: out| off| away)?){CLOSES}"
    ),
    re.compile(r"(?P<idle>\((?:length|long)\)) ?(?:\*|by) ?[^()]{1,12}\((?:width|wide)\)"),
    re.compile(r"(?:\*|by) ?[^()*]{1,12}(?P<idle>\((?:width|wide)\))"),
    re.compile(r"(?:\*|by)[^()*]{1,24}(?:\*|by) ?[^()*]{1,12}(?P<idle>\((?:height|high)\))"),
]
_SIZE = r"\d+(?:\.\d+)?|one"
_CONVERSIONS = [
    re.compile(
        rf"{OPENS}(?:(?:hint|note|recall|remember|use|take|given|assume|if)(?: that)?:? )?"
        rf"(?:{pattern}){CLOSES}",
        re.IGNORECASE,
    )
    for pattern in (
        rf"(?:(?P<size>{_SIZE})|an?(?= )) ?(?P<unit>{UNIT}) ?(?:=|≈|is|equals|holds|contains)"
        rf"(?: about| approximately| equal to)* ?(?P<count>{_SIZE}) ?(?P<other>{UNIT})",
        rf"there are(?: about| approximately)? (?P<count>{_SIZE}) ?(?P<other>{UNIT})"
        rf" (?:in|per|to)(?: an?| each| (?P<size>{_SIZE}))? (?P<unit>{UNIT})",
    )
]
_ROUNDED = 0.004
_WANTED_UNIT = re.compile(
    rf"(?i:\b(?:find|calculate|work out|determine|what|how|convert|express)\b)"
    r"[^.?]*?(?<!\d)(?<!\d )"
    rf"(?P<words>\b(?:in|(?:in)?to(?= (?:sq|hect|acre))) "
    rf"(?!(?:in|second|foot|yard|[a-ln-z])\b)(?P<unit>{UNIT}))"
)
_SIZED = r"(?:(?:short|small|long|larg|great|bigg)e(?:r|st)|least)"
_WANTED_ORDER = re.compile(
    r"(?:\b(?:giv|writ|list|stat)(?:e|ing) (?:them |your answers )?)?"
    rf"(?:(?:\bthe )?{_SIZED}(?: one| side| angle| value)? first|from {_SIZED} to {_SIZED}"
    rf"|in (?:ascending|descending|increasing|decreasing) order){CLOSES}",
    re.IGNORECASE,
)
_WANTED_SPEED = re.compile(
    r"(?:(?:[Gg]iv|[Ee]xpress)(?:e|ing)? (?:your|the) answer )?\bin "
    rf"(?:(?P<short>mph|km?ph)\b|(?P<length>{UNIT}) ?(?:/|per|an?) ?(?P<time>{UNIT}))"
)


def take_wanted_unit(text: str) -> tuple[str, str | None]:
    """A text without the unit that a goal names in passing: `the milk in litres that it holds`."""
    if match := re.search(r"\bradian(?= measure\b)", text):
        return blanked(text, *match.span()), "rad"
    if not (match := _WANTED_UNIT.search(text)):
        return text, None
    return blanked(text, *match.span("words")), SPELLINGS[match["unit"]].sign


def take_wanted_order(text: str) -> tuple[str, int]:
    """A text without its `smaller first`; 1 if answers are to rise, -1 to fall, else 0."""
    if not (match := _WANTED_ORDER.search(text)):
        return text, 0
    is_rising = re.search(r"short|small|least|ascend|increas", match[0].split(" to ")[0])
    return blanked(text, *match.span()), 1 if is_rising else -1


def take_wanted_speed(text: str) -> tuple[str, tuple[str, str] | None]:
    """A text without its `in km/h`, and those units of length and of time."""
    if not (match := _WANTED_SPEED.search(text)):
        return text, None
    length = match["length"] or ("mi" if match["short"] == "mph" else "km")
    top, bottom = SPELLINGS[length], SPELLINGS[match["time"] or "hour"]
    if (top.dimension, bottom.dimension) != ("length", "time"):
        return text, None
    return blanked(text, *match.span()), (top.sign, bottom.sign)


def without_remarks(text: str) -> str:
    """A normalised text with such remarks, and true conversions of units, blanked."""
    for pattern in _REMARKS:
        for remark in pattern.finditer(text):
            text = blanked(text, *remark.span(pattern.groupindex.get("idle", 0)))
    for pattern in _CONVERSIONS:
        for conversion in filter(_is_true, pattern.finditer(text)):
            text = blanked(text, *conversion.span())
    for brackets in re.finditer(r"\([ .]{9,}\)", text):
        text = blanked(text, *brackets.span())
    return text


def _is_true(conversion: re.Match[str]) -> bool:
    size, count = (
        float((conversion[name] or "1").lower().replace("one", "1")) for name in ("size", "count")
    )
    unit, other = (SPELLINGS.get(conversion[name]) for name in ("unit", "other"))
    true = converted(size, unit.sign, other.sign) if unit and other else None
    return true is not None and math.isclose(true, count, rel_tol=_ROUNDED)
