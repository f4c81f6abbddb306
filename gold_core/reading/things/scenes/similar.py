"""Two similar things, whose lengths have one scale factor."""

from gold_core.algebra.expressions import Expr, apply, divide, multiply, variable
from gold_core.problem.shapes import SHAPES
from gold_core.problem.wording import POWERS
from gold_core.reading.things.owners import NOT_GEOMETRIC
from gold_core.reading.things.slots import slots_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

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
        return
    group = next((e for e in stage.entities if e.is_plural and (e.members or e.count)), None)
    if group:
        for tag in ("first", "second")[len(group.members) :]:
            stage.member(group, {tag})
    pair = group.members if group else [e for e in stage.entities if stage.measures_of(e)]
    if len(pair) != 2:
        raise Misread(cues[0].at)
    stage.use("sort:similar")
    for polygon in [e for e in stage.entities if e.shape == "polygon"]:
        stage.unshape(polygon)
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
    scale_up(stage, small, large, SCALE)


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
