"""A pie chart, where each sector's angle is the same share of 360° as its part is of the whole."""

import re

from gold_core.algebra.expressions import Expr, add, degrees, divide, multiply, number, subtract
from gold_core.reading.things.events import has, leave_out, only
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.telling import asked_part, is_idle
from gold_core.reading.things.stage import Asked, Stage
from gold_core.reading.things.word import Word

_BEFORE_A_WHOLE = (
    "'survey|'total|'class|'group|'sample|'budget|'income|'population|prep:out of|be? amount",
    "amount noun|unknown? of det? amount",
    "@chart be? story|cue:represent|unknown prep:to|prep:for? det? noun|unknown? of? amount",
    "'there be amount noun|unknown prep:in|stop",
)
_ALL = ("'altogether", "'in total", "'total", "'in all", "'surveyed", "'asked")
_TELLING = (
    "stop",
    "comma",
    "amount",
    "noun",
    "unknown",
    "cue:represent",
    "shape:sector",
    "percent",
)
_TELLING += ("measure:angle", "measure:size", "measure:number", "measure:amount", "measure:cost")
_TELLING += ("qual:central", "qual:total", "cue:not")
_NO_LABELS = re.compile("cho|prefer|like|favo|said|represent|show|spen|need|draw|sector|slice|vot")
_ANYONE = ("people", "person", "pupils", "pupil", "students", "student", "children", "child")


def pie_chart(stage: Stage) -> bool:
    """Take the whole, and the one part that is asked about, as a count, an angle or a share."""
    goal, sizes = asked_part(stage), stage.find("amount")
    if not has(stage.words, "'pie chart", "'circle graph", "'pie graph") or not goal:
        return False
    is_telling = all(is_idle(w) or not w.is_("unknown") or w.text.istitle() for w in stage.words)
    if not is_telling or not only(stage.words, *_TELLING) or any(w.per for w in sizes):
        return False
    whole = _whole(stage)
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
        return _ask(stage, Asked(total, goal[0].at, count.unit, "rate", "whole"))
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
        return _ask(stage, Asked(angle, at, None, "angle"))
    if wants_angle or part.unit != "°":
        return False
    if has(goal, "percent"):
        unit = "%" if has(goal, "percent:percent") else None
        return _ask(stage, Asked(multiply(share, 100) if unit else share, at, unit, "share"))
    return bool(amount) and _ask(
        stage, Asked(multiply(share, amount or 0), at, whole[0].unit, "rate", "part")
    )


def _whole(stage: Stage) -> list[Word]:
    """The amount that the chart shows in all, if that is given."""
    said = [word for word in first_run(stage.words, *_BEFORE_A_WHOLE) if word.number][-1:]
    said = (
        said
        or first_run(stage.words, f"amount noun|unknown* be? {'|'.join(_ALL).replace(' ', '_')}")[
            :1
        ]
    )
    return [word for word in said if word.unit not in ("°", "%")]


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
    spelt = [text for text in spelt if text not in _ANYONE]
    return [re.sub("(?:ing|ed|e?s|e)$", "", text) for text in spelt if not _NO_LABELS.match(text)]


def _meant(stage: Stage, parts: list[Word], goal: list[Word], whole: list[Word]) -> Word | None:
    """The part that has all the goal's labels, other than those that tell of the whole."""
    labels = set(_stems(goal)) - (_labels(stage, whole[0]) if whole and parts[1:] else set())
    counted = set(_stems(stage.words[whole[0].at + 1 : whole[0].at + 2])) if whole else set()
    meant = [part for part in parts if labels - counted <= _labels(stage, part)]
    return meant[0] if len(meant) == 1 else None


def _ask(stage: Stage, goal: Asked) -> bool:
    stage.goals.append(goal)
    leave_out(word for word in stage.words if not word.is_("stop"))
    return True
