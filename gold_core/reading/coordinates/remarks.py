"""Words that are taken out before the grammar reads: clock times, a map's scale, and axes."""

import re

from gold_core.text.instructions import blanked
from gold_core.text.units import METRES, SPELLINGS, UNIT

_CLOCK = re.compile(
    r"\b[Aa]t (?:(?P<noon>(?:12 )?(?:noon|midday))|(?P<hour>[012]?\d)(?:[:.](?P<minute>[0-5]\d))?"
    r" ?(?P<half>[ap])\.?m\b(?:\.(?! +[A-Z]| *$))?"
    r"|(?P<hours>[012]?\d)(?::|(?=\d\d hours))(?P<minutes>[0-5]\d)(?: hours)?\b(?! ?:))"
)
_ASKS = re.compile(r"(?i:\b(?:how|what|find|calculate|work out|determine)\b)")
_MAP_SCALE = re.compile(
    r"(?:(?<=map )|(?<=plan )|(?<=chart ))(?:with|of|drawn to|at|whose) (?:an? |the )?scale"
    rf"(?: of| is)? (?P<drawn>[1-9]) ?(?P<small>{UNIT})? ?(?::|to|=|represents|for)"
    rf" ?(?P<real>\d+(?:\.\d+)?) ?(?P<large>{UNIT})?"
    r"(?=,)"
)
_ASKS_WHAT_IS_REAL = re.compile(r"\b(?:real|actual) (?:distance|length)[^.]*[.?]?\s*$")
_AXES_AS_USUAL = re.compile(
    r"(?:(?:with|(?:and )?whose|and|where) )?(?:the )?(?:positive )?"
    r"(?:y[- ]axis (?:point(?:s|ing)|is) (?:due )?north"
    r"|x[- ]axis (?:point(?:s|ing)|is) (?:due )?east)\b"
    r"|(?:tak|us)(?:e|ing) (?:a scale of )?\d ?cm (?:=|to|for|as) 1 unit"
    r"(?: (?:on|along|for) (?:both(?: the)?|each) ax[ei]s)?",
    re.IGNORECASE,
)


def without_a_map_scale(text: str) -> tuple[str, tuple[float, str] | None]:
    """A text less its map's scale, and the real length of a metre of the map, with its unit.

    That is only for a question that gives lengths on the map and asks for a real one.
    """
    if not (scale := _MAP_SCALE.search(text)) or not _ASKS_WHAT_IS_REAL.search(text):
        return text, None
    small, large = (SPELLINGS[scale[unit] or "m"].sign for unit in ("small", "large"))
    if not {small, large} <= METRES.keys() or bool(scale["small"]) != bool(scale["large"]):
        return text, None
    size = float(scale["real"]) / float(scale["drawn"]) / METRES[small]
    return blanked(text, *scale.span()), (size, large)


def without_remarks(text: str) -> tuple[str, float | None]:
    """A text less such words, and the seconds from when its travellers start to when it asks."""
    text = _AXES_AS_USUAL.sub(lambda words: " " * len(words[0]), text)
    clocks, elapsed = list(_CLOCK.finditer(text)), None
    if clocks[1:]:
        sentences = [re.split(r"[.?] ", text[: c.start()])[-1] + text[c.end() :] for c in clocks]
        asks = [bool(_ASKS.search(re.split(r"[.?] ", words)[0])) for words in sentences]
        elapsed = _seconds(clocks[1]) - _seconds(clocks[0])
        if asks != [False, True] or elapsed <= 0:
            return text, None
    elif clocks and not _ASKS.search(text, clocks[0].end()):
        return text, None  # it asks about a time, and tells of none
    for clock in clocks:
        text = blanked(text, *clock.span())
    return text, elapsed


def _seconds(clock: re.Match[str]) -> float:
    hour = int(clock["hour"] or clock["hours"] or 12)
    hour = hour % 12 + 12 * (clock["half"] == "p") if clock["half"] else hour
    return 3600 * hour + 60 * int(clock["minute"] or clock["minutes"] or 0)
