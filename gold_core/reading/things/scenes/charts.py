"""A pie chart, where a sector's angle is the same share of 360° as its part is of the whole."""

import re

from gold_core.algebra.expressions import degrees, divide, multiply, number
from gold_core.reading.things.events import has, only
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import asked_part, is_idle, told
from gold_core.reading.things.stage import Asked, Stage
from gold_core.reading.things.word import Word

_WHOLE = (
    "'survey|'total|'class|'group|'sample|'budget|'income|'population|prep:out of|be? amount",
    "amount noun|unknown? of det? amount",
    "@chart be? story|cue:represent|unknown prep:to|prep:for? det? noun|unknown? of? amount",
    "amount noun|unknown* be? 'altogether|'in_total|'in_all|'surveyed|'asked",
)
_TELLING = ["stop", "comma", "amount", "noun", "cue:represent", "shape:sector", "percent"]
_TELLING += ["measure:angle", "measure:size", "measure:number", "measure:cost", "qual:central"]
_NO_LABEL = re.compile("cho[os]|prefer|like|represent|show|spen|people|pupil|student|child|whole")


def pie_chart(stage: Stage) -> bool:
    """Take the whole, and the one part that is asked about, as a count or as an angle."""
    goal, said = asked_part(stage), first_run(stage.words, *_WHOLE)
    rest = [word for word in stage.words if not is_idle(word) and word not in said]
    if not has(stage.words, "@chart") or not goal or not only(rest, *_TELLING, "'whole"):
        return False
    whole = next((w for w in said[::-1] if w.size and w.unit not in ("°", "%")), None)
    labels = _labels(goal) - _labels(stage.words[whole.at : whole.at + 2] if whole else [])
    sizes = [word for word in stage.find("amount") if word is not whole]
    parts = [size for size in sizes if labels <= _labels(_clause(stage, size))]
    if len(parts) != 1 or not (size := parts[0].size) or any(word.per for word in sizes):
        return False
    angle, at = stage.named(stage.enter("sector", "turn"), "size"), goal[0].at
    if has(goal, "measure:angle", "'degrees") and not has(goal, "percent"):
        if not whole or whole.unit != parts[0].unit or size >= (total := whole.size or 0):
            return False
        share = divide(number(size), number(total))
        stage.link(angle, multiply(share, degrees(360)), "The angle is that share of 360°")
        return told(stage, Asked(angle, at, None, "angle"))
    stage.link(angle, degrees(size), "Given")
    share = divide(angle, degrees(360))
    if has(goal, "percent:percent"):
        asked = Asked(multiply(share, 100), at, "%", "share")
    elif has(goal, "percent"):
        asked = Asked(share, at, None, "share")
    elif whole and whole.number and labels:
        asked = Asked(multiply(share, whole.number), at, whole.unit, "rate", "part")
    else:
        return False
    return parts[0].unit == "°" and told(stage, asked)


def _clause(stage: Stage, size: Word) -> list[Word]:
    ends = [word.at for word in stage.find("comma", "and", "stop")]
    start = max((at for at in ends if at < size.at), default=0)
    return stage.words[start : min(at for at in ends if at > size.at)]


def _labels(words: list[Word]) -> set[str]:
    """The stems that could tell one part from another."""
    named = [w for w in words if w.is_("noun", "unknown", "plain", "story", "name")]
    spelt = [word.text.lower() for word in named if not word.plays("chart")]
    return {re.sub("(?:ing|ed|e?s|e)$", "", text) for text in spelt if not _NO_LABEL.match(text)}
