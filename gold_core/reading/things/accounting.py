"""Whether every word, measure and thing of a question has been put to use."""

from collections.abc import Iterator

from gold_core.algebra.expressions import Equation, Operation, Quantity, constant, quantities
from gold_core.problem.record import Problem
from gold_core.reading.things.bystanders import unexplained
from gold_core.reading.things.events import has
from gold_core.reading.things.leftovers import is_in_goal, leftovers
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.viewpoints import unplaced_outdoors
from gold_core.reading.things.scope import unearned
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_IDLE_PLACES = {"perimeter", "side", "each", "time", "speed", "outer", "inner", "total", "#4"}
_SPANS = {"length", "width", "height", "depth", "distance", "radius", "diameter", "angle"}
_RELATIONS = ("same", "equal", "sum", "new", "remaining", "shaded", "other", "turns", "both")


def unplaced(stage: Stage) -> Iterator[Misread]:
    """The words, measures and things that nothing used, and that could matter."""
    yield from leftovers(stage)
    yield from _foreign_units(stage)
    yield from unearned(stage)
    yield from unexplained(stage)
    yield from unplaced_outdoors(stage)
    if stage.faces and not any(entity.dimension == 3 for entity in stage.entities):
        yield Misread(stage.goals[0].at, "it has no such faces")
    for place in stage.places:
        if not _is_idle(stage, place) and not _is_said_again(stage, place):
            yield Misread(place.at, _named(stage, place), _is_minor(stage, place))
    for entity in stage.entities:
        if _is_unsettled(stage, entity) or _is_only_added(stage, entity):
            yield Misread(entity.at)
        elif _is_some_part(stage, entity):
            yield Misread(entity.at, "it is not said which part")
    yield from (
        Misread(m.at) for m in stage.measures if not m.is_implied and _lacks_its_scene(stage, m)
    )


def _foreign_units(stage: Stage) -> Iterator[Misread]:
    """A gallon is taken to be American and a ton metric, which other units may belie."""
    units = {
        stage.unit,
        *(w.unit for w in stage.words),
        *(w.per and w.per.unit for w in stage.words),
    }
    if stage.speed_unit and not any(goal.label == "speed" for goal in stage.goals):
        yield Misread(stage.goals[0].at, "it is not measured in that unit")
    is_metric = (stage.length or "").endswith("m") or "L" in units
    if "gal" in units and is_metric or "tons" in units and units & {"lb", "oz"}:
        yield Misread(stage.first_amount, "gallons and tons differ from country to country")


def _named(stage: Stage, place: Measure) -> str:
    words = stage.words[place.at : place.end]
    return f"“{' '.join(word.text for word in words if word.is_('qual', 'measure'))}” has no value"


def _is_idle(stage: Stage, place: Measure) -> bool:
    """`round its edge`, `all four sides` or `all six faces` say what goes without saying."""
    is_around = stage.words[place.at - 1].is_("prep:around", "prep:along", "measure:perimeter")
    words, after = stage.words[place.at : place.end], stage.words[place.end]
    is_one_side = place.has("side") and not place.is_plural and not place.has("each")
    is_picked = has(words[:1], "'one", "det:a") or after.is_("prep:by", "prep:near", "prep:along")
    if is_one_side and is_picked and stage.words[place.at - 1].is_("prep:along"):
        return False
    is_rim = stage.words[place.at - 1].is_("prep:around") and not stage.shaped(3)
    unsaid = {*_IDLE_PLACES, "top", "bottom"} if is_rim else _IDLE_PLACES
    if place.bag <= unsaid and (is_around or place.has("time", "speed")):
        return True
    if place.bag - {"shortest", "total"} == {"number"} and stage.find("story:pay"):
        return True
    if place.bag == {"face"} and stage.words[place.at].is_("det:its") and not stage.shaped(3):
        return True
    is_regular = [shape.shape for shape in stage.shaped()] == ["regular polygon"]
    if place.bag - {"#2"} == {"adjacent", "side"} and is_regular and after.is_("story:reach", "of"):
        return True  # `at what angle do two adjacent sides meet`
    if place.bag == {"side"} and words[0].text == "one" and stage.find("story:cover", "noun:coat"):
        return not stage.shaped(3) and not _is_edged(stage)  # `one side of a fence`
    if place.bag == {"thickness"} and words[0].text == "uniform":
        return bool(stage.playing("cord"))
    if place.bag == {"same", "number", "side"} and any(e.count for e in stage.shaped()):
        return True
    every = {f"#{_side_count(entity)}" for entity in stage.shaped(2)} or {"#4"}
    is_all_round = place.bag - every - {"outer"} in ({"each", "side"}, {"side"})
    is_all_round &= not stage.shaped(3) and place.has("each", *every)
    is_fenced = place.has(*every) or stage.sentence_has(place.at, "story:enclose")
    return is_all_round and is_fenced or place.bag - {"each"} == {"#6", "face"}


def _is_edged(stage: Stage) -> bool:
    """Whether some length of an outline is at stake, and not only an area."""
    return any(m.is_implied and m.has("perimeter") for m in stage.measures)


def _side_count(entity: Entity) -> int:
    counted = [int(tag[1:]) for tag in entity.tags if tag[0] == "#"]
    return counted[0] if counted else 3 if "triangle" in (entity.shape or "") else 4


def _is_said_again(stage: Stage, place: Measure) -> bool:
    """Whether a measure with no value is only spoken of, and given or asked for elsewhere."""
    bag = place.bag - {"size", "each", "#3", "#2"}
    if stage.words[place.at].text == "this" and bag <= {"angle", "height"}:
        return True
    before = stage.words[place.at - 1]
    is_sought = before.is_("story:seek", "story:tell", "story:see")
    is_named = before.is_("story:subtend", "story:make") or place.has("central")
    if is_named and place.bag - {"central"} == {"angle"}:
        return any(m.is_asked and m.has("angle") for m in stage.measures)
    is_topic = place.is_plural and place.at < stage.first_amount and before.is_("stop")
    others = [m for m in stage.measures if not m.is_implied and m not in stage.places]
    return (is_sought or is_topic) and any(bag <= other.bag for other in others)


def _is_minor(stage: Stage, place: Measure) -> bool:
    """A measure with no value is unlikely to matter unless it picks out a part or compares."""
    is_subject = stage.sentence(place.at)[0].at == place.at
    if place.has(*_RELATIONS) or is_subject and stage.sentence_has(place.at, "blank"):
        return False
    is_first = place.at < stage.first_amount and not is_in_goal(stage, place.at)
    asks_surface = stage.shaped(3) and any(m.has("area") for m in stage.measures)
    is_flat = not stage.shaped(3) and place.bag <= {"face", "area"}
    return place.bag - {"size"} <= _SPANS or is_flat or is_first and not asks_surface


def _is_unsettled(stage: Stage, entity: Entity) -> bool:
    """A hole that no scene cut, a shaded part that none made, or an `other` that is nothing."""
    if entity.tags & {"other", "second"} and not entity.nouns and not entity.name:
        return True
    is_part = entity.tags & {"shaded", "remaining", "major"} and entity is not stage.result
    is_alone = entity.name and stage.shaped() == [entity]
    return entity.plays("hole") and not is_alone or bool(is_part and entity.name)


def _is_some_part(stage: Stage, entity: Entity) -> bool:
    is_part = entity.nouns in (["part"], ["portion"], ["section"]) and not entity.count
    is_measured = any(measure.owner is entity for measure in stage.measures)
    return is_part and entity.at > stage.first_amount and not stage.result and not is_measured


def _is_only_added(stage: Stage, entity: Entity) -> bool:
    """Whether a sentence only gives a measured thing something unknown: `It has a dent`."""
    if entity.name or entity.shape or entity.roles or entity.at <= stage.first_amount:
        return False
    sentence = [word for word in stage.sentence(entity.at) if word.text not in ("(", ")")]
    says_more = stage.sentence_has(entity.at, "amount", "measure", "ask", "how", "blank")
    return entity.at > sentence[0].at and sentence[0].is_("it") and not says_more


def _lacks_its_scene(stage: Stage, measure: Measure) -> bool:
    """`the new area` needs something to have changed, and `the shaded part` a picture."""
    if measure.has("shaded"):
        return True
    if measure.has("new"):
        return stage.result is None and not any(fact.reason for fact in stage.facts)
    is_listed = measure.has("side", "angle", "leg", "diagonal")
    return measure.has("remaining") and not (stage.result or is_listed)


def idle(stage: Stage, problem: Problem) -> Iterator[Misread]:
    """The shapes and numbers that have no bearing on a goal, and so may have been misread."""
    facts = [given.fact for given in problem.givens if isinstance(given.fact, Equation)]
    facts += [link.equation for thing in problem.things for link in thing.links]
    groups = [{_owner(q) for q in quantities(*fact)} for fact in facts]
    groups += [{thing.name, *(part.thing for part in thing.parts)} for thing in problem.things]
    reached = {_owner(q) for goal in problem.goals if goal.value for q in quantities(goal.value)}
    if stage.changes and stage.result:
        groups.append(
            {e.name for e in stage.entities if stage.result.name == f"new {e.name}"}
            | {stage.result.name}
        )
    while more := [group for group in groups if group & reached and group - reached]:
        reached = reached.union(*more)
    for entity in stage.entities:
        if _only_names_the_shape(stage, entity):
            continue
        if (entity.name or entity.is_shape_stated and entity.shape) and entity.name not in reached:
            yield Misread(entity.at, "it has no bearing on what is asked")
    spoken = [g.fact for g in problem.givens if isinstance(g.fact, Equation)]
    named = quantities(
        *(side for fact in spoken for side in fact), *(g.value for g in problem.goals if g.value)
    )
    if stage.result and stage.result.is_derived and stage.result.name not in map(_owner, named):
        yield Misread(stage.goals[0].at, "it is not clear which thing is meant")
    values = [fact for fact in facts if not quantities(fact.right)]
    stated = {fact.left for fact in values}
    if len(stated) < len({(fact.left, constant(fact.right)) for fact in values}):
        yield Misread(stage.facts[0].at, "one measure seems to be given two values")
    for goal, asked in zip(problem.goals, stage.goals, strict=False):
        if (
            isinstance(goal.value, Operation)
            and goal.value.operator in "-/"
            and len(set(goal.value.operands)) == 1
        ):
            yield Misread(asked.at, "it is not clear which two are meant")
        is_worked_out = any(f.left == goal.value and f.right[0] == "*" for f in values)
        if goal.value in stated and not goal.unit and len(stated) > 1 and not is_worked_out:
            yield Misread(asked.at, "it seems to ask for what is given")


def _only_names_the_shape(stage: Stage, entity: Entity) -> bool:
    """As the trampoline does in `the mat of a circular trampoline`, if the mat is a circle."""
    parts = list(stage.mentioned(entity.at - 4, entity.at))[-1:]
    is_owner = not entity.name and stage.words[entity.at - 1].is_("of")
    if not (entity.name or is_owner) and (
        had := first_run(stage.words[entity.at : entity.at + 5], "have det:a")
    ):
        is_owner, parts = True, list(stage.mentioned(had[1].at, had[1].at + 1))  # `it has a mat`
        parts = [part for part in parts if not part.is_shape_stated and not part.plays("hole")]
    return is_owner and [part.shape for part in parts] == [entity.shape]


def _owner(quantity: Quantity) -> str:
    return quantity.names[0]
