"""One angle in other terms: as turns, right angles or degrees, between compass points, by name."""

import re
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, apply, constant, degrees, divide, multiply, number
from gold_core.reading.things.events import ASKING, has, only
from gold_core.reading.things.runs import first_run, joined, runs
from gold_core.reading.things.scenes.telling import asking, is_idle, told
from gold_core.reading.things.stage import Asked, Misread, Stage
from gold_core.reading.things.word import Word

_TURN = "'turn|'turns|'revolution|'revolutions|'rotation|'rotations|'rev|'revs"
_UNITS: tuple[tuple[str, float], ...] = (
    (f"'quarter {_TURN}", 90),
    (f"'half {_TURN}", 180),
    ("sort:right 'angle|'angles", 90),
    ("'straight 'angle|'angles", 180),
    (f"qual:total|cue:full {_TURN}|'angle|'circle", 360),
    (_TURN, 360),
)
_POINTS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_SENSES = {"clockwise": 1, "right": 1, "left": -1, "anticlockwise": -1, "counterclockwise": -1}
_SENSES |= {"anti": -1, "counter": -1}
_KINDS = ("qual:acute", "qual:obtuse", "qual:reflex", "sort:right", "'straight", "'or")
_NAMING = ("'type", "'kind", "'sort", "'name", "'classify", "'mathematical", "'special", "'called")
_TELLING = ["stop", "comma", "noun", "cue:spin", "measure:angle", "measure:size", "measure:number"]
_TELLING += ["measure:turns", "measure:face", "'facing", "'heading", "'head", "'turned", "'turning"]
_TELLING += ["'direction", "'directions", "'until", "'convert", "'change", "'compass", "'radians"]
_BARRED = ["@clock", "@hand", "prep:back", "filler:after", "'again", "prep:over", "prep:instead"]
_BARRED += ["det:each", "story:need", "'must", "'with", "cue:left", "'other"]


class _Size(NamedTuple):
    """So many of a unit of angle. It is asked how many where there is no `many`."""

    many: Expr | None
    unit: float
    words: list[Word]


def turned(stage: Stage) -> bool:
    """Take a question that gives one angle, and only asks for it in other terms."""
    goal, sizes = asking(stage) or stage.sentence(0), _sizes(stage)
    points, senses = _points(stage), [w for w in stage.words if w.text.lower() in _SENSES]
    senses = [word for word in senses + stage.find("cue:square") if not word.is_used]
    given, wanted = ([s for s in sizes if (s.many is None) == flag] for flag in (False, True))
    is_named = has(goal, *_NAMING) or has(goal, "'or") and has(goal, "qual:obtuse")
    if not (has(goal, *ASKING, "'convert", "'change") or is_named or goal[-2:][0].is_("be")):
        return False
    is_between = has(goal, "prep:between") and not senses
    known = (*_TELLING, *(_NAMING + _KINDS) * is_named, *["qual:shortest"] * is_between)
    named = [w for w in first_run(stage.words, "det unknown+") if is_idle(w)]  # `a weather vane`
    rest = [word for word in stage.words if not word.is_used and word not in senses + named]
    if has(goal, "'direction", "'way") and not has(goal, "measure:angle", "unit"):
        return False
    if not only(rest, *known) or has(stage.words, *_BARRED) or wanted[1:]:
        return False
    things = {word.text for word in rest if word.is_("noun", "name")}
    is_new = any(word.is_("noun") and word in rest for word in goal) and goal[0].at > 0
    if len(things) > 1 or is_new and not things <= {w.text for w in stage.words[: goal[0].at]}:
        return False
    signs = {_SENSES.get(word.text.lower().split()[-1], 0) for word in senses}
    sign = -1 if has(senses, "'anti", "'counter") else signs.pop() if len(signs) == 1 else 0
    if len(points) == 2 and not given and (sign or is_between):
        link = stage.words[points[0][0].at : points[1][0].at]  # not `to east from north`
        if sign and (has(link, "prep:from") or not has(link, "prep:to", "'until", "'now")):
            return False
        turn = (points[1][1] - points[0][1]) * (sign or 1) % 360 or 360
        value: Expr = degrees(min(turn, 360 - turn) if is_between else turn)
        reason = "Neighbouring points of the compass are 45° apart"
    elif len(given) == 1 and not points and (sign or not senses) and (count := given[0].many):
        one = given[0].unit
        value = degrees(constant(count) or 0) if one == 1 else multiply(count, degrees(one))
        reason = "Given" if one == 1 else "A full turn is 360°, or four right angles"
    else:
        return False
    angle = stage.named(stage.enter("angle", "turn"), "size")
    stage.link(angle, value, reason)
    asked = _goal(goal, angle, wanted, "kind of angle" * is_named)
    return (reason != "Given" or asked.kind != "angle") and told(stage, asked)


def _goal(words: list[Word], angle: Expr, wanted: list[_Size], label: str) -> Asked:
    at = words[0].at
    if label or not wanted:
        unit = next((word.unit for word in words if word.is_("unit")), None)
        unit = "rad" if has(words, "'radians") else unit
        return Asked(angle, at, unit, "name" if label else "angle", label)
    share = divide(angle, degrees(wanted[0].unit))
    if has(wanted[0].words, "percent:percent"):
        return Asked(multiply(share, 100), at, "%", "share")
    is_whole = has(wanted[0].words, "many") and has(wanted[0].words, "qual:total", "cue:full")
    return Asked(apply("floor", share) if is_whole else share, at, None, "share")


def _sizes(stage: Stage) -> list[_Size]:
    """The amounts of turn, with the words that count them or ask how many."""
    found = []
    units = [(joined(run), size) for pattern, size in _UNITS for run in runs(stage.words, pattern)]
    units += [([w], w.size or 0) for w in stage.find("amount") if w.unit == "°" and not w.per]
    for words, size in units:
        before = stage.before(words[0].at)[::-1]
        opening = "det:a|'one? of? amount|factor|percent|many:many|blank|measure:number"
        lead = next((joined(run) for run in runs(before, opening)), [])
        lead = lead if lead[:1] == before[:1] and not any(word.unit for word in lead) else []
        is_noun = lead or has(before[:1], "det:a") or words[0].unit or has(words, "'half", "'full")
        if any(word.is_used for word in words + lead) or not is_noun:
            continue
        for word in words + lead:
            word.is_used = True
        if has(lead[-1:], "amount", "factor"):
            found.append(_Size(lead[-1].number or number(float(lead[-1].value)), size, words))
        elif lead:
            found.append(_Size(None, size, lead + words))
        else:
            count, unit = (size, 1.0) if words[0].unit else (1.0, size)
            found.append(_Size(number(count), unit, words))
    return found


def _points(stage: Stage) -> list[tuple[Word, int]]:
    """The points of the compass, each by its first word, with their bearings."""
    found: list[tuple[Word, str]] = []
    for word in stage.words:
        spelt = re.sub(r"due |(?<=n)orth|(?<=s)outh|(?<=e)ast|(?<=w)est", "", word.text.lower())
        if spelt not in _POINTS or len(word.text) < 3 and not word.text.isupper():
            continue
        word.is_used = True
        if found and found[-1][0].at == word.at - 1:
            found[-1] = found[-1][0], found[-1][1] + spelt
        else:
            found.append((word, spelt))
    if any(spelt not in _POINTS for _, spelt in found):
        raise Misread(found[0][0].at)
    return [(word, 45 * _POINTS.index(spelt)) for word, spelt in found]
