"""Wheels and laps: each turn goes once round."""

from gold_core.algebra.expressions import (
    Expr,
    apply,
    divide,
    multiply,
    number,
)
from gold_core.reading.things.events import has
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.stage import Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.units import SPELLINGS, converted


def _counts_laps(stage: Stage, factor: Word) -> bool:
    """`twice round it`, `round it twice`, `halfway round`."""
    earlier = stage.before(factor.at)
    after = stage.words[factor.at + 1]
    return after.is_("prep:around") or after.is_("stop", "comma") and has(earlier, "prep:around")


def turning(stage: Stage) -> None:
    """A wheel goes its circumference in each turn, and a runner the perimeter in each lap."""
    turns = stage.spoken("turns")
    times = [
        w
        for w in stage.words
        if not w.is_used
        and stage.words[min(w.at + 1, len(stage.words) - 1)].is_("times")
        and w.is_("amount")
        or not w.is_used
        and w.is_("factor")
        and _counts_laps(stage, w)
    ]
    for way in stage.spoken("perimeter") if turns or times else ():
        if stage.words[way.at].is_("amount") and stage.words[way.at - 1].is_("story:go"):
            way.bag = {"distance"}  # `runs 2 km round a park`
    travels = [
        m
        for m in stage.spoken("distance", "length")
        if (
            m.has("distance", "bare", "amount")
            or m.owner
            and m.owner.plays("border")
            and not m.owner.shape
        )
        and not (m.owner and m.owner.plays("edging"))
    ]
    singles = [place for place in stage.places if place.has("turns") and not place.is_plural]
    if not (
        turns
        or times
        or singles
        or travels
        and stage.find("prep:around")
        and stage.find("story:go")
        and not stage.playing("border")
    ) or any(m.change for m in turns):
        return
    shaped = stage.shaped()
    wheel = next((e for e in shaped if e.plays("wheel")), None) or main_thing(stage)
    if wheel.plays("roller"):
        travels = [
            m for m in stage.spoken("area") if m.owner is not wheel or m.is_asked or m.has("bare")
        ]
    each = stage.of(wheel, "lateral area" if wheel.plays("roller") else "perimeter")
    stage.take_places("turns")
    stage.use(
        "cue:roll", "cue:spin", "times", *["cue:rise", "cue:fall"] * has(stage.words, "'wound")
    )
    if wheel.plays("wheel") and wheel.count and travels:
        wheel.count.is_used = True  # they all go one distance
    count: Expr = number(1)
    if times:
        times[0].is_used = True
        count = times[0].number or number(float(times[0].value))
    elif shares := [
        w for p in singles for w in stage.words[p.at - 2 : p.at] if w.is_share and not w.unit
    ]:
        shares[0].is_used, count = True, shares[0].number or number(float(shares[0].value))
    elif turns and not turns[0].is_asked:
        count = stage.take(turns[0])
    if (
        turns
        and not turns[0].is_asked
        and (rates := stage.find("per"))
        and (spent := stage.spoken("time"))
    ):
        word, per = stage.word_of(spent[0]), SPELLINGS.get(rates[0].text.split()[-1])
        if not (word and word.size and word.unit and per and per.dimension == "time"):
            raise Misread(spent[0].at)
        stage.take(spent[0])
        rates[0].is_used, count = (
            True,
            multiply(count, number(converted(word.size, word.unit, per.sign) or 0)),
        )
    if not travels:
        wheel.laps = count
        if (
            turns
            and turns[0].is_asked
            or not stage.playing("edging")
            and not any(w.per for w in stage.words)
        ):
            raise Misread((turns or times or singles)[0].at)
    elif turns and turns[0].is_asked:
        ratio = divide(stage.take(travels[0]), each)
        turns[0].meaning = apply("floor", ratio) if turns[0].has("total") else ratio
        stage.present(turns[0], "count", "number of turns")
    else:
        travels[0].meaning = multiply(count, each) if count != number(1) else each
