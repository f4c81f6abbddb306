"""A thing before and after a change, two similar things, and a map beside the ground."""

from gold_core.algebra.expressions import (
    Expr,
    Quantity,
    apply,
    divide,
    multiply,
    number,
    subtract,
    variable,
)
from gold_core.problem.shapes import SHAPES
from gold_core.problem.wording import POWERS
from gold_core.reading.things.attributes import slots_of
from gold_core.reading.things.shaping import NOT_GEOMETRIC, main_thing
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Change, Entity, Measure, Misread, Stage

SCALE = variable("scale factor")
_SAME_AS = {"diameter": "radius", "circumference": "radius", "base perimeter": "radius"}
_POWER = {"area": 2, "volume": 3, "capacity": 3, "mass": 3}


def _copy(stage: Stage, entity: Entity, word: str, at: int) -> Entity:
    copy = stage.enter(f"{word} {entity.nouns[0]}", entity.shape, at)
    copy.sorts, copy.is_derived = set(entity.sorts), True
    return copy


def _is_tagged(stage: Stage, measure: Measure, sense: str) -> bool:
    return measure.has(sense) or any(
        w.is_(f"qual:{sense}") for w in stage.words[measure.at : measure.end]
    )


def changes(stage: Stage) -> None:
    """Make a new thing, which keeps whatever the changes don't touch."""
    if not stage.changes:
        return
    first = stage.changes[0]
    owners = [m.owner for change in stage.changes for m in change.measures if m.owner] or [
        c.entity for c in stage.changes if c.entity and c.entity.shape
    ]
    old = owners[0] if owners else main_thing(stage)
    is_answered = any(m.is_asked and m.meaning for m in stage.measures)
    if (
        any(owner is not old for owner in owners)
        or is_answered
        or stage.result
        or not old.shape
        or old.base
    ):
        raise Misread(first.at)
    later = [
        e
        for e in stage.entities
        if e is not old
        and e.at > first.at
        and (e.shape or e.plays("whole"))
        and not stage.measures_of(e, is_asked=False)
    ]
    new = stage.result = _copy(stage, old, "new", first.at)
    for other in later:
        if other.shape not in (None, old.shape):
            raise Misread(other.at)
        for measure in stage.measures_of(other):
            measure.owner, measure.bag = (
                old,
                measure.bag | ({"old"} if "old" in other.tags else {"new"}),
            )
        other.shape, other.is_shape_stated = None, False
    if old.shape == "regular polygon":
        stage.link(
            stage.of(new, "number side"), stage.of(old, "number side"), "The shape stays the same"
        )
    changed = [name for change in stage.changes for name in _apply(stage, change, old, new)]
    defining = SHAPES[old.shape].defining
    if len(set(changed)) < len(changed):
        raise Misread(stage.changes[-1].at, "it is changed twice")
    if "all" not in changed:
        if not set(changed) & set(defining) and len(defining) > 1:
            raise Misread(first.at, "it is not said what stays the same")
        for name in defining if set(changed) & set(defining) else ():
            if name not in changed and name != "number of sides":
                stage.link(stage.named(new, name), stage.named(old, name), "It is not changed")
    _before_or_after(stage, old, new, first)


def _apply(stage: Stage, change: Change, old: Entity, new: Entity) -> list[str]:
    """State one change, and return the attributes that it is a change of."""
    by, operator = change.by, change.operator
    word = (
        stage.amounts[int(by.names[0])]
        if isinstance(by, Quantity) and by.kind == "amount"
        else None
    )
    if word and word.unit == "%" and operator in "+-":
        operator, by = "*", apply(operator, 1, by)
    measures = change.measures
    is_all = (
        not measures
        or measures[0].has("dimension", "size")
        and not measures[0].has("angle")
        or measures[0].has("side", "length")
        and (measures[0].is_plural or measures[0].has("each"))
        and len(slots_of(old.shape or "", measures[0].bag - {"length"} or {"side"})) > 1
    )
    if is_all:
        for measure in measures:
            measure.meaning = measure.key
        if (
            operator not in "*/"
            and not (measures and old.shape in ("rectangle", "cuboid"))
            or not measures
            and word
            and word.unit == "%"
        ):
            raise Misread(change.at)
        if operator in "*/":
            _scale_up(stage, old, new, by if operator == "*" else divide(1, by))
        for name in SHAPES[old.shape or ""].defining if operator not in "*/" else ():
            stage.link(stage.named(new, name), apply(operator, stage.named(old, name), by), "Given")
        return ["all"]
    found = []
    for measure in measures:
        senses = " ".join(measure.bag)
        before = stage.of(old, senses)
        measure.meaning = stage.of(new, senses)
        stage.state(
            measure.meaning, by if operator == "=" else apply(operator, before, by), change.at
        )
        slots = slots_of(old.shape or "", measure.bag)
        if len(slots) != 1:
            raise Misread(measure.at, "it is not clear which one changes")
        found.append(_SAME_AS.get(slots[0], slots[0]))
    return found


def _before_or_after(stage: Stage, old: Entity, new: Entity, change: Change) -> None:
    own = [m for m in stage.spoken() if m.owner in (old, None) and not m.has(*NOT_GEOMETRIC)]
    was_known = any(m.at < change.at and not m.is_asked for m in own)
    for measure in own:
        senses = " ".join(measure.bag)
        is_past = any(
            w.text in ("was", "were", "before") for w in stage.words[measure.at : measure.end + 1]
        )
        if measure.change:
            _difference(stage, measure, stage.of(old, senses), stage.of(new, senses))
        elif _is_tagged(stage, measure, "old") or is_past:
            measure.owner = old
        elif _is_tagged(stage, measure, "new") or measure.is_asked and was_known:
            measure.owner = new
        elif measure.is_asked and not any(not m.is_asked for m in own) and len(stage.changes) < 2:
            raise Misread(measure.at, "say whether this is before or after the change")
        elif measure.is_asked or measure.at < change.at:
            measure.owner = old
        elif stage.words[measure.at].sentence == stage.words[change.at].sentence or any(
            w.text == "now" for w in stage.sentence(measure.at)
        ):
            measure.owner = new
        else:
            raise Misread(measure.at, "say whether this is before or after the change")


def _difference(stage: Stage, measure: Measure, before: Expr, after: Expr) -> None:
    goal = stage.goal_of(measure)
    gain = subtract(before, after) if measure.change == "-" else subtract(after, before)
    if measure.change == "*":
        measure.meaning, goal.kind, goal.label = divide(after, before), "share", "factor"
    elif goal.unit == "%":
        measure.meaning, goal.kind, goal.label = (
            multiply(divide(gain, before), 100),
            "share",
            "change",
        )
    else:
        measure.meaning = gain


def _scale_up(stage: Stage, small: Entity, large: Entity, factor: Expr) -> None:
    """Tie every measure that either of two similar things has."""
    own = [
        m
        for m in stage.spoken()
        if m.owner in (small, large, None) and not m.has("number", "amount", *NOT_GEOMETRIC)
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
        return
    group = next((e for e in stage.entities if e.is_plural and (e.members or e.count)), None)
    for tags in ({"first"}, {"second"})[len(group.members) :] if group else ():
        stage.member(group, tags)  # type: ignore[arg-type]
    pair = group.members if group else [e for e in stage.entities if stage.measures_of(e)]
    if len(pair) != 2:
        raise Misread(cues[0].at)
    stage.use("sort:similar")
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
            is_its = stage.words[measure.at].is_("det:its") and measure.near[0] in pair
            measure.owner = measure.near[0] if is_its else lacking[0] if len(lacking) == 1 else None
    masses = stage.spoken("mass")
    if (
        len(masses) == 2
        and masses[1].is_asked
        and masses[0].owner in pair
        and (word := stage.word_of(masses[0]))
        and word.number
    ):
        stage.take(masses[0])
        cubed, goal = apply("^", SCALE, 3), stage.goal_of(masses[1])
        masses[1].meaning = apply("*" if masses[0].owner is small else "/", word.number, cubed)
        if {goal.unit, stage.unit} - {None, word.unit}:
            raise Misread(masses[1].at, "its units don't match")
        goal.kind, goal.label, goal.unit = "rate", "mass", word.unit
    for scale in stage.spoken("scale"):
        _scale_factor(stage, scale, is_ranked)
    _scale_up(stage, small, large, SCALE)


def _rank(one: Entity, is_ranked: bool) -> tuple[int, int]:
    """The smaller comes first if that is known, and else the first."""
    if is_ranked:
        return ("longest" in one.tags) - ("shortest" in one.tags), 0
    return ("second" in one.tags) - ("first" in one.tags), one.at


def _scale_factor(stage: Stage, scale: Measure, is_ranked: bool) -> None:
    """A stated factor must show which way it goes: by being a ratio, or by naming the larger."""
    is_ratio = not stage.word_of(scale)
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
    group.shape, group.is_shape_stated = None, False


def maps(stage: Stage) -> None:
    """Lengths on a map or a model are a fixed share of the real ones."""
    drawings = stage.playing("map")
    factor = (
        _map_scale(stage)
        if drawings
        or stage.find("measure:scale")
        and not stage.changes
        and not stage.find("sort:similar")
        else None
    )
    if factor is None:
        return
    measures = [m for m in stage.spoken() if not m.has(*NOT_GEOMETRIC)]
    sides = {m: _is_real(stage, m) for m in measures}
    asked = next((sides[m] for m in measures if m.is_asked), None)
    given = next((side for m, side in sides.items() if not m.is_asked and side is not None), None)
    if asked is None and given is None:
        raise Misread(measures[0].at if measures else 0, "say which is on the map")
    asked = not given if asked is None else asked
    shape = next((e.shape for e in stage.shaped()), None)
    for entity in stage.entities:
        entity.shape, entity.is_shape_stated = None, False
        if entity.count and entity.count.size == 2:
            entity.count.is_used = True
    noun = drawings[0].nouns[0] if drawings else "drawing"
    drawn, real = stage.enter(noun, shape), stage.enter("real thing", shape)
    for measure, side in sides.items():
        is_real = side if side is not None else asked if measure.is_asked else not asked
        measure.owner = real if is_real else drawn
        if measure.has("distance", "size") or measure.bag <= {"length", "amount", "bare", "real"}:
            measure.bag = {"length"}
    if not shape:
        lengths = [m for m in measures if m.has("length", "width", "height")]
        if len(lengths) == 2 and len(measures) == 2:
            lengths[0].bag = set(lengths[1].bag)
    stage.use("qual:real", "cue:represent")
    stage.take_places("scale", "distance", "length")
    _scale_up(stage, drawn, real, factor)


def _map_scale(stage: Stage) -> Expr | None:
    """`1 : 25 000`, `1 cm represents 5 km`, `a scale of 1 inch to 4 feet`."""
    for scale in stage.spoken("scale"):
        if not stage.word_of(scale) and stage.fact_of(scale):
            return divide(*stage.take(scale).operands[::-1])  # type: ignore[union-attr]
    for word in stage.find("proportion"):
        if not word.is_used and len(word.shares) == 2 and min(word.shares) > 0:
            word.is_used = True
            return divide(number(max(word.shares)), number(min(word.shares)))
    amounts = [w for w in stage.find("amount") if dimension_of(w) == "length"]
    for small, large in zip(amounts, amounts[1:], strict=False):
        between = stage.words[small.at + 1 : large.at]
        is_scale = (
            any(w.is_("cue:represent") for w in between)
            or len(between) == 1
            and (between[0].is_("be", "prep:to", "prep:for") or between[0].text == ":")
        )
        if is_scale and small.sentence == large.sentence:
            for measure in stage.spoken():
                if stage.word_of(measure) in (small, large):
                    stage.take(measure)
            stage.unit_of_ground = large.unit
            return divide(stage.amount(large), stage.amount(small))
    return None


def _is_real(stage: Stage, measure: Measure) -> bool | None:
    """Whether the words round a measure put it on the ground, on the map, or neither."""
    sentence = stage.sentence(measure.at)
    asks = next((w.at for w in sentence if w.is_("ask", "how")), None)
    clause = [w for w in sentence if asks is None or (w.at >= asks) == (measure.at >= asks)]
    if measure.has("real") or any(w.is_("qual:real") or w.value == "ground" for w in clause):
        return True
    return False if any(w.is_("noun") and "map" in w.value for w in clause) else None
