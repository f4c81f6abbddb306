"""A pie chart, where each sector's angle is the same share of 360° as its part is of the whole."""

import re

from gold_core.algebra.expressions import Expr, add, degrees, divide, multiply, number, subtract
from gold_core.reading.things.events import has, only
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import asked_part, is_idle, told
from gold_core.reading.things.stage import Asked, Stage
from gold_core.reading.things.word import Word

_BEFORE_A_WHOLE = (
    "'survey|'total|'class|'group|'sample|'budget|'income|'population|prep:out of|be? amount",
    "amount noun|unknown? of det? amount",
    "@chart be? story|cue:represent|unknown prep:to|prep:for? det? noun|unknown? of? amount",
    "'there be amount noun|unknown prep:in|stop",
    "amount noun|unknown* be? 'altogether|'in_total|'in_all|'surveyed|'asked",
)
_ALL = ("'altogether", "'in total", "'total", "'in all", "'surveyed", "'asked")
_TELLING = ("stop", "comma", "amount", "noun", "unknown", "cue:represent", "shape:sector")
_TELLING += ("measure:angle", "measure:size", "measure:number", "measure:amount", "measure:cost")
_TELLING += ("qual:central", "qual:total", "cue:not", "percent")
_NO_LABELS = re.compile(
    "cho[os]|prefer|like|favo|said|represent|show|spen|need|vot|people|person|pupil|student|child"
)


def pie_chart(stage: Stage) -> bool:
    """Take the whole, and the one part that is asked about, as a count, an angle or a share."""
    goal, sizes = asked_part(stage), stage.find("amount")
    if not has(stage.words, "'pie chart", "'circle graph", "'pie graph") or not goal:
        return False
    is_telling = all(is_idle(w) or not w.is_("unknown") or w.text.istitle() for w in stage.words)
    if not is_telling or not only(stage.words, *_TELLING) or any(w.per for w in sizes):
        return False
    said = [word for word in first_run(stage.words, *_BEFORE_A_WHOLE) if word.number]
    whole = [word for word in said[-1:] if word.unit not in ("°", "%")]
    parts = [size for size in sizes if size not in whole]
    is_rest = has(goal, "cue:not")
    if len(stage.find("cue:not")) != is_rest or any(not size.size for size in sizes):
        return False
    wants_angle = has(goal, "measure:angle", "'degrees") and not has(goal, "percent")
    if not whole and has(goal, *_ALL) and [w.unit == "°" for w in parts] in ([0, 1], [1, 0]):
        count, angle = sorted(parts, key=lambda word: word.unit == "°")
        one, other = _labels(stage, count), _labels(stage, angle)
        if not (one <= other or other <= one):
            return False
        total = multiply(number(count.size or 0), divide(degrees(360), _sector(stage, angle)))
        return told(stage, Asked(total, goal[0].at, count.unit, "rate", "whole"))
    if not (part := _meant(stage, parts, goal, whole)) or has(goal, *_ALL) and not whole:
        return False
    amount = number(whole[0].size or 0) if whole else None
    if part.unit == "°":
        share = divide(_sector(stage, part), degrees(360))
    elif part.unit == "%" or part.is_share:
        share = divide(number(part.size or 0), 100) if part.unit else part.number or number(0)
    elif amount and part.unit == whole[0].unit and (part.size or 0) < amount.value:
        share = divide(number(part.size or 0), amount)
    elif not whole and len(parts) > 2 and len({word.unit for word in parts}) == 1:
        share = divide(number(part.size or 0), add(*(number(w.size or 0) for w in parts)))
        stage.guess("the parts that are listed were taken to be all")
    else:
        return False
    share, at = subtract(number(1), share) if is_rest else share, goal[0].at
    if wants_angle and (part.unit != "°" or is_rest):
        angle = stage.named(stage.enter("sector", "turn"), "size")
        stage.link(angle, multiply(share, degrees(360)), "The angle is that share of 360°")
        return told(stage, Asked(angle, at, None, "angle"))
    if wants_angle or part.unit != "°":
        return False
    if has(goal, "percent"):
        unit = "%" if has(goal, "percent:percent") else None
        return told(stage, Asked(multiply(share, 100) if unit else share, at, unit, "share"))
    if not amount:
        return False
    return told(stage, Asked(multiply(share, amount), at, whole[0].unit, "rate", "part"))


def _sector(stage: Stage, size: Word) -> Expr:
    angle = stage.named(stage.enter("sector", "turn"), "size")
    stage.link(angle, degrees(size.size or 0), "Given")
    return angle


def _labels(stage: Stage, size: Word) -> set[str]:
    """The stems that could name a part, in its clause."""
    sentence = stage.sentence(size.at)
    ends = [word.at for word in sentence if word.is_("comma", "and", "stop")]
    start = max((at for at in ends if at < size.at), default=-1)
    end = min(at for at in ends if at > size.at)
    return {*_stems([word for word in sentence if start < word.at < end])}


def _stems(words: list[Word]) -> list[str]:
    named = [w for w in words if w.is_("noun", "unknown", "plain", "story", "name")]
    spelt = [word.text.lower() for word in named if not word.plays("chart")]
    return [re.sub("(?:ing|ed|e?s|e)$", "", text) for text in spelt if not _NO_LABELS.match(text)]


def _meant(stage: Stage, parts: list[Word], goal: list[Word], whole: list[Word]) -> Word | None:
    """The part that has all the goal's labels, other than those that tell of the whole."""
    labels = set(_stems(goal)) - (_labels(stage, whole[0]) if whole and parts[1:] else set())
    counted = set(_stems(stage.words[whole[0].at + 1 : whole[0].at + 2])) if whole else set()
    meant = [part for part in parts if labels - counted <= _labels(stage, part)]
    return meant[0] if len(meant) == 1 else None
