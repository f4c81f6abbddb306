"""Measures that are said of several things at once, or of a solid and its base."""

from gold_core.algebra.expressions import add
from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.sizes import size_of
from gold_core.reading.things.slots import slots_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage


def spread_over_members(stage: Stage, group: Entity) -> None:
    """`three cubes of edges 3, 4 and 5` are three things."""
    listed = [m for m in stage.measures_of(group) if m.rank is not None and not m.has("angle")]
    count = max((m.rank or 0 for m in listed), default=0) + 1
    if not listed or not group.is_plural or (group.count.size if group.count else count) != count:
        return
    sizes = [size_of(stage, m) if stage.word_of(m) else None for m in listed[:count]]
    shares = next((w.shares for w in stage.sentence(listed[0].at) if len(w.shares) == count), None)
    sizes = list(shares) if shares and None in sizes else sizes
    for measure in listed:
        rank = measure.rank or 0
        tags = {("first", "second", "third", "fourth", "fifth", "sixth")[min(rank, 5)]}
        if count == 2 and (ranks := measure.bag & {"longest", "shortest"}) and None in sizes:
            tags, measure.bag = ranks, measure.bag - ranks
        elif None not in sizes and count == 2 and sizes[0] != sizes[1]:
            tags.add("longest" if sizes[rank] == max(s or 0 for s in sizes) else "shortest")
        measure.owner = stage.member(group, tags)
        measure.owner.tags |= tags
        measure.rank = None
    if group.count:
        group.count.is_used = True
    for shared in [
        m
        for m in stage.measures_of(group, is_asked=False)
        if group.shape and not m.has("distance", "sum")
    ]:
        if stage.words[shared.at].sentence != stage.words[
            listed[0].at
        ].sentence and not stage.words[shared.at].is_("det:each", "det:its"):
            raise Misread(shared.at, "it is not clear which one is meant")
        value = stage.take(shared)
        for one in group.members:
            stage.state(stage.of(one, " ".join(shared.bag)), value, shared.at)
    for total in [
        m for m in stage.measures if m.owner is group and m.has("sum") and m.meaning is None
    ]:
        total.meaning = add(
            *(stage.of(one, " ".join(total.bag - {"sum"})) for one in group.members)
        )
    group.shape, group.count = None, None


def share_a_total(stage: Stage, group: Entity) -> None:
    """The total area of two things that are then told apart is the sum of theirs."""
    own, ranks = stage.measures_of(group), {"longest", "shortest"}
    theirs = [m for m in stage.spoken("sum") if has(stage.words[m.at : m.end], "'their")]
    if group.count and group.count.size == 2 and len(group.members) == 1 and theirs:
        stage.member(
            group, ranks - group.members[0].tags if group.members[0].tags & ranks else {"other"}
        )
    if len(group.members) == 2:
        own += [m for m in theirs if m.owner is None]
    if len(group.members) == 2 and not own and group.count and "concentric" in group.sorts:
        group.count.is_used, group.shape = True, None
    if len(group.members) != 2 or not own or not all(m.has("total", "sum") for m in own):
        return
    for total in own:
        senses = " ".join(total.bag - {"total", "sum"})
        total.meaning = add(*(stage.of(one, senses) for one in group.members))
    if group.count:
        group.count.is_used = group.count.size == 2
    group.shape, group.count = None, None


def share_with_base(stage: Stage, solid: Entity) -> None:
    """Of a prism that has a length, a height and a base are those of its cross-section."""
    if not (base := solid.base):
        return
    own = stage.measures_of(solid)
    is_lying = (
        solid.shape != "pyramid"
        and any(m.bag == {"length"} for m in own + stage.measures_of(base))
        and base.shape != "rectangle"
    )
    spans = [m for m in own if m.has("length", "width", "height", "depth")]
    if (
        solid.shape == "prism"
        and [m.bag for m in spans] == [{"width"}]
        and stage.measures_of(base)[1:]
    ):
        spans[0].bag, is_lying = {"length"}, True  # a ramp is as wide as its prism is long
    for measure in own:
        is_of_base = measure.has(
            "base", "section", "side", "leg", "hypotenuse", "apothem"
        ) and not measure.has("area", "perimeter", "slant", "lateral")
        if is_of_base or is_lying and measure.has("height", "width") and solid.shape == "prism":
            measure.owner = base
            if len(measure.bag - {"length", "each"}) > 1 or not slots_of(
                base.shape or "region", measure.bag
            ):
                measure.bag = measure.bag - {"base", "section"} or {"side"}
    has_depth = any(m.has("height", "length", "depth") for m in stage.measures_of(solid))
    own = stage.measures_of(base, is_asked=False)
    others, last = own[:-1], own[-1] if own else None
    is_surplus = len(others) > 2 or any(other.has("height") for other in others)
    if last and last.bag == {"height"} and is_surplus and not has_depth and not is_lying:
        last.owner = solid
    for measure in stage.measures_of(base):
        if not slots_of(base.shape or "region", measure.bag):
            measure.bag = measure.bag - {"base", "section"} or measure.bag
        is_upright = measure.has("height") and base.shape in (
            "square",
            "rectangle",
            "circle",
            "equilateral triangle",
            "regular polygon",
        )
        if is_lying and measure.bag == {"length"} or is_upright or measure.has("volume"):
            measure.owner = solid


def share_out(stage: Stage, measure: Measure) -> None:
    """What `a cone and a cylinder have` is each one's, or theirs in turn if it is a list."""
    verb, sentence = stage.words[measure.at - 1], stage.sentence(measure.at)
    if measure.rank in (0, 1) and stage.words[measure.at].text == "their" and not measure.owner:
        things = stage.shaped()  # `the ratio of their volumes`
        if (
            len(things) == 2
            and not any(e.is_plural or e.members for e in stage.entities)
            and measure.is_asked
        ):
            measure.owner, measure.rank = things[measure.rank or 0], None
    is_of_both = not any(stage.mentioned(sentence[0].at, measure.at))
    if (
        is_of_both
        and first_run(sentence[:2], "'both|'each be|have")
        and not measure.is_asked
        and stage.fact_of(measure)
    ):
        pair = stage.shaped()
        if (
            len(pair) == 2
            and not (measure.owner or any(e.is_plural for e in pair))
            and measure.rank is None
        ):
            measure.owner = pair[0]
            stage.state(
                stage.measure(measure.bag, measure.at, pair[1]).key, measure.key, measure.at
            )
    if measure.owner or measure.is_asked or verb.text != "have" or not stage.fact_of(measure):
        return
    start = stage.sentence(verb.at)[0].at
    pair = list(stage.mentioned(start, verb.at))
    if len(pair) != 2 or not has(stage.words[start : verb.at], "and"):
        return
    measure.owner = pair[(measure.rank or 0) % 2]
    if measure.rank is None:
        twin = stage.measure(measure.bag, measure.at, pair[1])
        stage.state(twin.key, measure.key, measure.at)
    measure.rank = None
