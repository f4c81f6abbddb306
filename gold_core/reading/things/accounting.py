"""Whether every word, number and thing of a question has been put to use."""

from collections.abc import Iterator

from gold_core.algebra.expressions import Equation, Quantity, constant, quantities
from gold_core.problem.record import Problem
from gold_core.reading.things.lexicon import HARMLESS
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.reading.things.words import is_mere_story
from gold_core.text.plain import CHANGES

_NARROWING = tuple(
    f"prep:{word}" for word in ("above", "below", "outside", "per", "between", "over")
)
_IDLE_PLACES = {"perimeter", "side", "each", "time", "speed", "outer", "inner", "total", "#4"}


def unplaced(stage: Stage) -> Iterator[Misread]:
    """The words that no construction used, and that could matter."""
    first = next((word.at for word in stage.words if word.is_("amount", "proportion")), 0)
    for word in stage.words:
        if not word.is_used and not _is_harmless(stage, word, first):
            yield Misread(word.at)
    yield from (Misread(word.at) for word in stage.words if _changes_the_goal(stage, word))
    for place in stage.places:
        is_around = stage.words[place.at - 1].is_("prep:around", "prep:along") or place.has(
            "time", "speed"
        )
        is_again = stage.words[place.at].text == "this" and place.bag <= {"angle", "height"}
        if not (
            is_again
            or place.bag == {"each", "#4", "side"}
            and not stage.shaped(3)
            or place.bag <= _IDLE_PLACES
            and is_around
            or place.bag - {"each"} == {"#6", "face"}
        ):
            yield Misread(place.at)
    for entity in stage.entities:
        is_measured = bool(entity.name)
        if (
            entity.plays("hole")
            or entity.tags & {"shaded", "remaining", "major"}
            and entity is not stage.result
            and is_measured
        ):
            yield Misread(entity.at)
        is_portion = (
            entity.nouns in (["part"], ["portion"], ["section"])
            and entity.at > first
            and not entity.count
        )
        if is_portion and not stage.result and all(m.owner is not entity for m in stage.measures):
            yield Misread(entity.at, "it is not said which part")
        if entity.at > first and _is_only_added(stage, entity):
            yield Misread(entity.at)
        if entity.tags & {"other", "second"} and not entity.nouns and not is_measured:
            yield Misread(entity.at)
    yield from (
        Misread(m.at) for m in stage.measures if not m.is_implied and _lacks_its_scene(stage, m)
    )


def _changes_the_goal(stage: Stage, word: Word) -> bool:
    """A change in brackets after a goal may be of the answer, and not of any thing."""
    if not CHANGES.match(word.text):
        return False
    before = [w for w in stage.sentence(word.at) if w.at < word.at]
    is_after_a_goal = bool(before) and any(before[0].at <= g.at < word.at for g in stage.goals)
    return is_after_a_goal and before[-1].text == "("


def _is_only_added(stage: Stage, entity: Entity) -> bool:
    """Whether a sentence only gives a measured thing something unknown: `It has a dent`."""
    sentence = [word for word in stage.sentence(entity.at) if word.text not in ("(", ")")]
    is_bare = not (entity.name or entity.shape or entity.roles) and entity.at > sentence[0].at
    says_more = any(word.is_("amount", "measure", "ask", "how", "blank") for word in sentence)
    return is_bare and sentence[0].is_("it") and not says_more


def _lacks_its_scene(stage: Stage, measure: Measure) -> bool:
    """`the new area` needs something to have changed, and `the shaded part` a picture."""
    has_event = stage.result is not None or any(fact.reason for fact in stage.facts)
    is_listed = measure.has("side", "angle", "leg", "diagonal")
    return (
        measure.has("shaded")
        or measure.has("new")
        and not has_event
        or measure.has("remaining")
        and not (stage.result or is_listed)
    )


def _narrows_the_goal(stage: Stage, word: Word) -> bool:
    """`above the water` or `per person` changes what is asked, unless it places a known thing."""
    is_sloping = any(entity.shape == "sloping line" for entity in stage.entities)
    if not word.is_(*_NARROWING) or is_sloping and not word.is_("prep:per"):
        return False
    if not any(stage.words[g.at].sentence == word.sentence and g.at < word.at for g in stage.goals):
        return word.is_("prep:per") and not stage.words[word.at - 1].is_("amount")
    after = next(stage.mentioned(word.at, word.at + 3), None)
    is_known = bool(after and (after.name or after.at < word.at and after.roles))
    return not (
        is_known
        or word.is_("prep:between", "prep:over")
        and not any(m.is_asked and m.has("area", "volume") for m in stage.measures)
    )


def _is_harmless(stage: Stage, word: Word, first: int) -> bool:
    if _narrows_the_goal(stage, word):
        return False
    if word.kind in HARMLESS or word.is_("own"):
        return not word.is_("name") or _is_only_named(stage, word, first)
    if word.is_("amount"):
        return word.text.lower() == "one"
    if not word.is_("unknown") or not is_mere_story(word.text):
        return False
    return _only_tells(stage, word, first)


def _is_only_named(stage: Stage, word: Word, first: int) -> bool:
    """A capital that opens a sentence may be a person's name, or any word."""
    if stage.words[word.at - 1].is_("name"):
        return True
    opens = stage.words[word.at - 1].is_("stop", "bracket")
    is_verb = opens and stage.words[word.at + 1].is_("det", "it")
    return is_mere_story(word.text) and (not is_verb or _only_tells(stage, word, first))


def _only_tells(stage: Stage, word: Word, first: int) -> bool:
    """Whether an unknown word stands where it can neither qualify a measure nor change a thing."""
    sentence = stage.sentence(word.at)
    start, end = sentence[0].at, sentence[-1].at
    before, after = stage.words[word.at - 1], stage.words[word.at + 1]
    is_in_goal = any(start <= goal.at < word.at for goal in stage.goals)
    if after.is_("measure", "shape", "qual"):
        return False
    if (
        before.is_("noun")
        and stage.words[word.at - 2].is_("of")
        and after.is_("stop")
        and not is_in_goal
        and not word.text.endswith(("s", "ed"))
    ):
        return True  # the end of a name, as in `boxes of lawn feed`
    if before.is_("be") and stage.words[word.at - 2].is_("it", "shape"):
        return False
    if word.at < first and not is_in_goal:
        return True
    is_touched = any(
        e.name or e.shape or e.plays("whole", "spot", "portion")
        for e in stage.mentioned(start, end)
    )
    if not is_touched and not any(
        w.is_("amount", "it", "det:its", "measure", "ask", "how") for w in sentence
    ):
        return True
    is_bracketed = sum(w.text in "()" for w in sentence if w.at < word.at and w.text) % 2
    is_later = any(
        w.is_("filler:after") or w.text.lower() in ("then", "now")
        for w in sentence
        if w.at < word.at
    )
    if is_bracketed or is_later or not (is_in_goal or any(w.is_("amount") for w in sentence)):
        return False
    last = max(
        (e for e in stage.entities if start <= e.at < word.at), key=lambda e: e.at, default=None
    )
    if (
        last
        and not last.name
        and last.plays("edging", "covering", "coating", "liquid")
        and word.at - last.at < 5
    ):
        return True  # said of a material, as in `lace is stitched`
    has_doer = (
        before.is_("prep:to", "filler:modal", "name", "it")
        or before.text.lower() in ("he", "she", "we", "you")
        or before.is_("noun")
        and "person" in before.value
    )
    is_active = not word.text.endswith(("ed", "en", "ly")) and not before.is_("be", "filler")
    return (
        has_doer
        and not word.text.endswith("ed")
        or not is_in_goal
        and is_active
        and after.is_("amount", "det", "prep", "noun", "unknown")
        and not any(w.is_("it") for w in stage.words[word.at : word.at + 2])
    )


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
        if goal.value in stated and not goal.unit and len(stated) > 1:
            yield Misread(asked.at, "it seems to ask for what is given")


def _owner(quantity: Quantity) -> str:
    return quantity.names[0]
