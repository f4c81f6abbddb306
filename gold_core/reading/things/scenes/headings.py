"""Legs of a journey that are at right angles: north and east, or with a square turn between."""

import re
from itertools import takewhile

from gold_core.algebra.expressions import Expr, add, apply, subtract
from gold_core.reading.things.events import has, taken
from gold_core.reading.things.sizes import metres
from gold_core.reading.things.stage import Misread, Stage
from gold_core.reading.things.word import Word

TURNING = tuple(
    f"'{word}"
    for word in (
        *("turn", "turns", "turned", "turning", "veers", "veered", "deviates", "correction"),
        *("changes", "change", "changed", "alters", "altered", "right", "left", "port side"),
    )
)
_HEADING = re.compile("(?:due )?(north|south|east|west)(?:bound)?")
_AXES = (("north", "south"), ("east", "west"))


def square_legs(stage: Stage, legs: list[Word], goal: list[Word], sides: list[Expr]) -> Expr | None:
    """State the lengths as sides of a right triangle. The leg that is asked for, if one is."""
    spans = [leg for leg in legs if _is_a_span(stage, leg)]
    gaps = [leg for leg in legs if has(stage.words[leg.at + 1 : leg.at + 2], "more", "cue:farther")]
    legs = [leg for leg in legs if leg not in spans + gaps]
    said = {_axis(heading) for word in stage.words if (heading := _heading(word))}
    is_square = len(stage.find("cue:square")) == 1 and len(said) < 2
    if len(said) != 2 and not is_square or spans[1:] or len(legs) + len(spans) + len(gaps) < 2:
        raise Misread(goal[0].at)
    if not spans and not gaps and (is_square or len(legs) == 2 == len(_headings(stage.words))):
        if len(legs) != 2 or len(_headings(stage.words)) > 2:
            raise Misread(legs[-1].at)
        for side, leg in zip(sides, legs, strict=False):
            stage.state(side, taken(stage, leg), leg.at)
    elif not spans and not gaps:
        for side, axis in zip(sides, _AXES, strict=False):
            stage.state(side, _net(stage, legs, axis), legs[0].at)
    elif spans and len(legs) + len(gaps) == 1:
        stage.state(sides[2], taken(stage, spans[0]), spans[0].at)
        return _other_leg(stage, (legs + gaps)[0], bool(gaps), goal, sides)
    else:
        raise Misread(goal[0].at)
    if has(stage.words, "than") and not has(stage.sentence(goal[0].at), "than"):
        raise Misread(goal[0].at)
    return None


def _heading(word: Word) -> str:
    return match[1] if (match := _HEADING.fullmatch(word.text.lower())) else ""


def _headings(words: list[Word]) -> list[str]:
    return list(filter(None, map(_heading, words)))


def _axis(heading: str) -> int:
    return int(heading in _AXES[1])


def _heading_of(stage: Stage, leg: Word) -> str:
    def is_own(word: Word) -> bool:
        return not word.unit and not word.is_("and", "comma", "stop") and word.text != "then"

    after = list(takewhile(is_own, stage.words[leg.at + 1 : leg.at + 4]))
    before = list(takewhile(is_own, stage.words[max(0, leg.at - 5) : leg.at][::-1]))
    if not (headings := _headings([*after[:1], *before, *after[1:]])):
        raise Misread(leg.at, "its direction is not given")
    return headings[0]


def _is_a_span(stage: Stage, leg: Word) -> bool:
    """Whether a length is from one far end to the other."""
    before, after = stage.words[max(0, leg.at - 6) : leg.at], stage.words[leg.at + 1 : leg.at + 3]
    is_apart = has(after[:1], "'apart") or has(before, "prep:between") and before[-1].is_("be")
    is_from = has(after[:1], "prep:from") and has(before[-2:], "be") and not _headings(before[-3:])
    return is_apart or is_from


def _net(stage: Stage, legs: list[Word], axis: tuple[str, str]) -> Expr:
    """How far the legs go along an axis in all, whichever way that is."""
    ways = [[leg for leg in legs if _heading_of(stage, leg) == heading] for heading in axis]
    more, less = sorted(ways, key=lambda way: -sum(map(metres, way)))
    if sum(map(metres, more)) == sum(map(metres, less)):
        raise Misread(legs[0].at)
    out = add(*(taken(stage, leg) for leg in more))
    return subtract(out, add(*(taken(stage, leg) for leg in less))) if less else out


def _other_leg(stage: Stage, size: Word, is_gap: bool, goal: list[Word], sides: list[Expr]) -> Expr:
    """With the far ends' distance known, one leg is given, or is so much longer than the other."""
    clause = stage.before(size.at)
    own = _headings(clause)[-1:] if is_gap else [_heading_of(stage, size)]
    asked = _headings(goal)
    if not own or len(asked) != 1 or has(goal, "qual:total", "'apart", "than"):
        raise Misread(goal[0].at, "it is not clear which distance is meant")
    first, second = sides[_axis(own[0])], sides[1 - _axis(own[0])]
    sign = "-" if stage.words[size.at + 1].value.startswith("-") else "+"
    value = taken(stage, size)
    stage.state(first, apply(sign, second, value) if is_gap else value, size.at)
    return sides[_axis(asked[0])]
