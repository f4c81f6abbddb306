"""A thing before and after a change."""

from functools import partial
from itertools import groupby

from gold_core.algebra.expressions import Expr, Quantity, apply, divide, multiply, subtract
from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.events import has
from gold_core.reading.things.owners import NOT_GEOMETRIC, main_thing
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.similar import SCALE, scale_up
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.slots import slots_of
from gold_core.reading.things.stage import SAME_AMOUNT, Change, Entity, Measure, Misread, Stage

_SAME_AS = {"diameter": "radius", "circumference": "radius", "base perimeter": "radius"}


# For a shape that becomes another: the lengths that are then equal.
_BECOMING = {
    ("rectangle", "square"): ("length", "width"),
    ("trapezium", "square"): ("first base", "second base", "height"),
    ("trapezium", "rectangle"): ("first base", "second base"),
    ("trapezium", "parallelogram"): ("first base", "second base"),
}


def _copy(stage: Stage, entity: Entity, word: str, at: int) -> Entity:
    copy = stage.enter(f"{word} {entity.nouns[0]}", entity.shape, at)
    copy.sorts, copy.is_derived = set(entity.sorts), True
    return copy


def _is_tagged(stage: Stage, measure: Measure, sense: str) -> bool:
    return measure.has(sense) or has(stage.words[measure.at : measure.end], f"qual:{sense}")


def changes(stage: Stage) -> None:
    """Make a new thing, which keeps whatever the changes don't touch."""
    if not stage.changes:
        _made_from_another(stage)
        return
    for scale in [m for m in stage.spoken("scale") if stage.word_of(m)]:
        stage.changes = [
            c._replace(by=stage.take(scale)) if c.by == SCALE else c for c in stage.changes
        ]
    first = stage.changes[0]
    trials = [
        list(group) for _, group in groupby(stage.changes, lambda c: stage.words[c.at].sentence)
    ]
    for measure in [m for change in stage.changes[1:] for m in change.measures if m.owner]:
        if measure.owner and stage.words[measure.owner.at - 1].is_("change:="):
            measure.owner = first.measures[0].owner if first.measures else first.entity
    owners = [m.owner for change in stage.changes for m in change.measures if m.owner] or [
        c.entity for c in stage.changes if c.entity and c.entity.shape
    ]
    old = owners[0] if owners else main_thing(stage)
    if first.by == SCALE and _is_scale_asked(stage, old):
        return
    is_answered = any(m.is_asked and m.meaning for m in stage.measures)
    if (
        any(owner is not old for owner in owners)
        or is_answered
        or stage.result
        or not old.shape
        or old.base
    ):
        raise Misread(first.at)
    if trials[1:] and all(len(t) > 1 and stage.sentence_has(t[0].at, "filler:if") for t in trials):
        _each_on_its_own(stage, trials, old)
        return
    later = [
        e
        for e in stage.entities
        if e is not old
        and (e.at > first.at or e.nouns == ["image"])
        and (e.shape or e.plays("whole"))
        and (not stage.measures_of(e, is_asked=False) or stage.words[e.at - 1].is_("change:="))
    ]
    new = stage.result = _copy(stage, old, "new", first.at)
    for other in later:
        if other.shape not in (None, old.shape) and _turns_into(stage, new, other):
            continue
        if other.shape not in (None, old.shape):
            raise Misread(other.at)
        for measure in stage.measures_of(other):
            measure.owner, measure.bag = (
                old,
                measure.bag | ({"old"} if "old" in other.tags else {"new"}),
            )
        other.forget_shape()
    if old.shape == "regular polygon":
        stage.link(
            stage.of(new, "number side"), stage.of(old, "number side"), "The shape stays the same"
        )
    _apply_all(stage, stage.changes, old, new)
    _before_or_after(stage, old, new, first)


def _made_from_another(stage: Stage) -> None:
    """How a measure changes when one plane shape is bent, pulled or cut into another."""
    shapes, new = stage.shaped(2), stage.result
    if len(shapes) != 2 or not new or new not in shapes or stage.shaped(3):
        return
    old = shapes[shapes[0] is new]
    for measure in [m for m in stage.spoken("area", "perimeter") if m.change in ("+", "-", "?")]:
        sense = min(measure.bag & {"area", "perimeter"})
        after = stage.of(new, sense)
        if new.number and not measure.has("each"):
            after = multiply(new.number, after)
        _difference(stage, measure, stage.of(old, sense), after)


def _is_scale_asked(stage: Stage, old: Entity) -> bool:
    """Give a meaning to the scale factor between two things that are both measured."""
    scales, others = stage.spoken("scale"), [e for e in stage.shaped() if e is not old]
    if len(scales) != 1 or not scales[0].is_asked or [e.shape for e in others] != [old.shape]:
        return False
    before, after = (
        sorted(stage.measures_of(e, False), key=partial(size_of, stage)) for e in (old, *others)
    )
    ratios = {
        round(size_of(stage, b) / (size_of(stage, a) or 1), 6)
        for a, b in zip(before, after, strict=False)
    }
    if (
        [m.bag for m in before] != [m.bag for m in after]
        or len(ratios) != 1
        or before[0].has("area")
    ):
        raise Misread(scales[0].at, "it is not clear which lengths correspond")
    scales[0].meaning, goal = divide(after[0].key, before[0].key), stage.goal_of(scales[0])
    goal.kind, goal.label = "share", "scale factor"
    return True


def _turns_into(stage: Stage, new: Entity, other: Entity) -> bool:
    """State what it means that a changed shape `becomes a square`."""
    names = _BECOMING.get(((new.shape or "").split()[-1], other.shape or ""))
    if not names or not stage.words[other.at - 1].is_("change:=", "story:make", "be"):
        return False
    for name in names[1:]:
        stage.link(
            stage.named(new, name), stage.named(new, names[0]), f"It becomes a {other.shape}"
        )
    for measure in stage.measures_of(other):
        is_side = measure.has("side", "base", "length")
        measure.meaning = (
            stage.named(new, names[0]) if is_side else stage.of(new, " ".join(measure.bag))
        )
    stage.words[other.at - 1].is_used = True
    other.forget_shape()
    return True


def _each_on_its_own(stage: Stage, trials: list[list[Change]], old: Entity) -> None:
    """`If its length grew, … If its width grew, …` starts from the same thing each time."""
    for word, trial in zip(("first", "second", "third"), trials, strict=False):
        _apply_all(stage, trial, old, _copy(stage, old, f"{word} new", trial[0].at))
    if trials[3:] or any(m.has("new") or m.change for m in stage.spoken()):
        raise Misread(trials[-1][0].at)
    for measure in stage.spoken():
        measure.owner = measure.owner or old


def _apply_all(stage: Stage, made: list[Change], old: Entity, new: Entity) -> None:
    changed = [name for change in made for name in _apply(stage, change, old, new)]
    defining, first = SHAPES[old.shape or ""].defining, made[0]
    if len(set(changed)) < len(changed):
        raise Misread(stage.changes[-1].at, "it is changed twice")
    if len(changed) > 1 and set(changed) - set(defining):  # the change that is asked for is free
        asked = [slots_of(old.shape or "", m.bag) for m in stage.spoken() if m.change]
        changed += [slots[0] for slots in asked if len(slots) == 1]
    if "all" not in changed:
        if not set(changed) & set(defining) and len(defining) > 1:
            raise Misread(first.at, "it is not said what stays the same")
        for name in defining if set(changed) & set(defining) else ():
            if name not in changed and name != "number of sides":
                stage.link(stage.named(new, name), stage.named(old, name), "It is not changed")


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
            and change.operator != "*"
        ):
            raise Misread(change.at)
        if operator in "*/":
            scale_up(stage, old, new, by if operator == "*" else divide(1, by))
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
    supposed = stage.sentence(change.at)  # `if it were longer, its area would be 120`
    is_tried = has(supposed, "'were", "'would") and not has(supposed, "ask", "how", "blank")
    for measure in own:
        senses = " ".join(measure.bag)
        is_past = any(
            w.text in ("was", "were", "before") for w in stage.words[measure.at : measure.end + 1]
        )
        asking = [w for w in stage.sentence(measure.at) if w.at >= measure.at] * measure.is_asked
        is_past |= was_known and bool(first_run(asking, "'did it|det noun|shape? have"))
        is_told_as_now = has(supposed, "'is", "'are") and not measure.has("new")
        is_past |= is_told_as_now and measure.is_asked and stage.words[measure.at - 1].text == "was"
        is_past |= has(asking, "'now", "'currently") and bool(
            first_run(supposed, "'will|prep:to have|be")
        )
        if measure.change and change.by == SAME_AMOUNT and not measure.has("area", "perimeter"):
            measure.meaning, stage.goal_of(measure).kind = SAME_AMOUNT, "length"
        elif measure.change:
            _difference(stage, measure, stage.of(old, senses), stage.of(new, senses))
        elif _is_tagged(stage, measure, "old") or is_past or _describes_the_old(stage, measure):
            measure.owner = old
        elif _is_tagged(stage, measure, "new") or measure.is_asked and was_known and not is_tried:
            measure.owner = new
        elif measure.is_asked and not any(not m.is_asked for m in own) and len(stage.changes) < 2:
            raise Misread(measure.at, "say whether this is before or after the change")
        elif measure.is_asked or measure.at < change.at:
            measure.owner = old
        elif stage.words[measure.at].sentence == stage.words[change.at].sentence or has(
            stage.sentence(measure.at), "'now"
        ):
            measure.owner = new
        else:
            raise Misread(measure.at, "say whether this is before or after the change")


def _describes_the_old(stage: Stage, measure: Measure) -> bool:
    """Whether a given is part of the phrase for what changes, or is said of `the original`."""
    if measure.is_asked:
        return False
    for change in stage.changes:
        end = max((changed.end for changed in change.measures), default=0)
        by = next((w.at for w in stage.sentence(change.at) if w.at > end and w.is_("prep:by")), 0)
        is_active = stage.words[change.at + 1].is_("det")
        ends = [w.at for w in stage.words[end:] if w.is_("comma", "stop", "and", "filler:so")]
        if is_active and change.at < measure.at < max(end, by, ends[0]):
            return True
    earlier = stage.before(measure.at)
    is_unchanged = not has(earlier, "change", "qual:new", "'now")
    return is_unchanged and has(earlier, "qual:old")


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
