"""Two similar things, whose lengths have one scale factor."""

from gold_core.algebra.expressions import Expr, apply, divide, multiply, number, variable
from gold_core.problem.shapes import SHAPES
from gold_core.problem.wording import POWERS
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.owners import NOT_GEOMETRIC
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.sizes import dimension_of, in_unit, size_of
from gold_core.reading.things.slots import slots_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word

SCALE = variable("scale factor")


def scale_up(stage: Stage, small: Entity, large: Entity, factor: Expr) -> None:
    """Tie every measure that either of two similar things has."""
    own = [
        m
        for m in stage.spoken()
        if m.owner in (small, large, None)
        and not m.has("number", *NOT_GEOMETRIC)
        and m.bag != {"amount"}
    ]
    named = [(m.owner, slots_of("figure", m.bag)) for m in own]
    is_plain = (
        all(slots for _, slots in named)
        and len(set(named)) == len(named)
        and not any(m.has("lateral", "base") for m in own)
    )
    is_matched = all(
        any(slots == slots_of("figure", m.bag) and owner is not m.owner for owner, slots in named)
        for m in own
        if m.is_asked
    )
    if (
        not small.shape
        or any(not slots_of(small.shape, m.bag) for m in own)
        or is_plain
        and is_matched
        and not stage.changes
    ):
        small.shape = "figure"
    large.shape = small.shape
    shape = SHAPES[small.shape or ""]
    names = dict.fromkeys(name for m in own for name in slots_of(shape.name, m.bag))
    for name in [*names, *(name for name in shape.defining if name not in names)]:
        power = POWERS.get(shape.attributes[name], 0)
        scaled = factor if power == 1 else apply("^", factor, power)
        reason = (
            "It is the same",
            "Lengths are in proportion",
            "Areas scale by the square",
            "Volumes scale by the cube",
        )[power]
        before = stage.named(small, name)
        stage.link(stage.named(large, name), multiply(scaled, before) if power else before, reason)


def similarity(stage: Stage) -> None:
    """Two similar things have one scale factor."""
    cues = stage.find("sort:similar")
    if not cues:
        _side_for_side(stage)
        return
    group = next((e for e in stage.entities if e.is_plural and (e.members or e.count)), None)
    if group:
        for tag in ("first", "second")[len(group.members) :]:
            stage.member(group, {tag})
    pair = group.members if group else [e for e in stage.entities if stage.measures_of(e)]
    if len(pair) == 3 and (ranks := pair[2].tags & {"longest", "shortest"}):
        pair = _picked_by_size(stage, pair, "max" if "longest" in ranks else "min")
    if len(pair) != 2:
        raise Misread(cues[0].at)
    stage.use("sort:similar")
    for polygon in [e for e in stage.entities if e.shape == "polygon"]:
        stage.unshape(polygon)
    if group and not group.shape:
        stage.unshape(group)
    is_ranked = any(one.tags & {"longest", "shortest"} for one in pair)
    small, large = sorted(pair, key=lambda one: _rank(one, is_ranked))
    if group:
        _spread_over(stage, group, [small, large], is_ranked)
    if small.shape and large.shape and small.shape != large.shape:
        raise Misread(cues[0].at)
    small.shape = small.shape or large.shape
    for measure in stage.spoken():
        if measure.owner is None and measure.is_asked and not measure.has("scale"):
            lacking = [e for e in pair if all(m.bag != measure.bag for m in stage.measures_of(e))]
            named = [
                e
                for e in stage.mentioned(measure.at, stage.sentence(measure.at)[-1].at)
                if e in pair
            ]
            lacking = named if len(named) == 1 else lacking
            is_its = stage.words[measure.at].is_("det:its") and measure.near[0] in pair
            measure.owner = measure.near[0] if is_its else lacking[0] if len(lacking) == 1 else None
    for amount in [m for m in stage.spoken("amount") if m.owner and m.owner.plays("covering")]:
        lacking = [e for e in pair if not any(m.has("area") for m in stage.measures_of(e))]
        if len(lacking) == 1:
            amount.owner, amount.bag = lacking[0], {"area"}
    for sense, power in (("mass", 3), ("cost", 2)):
        _in_proportion(stage, stage.spoken(sense), small, large, power)
    _counterpart(stage, small, large)
    for scale in stage.spoken("scale"):
        _scale_factor(stage, scale, is_ranked)
    scale_up(stage, small, large, SCALE)


def _counterpart(stage: Stage, small: Entity, large: Entity) -> None:
    """`the side that corresponds to the 12 cm one`."""
    said = first_run(
        stage.words, "cue:represent|qual:corresponding prep:to? det? amount 'one|'side?"
    )
    size = next((word for word in said if word.is_("amount")), None)
    for side in [m for m in stage.asked("side") if size and m.at < size.at]:
        others = stage.measures_of(small if side.owner is large else large, is_asked=False)
        twins = [
            m for m in others if (word := stage.word_of(m)) and size and word.size == size.size
        ]
        if side.owner in (small, large) and twins:
            side.meaning = apply("*" if side.owner is large else "/", twins[0].key, SCALE)
            for again in twins[1:]:
                stage.take(again)
            leave_out(said)


def _in_proportion(
    stage: Stage, both: list[Measure], small: Entity, large: Entity, power: int
) -> None:
    """Masses go with the volumes, and the costs of painting with the areas."""
    if len(both) != 2 or power == 2 and not stage.find("story:cover"):
        return
    first, second = both
    word, scaled = stage.word_of(first), apply("^", SCALE, power)
    near = [e for e in stage.mentioned(first.at, second.at) if e in (small, large)]
    owner = first.owner if first.owner in (small, large) else next(iter(near), None)
    if not word or not word.number or not owner:
        return
    stage.take(first)
    other = apply("*" if owner is small else "/", word.number, scaled)
    if second.is_asked:
        goal, second.meaning = stage.goal_of(second), other
        if {goal.unit, stage.unit} - {None, word.unit}:
            raise Misread(second.at, "its units don't match")
        goal.kind, goal.label, goal.unit = "rate", "mass" if power == 3 else "cost", word.unit
    elif (given := stage.word_of(second)) and given.number:
        stage.take(second)
        ratio = [in_unit(given.number, given.unit, word.unit), word.number]
        root = apply("^", divide(*ratio[:: 1 if owner is small else -1]), divide(1, power))
        stage.link(
            SCALE, root, "Masses scale by the cube" if power == 3 else "Areas scale by the square"
        )
    stage.take_places("speed")


def _side_for_side(stage: Stage) -> None:
    """`Each side of B is 3 times the corresponding side of A` makes them similar."""
    for side in [m for m in stage.spoken("each") if m.has("side", "dimension") and m.owner]:
        fact = stage.fact_of(side)
        others = stage.measures_in(fact.equation.right) if fact else []
        if not fact or fact.equation.right[0] != "*" or len(others) != 1:
            continue
        small, large = others[0].owner, side.owner
        if small and large and small.shape == large.shape and others[0].has("corresponding"):
            others[0].meaning = number(1)
            scale_up(stage, small, large, stage.take(side))


def _picked_by_size(stage: Stage, things: list[Entity], extreme: str) -> list[Entity]:
    """`the larger triangle` is whichever of the two turns out larger."""
    *pair, picked = things
    if stage.measures_of(picked, is_asked=False):
        return things
    for measure in stage.measures_of(picked):
        twins = [stage.measure(measure.bag, measure.at, one) for one in pair]
        measure.meaning = apply(extreme, *(twin.key for twin in twins))
        for twin in twins:
            twin.is_asked = True
    picked.forget_shape()
    return pair


def photographs(stage: Stage) -> None:
    """Two things in one picture are reduced alike, so the real size of one gives the other's."""
    measures = stage.spoken()
    given = [m for m in measures if dimension_of(stage.word_of(m)) == "length"]
    is_pictured = has(stage.words, "'photo", "'photograph", "'picture", "@map")
    if not is_pictured or len(measures) != 4 or len(given) != 3 or stage.shaped():
        return
    *pictured, real = sorted(given, key=lambda measure: size_of(stage, measure))
    goal = next(measure for measure in measures if measure not in given)
    nouns = {m: _noun_before(stage, m) for m in given}
    known = [measure for measure in pictured if nouns[measure] == nouns[real]]
    is_far_larger = size_of(stage, real) > 5 * size_of(stage, pictured[1])
    if len(known) != 1 or not is_far_larger or not goal.owner or not goal.is_asked:
        return
    (other,) = (measure for measure in pictured if measure not in known)
    if nouns[other] not in goal.owner.nouns:
        return
    for measure in measures:
        kind = "real" if measure in (real, goal) else "pictured"
        name = f"{kind} {nouns.get(measure, nouns[other])}"
        measure.meaning = stage.of(stage.enter(name, "line"), "length")
    scale = divide(real.key, known[0].key)
    stage.link(goal.key, multiply(scale, other.key), "Lengths are in proportion")
    stage.use("qual:real")
    if (word := stage.word_of(real)) and not stage.unit:
        stage.goal_of(goal).unit = stage.goal_of(goal).unit or word.unit


def _noun_before(stage: Stage, measure: Measure) -> str:
    """The thing that a measure's clause is about, by its noun."""
    words = stage.words
    nouns = [e for e in stage.entities if e.nouns[0] not in ("photo", "photograph", "picture")]
    places = [(at, e.nouns[0]) for e in nouns for at in e.mentions if not words[at].is_("it")]
    return max((place for place in places if place[0] <= measure.at), default=(0, ""))[1]


def by_size(stage: Stage) -> None:
    """Of two things of one shape that were not told apart, `the smaller` is found by size."""
    things = stage.shaped()
    if len(things) == 3 and len({thing.shape for thing in things}) == 1 and not stage.changes:
        ranks, is_new = (
            things[2].tags & {"longest", "shortest"},
            stage.words[things[2].at].text == "the",
        )
        if ranks and is_new and not any(t.count or t.tags - {"other"} for t in things[:2]):
            _picked_by_size(stage, things, "max" if "longest" in ranks else "min")


def proportions(stage: Stage) -> None:
    """A copy with no stated scale: one of its lengths is known, and so is that of the original."""
    cues = [w for w in stage.find("change:+", "change:-", "cue:copy") if _is_a_copying(w)]
    open_ones = [change for change in stage.changes if change.by == SCALE]
    cues += [stage.words[change.at] for change in open_ones]
    is_scaled = len(stage.changes) > len(open_ones) or stage.find(
        "proportion", "cue:represent", "sort:similar"
    )
    given = [m for m in stage.spoken() if not m.is_asked and not m.has("scale")]
    if not (cues or stage.playing("map")) or is_scaled or len(given) != 3 or stage.shaped(3):
        return
    if any(dimension_of(stage.word_of(m)) != "length" for m in given):
        return
    twice = [m for m in given if sum(other.bag == m.bag for other in given) == 2]
    is_last = given[1].at - given[0].at < given[2].at - given[1].at
    lone = given[2] if is_last else given[0]
    by_sides = all(m.has("dimension") for m in given if m is not lone)
    if lone not in twice and not by_sides or lone.has("dimension") or stage.spoken("scale"):
        return
    for entity in stage.entities:
        entity.forget_shape()
    stage.changes.clear()
    known, copy = (stage.enter(noun, "rectangle") for noun in ("original", "copy"))
    for measure in stage.spoken():
        measure.owner = copy if measure is lone or measure.is_asked else known
        if by_sides and measure.has("length", "width") and not measure.has("side"):
            measure.bag = {"side", "longest" if measure.has("length") else "shortest"}
            stage.assumptions.append("The length is the longer side.")
        elif by_sides and measure.has("height"):
            raise Misread(measure.at, "say which side is the height")
        measure.bag -= {"new", "real", "old"}
    for goal in stage.goals if (size := stage.word_of(lone)) and not stage.unit else ():
        if not any(measure.has("area") for measure in stage.measures_in(goal.value)):
            goal.unit = goal.unit or (size.unit if size else None)  # as the copy is measured
    for word in cues + stage.find("qual:real", "qual:new", "qual:old"):
        word.is_used = True
    for name in ("length", "width"):
        scaled = multiply(SCALE, stage.named(known, name))
        stage.link(stage.named(copy, name), scaled, "Lengths are in proportion")
    _by_their_words(stage)


def _by_their_words(stage: Stage) -> None:
    """The same word means the same side of both rectangles."""
    spans = [m for m in stage.spoken() if m.bag in ({"length"}, {"width"}, {"height"})]
    senses = list(dict.fromkeys(min(m.bag) for m in spans))
    if len(senses) > 2:
        raise Misread(spans[-1].at)
    for measure in spans:
        is_length = min(measure.bag) == ("length" if "length" in senses else "height")
        measure.name = "length" if is_length else "width"
    sides = sorted(stage.spoken("dimension"), key=lambda side: -size_of(stage, side))
    for side, name in zip(sides, ("length", "width"), strict=False):
        side.name = name
    for measure in stage.spoken("longest", "shortest"):
        if not sides or not measure.has("side"):
            raise Misread(measure.at)
        measure.name = "length" if measure.has("longest") else "width"


def _is_a_copying(word: Word) -> bool:
    return word.is_("cue") or word.text.lower().startswith(("enlarg", "reduc", "shr"))


def _rank(one: Entity, is_ranked: bool) -> tuple[int, int]:
    """The smaller comes first if that is known, and else the first."""
    if is_ranked:
        return ("longest" in one.tags) - ("shortest" in one.tags), 0
    return ("second" in one.tags) - ("first" in one.tags), one.at


def _scale_factor(stage: Stage, scale: Measure, is_ranked: bool) -> None:
    """A stated factor must show which way it goes: by being a ratio, or by naming the larger."""
    is_ratio = not stage.word_of(scale)
    told = stage.after(scale.at)
    way = first_run(told, "prep:from det qual:longest|qual:shortest !prep* prep:to")
    if scale.is_asked and way and is_ranked:
        scale.meaning = SCALE if way[2].is_("qual:shortest") else divide(1, SCALE)
        stage.present(scale, "share", "scale factor")
        return
    if scale.is_asked or not (is_ranked or is_ratio):
        raise Misread(scale.at, "say which is scaled to which")
    value = stage.take(scale)
    inverse = divide(1, value)
    stage.link(SCALE, apply("max", value, inverse) if is_ranked else inverse, "Given")


def _spread_over(stage: Stage, group: Entity, pair: list[Entity], is_ranked: bool) -> None:
    """`the ratio of their areas` is of the first to the second, or in order of size."""
    if group.count:
        group.count.is_used = True
    for measure in stage.spoken():
        if measure.rank is not None and measure.owner not in pair:
            shares = next((w.shares for w in stage.sentence(measure.at) if w.shares), None)
            if is_ranked and not shares and not measure.is_asked:
                raise Misread(measure.at, "it is not clear which one is larger")
            is_turned = is_ranked and shares is not None and shares[0] > shares[1]
            measure.owner, measure.rank = pair[(measure.rank + is_turned) % 2], None
    for one in pair:
        one.shape = one.shape or group.shape
    group.forget_shape()
