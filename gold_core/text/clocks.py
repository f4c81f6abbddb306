"""The angle between a clock's hands, however the time and the hands are told."""

import re

from gold_core.text.harmless import without_boilerplate
from gold_core.text.instructions import take_instructions
from gold_core.text.numerals import NUMERAL, numeral_value

_COUNT = rf"(?:\d\d?|{NUMERAL})"
_TIME = re.compile(
    rf"\b(?:(?P<part>half|(?:a )?quarter|{_COUNT})(?: minutes)? (?P<way>past|after|to|before) )?"
    rf"(?P<hour>{_COUNT})(?:[:.](?P<minute>[0-5]\d))?(?P<mark> ?(?:[ap]\.?m\b\.?|o' ?clock))?"
)
_WORDS = frozenset(
    """
    what find calculate determine work out how many degrees large big is are was will be does do the
    a an of on in at it its and between by formed made make form measure size angle hour minute hand
    hands two clock clock's watch face dial analog analogue standard ordinary wall time when shows
    show showing reads exactly smaller lesser acute obtuse reflex larger with each other there
    """.split()  # noqa: SIM905
)


def angle_of_the_hands(question: str) -> str | None:
    """The question in one wording, if it has one time, and only words for that angle besides."""
    text = without_boilerplate(take_instructions(question)[0]).lower().replace("12-hour", "")
    times = [time for time in _TIME.finditer(text) if time["way"] or time["minute"] or time["mark"]]
    if len(times) != 1 or re.search(r"radian|nearest", question):
        return None
    (time,) = times
    words = set(re.findall(r"[\w']+|[^\s.,?()°]", text[: time.start()] + text[time.end() :]))
    if not words <= _WORDS or not words & {"hand", "hands"} or not words & {"angle", "degrees"}:
        return None
    if "hands" not in words and not words >= {"hour", "minute"}:
        return None
    part = {"half": 30, "quarter": 15}.get((time["part"] or "0").split()[-1])
    part = part or _count(time["part"] or "0")
    minutes = 60 * _count(time["hour"]) + int(time["minute"] or 0)
    hour, minute = divmod(minutes + (-part if time["way"] in ("to", "before") else part), 60)
    which = "reflex " * bool(words & {"reflex", "larger"})
    return f"Find the {which}angle between the hands of a clock at {hour % 12 or 12}:{minute:02}."


def _count(words: str) -> int:
    return int(words if words.isdigit() else numeral_value(words))
