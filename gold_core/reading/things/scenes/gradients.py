"""A slope that is given as a rise for each run: `1 in 12`, `8%`, `1 m for every 5 m`."""

import math
from itertools import takewhile

from gold_core.algebra.expressions import Expr, constant, divide, multiply, number
from gold_core.reading.things.events import Clause, has, leave_out, sizes_in
from gold_core.reading.things.scenes.uprights import RISE, RUN
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Misread, Stage
from gold_core.text.units import METRES, converted


def gradient(stage: Stage) -> None:
    """Take the words for a gradient, which the story's one sloping line then has."""
    found = _named(stage) or _for_every(stage)
    if not found:
        return
    words, ratio = found
    again = _for_every(stage)
    if again and math.isclose(constant(again[1]) or 0, constant(ratio) or 0):
        words += again[0]
    elif again:
        raise Misread(again[0][0].at, "the two gradients differ")
    at = words[0].at
    leave_out(words)
    stage.is_sloping = True

    def ending() -> None:
        lines = [entity for entity in stage.entities if entity.shape == "sloping line"]
        if len(lines) != 1:
            raise Misread(at)
        rise, run = stage.of(lines[0], RISE), stage.of(lines[0], RUN)
        stage.link(rise, multiply(ratio, run), "The gradient is the rise over the run")
        if not any(dimension_of(word) == "length" for word in stage.amounts):
            stage.link(run, number(1), "Any run gives the same angle")

    stage.endings.append(ending)


def _named(stage: Stage) -> tuple[Clause, Expr] | None:
    for name in stage.find("measure:gradient"):
        later = stage.after(name.at)
        value = next((word for word in later[:5] if word.is_("amount", "proportion")), None)
        if (before := stage.words[name.at - 1]).unit == "%" and before.size:
            return [before, name], number(before.size / 100)
        if value is None:
            continue
        joint, run = stage.words[value.at + 1 : value.at + 3]
        words = stage.words[name.at - stage.words[name.at - 1].is_("det") : name.at + 1]
        words += [w for w in later if w.at == value.at - 1 and w.is_("of", "be")] + [value]
        if len(value.shares) == 2 and value.shares[1]:
            return words, divide(*map(number, value.shares))
        if value.unit == "%" and value.size:
            return words, number(value.size / 100)
        if value.number and joint.is_("prep:in", "prep:to") and run.size and not run.unit:
            return [*words, joint, run], divide(value.number, number(run.size))
        if value.unit == "in" and value.number and joint.size and not joint.unit:
            return [*words, joint], divide(value.number, number(joint.size))
    return None


def _for_every(stage: Stage) -> tuple[Clause, Expr] | None:
    for rise in stage.find("amount"):
        if not (rise.per and rise.unit in METRES and rise.per.unit in METRES and rise.size):
            continue
        later = takewhile(lambda w: not w.is_("stop", "comma", "and"), stage.words[rise.at + 1 :])
        words = list(later)
        verb = next((w for w in stage.words[: rise.at][::-1] if not w.is_("filler:so")), rise)
        is_level = has(words, "qual:horizontal", "'run") and not sizes_in(words)
        if is_level and verb.is_("cue:rise", "cue:fall", "story:reach"):
            run = converted(rise.per.size, rise.per.unit, rise.unit or "") or 0
            rise.per = None
            return [verb, rise, *words], divide(number(rise.size), number(run))
    return None
