"""Things that the words name and no scene has a part for, and goals that don't say their thing."""

from collections.abc import Iterator

from gold_core.reading.things.events import has
from gold_core.reading.things.leftovers import is_in_goal
from gold_core.reading.things.stage import MATERIALS, Entity, Misread, Stage
from gold_core.reading.things.word import Word

# What a goal may bring in without changing what it is about.
_OF_ANY_GOAL: tuple[str, ...] = (
    *MATERIALS,
    "person",
    "animal",
    "edging",
    "whole",
    "portion",
    "pack",
    "coat",
    "fee",
)
_OF_ANY_GOAL += ("base", "vehicle", "map", "hand", "clock", "eye", "ground", "opening", "tap")
_NO_THINGS: tuple[str, ...] = (
    "dollar",
    "cent",
    "pound",
    "euro",
    "rupee",
    "rand",
    "naira",
    "money",
    "answer",
    "batch",
)
_NO_THINGS += ("journey", "pile", "heap", "way", "process")
_GOVERNING: tuple[str, ...] = (
    "prep:for",
    "prep:in",
    "prep:at",
    "prep:on",
    "prep:near",
    "prep:below",
    "prep:above",
)
_GOVERNING += ("story:cover", "story:enclose", "story:fill", "story:reach")
_EVENTS = ("cue", "change", "qual:new", "qual:remaining", "more")


def bystanders(stage: Stage) -> list[Entity]:
    """The things that the words name, and that have no measure and no part in the problem."""
    owners = {m.owner for m in stage.measures if not m.is_asked or not m.meaning}
    return [
        entity
        for entity in stage.entities
        if entity.mentions and not (entity.name or entity.is_derived or entity.members)
        if entity not in owners and not stage.words[entity.at].is_("filler")
    ]


def asked_words(stage: Stage) -> list[Word]:
    """The words of each goal, from its start to the end of its sentence."""
    starts = {goal.at for goal in stage.goals}
    return [word for word in stage.words if word.at in starts or is_in_goal(stage, word.at)]


def unexplained(stage: Stage) -> Iterator[Misread]:
    """What a goal speaks of that the story has not: another thing, a place or a later time."""
    if any(e.shape == "sloping line" for e in stage.entities):
        return
    if not stage.has_picture or stage.playing("piece"):
        yield from _strangers(stage)
    if stage.has_picture:
        return
    yield from _unsaid_thing(stage)
    later = [word for word in asked_words(stage) if word.text in ("now", "still")]
    is_retold = stage.endings or any(w.is_("filler") and w.unit for w in stage.words)
    if later and not (has(stage.words, *_EVENTS) or is_retold or stage.is_one_part):
        yield Misread(later[0].at, "nothing was taken to have changed", True)


def _strangers(stage: Stage) -> Iterator[Misread]:
    """`To carpet the stairs`, `in each layer`, `for a year`: a goal that ends in something new."""
    last = max((word.at for word in stage.words if word.unit and word.is_("amount")), default=0)
    is_count = any(m.is_asked and m.has("number") and m.meaning for m in stage.measures)
    asked = [measure.owner for measure in stage.measures if measure.is_asked]
    for entity in bystanders(stage):
        is_a_place = entity.plays("spot", "floor", "wall")
        if entity.plays(*_OF_ANY_GOAL) or entity.nouns[0] in _NO_THINGS or entity.is_shape_stated:
            continue
        if is_a_place and not (is_count and stage.playing("piece")) and not stage.rivals:
            continue
        for at in [at for at in entity.mentions if at > last and is_in_goal(stage, at)]:
            before, is_new = stage.words[at - 1], at == entity.at or not stage.result and stage.jobs
            is_governed = before.is_(*_GOVERNING) or before.is_("of") and entity.plays("wall")
            is_governed |= before.is_("be") and not entity.roles
            is_governed |= (
                before.is_("filler:modal")
                and stage.words[at + 2].is_("story:pay")
                and entity.is_plural
            )
            is_new = is_new and stage.words[at].is_("det") and entity not in asked and is_governed
            is_new = is_new and entity.at > stage.first_amount
            if is_new and not entity.plays("floor") or before.is_("prep:around"):
                yield Misread(
                    at, f"nothing is said of the {entity.nouns[0]}", not (is_a_place or is_count)
                )


def _unsaid_thing(stage: Stage) -> Iterator[Misread]:
    """Of a lawn and its path, a goal that names neither is the path's only by its material."""
    path, asked = stage.result, asked_words(stage)
    if not stage.rivals or not path or path.is_derived or path.shape != "figure" or not asked:
        return
    measures = [m for m in stage.measures if m.is_asked and not m.is_implied]
    if any(m.owner and m.owner is not path and m.owner.name for m in measures):
        return
    if path in stage.mentioned(asked[0].at, asked[-1].at) or stage.result in stage.rivals:
        return
    told = {w.text[:3] for at in path.mentions for w in stage.sentence(at) if _is_a_job(w)}
    is_tied = any(_is_a_job(word) and word.text[:3] in told for word in asked)
    is_tied |= bool(told) and not any(map(_is_a_job, asked))
    if not is_tied and not has(asked, "measure:width", "extent:width"):
        yield Misread(asked[0].at, f"it was taken to be asked of the {path.nouns[0]}", True)


def _is_a_job(word: Word) -> bool:
    return word.is_("story:cover") or word.plays(*MATERIALS, "piece")
