"""How far off a measure may be: its bounds where lengths were rounded, and its percentage error."""

import math
import re
from typing import NamedTuple

from gold_core.algebra.expressions import apply, divide, multiply, number, subtract
from gold_core.reading.things.events import has, only, taken
from gold_core.reading.things.runs import first_run, reworded, splice
from gold_core.reading.things.scenes.telling import asked_part, asking, is_idle, own_words, told
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Asked, Measure, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.instructions import BOUND, blanked
from gold_core.text.units import SPELLINGS, UNIT, converted

_FEW = {"one": 1, "two": 2, "three": 3}
_ROUNDED = re.compile(
    r"(?:(?:each|both|all)(?: measurements?| lengths?)?(?: is| are)? )?(?:measured |given )?"
    rf"(?:correct |rounded )?to (?:the nearest (?P<size>\d+(?:\.\d+)?)? ?(?P<unit>{UNIT})"
    r"|(?P<digits>\d|one|two|three) (?:decimal places?|d\.? ?p\b"
    r"|(?P<figures>significant figures?|s\.? ?f\b)))",
    re.IGNORECASE,
)
_WHOLES = ("area", "perimeter", "volume", "capacity", "diagonal", "hypotenuse")
_BOXES = ("rectangle", "cuboid", "cylinder", "right triangle")
_UPRIGHT = {"base", "height", "vertical", "radius", "diameter", "length", "parallel", "side"}
_MEASURED = ["'measured", "'measures", "'estimates", "'estimated", "'estimate", "'recorded"]
_MEASURED += ["'records", "'guesses", "'guessed", "'measurement", "'approximated"]
_TRUE = ("qual:real", "prep:instead", "'exact", "'correct", "'accepted")
_POWERS = {"perimeter": 1, "area": 2, "volume": 3}
_OF_ONE_LENGTH = ("shape:square", "shape:cube", "shape:circle", "shape:sphere")


class Bound(NamedTuple):
    """1 for the upper bound and -1 for the lower, and the words that say how sizes were rounded."""

    sign: int
    roundings: list[re.Match[str]]


def take_bound(text: str) -> tuple[str, Bound | None]:
    """A text without its words for one bound and for its accuracies, and what they say."""
    bounds, roundings = list(BOUND.finditer(text)), list(_ROUNDED.finditer(text))
    if len(bounds) != 1 or not roundings or re.search(r"exact|truncat|round\w* (?:up|down)", text):
        return text, None
    for match in (*bounds, *roundings):
        text = blanked(text, *match.span())
    text = re.sub(r"\b(?:the|its)( +)(?=the|its)", lambda twice: " " * len(twice[0]), text)
    return text, Bound(-1 if bounds[0]["lower"] else 1, roundings)


def bounded(stage: Stage, bound: Bound) -> None:
    """Move each size to the end of its range that takes the goal to its bound."""
    sizes = [word for word in stage.find("amount") if word.unit or not word.text.isalpha()]
    named = {word.value for word in stage.find("measure", "extent")}
    is_lone = len(stage.find("amount")) == len(sizes) == 1 and len(named) < 2
    is_lone &= named <= {"length", "width", "height", "depth", "distance", "side", "radius"}
    is_lone &= not stage.find("cue", "change", "factor", "times", "more", "det:each")
    is_lone &= len({word.text for word in stage.find("noun", "unknown", "story")}) < 2
    if is_lone and not has(asking(stage), "unknown", "shape"):
        splice(stage, stage.words[:-5], reworded([sizes], "a rod is 0 long . find its length"))

    def ending() -> None:
        givens = [m for size in sizes for m in stage.spoken() if stage.word_of(m) is size]
        goals = stage.asked()
        is_plain = len(givens) == len(sizes) and len(goals) == len(stage.goals) == 1
        if not is_plain or stage.goals[0].value != goals[0].key or stage.shaped()[1:]:
            raise Misread(0, "it is not clear which bound of each length is needed")
        for size, given in zip(sizes, givens, strict=True):
            sign = bound.sign * _direction(stage, given, givens, goals[0])
            said, side = size.text, "upper" if sign > 0 else "lower"
            size.number = number((size.size or 0) + sign * _step(stage, size, bound.roundings) / 2)
            stage.assumptions.append(f"{said} is taken at its {side} bound, {size.size:g}.")

    stage.endings.append(ending)


def _step(stage: Stage, size: Word, roundings: list[re.Match[str]]) -> float:
    """What a size was rounded to a multiple of, by the next words that say so, or the only ones."""
    said = next((one for one in roundings if one.start() >= size.start), roundings[0])
    unit = SPELLINGS.get(said["unit"] or "")
    step = unit and converted(float(said["size"] or 1), unit.sign, size.unit or unit.sign)
    if said["digits"] and size.size:
        digits = int(_FEW.get(said["digits"], said["digits"]))
        step = 10.0 ** (bool(said["figures"]) * (math.floor(math.log10(size.size)) + 1) - digits)
    is_first = not roundings[1:] and not re.search(r"\d", said.string[: said.start()])
    between = [word for word in stage.words if size.end <= word.start < said.start()]
    is_of_all = re.match("each|both|all", said[0].lower()) or has(between[-1:], "comma", "stop")
    is_late = has(between, "be", "have") and has(between, "amount") and not is_of_all
    is_late |= said.start() < size.start and not is_first
    if not step or is_late or size.per or abs(math.remainder(size.size or 0, step)) > step / 1e6:
        raise Misread(size.at, "it is not clear how that was rounded")
    return step


def _direction(stage: Stage, given: Measure, givens: list[Measure], goal: Measure) -> int:
    """1 if the goal grows with a given, and -1 if it shrinks."""
    shape = stage.shaped()[0].shape if stage.shaped() else ""
    wholes = [measure for measure in givens if measure.has(*_WHOLES)]
    is_upright = all(m.bag <= _UPRIGHT and m.bag != {"side"} for m in givens if m not in wholes)
    is_growing = shape in _BOXES or is_upright or goal.has("perimeter") and given.has("side")
    if not any(measure.has("angle", "inner", "outer") for measure in (*givens, goal)):
        if len(givens) == 1 or is_growing and not wholes and goal.has(*_WHOLES):
            return 1
        is_inverse = len(wholes) == 1 and not goal.has(*_WHOLES, "slant")
        if is_inverse and (shape in _BOXES or is_upright and goal.bag <= _UPRIGHT - {"side"}):
            return 1 if given in wholes else -1
    raise Misread(given.at, "it is not clear which bound of each length is needed")


def percentage_error(stage: Stage) -> bool:
    """Take a true size and a measured one. An area or a volume may be worked out from each."""
    goal, sizes = asked_part(stage), stage.find("amount")
    error = first_run(goal, "percent:percent 'error|'of_error")
    if not error or len(sizes) != 2 or len({dimension_of(size) for size in sizes}) != 1:
        return False
    spans = [own_words(stage, size) for size in sizes]
    spans = [[w for w in span if w.at < size.at] for span, size in zip(spans, sizes, strict=True)]
    leanings = [has(span, *_MEASURED) - has(span, *_TRUE) for span in spans]
    given = {word.value for word in stage.find("measure") if word not in goal}
    asked = {word.value for word in goal if word.is_("measure")} - given
    kind, power = dimension_of(sizes[0]) or "length", _POWERS.get(min(asked, default=""), 1)
    is_derived = kind == "length" and has(stage.words, *_OF_ONE_LENGTH) and asked <= _POWERS.keys()
    known = (*_MEASURED, *_TRUE, "stop", "comma", "noun", "shape", "measure", "extent", "amount")
    rest = [word for word in stage.words if word not in error and not is_idle(word)]
    if leanings[0] == leanings[1] or asked and not is_derived or not only(rest, *known):
        return False
    if kind not in ("length", "area", "volume") or len(given - {"dimension", "length"}) > 1:
        return False
    true, measured = sizes if leanings[0] < leanings[1] else sizes[::-1]
    if not has([stage.words[measured.at - 1]], "be", "prep:as", "of", *_MEASURED):
        return False
    values = []
    for size, name in ((true, "true value"), (measured, "measured value")):
        own = stage.named(stage.enter(name, "line" if kind == "length" else "figure"), kind)
        stage.state(own, taken(stage, size), size.at)
        values.append(own if power == 1 else apply("^", own, power))
    gap = subtract(apply("max", *values), apply("min", *values))
    share = multiply(divide(gap, values[0]), 100)
    return told(stage, Asked(share, error[0].at, "%", "share", "percentage error"))
