"""Choosing among a label's readings by the role that it has."""

import re
from collections import defaultdict

from gold_core.diagram.record import Role
from gold_core.vision.labels.reader import Reading

CASELESS = "cosuvwxzkp"  # letters whose capital is the small one, larger

UNIT = r"(?:[mcdk]m|inches|inch|in|feet|ft|yards|yd|miles|mi|met(?:er|re)s|m|units?)"

_NAME = r"[A-Za-z]['₁-₉]*"
_IN_NUMBER = r"\.(?=\d)|(?<=\d),(?=\d)|(?<=\d) (?=\d+/)"
_SUM = rf"(?:∠?\w+=)?(?:[-+/√π()?0-9αβγθφ²]|{_IN_NUMBER}|{_NAME}(?![A-Za-z]{{2}}))++"
_UNIT = rf"(?: ?{UNIT}\.?[²³]?|(?<=\d)''?)?"
_SPELLINGS: dict[Role, re.Pattern[str]] = {
    "point": re.compile(r"[A-Z]['₁-₉]*(?:\(-?[\w.]+,-?[\w.]+\))?"),
    "line": re.compile(_NAME),
    "angle": re.compile(r"[0-9]{1,2}|[a-zαβγθφ]"),
    "len": re.compile(_SUM + _UNIT),
    "area": re.compile(_SUM + _UNIT),
    "degree": re.compile(_SUM + "°?"),
}
_MISFIT = 1e-3  # the chance that a label has a role which none of its readings suits
_MISREAD = 0.02  # the same for a value, which is better shown as unreadable than left unlinked


def spelt(readings: list[Reading], role: Role) -> Reading:
    """A label's likeliest text for a role, which settles the case of letters such as x and X."""
    if not readings:
        return "", 1.0
    totals: dict[str, float] = defaultdict(float)
    for text, chance in readings:
        if role == "point":
            text = text.replace("0", "O").strip(".")  # its box may hold the point's dot
        if text[:1].lower() in CASELESS and role in ("point", "len", "degree", "line"):
            recased = text.capitalize() if role == "point" else text[:1].lower() + text[1:]
            text, chance = recased, chance if recased == text else chance / 2
        if _suits(text, role):
            totals[text] += chance
    first = readings[0][0]
    is_value = role == "degree" or (role in ("len", "area") and "°" not in first)
    unsuited = (first, _MISREAD if is_value and len(first) > 1 else _MISFIT)
    return max([unsuited, *totals.items()], key=lambda reading: reading[1])


def is_well_spelt(text: str) -> bool:
    """Whether a text could be a name or a value."""
    return any(_suits(text, role) for role in _SPELLINGS)


def _suits(text: str, role: Role) -> bool:
    is_whole = text.count("(") == text.count(")") and not text.endswith(("+", "-", "/", "√"))
    is_whole &= not text.startswith(("+", "/"))
    return role not in _SPELLINGS or (is_whole and bool(_SPELLINGS[role].fullmatch(text)))
