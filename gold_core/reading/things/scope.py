"""Whether the words earn what the scenes take for granted: all of one thing, once.

Prepositions, story verbs and nouns with no measures say nothing alone. Where a scene has supplied
the goal, as a perimeter for `how much fence`, they are what would have told it otherwise.
"""

from collections.abc import Iterator

from gold_core.reading.things.bystanders import asked_words, bystanders
from gold_core.reading.things.events import has
from gold_core.reading.things.leftovers import is_in_goal
from gold_core.reading.things.runs import first_run, joined, runs
from gold_core.reading.things.stage import MATERIALS, Entity, Misread, Stage

# What takes up no room, or is what a job is done with.
_NO_OBSTACLES: tuple[str, ...] = (
    *MATERIALS,
    "person",
    "animal",
    "spot",
    "ground",
    "edging",
    "base",
    "tap",
    "coat",
)
_NO_OBSTACLES += ("pack", "piece", "fee", "portion", "whole", "floor", "wall", "pipe", "map")
_ROUND = ("prep:around", "story:enclose", "measure:perimeter", "measure:turns", "cue:bend")
_OUTLINING: tuple[str, ...] = (
    "story:make",
    "story:use",
    "story:draw",
    "prep:into",
    "prep:along",
    "measure:side",
)
_OUTLINING += ("'fence", "'fencing")
_COLOURS = "red blue green yellow black white orange purple pink brown grey gray"
_REPEATS = ("story:go", "story:cover", "story:fill", "story:enclose")
_RESTS = "story:put|story:cover|cue:join|'hangs prep:on|prep:to|prep:between|cue:against det"
_FULL: tuple[str, ...] = (
    "story:fill",
    "cue:full",
    "story:hold",
    "story:need",
    "measure:capacity",
    "story:dig",
)
_FULL += ("story:make", "story:use", "story:take", "story:fit", "story:buy", "cue")


def unearned(stage: Stage) -> Iterator[Misread]:
    """The words that may limit, repeat or move a goal, and that no scene has read."""
    if stage.has_picture:  # which shows where things lie, but not how full they are
        yield from _part_filled(stage)
        return
    for check in (_repeats, _colours, _shares, _beyond, _unshaped, _supports, _charges):
        yield from check(stage)
    for thing, dimension in stage.jobs:
        if dimension == "length":
            yield from _routes(stage, thing)
        else:
            yield from _obstacles(stage, thing)
            yield from _fillings(stage, thing, dimension)


def _repeats(stage: Stage) -> Iterator[Misread]:
    """`And round it again`, `and walks back`, `100 turns a minute`."""
    for word in stage.words:
        earlier = stage.before(word.at)
        is_again = word.text == "again" and has(earlier, *_REPEATS) and has(earlier, "and")
        is_back = word.text.split()[:1] == ["back"] and has(earlier, "story:go")
        is_back = is_back and has(earlier[-4:], "and", "'then") and bool(stage.find("cue:across"))
        is_rate = word.is_("unknown") and word.text in ("minute", "hour", "day", "week")
        is_rate = (
            is_rate and has(earlier[-1:], "det:a", "det:each") and has(earlier[-2:-1], "measure")
        )
        is_rate |= word.text in ("back and forth", "to and fro") and _asks_how_far(stage)
        if is_rate or (is_again or is_back) and not word.is_used:
            yield Misread(word.at)


def _asks_how_far(stage: Stage) -> bool:
    return has(asked_words(stage), "extent:distance", "measure:distance")


def _charges(stage: Stage) -> Iterator[Misread]:
    """A discount or a tax of no stated size leaves a cost open."""
    is_priced = any(m.is_asked and m.has("cost") for m in stage.measures)
    for word in stage.find("unknown") if is_priced and not stage.allowances else ():
        if word.text in ("discount", "tax", "deposit", "profit", "owe", "refund", "surcharge"):
            yield Misread(word.at, "its size is not given")


def _colours(stage: Stage) -> Iterator[Misread]:
    """Of `black and white tiles`, `the black tiles` are only some."""
    colours = [word for word in stage.find("plain") if word.text in _COLOURS.split()]
    is_one = len([e for e in stage.shaped() if not e.plays("piece")]) == 1
    for word in colours if is_one and len({word.text for word in colours}) > 1 else ():
        if is_in_goal(stage, word.at):
            yield Misread(word.at, f"it is not said how much is {word.text}")


def _shares(stage: Stage) -> Iterator[Misread]:
    """`Each pupil` has a share, and what `Tom and Ann each` do is done twice."""
    for pair in [e for e in stage.shaped() if e.is_plural and e.name and not e.number]:
        if has([stage.words[pair.at]], "'both") and not has(asked_words(stage), "det:each", "'one"):
            yield Misread(pair.at)
    each = first_run(stage.words, "name|@person and name|@person 'each story|unknown|noun")
    if each and has(
        asked_words(stage), "'altogether", "'in total", "'in all", "qual:total", "'they"
    ):
        yield Misread(each[-2].at)
    for other in [e for e in bystanders(stage) if "other" in e.tags and stage.jobs]:
        if any(other.nouns[0] in thing.nouns for thing, _ in stage.jobs):
            yield Misread(other.at, "its measures are not given")
    doers = {
        w.text
        for w in stage.words
        if w.is_("name") and has([stage.words[w.at + 1]], "story:go", "story:make")
    }
    if (
        len(doers) > 1
        and len(stage.shaped()) == 1
        and (they := first_run(asked_words(stage), "'they"))
    ):
        yield Misread(they[0].at, "it was taken to be done once", True)
    for thing in {thing for thing, _ in stage.jobs if thing.is_plural and not thing.number}:
        if any(is_in_goal(stage, at) and stage.words[at + 1].is_plural for at in thing.mentions):
            yield Misread(thing.at, "it is not said how many there are")
    for ends in [e for e in bystanders(stage) if e.plays("spot") and e.is_plural and stage.jobs]:
        if first_run(stage.words[ends.at - 1 : ends.at + 1], "prep:around 'both|det:its|det:the"):
            yield Misread(ends.at)
    if stage.find("story:go"):  # all go the whole way
        return
    for person in [e for e in bystanders(stage) if e.plays("person", "animal") and not e.count]:
        for at in person.mentions:
            if stage.words[at].is_("det:each") and is_in_goal(stage, at):
                yield Misread(at, "it is not said how many there are")


def _beyond(stage: Stage) -> Iterator[Misread]:
    """`The area round it` is not its own."""
    for area in [m for m in stage.measures if m.is_asked and m.has("area", "volume")]:
        place, thing = stage.words[area.end : area.end + 2]
        is_beside = place.is_(
            "prep:outside", "prep:around", "prep:near", "prep:below", "prep:above"
        )
        is_its_own = area.has("area") and stage.shaped(3)
        if is_beside and thing.is_("it") and len(stage.shaped()) == 1 and not is_its_own:
            yield Misread(place.at)


def _unshaped(stage: Stage) -> Iterator[Misread]:
    """A length and a width make a rectangle only of what has straight sides and no more parts."""
    for thing in stage.shaped():
        if thing.is_shape_stated or thing.is_derived or thing.shape not in ("rectangle", "cuboid"):
            continue
        own = [m for m in stage.measures if m.owner is thing and stage.word_of(m)]
        placed = [m for m in own if first_run(stage.words[m.end : m.end + 2], "prep:at det")]
        placed += [m for m in own if m.has("top", "bottom") and m.has("width", "across")]
        if placed and thing.dimension == 3:
            yield Misread(placed[0].at, "its shape is not given")
        elif thing.plays("shapely", "tent") or thing.dimension == 3 and _has_a_roof(stage):
            yield Misread(thing.at, f"the {thing.nouns[0]} was taken to be a {thing.shape}", True)


def _has_a_roof(stage: Stage) -> bool:
    return bool(first_run(stage.words, "have det:a unknown|shaped|qual:slant 'roof"))


def _routes(stage: Stage, thing: Entity) -> Iterator[Misread]:
    """A trimming goes all round, unless the words lay it along or across some part."""
    if thing.dimension != 2:
        return
    parts = {at for e in bystanders(stage) if e.plays("spot", "facet") for at in e.mentions}
    is_round = has(stage.words, *_ROUND)
    for word in stage.find("prep:along", "prep:on", "prep:across", "prep:from", "prep:through"):
        after = stage.words[word.at + 1 : word.at + 3]
        is_part = word.at + 1 in parts or has(after, "prep:back", "measure:length", "measure:width")
        if not is_round and (is_part or word.is_("prep:across")) and not stage.find("cue:across"):
            yield Misread(word.at, "it is not clear where it goes")
    for cord in stage.playing("cord") if not is_round else ():
        if not has(stage.words, *_OUTLINING):
            yield Misread(cord.at, "it is not clear where it goes")
    for back in [
        e for e in bystanders(stage) if e.plays("stream", "wall") and stage.playing("edging")
    ]:
        nearby = stage.words[max(0, back.at - 2) : back.at + 3]
        if has(nearby, "story:enclose") and not thing.open_side and not stage.find("cue:against"):
            yield Misread(back.at, "it is not said how much of the edge it takes up")
    if some := first_run(stage.words, "have 'some @edging"):
        yield Misread(some[1].at, "it is not said how much")


def _obstacles(stage: Stage, thing: Entity) -> Iterator[Misread]:
    """What is in a thing takes up some of it: `a garden with a pond`."""
    for entity in [e for e in bystanders(stage) if e.at > thing.at]:
        opening, before = stage.words[entity.at], stage.words[entity.at - 1]
        sentence = stage.sentence(entity.at)
        if entity.plays(*_NO_OBSTACLES) or not opening.is_("det:a") or is_in_goal(stage, entity.at):
            continue
        is_had = (
            before.is_("have", "story:hold") or has(sentence, "story:hold") and before.is_("and")
        )
        is_had &= thing in stage.mentioned(sentence[0].at, entity.at)
        is_within = first_run(stage.words[entity.at : entity.at + 6], "prep:in|prep:inside it")
        if (is_had or is_within) and entity.nouns[0] not in ("cover", "lid", "ceiling"):
            yield Misread(entity.at, f"the {entity.nouns[0]} was taken to take up no room", True)


def _fillings(stage: Stage, thing: Entity, dimension: str) -> Iterator[Misread]:
    """Tiles `round the edge` cover no floor, and a tank is full only if that is said or meant."""
    if dimension == "area" and thing.dimension == 2 and stage.playing("piece"):
        rim = "prep:around|prep:along det qual? measure:side|measure:perimeter|@wall|'outside"
        if said := first_run(stage.words, rim):
            yield Misread(said[0].at, "it is not clear where they go")
    if thing.plays("wall") and stage.playing("opening") and has(asked_words(stage), "'glass"):
        yield Misread(thing.at, "it is not clear which thing is meant")
    if dimension != "volume":
        return
    yield from _part_filled(stage)
    if (
        thing.plays("vessel", "pipe")
        and "hollow" not in (thing.shape or "")
        and _is_of_its_wall(stage, thing)
    ):
        yield Misread(thing.at, "its wall is not given")
    is_asked = any(m.is_asked and m.owner and m.owner.plays("liquid") for m in stage.measures)
    if is_asked and not has(stage.words, *_FULL) and thing.plays("vessel"):
        yield Misread(thing.at, f"the {thing.nouns[0]} was taken to be full", True)


def _part_filled(stage: Stage) -> Iterator[Misread]:
    """`It contains some water`, or some leaks out."""
    if all(dimension != "volume" for _, dimension in stage.jobs):
        return
    held = "story:hold|have 'some @liquid|@filling"
    lost = "'sip|'leak|'leaks|'leaked|'floats|'floating|'evaporates"
    is_alone = len([e for e in stage.shaped() if e.name]) == 1 and not any(
        word.per for word in stage.words
    )
    if is_alone and (said := first_run(stage.words, held, lost, "'being 'filled")):
        yield Misread(said[0].at, "it is not said how much there is")


def _is_of_its_wall(stage: Stage, vessel: Entity) -> bool:
    """Whether a goal is what a vessel itself weighs or is made of, and not what it holds."""
    asked = asked_words(stage)
    if has(asked, "story:hold", "story:fill", "cue:full", "prep:in") or has(stage.words, "'solid"):
        return False
    is_weighed = has(asked, "story:weigh", "measure:mass") and not has(asked, "@liquid", "@filling")
    is_weighed = is_weighed and vessel in stage.mentioned(asked[0].at, asked[-1].at)
    stuffs = [word for word in asked if word.plays("filling") and word.text in vessel.nouns]
    return is_weighed or bool(stuffs) and has(asked, "story:make")


def _supports(stage: Stage) -> Iterator[Misread]:
    """What a solid stands on hides a face from a job, though not from its `surface area`."""
    areas = [m for m in stage.measures if m.is_asked and m.has("area", "amount", "cost", "number")]
    if not areas or stage.faces or len(stage.shaped(3)) != 1:
        return
    if lost := first_run(stage.words, "@facet be story:take|cue:remove|'lost|'missing"):
        yield Misread(lost[0].at, "say which faces are meant")
    is_named = any(has(stage.words[m.at : m.end], "'surface area", "qual:lateral") for m in areas)
    is_of_area = any(m.has("area") and m.bag <= {"area", "total", "amount"} for m in areas)
    if is_named or not is_of_area and (stage.shaped(3)[0], "area") not in stage.jobs:
        return
    if has(asked_words(stage), "story:make", "'occupy", "'occupies", "@ground", "@land"):
        return
    rests = {at for e in bystanders(stage) for at in e.mentions}
    for run in map(joined, runs(stage.words, _RESTS)):
        if run[-1].at in rests and not has(stage.words[run[0].at - 3 : run[0].at], "@covering"):
            yield Misread(run[0].at, "it was taken to hide no face", True)
