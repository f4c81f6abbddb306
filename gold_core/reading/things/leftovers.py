"""The words that no construction used: harmless, minor, or able to change the answer."""

from collections.abc import Iterator

from gold_core.reading.things.events import has
from gold_core.reading.things.everyday import is_everyday, is_mere_story
from gold_core.reading.things.lexicon import HARMLESS
from gold_core.reading.things.stage import MATERIALS, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.plain import CHANGES

_HEDGES = ("almost", "nearly", "partly", "hardly", "apparent", "apparently", "supposedly")
_NARROWING = tuple(
    f"prep:{word}" for word in ("above", "below", "outside", "per", "between", "over")
)
_HABITS = ("morning", "evening", "day", "daily", "week", "weekly")
_PERIODS = ("day", "week", "fortnight", "month", "term", "year")
_POSITIONS = ("top", "bottom", "vertical", "horizontal", "flat", "centre", "central", "parallel")
_MINOR = (
    *(f"qual:{word}" for word in (*_POSITIONS, "same", "total", "real", "direct", "adjacent")),
    *(f"cue:{word}" for word in ("lean", "slip", "tether", "north", "east")),
    "cue:plain",
    "like",
)
# What happens before any measure is given only brings the thing about.
_MINOR_AT_FIRST = (
    *(f"cue:{word}" for word in ("remove", "join", "fall", "rise", "pour", "sink", "spin", "roll")),
    *(f"qual:{word}" for word in ("new", "old", "longest", "shortest", "first", "other")),
    "cue:empty",
    "cue:full",
    "extent",
)


def leftovers(stage: Stage) -> Iterator[Misread]:
    """The unused words that could matter."""
    for word in stage.words:
        if _changes_the_goal(stage, word) or _hedges(stage, word):
            yield Misread(word.at)
        elif _is_a_strange_aside(stage, word):
            yield Misread(word.at, is_minor=_is_minor(stage, word))
        elif word.is_used:
            continue
        elif _narrows_the_goal(stage, word):
            yield Misread(word.at)
        elif not _is_harmless(stage, word):
            yield Misread(word.at, is_minor=_is_minor(stage, word))


def _hedges(stage: Stage, word: Word) -> bool:
    """Whether a word takes back some of what its sentence measures: `it almost reaches`."""
    is_a_hedge = word.is_("unknown") and word.text.lower() in _HEDGES
    return is_a_hedge and stage.sentence_has(word.at, "amount")


def _is_before_a_verb(stage: Stage, word: Word) -> bool:
    after = stage.words[word.at + 1]
    return after.is_("story:go", "story:fly")


def refuse_strange_relations(stage: Stage) -> None:
    """Stop before a scene takes such a word's clause as if the word were not there."""
    for word in stage.words:
        is_hedged = _hedges(stage, word) and _is_before_a_verb(stage, word)
        if is_hedged or _relates(stage, word) or _picks_a_piece(stage, word):
            raise Misread(word.at)


def _picks_a_piece(stage: Stage, word: Word) -> bool:
    """After a cut, a strange participle says which part is asked for: `how much is scrapped`."""
    if not word.is_("unknown") or not word.text.endswith("ed") or is_everyday(word.text):
        return False
    is_asked = stage.words[word.at - 1].is_("be") and stage.sentence_has(word.at, "ask", "how")
    is_asked &= word.text != "wasted"  # which the scenes know
    return is_asked and bool(stage.find("cue:remove", "cue:divide"))


def _relates(stage: Stage, word: Word) -> bool:
    """Whether a strange word stands where a change or a share would: `the area swells by 8`."""
    if not word.is_("unknown") or is_everyday(word.text):
        return False
    before, after, last = (stage.words[word.at + n] for n in (-1, 1, 2))
    is_a_change = after.is_("prep:by") and last.is_("amount") and not before.is_("amount")
    is_a_share = before.is_("be") and after.is_("det:a") and last.is_("shape")
    return is_a_share and not word.text.endswith("ly") or is_a_change and before.is_("measure")


def _is_a_strange_aside(stage: Stage, word: Word) -> bool:
    """Whether a word that is not known to be idle is in brackets, in a sentence with a number."""
    is_strange = word.is_("unknown") and not is_everyday(word.text)
    return is_strange and _is_bracketed(stage, word) and stage.sentence_has(word.at, "amount")


def _is_bracketed(stage: Stage, word: Word) -> bool:
    return sum(w.text in ("(", ")") for w in stage.sentence(word.at) if w.at < word.at) % 2 == 1


def is_in_goal(stage: Stage, at: int) -> bool:
    """Whether a place comes after the start of a goal, in the same sentence."""
    return any(stage.sentence(at)[0].at <= goal.at < at for goal in stage.goals)


def _changes_the_goal(stage: Stage, word: Word) -> bool:
    """A change in brackets after a goal may be of the answer, and not of any thing."""
    is_bracketed = stage.words[word.at - 1].text == "("
    return is_bracketed and bool(CHANGES.match(word.text)) and is_in_goal(stage, word.at)


def _narrows_the_goal(stage: Stage, word: Word) -> bool:
    """`above the water` or `per person` changes what is asked, unless it places a known thing."""
    if not word.is_(*_NARROWING):
        return False
    if word.is_("prep:per"):
        return is_in_goal(stage, word.at) or not stage.words[word.at - 1].is_("amount")
    if not is_in_goal(stage, word.at) or any(e.shape == "sloping line" for e in stage.entities):
        return False
    after = next(stage.mentioned(word.at, word.at + 3), None)
    if after and (after.name or after.at < word.at and after.roles):
        return False
    asks_extent = any(m.is_asked and m.has("area", "volume") for m in stage.measures)
    return asks_extent or not word.is_("prep:between", "prep:over")


def _is_harmless(stage: Stage, word: Word) -> bool:
    if word.is_("name"):
        return _is_only_named(stage, word)
    if word.kind in HARMLESS or word.is_("own") or word.text.lower() == "one":
        return True
    if word.is_("cue:some") and word.text.lower().endswith(_HABITS):
        return not _asks_of_a_period(stage)
    if word.is_("proportion") and stage.words[word.at - 1].is_("prep:at"):  # a time of day
        is_timed = stage.playing("clock", "hand") or stage.spoken("shadow", "time", "speed")
        return word.text[-3:-2] == ":" and len(stage.find("proportion")) == 1 and not is_timed
    if word.is_count and _counts_what_one_is_asked_of(stage, word):
        return True
    if word.text in ("away", "offshore", "out to sea"):  # with no distance
        return not stage.words[word.at - 1].is_("amount", "extent", "cue", "story")
    if word.is_("cue:join"):
        return _joins_no_shapes(stage, word)
    if word.text in ("middle", "centre", "center"):  # `a post in the middle of a lawn`
        is_placing = stage.words[word.at - 2].is_("prep:in") and not is_in_goal(stage, word.at)
        is_placing |= stage.words[word.at - 2].is_("prep:in") and stage.words[word.at + 1].is_("of")
        is_through = stage.words[word.at - 2].is_("prep:through") and stage.find("measure:across")
        return bool(is_placing or is_through) and not stage.shaped(3)
    if word.is_("qual:top", "qual:bottom"):  # `the top of a tin is a circle`
        is_flat = not stage.shaped(3) and len(stage.shaped()) == 1
        return is_flat and word.at < stage.first_amount and stage.words[word.at + 1].is_("of")
    if not word.is_("unknown") or _qualifies(stage, word):
        return False
    return is_everyday(word.text) or is_mere_story(word.text) and _only_tells(stage, word)


def _counts_what_one_is_asked_of(stage: Stage, count: Word) -> bool:
    """`Six cans each have a radius of 2 cm. Find the volume of one can.`"""
    things = [entity for entity in stage.shaped() if entity.count is count]
    asked = [measure for measure in stage.measures if measure.is_asked]
    if (
        stage.shaped() != things
        or stage.find("cue")
        or not stage.sentence_has(count.at, "det:each")
    ):
        return False
    return all(m.owner in things and has(stage.words[m.at : m.end], "'one", "'each") for m in asked)


def _asks_of_a_period(stage: Stage) -> bool:
    """Whether a goal is of more than one time that a habit is kept."""
    goals = [word for goal in stage.goals for word in stage.sentence(goal.at)]
    is_twice = sum(word.text.lower().endswith(_HABITS) for word in stage.find("cue:some")) > 1
    lasting = [w for w in stage.words[2:] if stage.words[w.at - 2].text in ("for", "over", "in")]
    return is_twice or any(w.text.removesuffix("s").endswith(_PERIODS) for w in goals + lasting)


def _joins_no_shapes(stage: Stage, word: Word) -> bool:
    """Whether a lone shape is only fixed to its setting or given a trimming."""
    sentence = stage.sentence(word.at)
    things = list(stage.mentioned(sentence[0].at, sentence[-1].at))
    others = [e for e in things if not e.name and not e.plays("person", "spot")]
    is_fixing = word.text.lower().startswith(("attach", "mount", "glu", "stuck", "past"))
    are_trimmings = all(e.plays("edging", "border", "wall", "floor", *MATERIALS) for e in others)
    return is_fixing and bool(others) and are_trimmings


def _is_only_named(stage: Stage, word: Word) -> bool:
    """A capital that opens a sentence may be a person's name, or any word."""
    before = stage.words[word.at - 1]
    if before.is_("name") or is_everyday(word.text):
        return True
    is_verb = before.is_("stop", "bracket") and stage.words[word.at + 1].is_("det", "it")
    return is_mere_story(word.text) and (not is_verb or _only_tells(stage, word))


def _qualifies(stage: Stage, word: Word) -> bool:
    """Whether an unknown word is said of a measure or shape: `the usable area`, `it is hollow`."""
    before, after = stage.words[word.at - 1], stage.words[word.at + 1]
    is_verb = is_everyday(word.text) and not before.is_("det", "own", "qual")
    is_predicate = before.is_("be") and stage.words[word.at - 2].is_("it", "shape")
    return not is_verb and (after.is_("measure", "shape", "qual") or is_predicate)


def _only_tells(stage: Stage, word: Word) -> bool:
    """Whether an unknown word stands where it can neither qualify a measure nor change a thing."""
    in_goal = is_in_goal(stage, word.at)
    if not in_goal and (word.at < stage.first_amount or _ends_a_name(stage, word)):
        return True
    if not _touches_a_thing(stage, word):
        return True
    if _is_afterthought(stage, word):
        return False
    return _is_of_a_material(stage, word) or _is_an_action(stage, word, in_goal)


def _ends_a_name(stage: Stage, word: Word) -> bool:
    """As in `boxes of lawn feed`."""
    of, noun, _, after = (stage.words[word.at + n] for n in range(-2, 2))
    is_last = after.is_("stop") and not word.text.endswith(("s", "ed"))
    return of.is_("of") and noun.is_("noun") and is_last


def _touches_a_thing(stage: Stage, word: Word) -> bool:
    """Whether a word's sentence speaks of a measured thing, a number or the goal."""
    sentence = stage.sentence(word.at)
    things = stage.mentioned(sentence[0].at, sentence[-1].at)
    if any(e.name or e.shape or e.plays("whole", "spot", "portion") for e in things):
        return True
    return stage.sentence_has(word.at, "amount", "it", "det:its", "measure", "ask", "how")


def _is_afterthought(stage: Stage, word: Word) -> bool:
    """Whether a word is in brackets, tells what happens next, or has a sentence with no number."""
    earlier = stage.before(word.at)
    is_later = any(w.is_("filler:after") or w.text.lower() in ("then", "now") for w in earlier)
    is_apart = not is_in_goal(stage, word.at) and not stage.sentence_has(word.at, "amount")
    return _is_bracketed(stage, word) or is_later or is_apart


def _is_of_a_material(stage: Stage, word: Word) -> bool:
    """As in `lace is stitched`."""
    start = max(stage.sentence(word.at)[0].at, word.at - 4)
    last = [entity for entity in stage.mentioned(start, word.at) if entity.at >= start][-1:]
    return any(not e.name and e.plays("edging", *MATERIALS) for e in last)


def _is_an_action(stage: Stage, word: Word, in_goal: bool) -> bool:
    """Whether a word is what a person does, or an active verb before a thing or a number."""
    before, after = stage.words[word.at - 1], stage.words[word.at + 1]
    is_pronoun = before.text.lower() in ("he", "she", "we", "you")
    if is_pronoun or before.is_("prep:to", "filler:modal", "name", "it") or before.plays("person"):
        return not word.text.endswith("ed")
    is_active = not word.text.endswith(("ed", "en", "ly")) and not before.is_("be", "filler")
    return not in_goal and is_active and after.is_("amount", "det", "prep", "noun", "unknown")


def _is_minor(stage: Stage, word: Word) -> bool:
    """Whether a word that is not surely harmless is at least unlikely to change the answer."""
    in_goal = is_in_goal(stage, word.at)
    is_first = word.at < stage.first_amount and not in_goal
    if word.is_(*_MINOR_AT_FIRST) and is_first:
        return True
    if word.is_("qual:old"):
        return not stage.changes and not stage.find("cue")
    if word.is_count:
        return _counts_bystanders(stage, word)
    if word.is_(*_MINOR):
        if has(stage.words[max(0, word.at - 2) : word.at], "cue:not"):
            return False
        picks_a_face = word.is_("qual") and word.value in _POSITIONS and stage.shaped(3)
        return not (
            picks_a_face and _asks_for_a_surface(stage) or word.is_("cue:plain") and in_goal
        )
    if not word.is_("unknown", "name") or not (is_first or is_mere_story(word.text)):
        return False
    if _is_done_to_it(stage, word):
        return False
    if is_first:
        return is_mere_story(word.text) or bool(CHANGES.match(word.text))
    before = stage.words[word.at - 1]
    is_condition = before.is_("be") and stage.words[word.at - 2].is_("which", "it")
    is_apposed = before.is_("comma", "bracket", "measure")
    if in_goal and (is_condition or is_apposed or _qualifies(stage, word)):
        return False
    return not _is_afterthought(stage, word) or not _acts_on_a_thing(stage, word)


def _is_done_to_it(stage: Stage, word: Word) -> bool:
    """Whether a strange participle tells a shape's state: `a chamfered cube`, `it is warped`."""
    if is_everyday(word.text) or not word.text.endswith(("ed", "en")):
        return False
    is_last = stage.words[word.at - 1].is_("be") and stage.words[word.at + 1].is_("stop", "comma")
    return is_last or stage.words[word.at + 1].is_("shape")


def _counts_bystanders(stage: Stage, count: Word) -> bool:
    """Whether a number counts what only its own sentence speaks of: `She has 11 fish`."""
    noun, sentence = stage.words[count.at + 1], stage.sentence(count.at)
    is_elsewhere = any(
        word.text.startswith(noun.text[:-1]) for word in stage.words if word is not noun
    )
    things = stage.mentioned(sentence[0].at, sentence[-1].at)
    is_related = stage.sentence_has(count.at, "it", "det:its", "det:each", "measure", "cue:divide")
    is_user = noun.plays("animal", "person") and count.at == stage.first_amount
    is_related |= any(e.name for e in things) and not is_user or is_in_goal(stage, count.at)
    is_related |= any(m.is_asked and m.has("each") for m in stage.measures)
    is_rated = any(goal.kind in ("rate", "count") for goal in stage.goals)
    return (is_user or noun.is_("unknown")) and not (is_elsewhere or is_related or is_rated)


def _asks_for_a_surface(stage: Stage) -> bool:
    return any(m.has("area") and (m.is_asked or m.is_implied) for m in stage.measures)


def _acts_on_a_thing(stage: Stage, word: Word) -> bool:
    """Whether a word may be a verb that a measured thing undergoes: `Tom trims it`."""
    after = stage.words[word.at + 1]
    if after.is_("det") and stage.words[word.at + 2].is_("measure:side"):
        return True
    is_passive = stage.words[word.at - 1].is_("be", "filler", "bracket", "prep")
    is_passive &= word.text.endswith(("ed", "en", "ing"))
    has_object = any(e.name for e in stage.mentioned(after.at, after.at + 1))
    return (
        is_passive or has_object or after.is_("it") or any(p.at == after.at for p in stage.places)
    )
